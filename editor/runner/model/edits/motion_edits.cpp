#include "editor/runner/model/edits/motion_edits.hpp"

#include "runner/pack/model/schemas.hpp"
#include "runner/sim/course.hpp"

namespace rexbox::editor {
namespace {

const json::Schema& pathSchema() {
  return schemaOf(pack::Section::Motion)["path"];
}

/// The numbers of a point, in the order in which a file has them.
enum class PointField : std::uint8_t { At, X, Y };

int limitOf(PointField field) {
  const auto place = static_cast<std::size_t>(field);
  return static_cast<int>(*pathSchema().items.front()->items[place]->maximum);
}

int usualStride(const sim::Path& path) {
  return path.by == sim::PathClock::Tick ? 20 : 120;
}

}  // namespace

sim::Path presetPath(MotionPreset preset, const pack::Pack& pack, int type) {
  using sim::PathClock;
  const int meeting =
      std::max(240, sim::spawnX(pack.type(type)) - pack.trex->startXPos - pack.trex->width);
  switch (preset) {
    case MotionPreset::Bob:
      return {PathClock::Tick, true, {{0}, {30, {0, -20}}, {60}}};
    case MotionPreset::Bounce:
      return {PathClock::Tick, true, {{0}, {8, {0, -18}}, {16, {0, -24}}, {24, {0, -18}}, {32}}};
    case MotionPreset::Swoop:
      return {PathClock::Distance,
              false,
              {{0, {0, -70}},
               {meeting / 4, {0, -64}},
               {meeting * 3 / 4},
               {meeting + 70},
               {meeting + 170, {0, -50}}}};
    default:
      return {
          PathClock::Distance,
          false,
          {{0, {0, -110}}, {meeting / 3, {0, -110}}, {meeting / 2, {0, -75}}, {meeting * 3 / 5}}};
  }
}

void movePoint(sim::Path& path, int point, sim::PathPoint wanted) {
  std::vector<sim::PathPoint>& points = path.points;
  const int last = static_cast<int>(points.size()) - 1;
  const bool closed = path.loop && points.front().offset == points.back().offset;
  const int maxAt = point < last ? points[point + 1].at - 1 : limitOf(PointField::At);
  const int maxX = limitOf(PointField::X);
  const int maxY = limitOf(PointField::Y);
  points[point] = {
      point == 0 ? 0 : std::max(std::min(wanted.at, maxAt), points[point - 1].at + 1),
      {std::clamp(wanted.offset.x, -maxX, maxX), std::clamp(wanted.offset.y, -maxY, maxY)}};
  if (closed && (point == 0 || point == last)) {
    points.front().offset = points.back().offset = points[point].offset;
  }
}

int addPoint(sim::Path& path, int at) {
  std::vector<sim::PathPoint>& points = path.points;
  if (at <= 0 || at > limitOf(PointField::At) || points.size() >= *pathSchema().maxItems ||
      std::ranges::count(points, at, &sim::PathPoint::at) > 0) {
    return -1;
  }
  const auto later = std::ranges::find_if(points, [&](const auto& each) { return each.at > at; });
  const sim::Offset offset = later == points.end() ? points.back().offset : path.offsetAt(at);
  const auto added = points.insert(later, {at, offset});
  return static_cast<int>(added - points.begin());
}

int addPointAfter(sim::Path& path, int point) {
  const int at = path.points[point].at;
  return addPoint(path, point + 1 < std::ssize(path.points) ? (at + path.points[point + 1].at) / 2
                                                            : at + usualStride(path));
}

void removePoint(sim::Path& path, int point) {
  if (point > 0) {
    const bool closed = path.loop && path.points.front().offset == path.points.back().offset;
    path.points.erase(path.points.begin() + point);
    if (closed) {
      path.points.back().offset = path.points.front().offset;
    }
  }
}

void setClock(sim::Path& path, sim::PathClock by, int pace) {
  if (path.by == by) {
    return;
  }
  path.by = by;
  const double factor = by == sim::PathClock::Tick ? 1.0 / std::max(pace, 1) : std::max(pace, 1);
  // The limits leave each point a place of its own.
  std::int64_t minAt = 0;
  std::int64_t maxAt = limitOf(PointField::At) - std::ssize(path.points);
  for (sim::PathPoint& point : path.points) {
    ++maxAt;
    point.at = static_cast<int>(std::min(std::max(roundHalfUp(point.at * factor), minAt), maxAt));
    minAt = point.at + 1;
  }
}

void setLoop(sim::Path& path, bool loop) {
  path.loop = loop;
  if (loop && path.points.back().offset != path.points.front().offset &&
      addPoint(path, path.points.back().at + usualStride(path)) >= 0) {
    path.points.back().offset = path.points.front().offset;
  }
}

}  // namespace rexbox::editor
