#include "runner/pack/model/compile.hpp"

#include <map>

#include "runner/pack/model/course.hpp"
#include "runner/pack/model/entity.hpp"

namespace rexbox::pack {
namespace {

/// Frames and group sizes that use one list of boxes share one shape.
using ShapeCache = std::map<const Boxes*, std::shared_ptr<const sim::Shape>>;

sim::Clip compileClip(const Pack& pack, EntityRef entity, ShapeCache& shapes) {
  const Art art = artOf(pack, entity);
  sim::Clip clip;
  for (int frame = 0; frame < art.frameCount(); ++frame) {
    auto& shape = shapes[&boxesAt(pack, boxSource(pack, entity, frame))];
    if (!shape) {
      shape = std::make_shared<sim::Shape>(shapeOf(pack, entity, frame));
    }
    clip.addFrame(shape, art.durationOf(frame));
  }
  return clip;
}

sim::ObstacleType compileType(const Pack& pack, int index) {
  const ObstacleDef& definition = pack.type(index);
  ShapeCache shapes;
  sim::ObstacleType type{definition, compileClip(pack, groupOf(index), shapes)};
  for (const auto& [size, animation] : definition.groups) {
    type.groups[size] = compileClip(pack, groupOf(index, size), shapes);
  }
  if (type.yPos.empty()) {
    type.yPos = {sim::groundLine - type.height};
  }
  // A path with an error plays as far as it is in order.
  std::vector<sim::PathPoint>& points = type.motion.points;
  const auto disorder =
      std::ranges::adjacent_find(points, std::greater_equal(), &sim::PathPoint::at);
  if (disorder != points.end()) {
    points.erase(disorder + 1, points.end());
  }
  if (!points.empty() && points.front().at != 0) {
    points.insert(points.begin(), {0, points.front().offset});
  }
  return type;
}

/// A pattern without any known part becomes a type without boxes.
sim::ObstacleType compilePattern(const Pack& pack, const PatternDef& definition,
                                 const SpawnableIndex& spawnables,
                                 const std::vector<sim::ObstacleType>& types) {
  sim::ObstacleType pattern{{.name = definition.name,
                             .width = 1,
                             .height = 1,
                             .yPos = {0},
                             .multipleSpeed = std::numeric_limits<double>::infinity(),
                             .minGap = definition.minGap,
                             .minSpeed = definition.minSpeed,
                             .weight = definition.weight,
                             .gap = definition.gap}};
  pattern.single.addFrame(std::make_shared<sim::Shape>(std::vector<Box>{}, false), 1);
  for (const PartDef& part : definition.parts) {
    if (const int index = spawnables.find(part.type);
        index >= 0 && patternOf(pack, index) == nullptr) {
      pattern.parts.push_back({index, part.x, part.yPos.value_or(types[index].yPos.front())});
    }
  }
  return pattern;
}

std::vector<sim::WeightChange> compileLevels(const Pack& pack, const SpawnableIndex& spawnables) {
  std::vector<sim::WeightChange> levels;
  for (const LevelDef& level : pack.levels) {
    sim::WeightChange& change = levels.emplace_back(sim::WeightChange{level.from});
    for (const auto& [name, weight] : level.weights) {
      if (const int index = spawnables.find(name); index >= 0) {
        change.weights.emplace_back(index, weight);
      }
    }
  }
  return levels;
}

}  // namespace

sim::Game compile(const Pack& pack, Mode mode) {
  sim::Rules rules = pack.rules;
  sim::Trex trex{*pack.trex, {}};
  ShapeCache shapes;
  for (const sim::Pose pose : sim::stances) {
    trex.clips[static_cast<std::size_t>(pose)] = compileClip(pack, trexIn(pose), shapes);
  }
  if (pack.trex->canAttack()) {
    trex.attack = compileClip(pack, trexIn(Pose::Attacking), shapes);
  }
  std::vector<sim::ObstacleType> types;
  types.reserve(pack.types.size());
  for (int index = 0; index < std::ssize(pack.types); ++index) {
    types.push_back(compileType(pack, index));
  }
  const SpawnableIndex spawnables(pack);
  for (const PatternDef& pattern : pack.patterns) {
    types.push_back(compilePattern(pack, pattern, spawnables, types));
  }
  if (mode.slow) {
    slowDown(rules, trex, types);
  }
  const int gapScale = mode.audioCues ? 2 : 1;
  sim::Game game(rules, std::move(trex), std::move(types), gapScale,
                 compileLevels(pack, spawnables));
  if (mode.oneLife) {
    return game.withOneLife();
  }
  return game;
}

bool hasSpareLives(const Pack& pack) {
  const auto givesLife = [](const auto& type) { return type->gives == sim::Gift::Life; };
  return pack.rules.lives > 1 || std::ranges::any_of(pack.types, givesLife);
}

}  // namespace rexbox::pack
