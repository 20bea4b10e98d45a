#pragma once

#include <vector>

#include "base/io/files.hpp"

namespace rexbox::editor {

enum class Backdrop : std::uint8_t { Dark, Light, Checker, Sky };

/// What the editor remembers between runs. Lengths are before scaling.
struct Settings {
  static constexpr float minScale = 0.75F;
  static constexpr float maxScale = 3;

  /// 0 until the window has been opened once.
  float windowWidth = 0;
  float windowHeight = 0;
  float leftWidth = 224;
  float rightWidth = 324;
  /// 0 picks a height that suits the window.
  float dockHeight = 0;
  float scale = 1;
  Backdrop backdrop = Backdrop::Dark;
  bool grid = true;
  bool snap = true;
  bool tints = false;
  bool onionSkin = false;
  bool dockOpen = true;
  bool sound = true;
  /// Whether durations are shown in ticks, and not in ms.
  bool ticks = false;
  /// Pack folders and character files, newest first.
  std::vector<io::Path> recent;

  void noteRecent(const io::Path& folder);
  bool operator==(const Settings&) const = default;
};

/// The defaults if there is no file. A damaged one is set aside.
Settings loadSettings();
io::Result<void> saveSettings(const Settings& settings);

}  // namespace rexbox::editor
