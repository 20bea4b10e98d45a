#include <fmt/core.h>

#include <cmath>
#include <set>

#include "runner/pack/model/course.hpp"
#include "runner/pack/validate/reporter.hpp"
#include "runner/sim/course.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::pack {
namespace {

/// Visits each box that the entity itself lists, with its subject.
template <class Visit>
void forEachOwnBox(const Pack& pack, EntityRef entity, Visit visit) {
  const Animation& animation = *pack.findAnimation(entity);
  for (int frame = -1; frame < std::ssize(animation.sprite.frames); ++frame) {
    Subject subject{entity, frame};
    for (const BoxDef& box : boxesAt(pack, {entity, frame})) {
      ++subject.box;
      if (!box.rect.empty()) {
        visit(box, subject);
      }
    }
  }
}

void checkLanding(const Pack& pack, Reporter& reporter) {
  const TrexDef& trex = *pack.trex;
  if (trex.gravity <= 0) {
    return;  // Already reported as missing or out of range.
  }
  const auto lands = [&](sim::Input held) {
    return sim::measureJump(trex, pack.rules.topSpeed(), held).lands;
  };
  if (!lands({.jump = true})) {
    reporter.error({.entity = EntityRef{}, .field = "gravity"}, "never-lands",
                   "the T-rex is still in the air a minute after a jump",
                   "Raise `gravity`, or weaken `initialJumpVelocity`.");
  } else if (!lands({.duck = true})) {
    reporter.error({.entity = EntityRef{}, .field = "speedDropCoefficient"}, "never-lands",
                   "the T-rex is still in the air a minute after a jump if duck is held",
                   "Raise `speedDropCoefficient`.");
  }
}

/// The folded names of the types that some pattern has.
std::set<std::string> typesInPatterns(const Pack& pack) {
  std::set<std::string> names;
  for (const PatternDef& pattern : pack.patterns) {
    for (const PartDef& part : pattern.parts) {
      names.insert(json::folded(part.type));
    }
  }
  return names;
}

void checkSpawning(const Pack& pack, int index, bool inPattern, Reporter& reporter) {
  const ObstacleDef& type = pack.type(index);
  const sim::Rules& rules = pack.rules;
  const auto field = [&](const char* key) {
    return Subject{.entity = groupOf(index), .field = key};
  };
  const double slowest = std::max(rules.speed, type.minSpeed);
  if (!hasWeight(pack, index)) {
    if (!inPattern) {
      reporter.warn(field("weight"), "never-spawns",
                    fmt::format("{} can never spawn, because its `weight` is 0", type.name),
                    "Raise `weight`, or remove the type.");
    }
  } else if (type.minSpeed > rules.topSpeed()) {
    reporter.warn(
        field("minSpeed"), "never-spawns",
        fmt::format("{} can never spawn: it needs speed {}, and the run stops at {}", type.name,
                    type.minSpeed,
                    rules.acceleration > 0 ? std::max(rules.speed, rules.maxSpeed) : rules.speed),
        "Lower `minSpeed`, or raise the rules' `maxSpeed` and `acceleration`.");
  } else if (sim::Motion(slowest, -std::abs(type.speedOffset)).pace() < 1) {
    reporter.warn(field("speedOffset"), "never-arrives",
                  fmt::format("at speed {}, {} moves under 1 px a tick and holds up the course",
                              slowest, type.name),
                  "Raise the speed or `minSpeed`, or lower `speedOffset`.");
  }
}

/// The width of the running T-rex where a box passes it, or its whole width above or below that.
int trexWidthFacing(const sim::Body& trex, const Rect& passing) {
  Rect facing;
  Rect whole;
  for (int index = 0; index < trex.count(); ++index) {
    const Rect rect = trex[index].rect;
    whole = enclosing(whole, rect);
    if (overlapInY(rect, passing)) {
      facing = enclosing(facing, rect);
    }
  }
  return facing.empty() ? whole.width : facing.width;
}

void checkThinBoxes(const Pack& pack, EntityRef entity, const sim::Body& trex, Reporter& reporter) {
  const ObstacleDef& type = pack.type(entity.id);
  const int pace = sim::Motion(pack.rules.topSpeed(), std::abs(type.speedOffset)).pace();
  forEachOwnBox(pack, entity, [&](const BoxDef& box, const Subject& subject) {
    if (box.kind == Kind::Push || box.kind == Kind::Hole || box.rect.width >= pace ||
        type.yPos.empty()) {
      return;
    }
    const auto [highest, lowest] = std::minmax_element(type.yPos.begin(), type.yPos.end());
    const int width = std::min(trexWidthFacing(trex, box.rect.moved(0, *highest)),
                               trexWidthFacing(trex, box.rect.moved(0, *lowest)));
    if (width > 0 && box.rect.width + width <= pace) {
      reporter.warn(subject, "thin-box",
                    fmt::format("{} is {} px wide and moves up to {} px a tick, so it can pass the "
                                "T-rex between two ticks",
                                describeBox(pack, {entity, subject.frame}, subject.box),
                                box.rect.width, pace),
                    fmt::format("Make it {} px wide, or lower `maxSpeed`.", pace - width + 1));
    }
  });
}

Kinds ownKindsOf(const Pack& pack, EntityRef entity) {
  Kinds kinds = 0;
  forEachOwnBox(pack, entity, [&](const BoxDef& box, const Subject&) { kinds |= only(box.kind); });
  return kinds;
}

/// Narrow holes may still add up to a wide one in a group or a pattern.
void checkHoleWidth(const Pack& pack, int index, int bodyWidth, Reporter& reporter) {
  const ObstacleDef& type = pack.type(index);
  Rect holes;
  Subject first;
  forEachOwnBox(pack, groupOf(index), [&](const BoxDef& box, const Subject& subject) {
    if (box.kind == Kind::Hole) {
      if (holes.empty()) {
        first = subject;
      }
      holes = enclosing(holes, box.rect);
    }
  });
  if (!holes.empty() && holes.width < bodyWidth && type.maxGroup(pack.rules) == 1) {
    reporter.warn(first, "narrow-hole",
                  fmt::format("the hole of {} is {} px wide, so the T-rex's solid body of {} px "
                              "never falls into it",
                              type.name, holes.width, bodyWidth),
                  "Widen the hole, or give the T-rex a narrow `push` box as its solid body.");
  }
}

void checkGift(const Pack& pack, int index, Reporter& reporter) {
  if (pack.type(index).gives == sim::Gift::Life &&
      (ownKindsOf(pack, groupOf(index)) & only(Kind::Pickup)) == 0) {
    reporter.warn({.entity = groupOf(index), .field = "gives"}, "nothing-to-collect",
                  fmt::format("{} gives a life, but has no `pickup` box", pack.type(index).name),
                  "Give one of its boxes the role `pickup`.");
  }
}

void checkAttack(const Pack& pack, Reporter& reporter) {
  const EntityRef attack = trexIn(Pose::Attacking);
  if (pack.trex->canAttack() && (ownKindsOf(pack, attack) & only(Kind::Hit)) == 0) {
    const Animation& own = *pack.findAnimation(attack);
    reporter.warn({attack}, "harmless-attack", "the T-rex's attack has no `hit` box",
                  "Draw a `hit` box on the frames that strike.",
                  own.boxes ? own.origin : own.sprite.origin);
  }
}

/// Warns of the first box whose role has no counterpart.
void checkRole(const Pack& pack, EntityRef entity, Kind kind, const char* code,
               const char* complaint, const char* remedy, Reporter& reporter) {
  bool reported = false;
  forEachOwnBox(pack, entity, [&](const BoxDef& box, const Subject& subject) {
    if (box.kind == kind && !reported) {
      reported = true;
      reporter.warn(subject, code,
                    fmt::format("{} is a `{}` box, but {}",
                                describeBox(pack, {entity, subject.frame}, subject.box),
                                nameOf(kind), complaint),
                    remedy);
    }
  });
}

}  // namespace

void checkPlay(const Pack& pack, Reporter& reporter) {
  if (pack.rules.maxGapCoefficient < 1) {
    reporter.warn({.field = "maxGapCoefficient"}, "gaps-shrink",
                  "`maxGapCoefficient` is under 1, so gaps come out narrower than their minimum",
                  "Use 1 or more, and lower `gapCoefficient` for tighter gaps.");
  }
  checkLanding(pack, reporter);
  checkAttack(pack, reporter);

  std::vector<EntityRef> entities = ownAnimations(pack);
  std::erase_if(entities, [](EntityRef entity) { return !collides(entity); });
  Kinds trexKinds = 0;
  Kinds obstacleKinds = 0;
  for (const EntityRef entity : entities) {
    Kinds& kinds = isTrex(entity) ? trexKinds : obstacleKinds;
    kinds |= ownKindsOf(pack, entity);
  }
  const std::set<std::string> inPatterns = typesInPatterns(pack);
  const sim::Shape running = shapeOf(pack, {}, 0);
  const sim::Body trex = bodyOf(pack, {}, running, 0, pack.trex->ground());
  for (const EntityRef entity : entities) {
    if (isTrex(entity)) {
      if ((obstacleKinds & only(Kind::Hurt)) == 0) {
        checkRole(pack, entity, Kind::Hit, "nothing-to-hit", "no obstacle has a `hurt` box",
                  "Give an obstacle a `hurt` box, or make this one `hurt`.", reporter);
      }
      continue;
    }
    if (groupSize(entity) == 1) {
      const bool inPattern = inPatterns.contains(json::folded(pack.type(entity.id).name));
      checkSpawning(pack, entity.id, inPattern, reporter);
      checkGift(pack, entity.id, reporter);
      if (!inPattern) {
        checkHoleWidth(pack, entity.id, running.solid.width, reporter);
      }
    }
    checkThinBoxes(pack, entity, trex, reporter);
    if ((trexKinds & only(Kind::Hit)) == 0) {
      checkRole(
          pack, entity, Kind::Hurt, "unhittable", "the T-rex has no `hit` box",
          "Give the T-rex a `hit` box, on the feet of JUMPING or in ATTACKING, or make this `hit`.",
          reporter);
    }
  }
}

}  // namespace rexbox::pack
