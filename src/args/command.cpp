#include "args/command.hpp"

#include <fmt/core.h>

namespace rexbox::args {

int fault(const std::string& message) {
  fmt::print(stderr, "error: {}\n", message);
  return exitFault;
}

int wrongCall(const std::string& message) {
  fmt::print(stderr, "error: {}\nRun with --help for the usage and examples.\n", message);
  return exitWrongCall;
}

}  // namespace rexbox::args
