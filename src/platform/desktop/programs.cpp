#include "platform/programs.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <sstream>

namespace rexbox::platform {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// A program's path, or empty. Skips relative entries of PATH, which could lead into a pack.
std::string findProgram(const std::string& name) {
  std::istringstream folders(variable("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (const io::Path file = io::Path(folder) / name;
        file.is_absolute() && access(file.c_str(), X_OK) == 0) {
      return file.string();
    }
  }
  return {};
}

/// Returns the process, or 0. It leads a group of its own, so that what it starts can be ended too.
pid_t spawn(std::vector<std::string> words, int output) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  const int error =
      posix_spawn(&process, arguments.front(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error == 0 ? process : 0;
}

std::string dialogProgram() {
  const std::string kdialog = findProgram("kdialog");
  const std::string zenity = findProgram("zenity");
  const bool onKde = variable("XDG_CURRENT_DESKTOP").find("KDE") != std::string::npos;
  return (onKde && !kdialog.empty()) || zenity.empty() ? kdialog : zenity;
}

std::vector<std::string> commandFor(const DesktopFileDialog::Request& request) {
  using Choice = DesktopFileDialog::Choice;
  using Words = std::initializer_list<std::string>;
  std::string patterns;
  for (std::string pattern : request.patterns) {
    patterns += pattern + " ";
    std::ranges::transform(pattern, pattern.begin(), [](unsigned char letter) {
      return static_cast<char>(std::toupper(letter));
    });
    patterns += pattern + " ";
  }
  const std::string start = (request.start / "").string();
  std::vector<std::string> words{dialogProgram(), "--title", request.title};
  const bool isKdialog = words.front().ends_with("kdialog");
  const auto add = [&](Words forKdialog, Words forZenity) {
    words.insert(words.end(), isKdialog ? forKdialog : forZenity);
  };
  if (request.choice == Choice::Folder) {
    add({"--getexistingdirectory", start},
        {"--file-selection", "--directory", "--filename", start});
    return words;
  }
  add({"--getopenfilename", start, fmt::format("Files for Rexbox ({})\nAll files (*)", patterns)},
      {"--file-selection", "--filename", start, "--file-filter", "Files for Rexbox | " + patterns,
       "--file-filter", "All files | *"});
  if (request.choice == Choice::Files) {
    add({"--multiple", "--separate-output"}, {"--multiple", "--separator", "\n"});
  }
  return words;
}

DesktopFileDialog::Answer listenTo(pid_t process, int input) {
  std::string printed;
  std::array<char, 4096> block{};
  while (true) {
    const ssize_t count = read(input, block.data(), block.size());
    if (count > 0) {
      printed.append(block.data(), count);
    } else if (count == 0 || errno != EINTR) {
      break;
    }
  }
  // The process is left for the owner to reap, so that its id cannot pass to another process.
  siginfo_t end{};
  while (waitid(P_PID, process, &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  if (end.si_code != CLD_EXITED || end.si_status > 1) {
    return io::Error{"the desktop's file dialog failed"};
  }
  std::vector<io::Path> paths;
  std::istringstream lines(end.si_status == 0 ? printed : "");
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('/')) {
      paths.emplace_back(line);
    }
  }
  return paths;
}

}  // namespace

io::Result<void> openWithDesktop(const io::Path& file) {
  const std::string opener = findProgram("xdg-open");
  // The shell ends at once and leaves xdg-open running, however long the user's editor stays open.
  const pid_t shell =
      opener.empty()
          ? 0
          : spawn({"/bin/sh", "-c", R"("$0" "$1" &)", opener, file.string()}, STDOUT_FILENO);
  if (shell == 0) {
    return io::Error{
        fmt::format("This desktop has no xdg-open. Open {} in any text editor.", file.string())};
  }
  waitpid(shell, nullptr, 0);
  return {};
}

bool DesktopFileDialog::available() {
  return variable("REXBOX_FILE_DIALOG") != "own" && !dialogProgram().empty();
}

DesktopFileDialog::DesktopFileDialog(const Request& request, std::function<void()> wake)
    : listener_(std::move(wake)) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) == 0) {
    process_ = spawn(commandFor(request), ends[1]);
    close(ends[1]);
    const std::shared_ptr<int> input(new int(ends[0]), [](const int* end) {
      close(*end);
      delete end;
    });
    if (process_ != 0) {
      listener_.submit([this, input, process = process_](const std::atomic<bool>& /*stop*/) {
        return [this, heard = listenTo(process, *input)] { answer_ = heard; };
      });
      return;
    }
  }
  answer_ = io::Error{"the desktop's file dialog could not be started"};
}

DesktopFileDialog::~DesktopFileDialog() {
  if (process_ != 0) {
    kill(-process_, SIGKILL);
    listener_.abandon();
    listener_.finish();
    waitpid(process_, nullptr, 0);
  }
}

std::optional<DesktopFileDialog::Answer> DesktopFileDialog::answer() {
  listener_.deliver();
  return std::exchange(answer_, std::nullopt);
}

}  // namespace rexbox::platform
