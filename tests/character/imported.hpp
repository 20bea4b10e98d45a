#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox::test {

/// Imports art into a character with the command, and looks at what was saved.
class ImportedCharacter : public testing::Test {
 protected:
  static std::string sample(const std::string& name) { return fixture("import/" + name); }

  Output run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"import", "--into", file});
    return runRexbox(arguments, temp.path());
  }

  /// Throws, failing the test, if the command fails.
  void importAgain(const std::vector<std::string>& arguments = {}) {
    const Output output = run(arguments);
    if (output.exitCode != 0) {
      throw std::runtime_error(output.err);
    }
    report = output.out;
    character = characterAt(file);
  }

  void import(const std::vector<std::string>& arguments) {
    std::filesystem::remove_all(file.parent_path());
    importAgain(arguments);
  }

  /// Each as "NAME FRAMES", followed by " once" if it does not loop.
  std::vector<std::string> animations() const {
    std::vector<std::string> all;
    all.reserve(character.animations.size());
    for (const auto& each : character.animations) {
      all.push_back(
          fmt::format("{} {}{}", each->name, each->frames().size(), each->loops ? "" : " once"));
    }
    return all;
  }

  std::vector<std::size_t> lengths() const {
    std::vector<std::size_t> all;
    all.reserve(character.animations.size());
    for (const auto& each : character.animations) {
      all.push_back(each->frames().size());
    }
    return all;
  }

  const std::vector<sprite::Frame>& frames(const std::string& animation) const {
    return character.animations.at(character.indexOf(animation))->frames();
  }

  /// In whole ms.
  std::vector<long> durations(const std::string& animation) const {
    std::vector<long> all;
    for (const sprite::Frame& frame : frames(animation)) {
      all.push_back(std::lround(*frame.duration));
    }
    return all;
  }

  std::vector<Rect> rectsOf(const std::string& animation, int frame, Kind kind) const {
    std::vector<Rect> rects;
    for (const sprite::BoxDef& box : *frames(animation).at(frame).boxes) {
      if (box.kind == kind) {
        rects.push_back(box.rect);
      }
    }
    return rects;
  }

  /// Where a frame's picture is on the canvas.
  Rect artOf(const std::string& animation, int frame) const {
    const sprite::Frame& shown = frames(animation).at(frame);
    return {shown.offsetX, shown.offsetY, shown.rect.width, shown.rect.height};
  }

  TempFolder temp;
  io::Path file = temp / "out/c.hitboxes.json";
  sprite::Character character;
  std::string report;
};

}  // namespace rexbox::test
