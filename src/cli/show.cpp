
#include <memory>

#include "base/io/text.hpp"
#include "cli/character.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::cli {

args::Command showCommand() {
  auto reference = std::make_shared<std::string>();
  return {"show",
          "Print a pack after inheritance, or a character, as JSON",
          {{.name = "PACK",
            .help = "The pack or character",
            .target = reference.get(),
            .required = true}},
          {"rexbox show classic"},
          [reference] {
            if (const std::optional<io::Path> file = pack::findCharacter(*reference)) {
              const auto character = loadCharacterOrReport(*file);
              io::printText(stdout, character ? json::format(toJson(*character)) : "");
              return character ? args::exitSuccess : args::exitFault;
            }
            const auto loaded = loadOrReport(*reference);
            if (!loaded) {
              return args::exitFault;
            }
            io::printText(stdout, json::format(pack::flatten(*loaded)));
            return args::exitSuccess;
          }};
}

}  // namespace rexbox::cli
