#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/io/files.hpp"
#include "base/tasks/worker.hpp"

// The desktop's own programs. A page has none, so use these under `if constexpr (!onPage)`.
namespace rexbox::platform {

/// Opens a file in the desktop's default program for its kind.
io::Result<void> openWithDesktop(const io::Path& file);

/// The file dialog of KDE or GNOME, as kdialog or zenity shows it. It closes with this object.
class DesktopFileDialog : io::NonCopyable {
 public:
  enum class Choice : std::uint8_t { File, Files, Folder };
  struct Request {
    std::string title;
    Choice choice = Choice::File;
    io::Path start;
    /// Such as "*.png".
    std::vector<std::string> patterns;
  };
  /// Empty if the user cancelled. An error if the dialog could not be shown.
  using Answer = io::Result<std::vector<io::Path>>;

  /// False without either program, or if $REXBOX_FILE_DIALOG is "own".
  static bool available();

  /// `wake` is called, on any thread, when there is an answer.
  DesktopFileDialog(const Request& request, std::function<void()> wake);
  ~DesktopFileDialog();

  std::optional<Answer> answer();

 private:
  int process_ = 0;
  std::optional<Answer> answer_;
  tasks::Worker listener_;
};

}  // namespace rexbox::platform
