#include "base/args/command.hpp"

#include <fmt/core.h>

#include "base/io/text.hpp"

namespace rexbox::args {

int fault(const std::string& message, const std::string& details) {
  io::printLine(stderr, "error: {}", message);
  io::printText(stderr, details);
  return exitFault;
}

int wrongCall(const std::string& message) {
  io::printText(stderr, fmt::format("error: {}\nRun with --help for the usage and examples.\n",
                                    io::printable(message)));
  return exitWrongCall;
}

}  // namespace rexbox::args
