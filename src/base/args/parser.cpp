#include "base/args/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "base/io/text.hpp"

namespace rexbox::args {
namespace {

/// CLI11's own conversion takes "-1" for a huge unsigned number, and "010" for 8.
template <class Number>
CLI::Option* addNumber(CLI::App& app, const Argument& argument, std::optional<Number>* target) {
  const auto store = [argument, target](const std::string& text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const auto real = static_cast<double>(number);
    if (error != std::errc{} || stop != end || !std::isfinite(real)) {
      throw CLI::ValidationError(fmt::format(
          "{} takes {}, not \"{}\"", argument.name,
          std::is_integral_v<Number> ? "a whole number of 0 or more" : "a number", text));
    }
    if (argument.minimum < argument.maximum &&
        (real < argument.minimum || real > argument.maximum)) {
      throw CLI::ValidationError(fmt::format("{} must be from {} to {}, not {}", argument.name,
                                             argument.minimum, argument.maximum, text));
    }
    *target = number;
  };
  return app.add_option_function<std::string>(argument.name, store, argument.help);
}

void addArgument(CLI::App& app, const Argument& argument) {
  if (bool* const* flag = std::get_if<bool*>(&argument.target)) {
    app.add_flag(argument.name, **flag, argument.help);
    return;
  }
  CLI::Option* option = nullptr;
  if (const auto* text = std::get_if<std::string*>(&argument.target)) {
    option = app.add_option(argument.name, **text, argument.help);
  } else if (const auto* list = std::get_if<std::vector<std::string>*>(&argument.target)) {
    // A repeatable option takes one value each time, so that it cannot swallow a positional.
    option = app.add_option(argument.name, **list, argument.help)
                 ->allow_extra_args(!argument.name.starts_with('-'));
  } else if (const auto* whole = std::get_if<std::optional<std::uint64_t>*>(&argument.target)) {
    option = addNumber(app, argument, *whole);
  } else {
    option = addNumber(app, argument, std::get<std::optional<double>*>(argument.target));
  }
  option->type_name(argument.valueName)->required(argument.required);
  if (!argument.choices.empty()) {
    option->check(CLI::IsMember(argument.choices));
  }
}

std::string examplesFooter(const std::vector<std::string>& examples) {
  return examples.empty() ? "" : fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

/// The arguments in the reverse order that CLI11 wants, with the default command filled in.
std::vector<std::string> wordsOf(const Program& program, int argc, const char* const* argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  const std::string first = words.empty() ? "" : words.front();
  const bool general = first == "-h" || first == "--help" || first == "--version" ||
                       first == "--man" || first.starts_with("--completion");
  if (program.commands.size() > 1 && first == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  } else if (program.commands.size() > 1 && !general &&
             std::ranges::count(program.commands, first, &Command::name) == 0) {
    words.insert(words.begin(), program.commands.front().name);
  }
  return {words.rbegin(), words.rend()};
}

int parseAndRun(const Program& program, int argc, const char* const* argv) {
  CLI::App app(program.summary, program.name);
  bool wantsManPage = false;
  std::string shell;
  app.set_version_flag("--version", program.name + " " + REXBOX_VERSION, "Print the version");
  app.add_flag("--man", wantsManPage, "Print the manual page");
  app.add_option("--completion", shell, "Print a completion script")
      ->type_name("SHELL")
      ->check(CLI::IsMember({"bash", "zsh", "fish"}));
  app.require_subcommand(0, 1);
  std::vector<std::string> firstExamples;
  std::vector<CLI::App*> parsers;
  for (const Command& command : program.commands) {
    CLI::App* parser =
        program.commands.size() == 1 ? &app : app.add_subcommand(command.name, command.summary);
    for (const Argument& argument : command.arguments) {
      addArgument(*parser, argument);
    }
    parser->footer(examplesFooter(command.examples));
    parsers.push_back(parser);
    if (!command.examples.empty()) {
      firstExamples.push_back(command.examples.front());
    }
  }
  if (program.commands.size() > 1) {
    app.footer(examplesFooter(firstExamples) +
               "\n\nPACK is a folder, its pack.json, or a name that `rexbox list` shows.\n"
               "Exit codes: 0 success, 1 a fault in the data or the environment, 2 a wrong call.");
  }
  try {
    std::vector<std::string> words = wordsOf(program, argc, argv);
    app.parse(words);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return wrongCall(error.what());
  }
  if (wantsManPage || !shell.empty()) {
    io::printText(stdout, wantsManPage ? manPage(program) : completionScript(program, shell));
    return exitSuccess;
  }
  for (std::size_t index = 0; index < parsers.size(); ++index) {
    if (parsers[index]->parsed()) {
      return program.commands[index].run();
    }
  }
  return wrongCall("name a command");
}

}  // namespace

int runProgram(const Program& program, int argc, const char* const* argv) {
  try {
    const int code = parseAndRun(program, argc, argv);
    // A full disk must not pass for a complete result.
    const bool lost = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    return lost ? fault("cannot write to standard output") : code;
  } catch (const std::bad_alloc&) {
    return fault("out of memory");
  } catch (const std::exception& error) {
    return fault(error.what());
  }
}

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
