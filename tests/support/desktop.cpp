#include "support/desktop.hpp"

#include <fmt/core.h>

#include <csignal>
#include <stdexcept>

namespace rexbox::test {

Desktop::Desktop(int width, int height)
    : server_(std::make_unique<Process>(std::vector<std::string>{
          "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
          fmt::format("{}x{}x24", width, height), "-fbdir", home_.path().string()})) {
  eventually([&] { return server_->output().out.ends_with('\n') || !server_->running(); });
  const Output output = server_->output();
  if (output.out.empty()) {
    throw std::runtime_error("Xvfb did not start. `./run test` installs it.\n" + output.err);
  }
  display_ = ":" + output.out.substr(0, output.out.size() - 1);
}

Desktop::~Desktop() {
  // Asked politely, the server removes its socket.
  server_->signal(SIGTERM);
  eventually([&] { return !server_->running(); });
}

std::unique_ptr<Process> Desktop::launch(const std::string& program,
                                         const std::vector<std::string>& arguments,
                                         const std::vector<std::string>& environment) {
  std::vector<std::string> command{"env", "DISPLAY=" + display_,
                                   "XDG_DATA_HOME=" + (home_ / "data").string(),
                                   "XDG_CONFIG_HOME=" + (home_ / "config").string(),
                                   "XDG_STATE_HOME=" + (home_ / "state").string(),
                                   // Mesa keeps memory until exit, and is gone before it is named.
                                   "LSAN_OPTIONS=detect_leaks=0"};
  command.insert(command.end(), environment.begin(), environment.end());
  command.push_back((binFolder() / program).string());
  command.insert(command.end(), arguments.begin(), arguments.end());
  auto process = std::make_unique<Process>(command, home_.path());
  eventually([&] {
    window_ = xdotool({"search", "--onlyvisible", "--pid", std::to_string(process->id())});
    return !window_.empty() || !process->running();
  });
  if (window_.empty()) {
    throw std::runtime_error(program + " opened no window:\n" + process->output().err);
  }
  window_.resize(window_.find('\n'));
  xdotool({"windowmove", window_, "0", "0", "windowfocus", "--sync", window_});
  return process;
}

std::string Desktop::xdotool(const std::vector<std::string>& arguments) const {
  std::vector<std::string> command{"env", "DISPLAY=" + display_, "xdotool"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const Output output = run(command);
  // A search that finds nothing fails too, and is asked again.
  if (output.exitCode != 0 && (arguments.front() != "search" || output.exitCode != 1)) {
    throw std::runtime_error(fmt::format("xdotool {} failed with {}: {}", arguments.front(),
                                         output.exitCode, output.err));
  }
  return output.out;
}

io::Image Desktop::screenshot() const {
  // Xvfb keeps its screen in a file in the XWD format, whose header is big-endian 32-bit fields.
  const std::string dump = contentOf(home_ / "Xvfb_screen0");
  const auto byteAt = [&](std::size_t index) { return static_cast<std::uint8_t>(dump[index]); };
  const auto field = [&](std::size_t index) {
    return (byteAt((4 * index) + 1) << 16U) | (byteAt((4 * index) + 2) << 8U) |
           byteAt((4 * index) + 3);
  };
  constexpr int bytesPerColorEntry = 12;
  const int pixelsStart = field(0) + (field(19) * bytesPerColorEntry);
  const int rowBytes = field(12);
  io::Image image(field(4), field(5));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int at = pixelsStart + (y * rowBytes) + (4 * x);
      image.at(x, y) = {byteAt(at + 2), byteAt(at + 1), byteAt(at), 255};
    }
  }
  return image;
}

}  // namespace rexbox::test
