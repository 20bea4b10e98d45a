#include <fmt/core.h>

#include "runner/pack/model/course.hpp"
#include "runner/pack/validate/reporter.hpp"

namespace rexbox::pack {
namespace {

void checkPath(const Pack& pack, int index, Reporter& reporter) {
  const ObstacleDef& type = pack.type(index);
  const std::vector<sim::PathPoint>& points = type.motion.points;
  const Subject subject{.entity = groupOf(index), .field = "motion"};
  const auto placeOf = [&](std::size_t point) {
    const Origin list = childOf(fieldIn(type.origins, "motion"), "path");
    return list.value != nullptr && list.value->items().size() == points.size()
               ? Origin{list.document, &list.value->items()[point]}
               : list;
  };
  if (points.front().at != 0) {
    reporter.error(
        subject, "path-out-of-order",
        fmt::format("the path of {} starts at {}, not at 0", type.name, points.front().at),
        "Put a point such as [0, 0, 0] first.", placeOf(0));
  }
  for (std::size_t point = 1; point < points.size(); ++point) {
    if (points[point].at <= points[point - 1].at) {
      reporter.error(subject, "path-out-of-order",
                     fmt::format("point {} of the path of {} is at {}, which is not after {}",
                                 point + 1, type.name, points[point].at, points[point - 1].at),
                     "Give each point a greater AT than the one before. For a sudden move, add 1.",
                     placeOf(point));
      return;
    }
  }
  if (const sim::Offset start = points.front().offset;
      type.motion.loop && points.back().offset != start) {
    reporter.warn(
        subject, "path-jumps",
        fmt::format("the path of {} does not end where it starts, so it jumps back on "
                    "each loop",
                    type.name),
        fmt::format("End it with a point at {}, {}, or turn `loop` off.", start.x, start.y),
        placeOf(points.size() - 1));
  }
}

/// `owner` is a type or a pattern.
void checkGap(const auto& owner, const Subject& subject, Reporter& reporter) {
  if (!owner.gap.empty() && owner.gap.front() > owner.gap.back()) {
    reporter.error(subject, "gap-out-of-order",
                   fmt::format("the gap after {} runs from {} down to {}", owner.name,
                               owner.gap.front(), owner.gap.back()),
                   "Put the narrowest gap first, as in [LOW, HIGH].",
                   fieldIn(owner.origins, "gap"));
  }
}

class CourseChecker {
 public:
  CourseChecker(const Pack& pack, Reporter& reporter)
      : pack_(pack), reporter_(reporter), spawnables_(pack) {
    // Suggestions compare against every name, which would be quadratic in a huge pack.
    constexpr int maxSuggestions = 64;
    for (int index = 0; index < std::min(countSpawnables(pack), maxSuggestions); ++index) {
      names_.push_back(nameOfSpawnable(pack, index));
    }
  }

  void checkPattern(int index) {
    const PatternDef& pattern = pack_.patterns[static_cast<std::size_t>(index)];
    const int spawnable = static_cast<int>(pack_.types.size()) + index;
    const Subject subject{.pattern = index};
    checkGap(pattern, subject, reporter_);
    if (spawnables_.find(pattern.name) != spawnable) {
      reporter_.error(subject, "duplicate-type",
                      fmt::format("a type and a pattern are both called {}", pattern.name),
                      "Rename one of them. Names match ignoring case and underscores.",
                      fieldIn(pattern.origins, "name"));
    }
    for (const PartDef& part : pattern.parts) {
      if (const int type = spawnables_.find(part.type);
          type < 0 || patternOf(pack_, type) != nullptr) {
        reporter_.error(subject, "unknown-type",
                        fmt::format("the pattern {} has a part {}, but there is no such type{}",
                                    pattern.name, part.type, didYouMean(part.type, names_)),
                        fmt::format("Name a type, or remove the part. A mod drops an inherited "
                                    "pattern with \"remove\": [\"{}\"].",
                                    pattern.name),
                        childOf(part.origin, "type"));
      }
    }
    if (!hasWeight(pack_, spawnable)) {
      reporter_.warn(subject, "never-spawns",
                     fmt::format("{} can never spawn, because its `weight` is 0", pattern.name),
                     "Raise `weight`, give it one in a level, or remove the pattern.",
                     fieldIn(pattern.origins, "weight"));
    } else if (pattern.minSpeed > pack_.rules.topSpeed()) {
      reporter_.warn(subject, "never-spawns",
                     fmt::format("{} can never spawn: the run does not reach speed {}",
                                 pattern.name, pattern.minSpeed),
                     "Lower `minSpeed`, or raise the rules' `maxSpeed` and `acceleration`.",
                     fieldIn(pattern.origins, "minSpeed"));
    }
  }

  void checkLevel(int index) {
    const LevelDef& level = pack_.levels[static_cast<std::size_t>(index)];
    const std::string name = nameOfLevel(pack_, index + 1);
    const Subject subject{.level = index};
    const Origin from = childOf(level.origin, "from");
    if (const int before = index > 0 ? pack_.levels[index - 1].from : -1; level.from <= before) {
      reporter_.error(subject, "levels-out-of-order",
                      fmt::format("{} begins at {}, which is not after {} at {}", name, level.from,
                                  nameOfLevel(pack_, index), before),
                      "List the levels by rising `from`.", from);
    } else if (pack_.rules.finish > 0 && level.from >= pack_.rules.finish) {
      reporter_.warn(subject, "level-after-finish",
                     fmt::format("{} is never played: it begins at {}, and the run ends at {}",
                                 name, level.from, pack_.rules.finish),
                     "Lower its `from`, or raise the rules' `finish`.", from);
    }
    for (const auto& [weighted, weight] : level.weights) {
      // A weight of 0 for something that a mod has since removed does no harm.
      if (spawnables_.find(weighted) < 0 && (weight > 0 || !parentHas(weighted))) {
        reporter_.warn(
            subject, "unknown-type",
            fmt::format("{} gives a weight to {}, but there is no such type or pattern{}", name,
                        weighted, didYouMean(weighted, names_)),
            "Correct the name, or take it out of `weights`.",
            childOf(childOf(level.origin, "weights"), weighted));
      }
    }
  }

 private:
  bool parentHas(const std::string& name) const {
    return pack_.parent && findSpawnable(*pack_.parent, name) >= 0;
  }

  const Pack& pack_;
  Reporter& reporter_;
  SpawnableIndex spawnables_;
  std::vector<std::string> names_;
};

}  // namespace

void checkCourse(const Pack& pack, Reporter& reporter) {
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    checkGap(pack.type(type), {.entity = groupOf(type), .field = "gap"}, reporter);
    if (!pack.type(type).motion.empty()) {
      checkPath(pack, type, reporter);
    }
  }
  CourseChecker checker(pack, reporter);
  for (int pattern = 0; pattern < std::ssize(pack.patterns); ++pattern) {
    checker.checkPattern(pattern);
  }
  for (int level = 0; level < std::ssize(pack.levels); ++level) {
    checker.checkLevel(level);
  }
}

}  // namespace rexbox::pack
