#pragma once

#include <string>

#include "base/args/parser.hpp"

// A program's commands, described for `man` and for shells.
namespace rexbox::args {

std::string manPage(const Program& program);
/// `shell` is bash, zsh or fish.
std::string completionScript(const Program& program, const std::string& shell);

}  // namespace rexbox::args
