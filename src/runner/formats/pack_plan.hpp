#pragma once

#include "runner/exchange/apply.hpp"
#include "sprite/formats/import_plan.hpp"

namespace rexbox::exchange {

/// Art as a pack's poses, obstacles and scenery. Its offers are the source's candidates.
class PackPlan : public ImportPlan {
 public:
  explicit PackPlan(Source art) : ImportPlan(art), source(std::move(art)) {}

  std::unique_ptr<ImportPlan> clone() const override { return std::make_unique<PackPlan>(*this); }
  std::vector<SourceAnimation*> offers() override;
  std::string destinationOf(const SourceAnimation& offer) const override;
  io::Result<void> redirect(const std::vector<SourceAnimation*>& together,
                            const std::string& destination) const override;
  std::optional<std::string> destinationShowing(const Model& model,
                                                const SourcedAnimation& art) const override;
  io::Result<ImportReport> applyTo(Model& model, const ImportOptions& options) const override;

  Source source;
  // These are as in `ApplyOptions`.
  bool resetTuning = false;
  bool newHero = false;
  /// The editor puts its own steps around `applySource`.
  decltype(&applySource) apply = applySource;
};

}  // namespace rexbox::exchange
