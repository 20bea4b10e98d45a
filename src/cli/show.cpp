
#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::cli {

args::Command showCommand() {
  auto reference = std::make_shared<std::string>();
  return {"show",
          "Print a pack after inheritance, as JSON",
          {{.name = "PACK", .help = "The pack", .target = reference.get(), .required = true}},
          {"rexbox show classic"},
          [reference] {
            const auto loaded = loadOrReport(*reference);
            if (!loaded) {
              return args::exitFault;
            }
            io::printText(stdout, json::format(pack::flatten(*loaded)));
            return args::exitSuccess;
          }};
}

}  // namespace rexbox::cli
