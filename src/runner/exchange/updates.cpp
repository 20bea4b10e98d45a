#include "runner/exchange/updates.hpp"

#include "runner/exchange/plan.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::exchange {
namespace {

bool hasWorkToCarry(const pack::Pack& pack, EntityRef entity, const PriorState& prior,
                    const Candidate& candidate) {
  if (pack::collides(entity)) {
    return prior.ownsBoxes() || (!prior.old.boxes && PriorState(pack, entity.base()).ownsBoxes());
  }
  // Without boxes there is only timing and order, which mean nothing to other art.
  const SourcedAnimation* record = recordOf(pack, prior.old.sprite, candidate.name);
  return (record != nullptr && record->name == candidate.name) ||
         resembles(pack, entity, candidate);
}

}  // namespace

io::Result<Updates> matchWithEarlierArt(const pack::Pack& pack, const std::vector<Candidate>& plan,
                                        const ApplyOptions& options) {
  Updates updates;
  std::vector<ArtUpdate*> list;
  for (const Candidate& candidate : plan) {
    const Target& target = candidate.target;
    const bool exists =
        target.slot == Slot::Trex || (target.slot == Slot::Type && pack.findType(target.type) >= 0);
    if (!exists || !candidate.hasArt || candidate.isReskin || options.boxes == BoxPolicy::Replace) {
      continue;
    }
    const EntityRef entity = entityOf(pack, target);
    const PriorState prior(pack, entity);
    if (wasImported(prior.old.sprite) && hasWorkToCarry(pack, entity, prior, candidate)) {
      const auto entry = updates
                             .try_emplace(keyOf(target), pack, std::vector{entity}, candidate,
                                          toText(target), options.boxes)
                             .first;
      entry->second.mayAsk = !candidate.isStandIn;
      list.push_back(&entry->second);
    }
  }
  const io::Result<void> matched =
      matchUpdates(list, {.progress = options.progress, .decide = options.decide});
  return matched ? io::Result(std::move(updates)) : matched.error();
}

const ArtUpdate* updateBy(const Updates& updates, const Candidate& candidate) {
  const auto found = updates.find(keyOf(candidate.target));
  if (found == updates.end()) {
    return nullptr;
  }
  const ArtUpdate& update = found->second;
  const bool isSure = update.match.recognised && update.match.doubt.empty();
  return (isSure || update.isAnswered) && update.replacesAllFrames() ? &update : nullptr;
}

}  // namespace rexbox::exchange
