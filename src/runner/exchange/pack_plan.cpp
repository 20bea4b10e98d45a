#include "runner/exchange/pack_plan.hpp"

#include <algorithm>

#include "runner/exchange/tuning.hpp"

namespace rexbox::exchange {
namespace {

Target& targetOf(SourceAnimation* offer) {
  return static_cast<Candidate*>(offer)->target;
}

}  // namespace

std::vector<SourceAnimation*> PackPlan::offers() {
  std::vector<SourceAnimation*> all(source.candidates.size());
  std::ranges::transform(source.candidates, all.begin(), [](Candidate& each) { return &each; });
  return all;
}

std::string PackPlan::destinationOf(const SourceAnimation& offer) const {
  return toText(static_cast<const Candidate&>(offer).target);
}

io::Result<void> PackPlan::redirect(const std::vector<SourceAnimation*>& together,
                                    const std::string& destination) const {
  const io::Result<Target> wanted = parseTarget(destination);
  if (!wanted) {
    return io::Error{wanted.error().message + "."};
  }
  if (together.size() == 1) {
    targetOf(together.front()) = *wanted;
    return {};
  }
  // A type is renamed together with its groups.
  const bool isOneType = std::ranges::all_of(together, [&](SourceAnimation* offer) {
    return targetOf(offer).slot == Slot::Type &&
           targetOf(offer).type == targetOf(together.front()).type;
  });
  if (together.empty() || !isOneType || wanted->slot != Slot::Type) {
    return tooManyFor(destination, together.size());
  }
  for (SourceAnimation* offer : together) {
    targetOf(offer).type = wanted->type;
  }
  return {};
}

std::optional<std::string> PackPlan::destinationShowing(const Model& model,
                                                        const SourcedAnimation& art) const {
  const pack::Pack& pack = pack::asPack(model);
  if (const io::Result<Target> first = parseTarget(art.into); first && first->isScenery()) {
    pack::Scenery scenery = *pack.scenery;
    return art.isShownBy(spriteOf(scenery, first->slot)) ? std::optional(art.into) : std::nullopt;
  }
  // A type may have been renamed, and a copy of it shows the same art.
  std::optional<std::string> found;
  for (const EntityRef entity : pack::ownAnimations(pack)) {
    if (art.isShownBy(pack.findAnimation(entity)->sprite)) {
      const std::string place = toText(targetOf(pack, entity));
      if (!found || json::sameName(place, art.into)) {
        found = place;
      }
    }
  }
  return found;
}

io::Result<ImportReport> PackPlan::applyTo(Model& model, const ImportOptions& options) const {
  Source noted = source;
  noted.notes = notes;
  return apply(static_cast<pack::Pack&>(model), noted,
               {.boxes = options.boxes,
                .resetTuning = resetTuning,
                .newHero = newHero,
                .maxBoxes = options.maxBoxes.value_or(usualBoxes),
                .howTo = options.howTo,
                .progress = options.progress,
                .decide = options.decide});
}

}  // namespace rexbox::exchange
