#include "sprite/formats/character/marks.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {

Frame marksOf(const SourceAnimation& animation, int index, const std::vector<Role>& roles,
              Character& character, std::vector<std::string>& notes) {
  Frame marks{.boxes = boxesOf(animation, index, Kind::Hurt),
              .events = animation.frames[index].events,
              .data = animation.frames[index].data};
  auto box = marks.boxes->begin();
  for (const SourceBox& source : animation.frames[index].boxes) {
    if (source.isPoint()) {
      const std::string name =
          io::firstFree(usableName(source.name, "point"), " ", [&](const std::string& each) {
            return std::ranges::any_of(
                marks.points, [&](const auto& point) { return json::sameName(point.name, each); });
          });
      marks.points.push_back(
          {name,
           {static_cast<int>(roundHalfUp(source.x)), static_cast<int>(roundHalfUp(source.y))}});
      continue;
    }
    box->data = source.data;
    if (!source.role.empty()) {
      const auto known = std::ranges::find(roles, source.role, &Role::name);
      const std::optional<Kind> kind =
          declareRole(character, usableName(source.role, "role"),
                      known != roles.end() ? std::optional(known->color) : std::nullopt);
      box->kind = kind.value_or(Kind::Hurt);
      if (!kind) {
        addNote(notes, fmt::format("there is no room for the role \"{}\", so it became hurt",
                                   source.role));
      }
    }
    ++box;
  }
  return marks;
}

bool givesHurtBoxes(const SourceAnimation& art) {
  const auto isHurt = [](const SourceBox& box) {
    return !box.isPoint() && box.role.empty() && box.kind.value_or(Kind::Hurt) == Kind::Hurt;
  };
  return art.isExport() || std::ranges::any_of(art.frames, [&](const SourceFrame& frame) {
           return std::ranges::any_of(frame.boxes, isHurt);
         });
}

void mergeEvents(Frame& frame, const std::vector<std::string>& before,
                 const std::vector<std::string>& now) {
  const auto has = [](const std::vector<std::string>& events, const std::string& name) {
    return std::ranges::count(events, name) > 0;
  };
  std::erase_if(frame.events,
                [&](const std::string& name) { return has(before, name) && !has(now, name); });
  for (const std::string& name : now) {
    if (!has(before, name) && !has(frame.events, name) && frame.events.size() < maxEvents) {
      frame.events.push_back(name);
    }
  }
}

void replaceMarks(Frame& frame, Frame marks) {
  for (BoxDef& box : *marks.boxes) {
    const auto was = std::ranges::find(*frame.boxes, box.name, &BoxDef::name);
    if (box.data.isNull() && !box.name.empty() && was != frame.boxes->end()) {
      box.data = was->data;
    }
  }
  for (const NamedPoint& point : frame.points) {
    if (std::ranges::none_of(marks.points, [&](const auto& each) {
          return json::sameName(each.name, point.name);
        })) {
      marks.points.push_back(point);
    }
  }
  frame.boxes = std::move(marks.boxes);
  frame.points = std::move(marks.points);
}

}  // namespace rexbox::sprite
