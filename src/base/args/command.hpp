#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Commands describe themselves as data, from which come parsing, --help, the man page and shell
// completion. It also keeps CLI11, which is slow to compile, in one file.
namespace rexbox::args {

inline constexpr int exitSuccess = 0;
/// A fault in the data or the environment.
inline constexpr int exitFault = 1;
inline constexpr int exitWrongCall = 2;

struct Argument {
  /// "PACK" for a positional; "--seed" or "-o,--output" for an option.
  std::string name;
  std::string help;
  /// A bool is a flag. The others take a value; numbers are parsed strictly.
  std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::uint64_t>*,
               std::optional<double>*>
      target;
  /// What --help calls an option's value: "N", "FILE", "DIR" or "PACK" also guide completion.
  std::string valueName;
  bool required = false;
  std::vector<std::string> choices;
  /// The range of a number. It is checked only if `minimum` < `maximum`.
  double minimum = 0;
  double maximum = 0;
};

/// A positional argument that must be given.
inline Argument required(const char* name, const char* help, auto* target) {
  return {.name = name, .help = help, .target = target, .required = true};
}

inline Argument number(const char* name, const char* help, auto* target, const char* valueName,
                       double minimum, double maximum) {
  return {name, help, target, valueName, false, {}, minimum, maximum};
}

inline Argument choice(const char* name, const char* help, std::string* target,
                       const char* valueName, std::vector<std::string> choices) {
  return {name, help, target, valueName, false, std::move(choices)};
}

struct Command {
  std::string name;
  std::string summary;
  std::vector<Argument> arguments;
  /// Whole command lines.
  std::vector<std::string> examples;
  /// Returns the exit code. It owns what the arguments point to.
  std::function<int()> run;
};

/// Both print the message to standard error and return the matching exit code.
int fault(const std::string& message, const std::string& details = {});
int wrongCall(const std::string& message);

}  // namespace rexbox::args
