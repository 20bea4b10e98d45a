#include <fmt/core.h>

#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::cli {

args::Command newCommand() {
  auto folder = std::make_shared<std::string>();
  return {"new",
          "Create a small working mod to start from",
          {args::required("DIR", "A new or empty folder", folder.get())},
          {"rexbox new my-mod"},
          [folder] {
            if (folder->empty()) {
              return args::wrongCall("DIR must name a folder");
            }
            if (const auto done = pack::createStarterMod(*folder); !done) {
              return args::fault(done.error().message);
            }
            const std::string word = io::printable(
                folder->find(' ') == std::string::npos ? *folder : fmt::format("\"{}\"", *folder));
            io::printText(stdout,
                          fmt::format("Created {0}, a mod of classic with one new obstacle.\n"
                                      "  Play it:  rexbox play {0}\n"
                                      "  Edit it:  rexbox-editor {0}\n"
                                      "  Check it: rexbox validate {0} && rexbox check {0}\n",
                                      word));
            return args::exitSuccess;
          }};
}

}  // namespace rexbox::cli
