#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/args/parser.hpp"
#include "base/io/text.hpp"

namespace rexbox::args {
namespace {

std::string roff(const std::string& text) {
  return "\\&" + io::replaceAll(io::replaceAll(text, "\\", "\\e"), "-", "\\-");
}

bool isOption(const Argument& argument) {
  return argument.name.starts_with('-');
}

std::string usageOf(const Program& program, const Command& command) {
  std::string usage = program.name + (program.commands.size() > 1 ? " " + command.name : "");
  for (const Argument& argument : command.arguments) {
    std::string word = argument.name.substr(0, argument.name.find(','));
    if (isOption(argument) && !argument.valueName.empty()) {
      word += " " + argument.valueName;
    }
    usage += argument.required ? " " + word : " [" + word + "]";
  }
  return usage;
}

/// The bash that completes one command's words.
std::string bashCase(const Command& command) {
  std::string options = "--help";
  std::string values;
  bool takesPack = false;
  for (const Argument& argument : command.arguments) {
    takesPack = takesPack || argument.name.find("PACK") != std::string::npos;
    if (!isOption(argument)) {
      continue;
    }
    options += " " + io::replaceAll(argument.name, ",", " ");
    if (!std::holds_alternative<bool*>(argument.target)) {
      const std::string words = argument.valueName == "PACK"
                                    ? "packs=yes"
                                    : fmt::format("words=\"{}\"", fmt::join(argument.choices, " "));
      values += fmt::format("{}) {} ;; ", io::replaceAll(argument.name, ",", "|"), words);
    }
  }
  return fmt::format(
      "    {})\n      options=\"{}\"\n      case $previous in {}*) packs={} ;; esac ;;\n",
      command.name, options, values, takesPack ? "yes" : "");
}

std::string bashScript(const Program& program) {
  std::string names;
  std::string cases;
  for (const Command& command : program.commands) {
    names += program.commands.size() > 1 ? " " + command.name : "";
    cases += bashCase(command);
  }
  return fmt::format(R"bash(_{0}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local names="{2}" command={3} options words packs pack
  [[ $COMP_CWORD -gt 1 && "$names " == *" ${{COMP_WORDS[1]}} "* ]] && command=${{COMP_WORDS[1]}}
  case $command in
{4}  esac
  [[ $COMP_CWORD -eq 1 ]] && words="$names $words" && options="$options --version"
  [[ $current == -* ]] && words=$options packs=
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  # Not through compgen, which would run commands in a pack's name.
  [[ $packs ]] && while IFS= read -r pack; do
    [[ $pack == "$current"* ]] && COMPREPLY+=("$(printf %q "$pack")")
  done < <(rexbox list --names 2>/dev/null)
}}
complete -o default -F _{0} {1}
)bash",
                     io::replaceAll(program.name, "-", "_"), program.name, names,
                     program.commands.front().name, cases);
}

std::string fishScript(const Program& program) {
  std::string script;
  const auto quoted = [](const std::string& text) {
    return "'" + io::replaceAll(text, "'", "\\'") + "'";
  };
  for (const Command& command : program.commands) {
    std::string lead = "complete -c " + program.name;
    if (program.commands.size() > 1) {
      script += fmt::format("{} -n __fish_use_subcommand -a {} -d {}\n", lead, command.name,
                            quoted(command.summary));
      lead += fmt::format(" -n '__fish_seen_subcommand_from {}'", command.name);
    }
    for (const Argument& argument : command.arguments) {
      if (isOption(argument)) {
        // "-o,--output" becomes " -s o -l output".
        const std::string flags =
            io::replaceAll(io::replaceAll("," + argument.name, ",--", " -l "), ",-", " -s ");
        script += fmt::format("{} {}{} -a '{}' -d {}\n", lead, flags,
                              std::holds_alternative<bool*>(argument.target) ? "" : " -r",
                              fmt::join(argument.choices, " "), quoted(argument.help));
      } else if (argument.name.find("PACK") != std::string::npos) {
        script += lead + " -a '(rexbox list --names)'\n";
      }
    }
  }
  return script;
}

}  // namespace

std::string manPage(const Program& program) {
  std::string page =
      fmt::format(".TH {0} 1 \"\" \"Rexbox {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n",
                  program.name, REXBOX_VERSION, program.summary);
  for (const Command& command : program.commands) {
    page += roff(usageOf(program, command)) + "\n.br\n";
  }
  page +=
      ".SH DESCRIPTION\nPACK is a folder, its pack.json, or the name of a bundled or installed "
      "pack.\n";
  for (const Command& command : program.commands) {
    page += fmt::format(".SS {}\n{}\n", command.name, roff(command.summary));
    for (const Argument& argument : command.arguments) {
      page += fmt::format(".TP\n.B {} {}\n{}\n", roff(io::replaceAll(argument.name, ",", ", ")),
                          isOption(argument) ? argument.valueName : "", roff(argument.help));
    }
    for (const std::string& example : command.examples) {
      page += fmt::format(".PP\n.EX\n{}\n.EE\n", roff(example));
    }
  }
  return page +
         ".SH EXIT STATUS\n0 is success, 1 a fault in the data or the environment, and 2 a wrong "
         "call.\n"
         ".SH FILES\n.TP\n.I $XDG_DATA_HOME/rexbox\nInstalled packs, high scores and ghosts.\n"
         ".TP\n.I $XDG_CONFIG_HOME/rexbox\nSettings.\n"
         ".SH SEE ALSO\n.BR rexbox (1),\n.BR rexbox\\-editor (1)\n";
}

std::string completionScript(const Program& program, const std::string& shell) {
  if (shell == "fish") {
    return fishScript(program);
  }
  const std::string forZsh =
      fmt::format("#compdef {}\nautoload -U +X bashcompinit && bashcompinit\n", program.name);
  return (shell == "zsh" ? forZsh : "") + bashScript(program);
}

}  // namespace rexbox::args
