#include "runner/timing/timetable.hpp"

#include <ranges>

#include "runner/sim/body.hpp"

namespace rexbox::analysis {
namespace {

/// Nearly two hours.
constexpr Tick maxTimetableTicks = 400'000;
/// A finish that is later than this after the last change is treated as none.
constexpr Tick nearFinish = 2000;

constexpr Kinds harmfulKinds =
    only(Kind::Hit) | only(Kind::Hurt) | only(Kind::Push) | only(Kind::Hole);

Rect aroundBoxes(const sim::ObstacleType& type, int size) {
  Rect all;
  for (const auto& shape : type.clip(size).frames()) {
    const sim::Body body(type, *shape, size, 0, 0);
    for (int index = 0; index < body.count(); ++index) {
      // Stretching can turn a box inside out, and such a box still collides.
      const Rect rect = body[index].rect;
      const Rect span{std::min(rect.x, rect.right()), 0, std::max(std::abs(rect.width), 1), 1};
      if ((only(body[index].kind) & harmfulKinds) != 0) {
        all = enclosing(all, span);
      }
    }
  }
  return all;
}

}  // namespace

Timetable::Timetable(const sim::Game& game) : game_(game) {
  const sim::Rules& rules = game.rules();
  sim::Course course = start(game, 0).course;
  Tick settled = never;
  for (Tick tick = 1; finish_ == never && tick <= std::min(settled + nearFinish, maxTimetableTicks);
       ++tick) {
    speeds_.push_back(course.speed);
    levelStarts_.resize(static_cast<std::size_t>(game.levelAt(course.distance)) + 1, tick);
    const bool rises = rules.acceleration > 0 && course.speed < rules.maxSpeed;
    if (!rises && levelStarts_.size() == game.levels().size()) {
      settled = std::min(settled, tick);
    }
    advanceProgress(game, course);
    finish_ = hasFinished(game, course) ? tick : never;
  }
  cutShort_ = finish_ == never && settled == never;
  if (finish_ == never && settled != never) {
    speeds_.resize(static_cast<std::size_t>(settled) + 1);
  }
}

int Timetable::levelOn(Tick tick) const {
  const auto next = std::ranges::upper_bound(levelStarts_, std::max(tick, 1));
  return static_cast<int>(next - levelStarts_.begin()) - 1;
}

bool Timetable::allows(const Variant& variant, Tick tick) const {
  const sim::ObstacleType& type = game_.type(variant.type);
  return speedOn(tick) >= type.minSpeed &&
         (variant.size == 1 || speedOn(tick) >= type.multipleSpeed) &&
         game_.level(levelOn(tick)).weightOf(variant.type) > 0;
}

Itinerary::Itinerary(const sim::Game& game, const Timetable& timetable, const Variant& variant)
    : game_(game),
      timetable_(timetable),
      variant_(variant),
      trex_(aroundTrex(game).moved(game.trex().startXPos, 0)) {
  const auto paceAt = [&](Tick tick) {
    return sim::Motion(timetable.speedOn(tick), variant.speedOffset).pace();
  };
  stints_.push_back({1, paceAt(1), 0});
  while (stints_.back().pace != paceAt(timetable.last())) {
    const Stint before = stints_.back();
    const auto samePace = [&](Tick tick) { return paceAt(tick) == before.pace; };
    const Tick next =
        *std::ranges::partition_point(std::views::iota(before.first, timetable.last()), samePace);
    const std::int64_t travelled = std::int64_t{before.pace} * (next - before.first);
    stints_.push_back({next, paceAt(next), before.travel + travelled});
  }
  forEachPlacement(game, variant, [&](const sim::Placement& placement) {
    const sim::ObstacleType& type = game.type(placement.type);
    const Piece& piece = pieces_.emplace_back(
        Piece{placement, aroundBoxes(type, placement.size), type.motion.bounds(),
              !type.motion.empty() || type.has(Kind::Push) || type.has(Kind::Hole)});
    harmless_ = harmless_ && piece.boxes.empty();
    rightEdge_ = std::max(rightEdge_, placement.x + (type.width * placement.size));
  });
}

const Itinerary::Stint& Itinerary::stintOn(Tick tick) const {
  return *(std::ranges::upper_bound(stints_, std::max(tick, 1), {}, &Stint::first) - 1);
}

Tick Itinerary::nextPaceAfter(Tick tick) const {
  const Stint* stint = &stintOn(tick);
  return stint == &stints_.back() ? never : stint[1].first;
}

int Itinerary::travel(Tick spawned, Tick now) const {
  const auto through = [&](Tick tick) {
    const Stint& stint = stintOn(tick);
    return stint.travel + (std::int64_t{stint.pace} * (tick - stint.first + 1));
  };
  return static_cast<int>(through(now) - through(spawned));
}

Tick Itinerary::tickAfter(Tick spawned, std::int64_t distance) const {
  Tick tick = spawned;
  while (distance > 0) {
    const std::int64_t pace = paceOn(tick + 1);
    const Tick end = nextPaceAfter(tick + 1);
    const std::int64_t needed = pace > 0 ? (distance + pace - 1) / pace : never;
    if (end == never || tick + needed < end) {
      return static_cast<Tick>(std::min<std::int64_t>(tick + needed, never));
    }
    distance -= pace * (end - 1 - tick);
    tick = end - 1;
  }
  return tick;
}

Ticks Itinerary::reach(Tick spawned) const {
  Ticks all{never, spawned};
  for (const auto& [placement, boxes, path, sweeps] : pieces_) {
    if (!boxes.empty()) {
      const Tick passed = tickAfter(spawned, placement.x + path.right() + boxes.right() - trex_.x);
      // Never right of its corner, so that nothing can leave the field before it has come.
      const int front = placement.x + path.x + std::min(boxes.x, 0);
      all = {std::min(all.first, tickAfter(spawned, front - trex_.right() + 1)),
             std::max(all.last, sweeps || passed == never ? passed : passed - 1)};
    }
  }
  return all;
}

Tick Itinerary::gone(Tick spawned) const {
  int furthest = 0;
  for (const Piece& piece : pieces_) {
    furthest = std::max(furthest, piece.path.right());
  }
  return std::min(tickAfter(spawned, rightEdge_ + furthest) + 1, never);
}

Tick Itinerary::nextSpawn(Tick spawned, std::int64_t gap) const {
  return tickAfter(spawned, scrollUntilNext(game_.type(variant_.type), rightEdge_, gap));
}

sim::GapRange Itinerary::gaps(Tick spawned) const {
  const auto [low, high] =
      gapRange(game_, game_.type(variant_.type), variant_.size, timetable_.speedOn(spawned));
  // A `maxGapCoefficient` under 1 turns the range round.
  return {std::min(low, high + 1), std::max(low, high)};
}

sim::Placement Itinerary::placementOn(const Piece& piece, Tick spawned, Tick now) const {
  sim::Placement placement = piece.placement;
  const int scrolled = travel(spawned, now);
  const sim::Path& path = game_.type(placement.type).motion;
  placement.x -= scrolled;
  placement.age = static_cast<std::uint32_t>(now - spawned);
  if (!path.empty()) {
    placement.along = path.by == sim::PathClock::Tick ? now - spawned : scrolled;
  }
  return placement;
}

void Itinerary::placeInto(sim::Course& course, Tick spawned) const {
  for (const Piece& piece : pieces_) {
    // To a run that loses no life, pickups give nothing but score.
    if (!piece.boxes.empty()) {
      place(game_, course, placementOn(piece, spawned, static_cast<Tick>(course.tick)));
    }
  }
}

std::uint64_t Itinerary::profile(Tick spawned) const {
  const Ticks ticks = reach(spawned);
  std::uint64_t hash = 0;
  for (const Piece& piece : pieces_) {
    const sim::ObstacleType& type = game_.type(piece.placement.type);
    const sim::Clip& clip = type.clip(piece.placement.size);
    for (Tick tick = ticks.first; !piece.boxes.empty() && tick <= ticks.last; ++tick) {
      const sim::Placement now = placementOn(piece, spawned, tick);
      const sim::Offset offset = type.motion.offsetAt(now.along);
      const int frame = clip.varies() ? clip.timeline().frameAt(now.age) : 0;
      for (const int number : {now.x + offset.x, offset.y, frame}) {
        hash = (hash + static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15ULL;
        hash ^= hash >> 29U;
      }
    }
  }
  return hash;
}

}  // namespace rexbox::analysis
