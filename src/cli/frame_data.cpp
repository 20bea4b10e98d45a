#include <memory>

#include "cli/commands.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/roster/frame_table.hpp"

namespace rexbox::cli {
namespace {

struct FrameDataCall {
  std::string file;
  bool json = false;
  std::string saved;
};

void printFrameData(const sprite::Character& character) {
  std::size_t width = std::string_view("Animation").size();
  for (const auto& animation : character.animations) {
    width = std::max(width, animation->name.size());
  }
  const auto printRow = [&](const std::string& name, const auto&... figures) {
    io::printLine(stdout, "{:<{}}{:>10}{:>10}{:>10}{:>7}{:>7}", name, width, figures...);
  };
  printRow("Animation", "Start-up", "Active", "Recovery", "Total", "Reach");
  const int facing = facingOf(character);
  for (int index = 0; index < character.animationCount(); ++index) {
    const sprite::NamedAnimation& animation = *character.animations[index];
    const sprite::FrameData data = frameDataOf(animation);
    if (const std::optional<int> reach = sprite::reachOf({&character, index, facing})) {
      printRow(animation.name, data.startup, activeText(data), data.recovery, data.total(), *reach);
    } else {
      printRow(animation.name, "-", "-", "-", data.total(), "-");
    }
  }
  io::printLine(stdout, "Times are in ticks of 1/60 s, and reach is in pixels from the origin.");
}

int runFrameData(const FrameDataCall& call) {
  if (call.json && !call.saved.empty()) {
    return args::wrongCall("give only one of --json and --check.");
  }
  const std::optional<sprite::Character> character = loadCharacterOrReport(call.file);
  if (!character) {
    return args::exitFault;
  }
  if (call.json) {
    io::printText(stdout, json::format(frameDataTable(*character)));
  } else if (call.saved.empty()) {
    printFrameData(*character);
  } else if (const auto changes = compareFrameData(*character, call.saved); !changes.empty()) {
    io::printText(stdout, json::describe(changes));
    return args::exitFault;
  } else {
    io::printLine(stderr, "{}: the frame data is as saved", call.file);
  }
  return args::exitSuccess;
}

}  // namespace

args::Command frameDataCommand() {
  const auto call = std::make_shared<FrameDataCall>();
  return {
      "frame-data",
      "Print the timing and reach of a character's moves, or compare them with a saved table",
      {args::required("FILE", "A NAME.hitboxes.json", &call->file),
       {"--json", "Print the table as JSON", &call->json},
       {"--check", "Fail if the table is not this one, which --json wrote", &call->saved, "FILE"}},
      {"rexbox frame-data fighter",
       "rexbox frame-data knight.hitboxes.json --json > knight.frames.json",
       "rexbox frame-data knight.hitboxes.json --check knight.frames.json"},
      [call] { return runFrameData(*call); }};
}

}  // namespace rexbox::cli
