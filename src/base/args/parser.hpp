#pragma once

#include <string>
#include <vector>

#include "base/args/command.hpp"

namespace rexbox::args {

struct Program {
  std::string name;
  std::string summary;
  /// The first is the default. If it is the only one, the program has no command names.
  std::vector<Command> commands;
};

/// Parses the command line and runs the command. Also answers --help, --version, --man and
/// --completion.
int runProgram(const Program& program, int argc, const char* const* argv);

std::string manPage(const Program& program);
/// `shell` is bash, zsh or fish.
std::string completionScript(const Program& program, const std::string& shell);

}  // namespace rexbox::args
