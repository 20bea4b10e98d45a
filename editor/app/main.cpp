#include "base/args/parser.hpp"
#include "editor/app/window.hpp"

int main(int argc, char** argv) {
  using namespace rexbox;
  std::string reference;
  const std::string summary = "Draw and play-test the hitboxes of a Rexbox pack or a character";
  const args::Command edit{
      .name = "edit",
      .summary = summary,
      .arguments = {{.name = "PACK",
                     .help = "A folder, its pack.json, a zip, a bundled or installed pack, or a "
                             "NAME.hitboxes.json",
                     .target = &reference,
                     .valueName = "PACK"}},
      .examples = {"rexbox-editor", "rexbox-editor classic", "rexbox-editor ./my-mod",
                   "rexbox-editor knight.hitboxes.json"},
      .run = [&] {
        const auto ran = editor::runEditor(reference);
        return ran ? args::exitSuccess : args::fault(ran.error().message, ran.error().details);
      }};
  return args::runProgram({"rexbox-editor", summary, {edit}}, argc, argv);
}
