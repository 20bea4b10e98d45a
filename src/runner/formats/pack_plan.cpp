#include "runner/formats/pack_plan.hpp"

#include <algorithm>

#include "runner/exchange/scenery.hpp"
#include "runner/pack/model/entity.hpp"

namespace rexbox::exchange {
namespace {

Target& targetOf(SourceAnimation* offer) {
  return static_cast<Candidate*>(offer)->target;
}

/// What follows a type's name to give it a role.
constexpr std::array<std::pair<std::string_view, Kind>, 3> roleEndings{
    {{":pickup", Kind::Pickup}, {":platform", Kind::Push}, {":hole", Kind::Hole}}};

std::optional<std::string> sceneryShowing(const pack::Scenery& scenery, const Target& target,
                                          const SourcedAnimation& art) {
  if (target.slot != Slot::Layer) {
    return art.isShownBy(pictureAt(scenery, {target.slot})) ? std::optional(art.into)
                                                            : std::nullopt;
  }
  for (int layer = 0; layer < std::ssize(scenery.layers); ++layer) {
    if (art.isShownBy(scenery.layers[layer].sprite)) {
      return toText(Target::scenery(Slot::Layer, layer + 1));
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<SourceAnimation*> PackPlan::offers() {
  std::vector<SourceAnimation*> all(source.candidates.size());
  std::ranges::transform(source.candidates, all.begin(), [](Candidate& each) { return &each; });
  return all;
}

std::string PackPlan::destinationOf(const SourceAnimation& offer) const {
  const auto& candidate = static_cast<const Candidate&>(offer);
  std::string text = toText(candidate.target);
  for (const auto& [ending, kind] : roleEndings) {
    if (candidate.target.slot == Slot::Type && candidate.target.size == 1 &&
        candidate.role.kind == kind) {
      text += ending;
    }
  }
  return text;
}

io::Result<void> PackPlan::redirect(const std::vector<SourceAnimation*>& together,
                                    const std::string& destination) const {
  std::string_view place = destination;
  Candidate::Role role;
  for (const auto& [ending, kind] : roleEndings) {
    if (place.ends_with(ending)) {
      place.remove_suffix(ending.size());
      role = {kind, false};
    }
  }
  const io::Result<Target> wanted = parseTarget(place);
  if (!wanted) {
    return io::Error{wanted.error().message + "."};
  }
  if (together.size() == 1) {
    // Art that is a layer already stays that layer.
    if (*wanted != Target::scenery(Slot::Layer) || targetOf(together.front()).slot != Slot::Layer) {
      targetOf(together.front()) = *wanted;
    }
    std::erase_if(together.front()->notes,
                  [](const std::string& note) { return note.starts_with(sceneryNote); });
    static_cast<Candidate*>(together.front())->role = role;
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
    return sceneryShowing(*pack.scenery, *first, art);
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
