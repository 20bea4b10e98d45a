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
  /// Has the flags that need no parsing. `readOptionsOf` adds the others.
  sprite::ReadOptions reading;
  std::string as;
  std::string layout;
  std::string grid;
  std::optional<std::uint64_t> frames;
  bool rows = false;
  bool columns = false;
  bool eachLayer = false;
  std::string align;
  std::string slices;
  std::string background;
  std::string image;
  bool fit = false;
  bool replaceBoxes = false;
  bool resetTuning = false;
  std::optional<std::uint64_t> boxes;
  bool afresh = false;
  std::vector<std::string> pairs;
  std::vector<std::string> shifts;
};

using sprite::ImportPlans;

/// import_choice.cpp: applies --only and --name.
io::Result<void> chooseOffers(const ImportCall& call, const ImportPlans& plans);

/// import_answers.cpp: what --pair and --shift say about a second import.
class ImportAnswers {
 public:
  static io::Result<ImportAnswers> parse(const ImportCall& call);

  /// For `ImportOptions::decide`.
  std::optional<sprite::ArtMatch> decide(const sprite::ArtVersions& versions,
                                         const sprite::ArtMatch& guess, bool isUnsure);
  /// After the import: fails if an answer did not fit its animation, or found none.
  io::Result<void> check() const;

 private:
  /// Both are by name. Without one, pairs are for each animation in doubt, and a shift is for all.
  std::map<std::string, std::string> pairs_;
  std::map<std::string, sprite::Position> shifts_;
  std::set<std::string> unused_;
  std::string problem_;
};

}  // namespace rexbox::cli
