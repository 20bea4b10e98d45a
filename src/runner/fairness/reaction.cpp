#include "runner/fairness/reaction.hpp"

#include <algorithm>

#include "runner/pack/model/entity.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

/// A danger that has shown for fewer ticks than this has only been glimpsed.
constexpr int ticksToNotice = 6;
/// A box that reaches fewer pixels than this over the field's top or bottom is not noticed.
constexpr int pixelsToNotice = 4;

bool drawsNothing(const io::Image& image, const Rect& frame) {
  const Rect area = intersection(frame, Rect{0, 0, image.width, image.height});
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (image.at(x, y).a > 0) {
        return false;
      }
    }
  }
  return true;
}

bool isDangerInField(const Box& box) {
  if (box.kind == Kind::Hole) {
    return box.rect.x < sim::fieldWidth && box.rect.right() > 0;
  }
  const Rect shown = intersection(box.rect, Rect{0, 0, sim::fieldWidth, sim::fieldHeight});
  return (box.kind == Kind::Hit || box.kind == Kind::Push) && !shown.empty() &&
         shown.height >= std::min(pixelsToNotice, box.rect.height);
}

bool showsDanger(const sim::Game& game, const BlankFrames& blanks, const sim::Obstacle& obstacle,
                 std::uint32_t tick) {
  const sim::ObstacleType& type = game.type(obstacle.type);
  const int frame = type.clip(obstacle.size).timeline().frameAt(tick - obstacle.spawnTick);
  // A hole shows in the ground, whatever its own art.
  if (!blanks.empty() && !type.has(Kind::Hole) &&
      blanks.contains({type.name, obstacle.size, frame})) {
    return false;
  }
  const sim::Body body = sim::bodyOf(game, obstacle, tick);
  for (int index = 0; index < body.count(); ++index) {
    if (isDangerInField(body[index])) {
      return true;
    }
  }
  return false;
}

struct Sighting {
  /// The tick from which the danger counts as seen.
  int tick = maxSceneTicks;
  /// Whether that is well after scrolling alone would have brought it into view.
  bool late = true;
};

/// `alone` holds one obstacle.
Sighting sightingOf(const sim::Game& game, const BlankFrames& blanks, const sim::Stage& alone) {
  Sighting sighting;
  int ticksShown = 0;
  int ticksInField = 0;
  sim::Course course = start(game, alone).course;
  while (ticksShown < ticksToNotice && !course.obstacles.empty() && course.tick < maxSceneTicks) {
    const sim::Obstacle& obstacle = *course.obstacles.begin();
    if (showsDanger(game, blanks, obstacle, course.tick)) {
      // Only the ticks on which it shows are counted, so a glimpse earns no time.
      sighting = {static_cast<int>(course.tick) - ticksShown,
                  ticksInField - ticksShown > ticksToNotice};
      ++ticksShown;
    }
    if (obstacle.x - obstacle.offsetX < sim::fieldWidth) {
      ++ticksInField;
    }
    ++course.tick;
    advanceObstacles(game, course);
    advanceProgress(game, course);
  }
  return sighting;
}

sim::Stage withOnlyPart(sim::Stage stage, int part) {
  const sim::Placement kept = stage.obstacles[part];
  stage.obstacles = {kept};
  return stage;
}

struct PartHit {
  /// The position in the stage of the obstacle that hit the T-rex, or -1 if none did.
  int part = -1;
  /// The tick on which the T-rex left the ground, if it was hit in the air.
  std::optional<int> takeOff;
};

PartHit firstHitOf(const sim::Game& game, const sim::Stage& stage, const sim::InputLog& inputs) {
  PartHit hit;
  sim::State state = start(game, stage);
  const std::uint32_t firstId = state.course.obstacles.begin()->id;
  while (!state.over() && !state.course.obstacles.empty() && state.course.tick < maxSceneTicks) {
    step(game, state, inputs.at(state.course.tick + 1));
    if (!state.player.runner.airborne) {
      hit.takeOff.reset();
    } else if (!hit.takeOff) {
      hit.takeOff = static_cast<int>(state.course.tick);
    }
  }
  if (state.player.ending == sim::Ending::Hit || state.player.ending == sim::Ending::Fell) {
    hit.part = static_cast<int>(state.player.contact.obstacleId - firstId);
  }
  return hit;
}

/// The last tick on which knowing of a pattern's part still helps. Absent if it asks for nothing.
std::optional<int> deadlineOfPart(const sim::Game& game, const sim::Stage& stage, int part) {
  // A player who has not seen the part plays against the others, and may jump into it.
  sim::Stage others = stage;
  others.obstacles.erase(others.obstacles.begin() + part);
  TimingWindowSearch unaware(game, others);
  if (const TimingWindow window = unaware.window(); window.ticks > 0) {
    const PartHit hit = firstHitOf(game, stage, unaware.attempt().inputs);
    if (hit.part == part && hit.takeOff) {
      // The attempt takes off in the middle of its window.
      return *hit.takeOff + (window.ticks / 2);
    }
  }
  const TimingWindow own = TimingWindowSearch(game, withOnlyPart(stage, part)).window();
  return own.ticks > 0 ? std::optional(own.lastTick) : std::nullopt;
}

int ticksToReactToPattern(const sim::Game& game, const BlankFrames& blanks, const sim::Stage& stage,
                          const TimingWindow& window) {
  const int struck = firstHitOf(game, stage, {}).part;
  int firstCue = maxSceneTicks;
  int shortest = maxSceneTicks;
  for (int part = 0; part < std::ssize(stage.obstacles); ++part) {
    const sim::ObstacleType& type = game.type(stage.obstacles[part].type);
    if (!type.has(Kind::Hit) && !type.has(Kind::Push) && !type.has(Kind::Hole)) {
      continue;
    }
    const Sighting seen = sightingOf(game, blanks, withOnlyPart(stage, part));
    // The first action is prompted by what would hit an idle T-rex, or by something solid.
    if (part == struck || type.has(Kind::Push)) {
      firstCue = std::min(firstCue, seen.tick);
    }
    if (const auto deadline = seen.late ? deadlineOfPart(game, stage, part) : std::nullopt) {
      shortest = std::min(shortest, *deadline - seen.tick);
    }
  }
  return std::min(shortest, window.lastTick - firstCue);
}

}  // namespace

BlankFrames blankFramesOf(const pack::Pack& pack) {
  BlankFrames blanks;
  for (const sprite::EntityRef entity : pack::collidingEntities(pack)) {
    if (pack::isTrex(entity)) {
      continue;
    }
    const std::vector<sprite::Frame>& frames = artOf(pack, entity).sprite->frames;
    for (int index = 0; index < std::ssize(frames); ++index) {
      const auto image = pack.image(frames[index].image);
      if (image && drawsNothing(*image, frames[index].rect)) {
        blanks.emplace(pack.type(entity.id).name, pack::groupSize(entity), index);
      }
    }
  }
  return blanks;
}

double reactionMs(const sim::Game& game, const BlankFrames& blanks, const Variant& variant,
                  const TimingWindow& window) {
  const sim::Stage stage = stageOf(game, variant, window);
  const int ticks = stage.obstacles.size() > 1
                        ? ticksToReactToPattern(game, blanks, stage, window)
                        : window.lastTick - sightingOf(game, blanks, stage).tick;
  return millisecondsOf(std::max(0, ticks));
}

}  // namespace rexbox::analysis
