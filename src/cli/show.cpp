
#include <memory>

#include "cli/commands.hpp"
#include "cli/subject.hpp"

namespace rexbox::cli {

args::Command showCommand() {
  auto reference = std::make_shared<std::string>();
  return {"show",
          "Print a pack after inheritance, or a character, as JSON",
          {args::required("PACK", "The pack or character", reference.get())},
          {"rexbox show classic"},
          [reference] {
            const documents::DocumentRef document = documents::findDocument(*reference);
            const auto model = loadOrReport(document);
            if (!model) {
              return args::exitFault;
            }
            io::printText(stdout, json::format(subjectFor(*document.format).toJson(*model)));
            return args::exitSuccess;
          }};
}

}  // namespace rexbox::cli
