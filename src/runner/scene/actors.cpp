#include <bit>

#include "base/draw/palette.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/scene/text.hpp"
#include "runner/scene/world.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/holes.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::scene {
namespace {

constexpr float effectTicks = 24;
constexpr float ghostAlpha = 0.35F;
constexpr int blinkTicks = 10;

/// Where a body is drawn between two ticks, relative to where it is.
struct Lag {
  float x = 0;
  float y = 0;
};

Area shifted(const Rect& rect, Lag lag) {
  const Area area = areaOf(rect);
  return {area.x + lag.x, area.y + lag.y, area.width, area.height};
}

class Actors {
 public:
  Actors(Painter& painter, const Run& run, const Lighting& lighting, const WorldOptions& options)
      : painter_(painter),
        run_(run),
        pack_(run.playable->pack),
        game_(run.playable->game),
        lighting_(lighting),
        options_(options),
        behind_(run.state.over() ? 0 : 1 - options.blend) {}

  void drawObstacle(const sim::Obstacle& obstacle) {
    const std::uint32_t tick = run_.state.course.tick;
    const sim::Interactions& interactions = run_.state.player.interactions;
    const sim::ObstacleInteraction* done = sim::findInteraction(interactions, obstacle.id);
    const float effect = done != nullptr ? static_cast<float>(tick - done->tick) / effectTicks : 1;
    const sprite::Art art = artOf(pack_, pack::groupOf(obstacle.type, obstacle.size));
    const sim::ObstacleType& type = game_.type(obstacle.type);
    const int frame = type.clip(obstacle.size).timeline().frameAt(tick - obstacle.spawnTick);
    const Area place = shifted({obstacle.x, obstacle.y, 0, 0}, lagOf(obstacle));
    const bool vanishes = !pack_.type(obstacle.type).vanish.sprite.empty();

    if (art.sprite->empty() && (done == nullptr || !done->destroyed)) {
      drawBoxes(sim::bodyOf(game_, obstacle, tick), done, lagOf(obstacle), 0.85F, anyKind);
    }
    for (int copy = 0; !art.sprite->empty() && copy < art.copies; ++copy) {
      const bool gone = art.copies > 1 ? sim::isGone(game_, obstacle, interactions, copy)
                                       : sim::isGone(game_, obstacle, interactions);
      // A destroyed obstacle sinks and fades, but a collected one disappears at once.
      float alpha = 1;
      if (gone) {
        alpha = done->destroyed && !vanishes ? std::max(0.0F, 0.8F - effect) : 0;
      }
      painter_.frame(pack_, *art.sprite, static_cast<std::size_t>(frame),
                     place.x + static_cast<float>(copy * art.stride),
                     place.y + (gone ? effect * effect * 60 : 0), faded(alpha));
    }
    if (done != nullptr && vanishes) {
      drawVanishing(obstacle, *done);
    }
    // Only the newest gain shows, so that a row of pickups stays readable.
    const auto isLater = [&](const sim::ObstacleInteraction& each) {
      return each.tick > done->tick;
    };
    if (done != nullptr && effect < 1 && std::ranges::none_of(interactions, isLater)) {
      const int points = done->destroyed ? type.stompScore : type.pickupScore;
      const sim::Runner& runner = run_.state.player.runner;
      std::string gain = points > 0 ? "+" + std::to_string(points) : "";
      if (!done->destroyed && type.givesLife()) {
        gain = "+1 life";
      }
      drawText(painter_, gain, static_cast<float>(runner.x + game_.trex().width + 4),
               place.y - 12 - (effect * 14),
               withAlpha(lighting_.ink, std::min(1.0F, 2 - (2 * effect))));
    }
  }

  void drawRunner(float alpha) {
    const sim::Runner& runner = run_.state.player.runner;
    Lag lag = runnerLag();
    // With the overlay on, a crash keeps the pose whose boxes are shown.
    const bool rests = options_.waitingTicks || (run_.state.over() && !options_.boxes);
    const auto [pose, age] = rests ? restingPose(lag) : movingPose();
    if (const int grace = run_.state.player.lives.grace; grace > 0 && !run_.state.over()) {
      alpha *= options_.calm || grace / blinkTicks % 2 == 1 ? 0.45F : 0.9F;
    }
    const sprite::Art art = artOf(pack_, pack::trexIn(pose));
    if (art.sprite->empty()) {
      drawBoxes(sim::bodyOf(game_, runner), nullptr, lag, 0.85F * alpha);
    } else {
      const Area place = shifted({runner.x, runner.y, 0, 0}, lag);
      painter_.frame(pack_, *art.sprite,
                     static_cast<std::size_t>(pack::timelineOf(art).frameAt(age)), place.x, place.y,
                     faded(alpha));
    }
  }

  void drawOverlay() {
    const sim::Player& player = run_.state.player;
    const auto drawBody = [&](const sim::Body& body, const sim::ObstacleInteraction* done,
                              Lag lag) {
      painter_.outline(shifted(body.outer(), lag), outerBoxColor, painter_.hairline());
      drawBoxes(body, done, lag, 0.3F);
    };
    for (const sim::Obstacle& obstacle : run_.state.course.obstacles) {
      if (!sim::isGone(game_, obstacle, player.interactions)) {
        drawBody(sim::bodyOf(game_, obstacle, run_.state.course.tick),
                 sim::findInteraction(player.interactions, obstacle.id), lagOf(obstacle));
      }
    }
    const sim::Runner& runner = player.runner;
    const Lag lag = runnerLag();
    drawBody(sim::bodyOf(game_, runner), nullptr, lag);
    if (game_.anyObstacleHas(Kind::Push) || game_.anyObstacleHas(Kind::Hole)) {
      const Rect solid = sim::solidOf(game_.trex(), runner.pose, runner.poseAge);
      painter_.outline(shifted(solid.moved(runner.x, runner.y), lag), colorOf(Kind::Push),
                       painter_.hairline());
    }
    if (player.ending == sim::Ending::Hit) {
      const sim::Contact& contact = player.contact;
      painter_.outline(areaOf(contact.trexRect), contactColor, 1);
      painter_.outline(areaOf(contact.obstacleRect), contactColor, 1);
      painter_.fill(areaOf(intersection(contact.trexRect, contact.obstacleRect)), contactColor);
    }
  }

 private:
  sim::PoseTime movingPose() const {
    const sim::Runner& runner = run_.state.player.runner;
    const sim::PoseTime own = poseOf(game_.trex(), runner);
    if (own.pose == sim::Pose::Jumping && runner.velocity > 0 &&
        !pack_.trex->lacks(sim::Pose::Falling)) {
      return {sim::Pose::Falling, static_cast<std::uint32_t>(ticksPastApex(game_.trex(), runner))};
    }
    return own;
  }

  /// The pose before a run or after it. `lag` takes the T-rex to where it comes to rest.
  sim::PoseTime restingPose(Lag& lag) const {
    const sim::Player& player = run_.state.player;
    const bool waits = options_.waitingTicks || run_.state.finished();
    const sim::Pose pose = waits ? sim::Pose::Waiting : sim::Pose::Crashed;
    const sprite::Sprite& own = pack_.trex->animation(pose).sprite;
    const std::uint32_t rested = options_.waitingTicks.value_or(options_.ticksSinceEnd);
    const double fall = game_.trex().gravity * rested * rested / 2;
    const Rect body = sim::solidOf(game_.trex(), player.runner.pose, player.runner.poseAge)
                          .moved(player.runner.x, player.runner.y);
    // A crash of one picture freezes in the air, as in the original.
    const bool drops = waits || own.frames.size() > 1;
    if (player.ending == sim::Ending::Fell ||
        (!waits && drops && isOverHoles(game_, run_.state.course, body))) {
      const sim::Contact hole = nearestHole(game_, run_.state.course, body);
      lag.x +=
          static_cast<float>(std::clamp(hole.obstacleRect.right() - body.right(), -body.width, 0));
      lag.y += static_cast<float>(std::min(fall, 1e4));
    } else if (drops) {
      lag.y += static_cast<float>(std::min<double>(fall, game_.trex().ground() - player.runner.y));
    }
    if (own.empty()) {
      return {pose, 0};
    }
    // A crash plays once, and holds its last frame.
    const std::uint32_t length = pack::timelineOf(artOf(pack_, pack::trexIn(pose))).period();
    return {pose, waits ? rested : std::min(rested, length - 1)};
  }

  Light faded(float alpha) const {
    return {withAlpha(lighting_.light.tint, alpha), lighting_.light.inversion};
  }

  Lag lagOf(const sim::Obstacle& obstacle) const {
    return {static_cast<float>(obstacle.lastMove - obstacle.shiftX) * behind_,
            static_cast<float>(-obstacle.shiftY) * behind_};
  }

  /// Plays once, on each copy of a destroyed group, or on the one that was collected last.
  void drawVanishing(const sim::Obstacle& obstacle, const sim::ObstacleInteraction& done) {
    const sprite::Art art = artOf(pack_, pack::groupOf(obstacle.type, pack::vanishSize));
    const sim::Timeline timeline = pack::timelineOf(art);
    const std::uint32_t age = run_.state.course.tick - done.tick;
    const bool whole = done.destroyed || done.collected == ~0ULL;
    const int collectedEnd = std::min(obstacle.size, 64 - std::countl_zero(done.collected));
    const int first = whole ? 0 : collectedEnd - 1;
    const int end = whole ? obstacle.size : collectedEnd;
    for (int copy = first; copy < end && age < timeline.period(); ++copy) {
      const Area place =
          shifted({obstacle.x + (copy * art.stride), obstacle.y, 0, 0}, lagOf(obstacle));
      painter_.frame(pack_, *art.sprite, static_cast<std::size_t>(timeline.frameAt(age)), place.x,
                     place.y, lighting_.light);
    }
  }

  Lag runnerLag() const {
    const sim::Runner& runner = run_.state.player.runner;
    return {static_cast<float>(run_.previous.x - runner.x) * behind_,
            static_cast<float>(run_.previous.y - runner.y) * behind_};
  }

  void drawBoxes(const sim::Body& body, const sim::ObstacleInteraction* done, Lag lag, float fill,
                 Kinds kinds = anyKind | only(Kind::Hole)) {
    for (int index = 0; index < body.count(); ++index) {
      const Box box = body[index];
      if ((only(box.kind) & kinds) != 0 &&
          (box.kind != Kind::Pickup || !sim::isCollected(done, body.copyOf(index)))) {
        const Area area = shifted(box.rect, lag);
        painter_.fill(area, withAlpha(colorOf(box.kind), fill));
        painter_.outline(area, colorOf(box.kind), painter_.hairline());
      }
    }
  }

  Painter& painter_;
  const Run& run_;
  const pack::Pack& pack_;
  const sim::Game& game_;
  const Lighting& lighting_;
  const WorldOptions& options_;
  /// The share of the last tick's movement that is still to be shown.
  float behind_;
};

}  // namespace

void drawActors(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options) {
  Actors actors(painter, run, lighting, options);
  for (const sim::Obstacle& obstacle : run.state.course.obstacles) {
    actors.drawObstacle(obstacle);
  }
  if (options.ghost != nullptr && !options.waitingTicks) {
    // A ghost that has crashed stays where it fell, and scrolls away.
    Run ghost = *options.ghost;
    const auto passed =
        std::min<std::int64_t>(run.ambience.scroll - ghost.ambience.scroll, 1'000'000);
    ghost.state.player.runner.x -= static_cast<int>(passed);
    const std::uint32_t behind =
        run.state.course.tick - std::min(run.state.course.tick, ghost.state.course.tick);
    const WorldOptions plain{.blend = run.state.over() ? 1 : options.blend,
                             .calm = true,
                             .ticksSinceEnd = options.ticksSinceEnd + behind};
    Actors(painter, ghost, lighting, plain).drawRunner(ghostAlpha);
  }
  actors.drawRunner(1);
  if (options.boxes) {
    actors.drawOverlay();
  }
}

}  // namespace rexbox::scene
