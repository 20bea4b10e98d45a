#pragma once

#include "sprite/formats/import_plan.hpp"

namespace rexbox::cli {

/// The arguments of `rexbox import`.
struct ImportCall {
  std::vector<std::string> files;
  std::string into;
  bool list = false;
  bool dryRun = false;
  std::vector<std::string> only;
  std::vector<std::string> names;
  std::string as;
  std::string layout;
  std::optional<double> scale;
  std::string grid;
  std::optional<std::uint64_t> frames;
  bool regions = false;
  bool separate = false;
  bool animation = false;
  bool flip = false;
  std::string align;
  std::string slices;
  std::string background;
  std::optional<double> duration;
  std::string image;
  bool fit = false;
  bool replaceBoxes = false;
  bool resetTuning = false;
  std::optional<std::uint64_t> boxes;
};

using ImportPlans = std::vector<std::unique_ptr<sprite::ImportPlan>>;

/// import_choice.cpp: applies --only and --name.
io::Result<void> chooseOffers(const ImportCall& call, const ImportPlans& plans);

}  // namespace rexbox::cli
