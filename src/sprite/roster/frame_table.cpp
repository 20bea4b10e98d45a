#include "sprite/roster/frame_table.hpp"

#include <fmt/core.h>

#include <map>

#include "sprite/character/fighting.hpp"

namespace rexbox::sprite {

json::Value frameDataTable(const Character& character) {
  const int facing = facingOf(character);
  json::Array rows;
  for (int index = 0; index < character.animationCount(); ++index) {
    const FrameData data = frameDataOf(*character.animations[index]);
    rows.push_back(json::object({{"name", character.animations[index]->name},
                                 {"startup", data.startup},
                                 {"active", json::Array(data.active.begin(), data.active.end())},
                                 {"recovery", data.recovery},
                                 {"total", data.total()},
                                 {"reach", reachOf({&character, index, facing}).value_or(0)}}));
  }
  return json::object({{"animations", std::move(rows)}});
}

json::Diagnostics compareFrameData(const Character& character, const io::Path& saved) {
  json::Diagnostics diagnostics;
  const auto document = json::read(saved, diagnostics);
  if (!document) {
    return diagnostics;
  }
  const std::string command = fmt::format("rexbox frame-data {} --json > {}",
                                          io::forDisplay(character.file()), io::forDisplay(saved));
  const json::Value& list = document->root["animations"];
  if (!list.isArray() || std::ranges::any_of(list.items(), [](const json::Value& row) {
        return !row["total"].isNumber();
      })) {
    return {document->at(0, json::Severity::Error, "not-frame-data",
                         "this is no table of frame data", "Save one with: " + command)};
  }
  const auto report = [&](const json::Value& place, std::string message) {
    diagnostics.push_back(document->at(place.offset, json::Severity::Error, "frame-data-changed",
                                       std::move(message), "If that is meant, run: " + command));
  };
  std::map<std::string, const json::Value*> savedRows;
  for (const json::Value& row : list.items()) {
    savedRows[row["name"].text()] = &row;
    if (character.indexOf(row["name"].text()) < 0) {
      report(row, fmt::format("the animation `{}` is gone", row["name"].text()));
    }
  }
  const json::Value table = frameDataTable(character);
  for (const json::Value& row : table["animations"].items()) {
    const std::string& name = row["name"].text();
    if (!savedRows.contains(name)) {
      report(list, fmt::format("the animation `{}` is new", name));
      continue;
    }
    const json::Value& old = *savedRows[name];
    for (const auto& [figure, now, offset] : row.members()) {
      if (old[figure] != now) {
        report(old.mentions(figure) ? old[figure] : old,
               fmt::format("`{}` had {} {}, and now has {}", name, figure,
                           json::oneLine(old[figure]), json::oneLine(now)));
      }
    }
  }
  return diagnostics;
}

}  // namespace rexbox::sprite
