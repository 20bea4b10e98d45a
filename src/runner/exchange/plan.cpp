#include "runner/exchange/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "runner/exchange/scenery.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

io::Result<void> checkChoice(const pack::Pack& pack, const Candidate& candidate) {
  const pack::FieldInfo scales = pack::fieldInfo(pack::Section::Sprite, "scale");
  if (std::isnan(candidate.scale) || candidate.scale < scales.minimum ||
      candidate.scale > scales.maximum) {
    return io::Error{fmt::format("the scale of \"{}\" must be from {} to {}.", candidate.name,
                                 scales.minimum, scales.maximum)};
  }
  const Target& target = candidate.target;
  if (target.slot == Slot::Type && (json::folded(target.type).empty() || target.size < 1)) {
    return io::Error{fmt::format("\"{}\" needs the name of a type to go to.", candidate.name)};
  }

  if (candidate.frames.size() > maxPackFrames) {
    return io::Error{fmt::format("\"{}\" has more than {} frames. Shorten or split it.",
                                 candidate.name, maxPackFrames)};
  }
  if (target.slot == Slot::Layer && target.size > std::ssize(pack.scenery->layers)) {
    return io::Error{fmt::format("the pack has no layer {}. scenery:layer adds one.", target.size)};
  }
  if (target.slot == Slot::Digits && candidate.frames.size() != pack::digitGlyphs.size()) {
    return io::Error{fmt::format("digits need the twelve frames 0123456789HI, and \"{}\" has {}.",
                                 candidate.name, candidate.frames.size())};
  }
  return {};
}

Candidate* findPose(std::vector<Candidate>& plan, sim::Pose pose) {
  const auto found = std::ranges::find(plan, Target::trex(pose), &Candidate::target);
  return found == plan.end() ? nullptr : &*found;
}

/// A preview may have changed the scale or the target since they were suggested.
Candidate reconsidered(Candidate candidate) {
  Target& target = candidate.target;
  // The fields that the slot does not use are reset, so that equal places compare equal.
  if (target.slot == Slot::Type) {
    target = Target::obstacle(target.type, target.size);
  } else {
    target = target.slot == Slot::Trex ? Target::trex(target.pose)
                                       : Target::scenery(target.slot, target.size);
  }
  for (SourceFrame& frame : candidate.frames) {
    std::erase_if(frame.boxes, [&](const SourceBox& box) {
      return target.slot == Slot::Trex && box.kind == Kind::Hole;
    });
  }
  if (candidate.scaleIsFixed) {
    overrideScale(candidate, candidate.scale);
  } else if (candidate.role.kind == Kind::Hole && candidate.unshrunkScale) {
    // How far down a hole's art reaches says nothing of how hard it is to jump.
    overrideScale(candidate, std::max(*candidate.unshrunkScale,
                                      std::ceil(1.0 * candidate.canvasWidth / sim::fieldWidth)));
  } else if (target.isScenery()) {
    const double own = candidate.unshrunkScale.value_or(candidate.scale);
    overrideScale(candidate, own == 1 ? fittingScaleOf(candidate, picturePlaceOf(target)) : own);
  }
  return candidate;
}

/// An earlier import's scale stays if it gives a height nearer to the one that the boxes are for.
void keepScale(const pack::Pack& pack, Candidate& candidate) {
  const Target& target = candidate.target;
  const int type = target.slot == Slot::Type ? pack.findType(target.type) : -1;
  if (candidate.scaleIsFixed || (target.slot != Slot::Trex && type < 0)) {
    return;
  }
  const EntityRef base{type};
  const Sprite& old = pack.findAnimation(base)->sprite;
  const auto misfit = [&](double scale) {
    return std::abs(std::log(candidate.window->height / scale / extentOf(pack, base).height));
  };
  // A pose that comes alone may be much lower than the hero that it joins.
  const double tolerance = isBase(target) ? 0 : std::log(2.5);
  if (wasImported(old) && old.scale != candidate.scale &&
      misfit(old.scale) < std::max(misfit(candidate.scale), tolerance)) {
    overrideScale(candidate, old.scale);
    candidate.notes.push_back(fmt::format("it keeps the scale of {} that it had", old.scale));
  }
}

/// Poses that come together follow the running one, so that the hero has one size.
void settleScales(const pack::Pack& pack, std::vector<Candidate>& plan) {
  const Candidate* running = findPose(plan, sim::Pose::Running);
  const double suggested = running != nullptr ? running->scale : 0;
  const auto follows = [&](const Candidate& each) {
    return running != nullptr && each.target.slot == Slot::Trex && &each != running;
  };
  const Sprite& runsNow = pack.trex->animation(sim::Pose::Running).sprite;
  for (Candidate& candidate : plan) {
    // A pose with a wide swing is no giant, but drawn as large as the hero that it joins.
    if (running == nullptr && candidate.target.slot == Slot::Trex && candidate.unshrunkScale &&
        !candidate.scaleIsFixed && wasImported(runsNow)) {
      overrideScale(candidate, runsNow.scale);
    }
    if (!follows(candidate)) {
      keepScale(pack, candidate);
    }
  }
  for (Candidate& candidate : plan) {
    if (follows(candidate) && !candidate.scaleIsFixed && candidate.scale != running->scale &&
        (candidate.scale == suggested || candidate.unshrunkScale || running->unshrunkScale)) {
      overrideScale(candidate, running->scale);
    }
  }
}

Candidate squashed(Candidate running) {
  cropToWindow(running);
  Candidate duck = running;
  duck.name = standInStem;
  duck.isStandIn = true;
  duck.target = Target::trex(sim::Pose::Ducking);
  duck.hasBoxes = duck.isReskin = false;
  duck.extras = {};
  duck.tuning = {};
  duck.notes = {"there is no ducking art, so the running art was squashed"};
  const int height = std::max(1, running.canvasHeight * 3 / 5);
  for (int index = 0; index < std::ssize(duck.frames); ++index) {
    SourceFrame frame = frameOf(resized(pixelsOf(running, index), running.canvasWidth, height));
    frame.offsetY = running.canvasHeight - height;
    frame.duration = running.frames[index].duration;
    duck.frames[index] = std::move(frame);
  }
  return duck;
}

void addMissingDuck(const pack::Pack& pack, std::vector<Candidate>& plan) {
  const Candidate* running = findPose(plan, sim::Pose::Running);
  Candidate* ducking = findPose(plan, sim::Pose::Ducking);
  const PriorState prior(pack, pack::trexIn(sim::Pose::Ducking));
  if (running == nullptr || !running->hasArt ||
      (ducking != nullptr && (ducking->hasArt || ducking->hasBoxes))) {
    return;
  }
  if (ducking != nullptr) {
    *ducking = squashed(*running);
  } else if (prior.old.sprite.empty() || !prior.ownsArt() ||
             wasImported(prior.old.sprite, standInStem)) {
    plan.push_back(squashed(*running));
  }
}

/// Each entity's parts together and its base first; otherwise in the file's order.
std::vector<Candidate> basesFirst(std::vector<Candidate> plan) {
  std::map<std::string, std::size_t> firstSeen;
  std::map<std::tuple<std::size_t, bool, std::size_t>, Candidate*> order;
  for (std::size_t at = 0; at < plan.size(); ++at) {
    const Target& target = plan[at].target;
    const auto entity = firstSeen.emplace(keyOf({target.slot, target.type}), at).first;
    order[{entity->second, !isBase(target), at}] = &plan[at];
  }
  std::vector<Candidate> sorted;
  sorted.reserve(plan.size());
  for (const auto& [rank, candidate] : order) {
    sorted.push_back(std::move(*candidate));
  }
  return sorted;
}

bool wasRemoved(const pack::Pack& pack, const Target& target) {
  return target.slot == Slot::Type && pack.parent && pack.findType(target.type) < 0 &&
         pack.parent->findType(target.type) >= 0;
}

}  // namespace

bool isBase(const Target& target) {
  return (target.slot == Slot::Type && target.size == 1) ||
         target == Target::trex(sim::Pose::Running);
}

std::string keyOf(const Target& target) {
  return fmt::format("{} {}", static_cast<int>(target.slot), json::folded(toText(target)));
}

void lowerBy(Candidate& candidate, int imagePixels) {
  candidate.canvasHeight += imagePixels;
  for (SourceFrame& frame : candidate.frames) {
    moveFrame(frame, 0, imagePixels);
  }
}

io::Result<std::vector<Candidate>> planImport(const pack::Pack& pack, const Source& source,
                                              std::vector<std::string>& notes) {
  std::vector<Candidate> plan;
  std::map<std::string, std::string> claimed;
  std::vector<std::string> leftOut;
  for (const Candidate& candidate : source.candidates) {
    if (!candidate.chosen) {
      if (!candidate.isUpToDate) {
        leftOut.push_back(candidate.name);
      }
      continue;
    }
    if (candidate.isReskin && wasRemoved(pack, candidate.target)) {
      notes.push_back(fmt::format("{} was left out because the pack removes {}", candidate.name,
                                  candidate.target.type));
      continue;
    }
    if (const auto checked = checkChoice(pack, candidate); !checked) {
      return checked.error();
    }
    const auto [other, isFree] = claimed.emplace(keyOf(candidate.target), candidate.name);
    if (!isFree && candidate.target != Target::scenery(Slot::Layer)) {
      return io::Error{fmt::format("\"{}\" and \"{}\" would both become {}. Rename one of them.",
                                   other->second, candidate.name, toText(candidate.target))};
    }
    plan.push_back(reconsidered(candidate));
  }
  if (plan.empty()) {
    return io::Error{"nothing was chosen, or the art is blank. Choose something to import."};
  }
  if (!leftOut.empty()) {
    constexpr std::size_t maxNamed = 8;
    const std::size_t count = leftOut.size();
    leftOut.resize(std::min(count, maxNamed));
    notes.push_back(
        fmt::format("not taken: {}{}", fmt::join(leftOut, ", "),
                    count > maxNamed ? fmt::format(" and {} more", count - maxNamed) : ""));
  }
  if (const auto framed = frameArt(pack, plan); !framed) {
    return framed.error();
  }
  settleScales(pack, plan);
  addMissingDuck(pack, plan);
  return basesFirst(std::move(plan));
}

}  // namespace rexbox::exchange
