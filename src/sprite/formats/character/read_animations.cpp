#include <fmt/core.h>

#include <cmath>

#include "base/io/text.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/flip.hpp"

namespace rexbox::sprite {
namespace {

/// "Knight_Idle" and "Knight_Run" are "Idle" and "Run". Only files' names are shortened so.
void dropCommonStart(std::vector<SourceAnimation>& animations) {
  std::string_view common = animations.front().name;
  for (const SourceAnimation& animation : animations) {
    common = {common.begin(), std::ranges::mismatch(common, animation.name).in1};
  }
  const std::size_t length = common.find_last_of(" _-/") + 1;
  if (animations.size() > 1 && std::ranges::all_of(animations, [&](const SourceAnimation& each) {
        return each.name.find_first_not_of("0123456789", length) != std::string::npos;
      })) {
    for (SourceAnimation& animation : animations) {
      animation.name.erase(0, length);
    }
  }
}

/// Tiled has points but no pivots.
void takeOriginPoint(SourceAnimation& animation) {
  for (SourceFrame& frame : animation.frames) {
    const auto origin = std::ranges::find_if(frame.boxes, [](const SourceBox& box) {
      return box.isPoint() &&
             (json::sameName(box.name, "origin") || json::sameName(box.name, "pivot"));
    });
    if (origin != frame.boxes.end() && (!animation.pivot || &frame != animation.frames.data())) {
      animation.pivot = animation.pivot.value_or(Position{
          static_cast<int>(roundHalfUp(origin->x)), static_cast<int>(roundHalfUp(origin->y))});
      frame.boxes.erase(origin);
    }
  }
}

void noteWhatChanges(SourceAnimation& animation) {
  for (SourceFrame& frame : animation.frames) {
    const double lasts =
        std::clamp(frame.duration.value_or(usualDuration), minDuration, maxDuration);
    if (frame.duration && frame.duration != lasts) {
      addNote(animation.notes,
              fmt::format("a duration of {} ms became {} ms", *frame.duration, lasts));
      frame.duration = lasts;
    }
    for (const SourceBox& box : frame.boxes) {
      if (std::ranges::any_of(std::array{box.x, box.y, box.width, box.height},
                              [](double each) { return each != std::floor(each); })) {
        addNote(animation.notes, "its fractional boxes and points were rounded to whole pixels");
      }
    }
  }
  if (visibleBounds(animation).empty()) {
    animation.notes.emplace_back("it is blank");
  }
}

}  // namespace

io::Result<SheetFile> readForCharacter(const std::vector<io::Path>& paths, ReadOptions options) {
  options.forCharacter = true;
  const bool single = paths.size() == 1 && !io::isFolder(paths.front());
  io::Result<std::string> bytes =
      single ? io::readFile(paths.front(), io::maxImageBytes) : std::string();
  io::Result<SheetFile> sheet = !bytes   ? bytes.error()
                                : single ? readSheet(std::move(*bytes), paths.front(), options)
                                         : readFiles(paths, options);
  if (!sheet) {
    return sheet;
  }
  if (!single && sheet->format == Format::Collection) {
    dropCommonStart(sheet->animations);
  }
  std::set<std::string> names;
  for (SourceAnimation& animation : sheet->animations) {
    const std::string wanted =
        usableName(animation.name, usableName(titleOf(sheet->file), "animation"));
    animation.name = io::firstFree(
        wanted, " ", [&](const std::string& name) { return !names.insert(name).second; });
    if (animation.name != wanted) {
      animation.notes.push_back(
          fmt::format("it got a number, since another is called \"{}\" too", wanted));
    }
    animation.scale = 1;
    for (SourceFrame& frame : animation.frames) {
      frame.duration = frame.duration ? frame.duration : options.frameDuration;
    }
    for (const json::Member& role : animation.extras["roles"].members()) {
      if (const std::optional<io::Color> color = io::parseColor(role.value.text())) {
        sheet->roles.push_back({role.key, *color});
      }
    }
    takeOriginPoint(animation);
    noteWhatChanges(animation);
    if (options.flip) {
      flip(animation);
    }
  }
  return sheet;
}

}  // namespace rexbox::sprite
