#pragma once

#include <memory>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace rexbox::test {

/// A private Xvfb with real OpenGL and real input, and user folders of its own.
class Desktop {
 public:
  explicit Desktop(int width = 1280, int height = 720);
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  /// Starts a built program, waits for its window, and moves that to (0, 0) with the focus.
  std::unique_ptr<Process> launch(const std::string& program,
                                  const std::vector<std::string>& arguments,
                                  const std::vector<std::string>& environment = {});
  /// Runs xdotool, as in `xdotool({"key", "ctrl+s"})`, and returns what it prints. Throws if it
  /// fails.
  std::string xdotool(const std::vector<std::string>& arguments) const;
  /// The X id of the window last launched.
  const std::string& window() const { return window_; }
  /// ":N"
  const std::string& display() const { return display_; }
  io::Image screenshot() const;
  /// $XDG_DATA_HOME, $XDG_CONFIG_HOME and $XDG_STATE_HOME are data, config and state in here.
  const TempFolder& home() const { return home_; }

 private:
  TempFolder home_;
  std::unique_ptr<Process> server_;
  std::string display_;
  std::string window_;
};

}  // namespace rexbox::test
