#include "editor/character/model/point_edits.hpp"

#include <set>

#include "base/io/text.hpp"

namespace rexbox::editor {
namespace {

sprite::Position validPosition(sprite::Position at) {
  constexpr int limit = sprite::maxCoordinate;
  return {std::clamp(at.x, -limit, limit), std::clamp(at.y, -limit, limit)};
}

void setPoint(Draft& draft, int frame, const std::string& name, sprite::Position at) {
  if (name.empty()) {
    characterOf(draft).origin = validPosition(at);
    return;
  }
  std::vector<sprite::NamedPoint>& points = editShownAnimation(draft).sprite.frames[frame].points;
  // No object may hold two keys that differ only in their spelling.
  const auto found = std::ranges::find_if(
      points, [&](const auto& each) { return json::sameName(each.name, name); });
  if (found == points.end()) {
    points.push_back({name, validPosition(at)});
  } else {
    *found = {name, validPosition(at)};
  }
}

void erasePoint(Draft& draft, int frame, const std::string& name) {
  std::erase_if(editShownAnimation(draft).sprite.frames[frame].points,
                [&](const auto& each) { return each.name == name; });
}

bool isPointName(const sprite::NamedAnimation& animation, const std::string& name,
                 const std::string& except = {}) {
  return std::ranges::any_of(pointNamesOf(animation), [&](const std::string& each) {
    return each != except && json::sameName(each, name);
  });
}

std::string nameForNewPoint(const Draft& draft) {
  const auto taken = [&](const std::string& name) {
    return isPointName(shownAnimation(draft), name);
  };
  for (const auto& animation : characterOf(draft).animations) {
    const std::vector<std::string> names = pointNamesOf(*animation);
    if (const auto lacking = std::ranges::find_if_not(names, taken); lacking != names.end()) {
      return *lacking;
    }
  }
  return io::firstFree("point", " ", taken);
}

}  // namespace

std::vector<std::string> pointNamesOf(const sprite::NamedAnimation& animation) {
  std::vector<std::string> names;
  std::set<std::string_view> seen{""};
  for (const sprite::Frame& frame : animation.frames()) {
    for (const sprite::NamedPoint& point : frame.points) {
      if (seen.insert(point.name).second) {
        names.push_back(point.name);
      }
    }
  }
  return names;
}

std::vector<Track> pointTracksOf(const sprite::NamedAnimation& animation) {
  std::vector<Track> tracks;
  for (const std::string& name : pointNamesOf(animation)) {
    Track& track = tracks.emplace_back(Track{name, true});
    for (const sprite::Frame& frame : animation.frames()) {
      const auto found = std::ranges::find(frame.points, name, &sprite::NamedPoint::name);
      track.boxes.push_back(
          found == frame.points.end() ? -1 : static_cast<int>(found - frame.points.begin()));
    }
  }
  return tracks;
}

std::optional<sprite::Position> findPoint(const Draft& draft, const std::string& name, int frame) {
  if (name.empty()) {
    return characterOf(draft).origin;
  }
  const std::vector<sprite::NamedPoint>& points = shownAnimation(draft).frames()[frame].points;
  const auto found = std::ranges::find(points, name, &sprite::NamedPoint::name);
  return found == points.end() ? std::nullopt : std::optional(found->at);
}

std::string addPoint(Draft& draft, sprite::Position at) {
  const std::string name = nameForNewPoint(draft);
  for (int frame = 0; frame < draft.frameCount(); ++frame) {
    setPoint(draft, frame, name, at);
  }
  return name;
}

void placePoint(Draft& draft, const std::string& name, sprite::Position at) {
  const auto [first, last] = selectedSpan(draft);
  for (int frame = first; frame <= last; ++frame) {
    setPoint(draft, frame, name, at);
  }
}

void putPointEverywhere(Draft& draft, const std::string& name) {
  const std::optional<sprite::Position> at = findPoint(draft, name, draft.selection.frame);
  const auto isNamesake = [&](const auto& each) { return json::sameName(each.name, name); };
  for (auto& animation : characterOf(draft).animations) {
    for (sprite::Frame& frame : animation.edit().sprite.frames) {
      if (at && !name.empty() && std::ranges::none_of(frame.points, isNamesake)) {
        frame.points.push_back({name, *at});
      }
    }
  }
}

void reshapePointSpan(Draft& draft, const std::string& name, FrameSpan from, FrameSpan to) {
  const Draft before = draft;
  const int shift = to.count() == from.count() ? to.first - from.first : 0;
  for (int frame = std::min(from.first, to.first); frame <= std::max(from.last, to.last); ++frame) {
    if (to.contains(frame) && (from.contains(frame) || !findPoint(before, name, frame))) {
      const int source = std::clamp(frame - shift, from.first, from.last);
      setPoint(draft, frame, name, *findPoint(before, name, source));
    } else if (from.contains(frame)) {
      erasePoint(draft, frame, name);
    }
  }
}

void movePoint(Draft& draft, const std::string& name, int dx, int dy) {
  const auto [first, last] = selectedSpan(draft);
  for (int frame = first; frame <= (name.empty() ? first : last); ++frame) {
    if (const auto at = findPoint(draft, name, frame)) {
      setPoint(draft, frame, name, {at->x + dx, at->y + dy});
    }
  }
}

void removeNamedPoint(Draft& draft, const std::string& name, bool everywhere) {
  const auto [first, last] = everywhere ? draft.everyFrame() : draft.selection.frames();
  for (int frame = first; frame <= last; ++frame) {
    erasePoint(draft, frame, name);
  }
}

std::string renamePoint(Draft& draft, const std::string& name, const std::string& wanted) {
  const std::string free = io::firstFree(
      sprite::usableName(wanted, name), " ",
      [&](const auto& each) { return isPointName(shownAnimation(draft), each, name); });
  for (sprite::Frame& frame : editShownAnimation(draft).sprite.frames) {
    for (sprite::NamedPoint& point : frame.points) {
      if (point.name == name) {
        point.name = free;
      }
    }
  }
  return free;
}

void fillPoints(Draft& draft) {
  const int first = draft.selection.firstFrame();
  const int steps = draft.selection.lastFrame() - first;
  for (const std::string& name : pointNamesOf(shownAnimation(draft))) {
    const auto from = findPoint(draft, name, first);
    const auto to = findPoint(draft, name, first + steps);
    for (int step = 1; from && to && step < steps; ++step) {
      setPoint(draft, first + step, name,
               {partWay(from->x, to->x, step, steps), partWay(from->y, to->y, step, steps)});
    }
  }
}

}  // namespace rexbox::editor
