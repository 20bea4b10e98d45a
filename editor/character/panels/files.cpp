// What a character's workbench does with the files that it is given, and how it is saved anew.

#include <fmt/core.h>

#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/place_dialog.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

class CharacterSaveDialog : public SaveAsDialog {
 public:
  CharacterSaveDialog(Workbench& workbench, Workbench::Saved saved)
      : SaveAsDialog(workbench, "Save the character",
                     workbench.opened.name() + (workbench.opened.isTemplate() ? "" : " copy"),
                     freeCharacterFolder, std::move(saved)) {}

 private:
  io::Result<sprite::SaveReport> save() override {
    return saveCharacterAs(opened, characterFileFor(name, folder()), name);
  }

  void draw() override {
    drawFields();
    if (!platform::onPage) {
      hint(
          fmt::format("It becomes {}, with its images beside it. Your game can load it from there.",
                      characterFileFor(name, {}).string()));
    }
    drawSaveButtons();
  }
};

}  // namespace

std::vector<Choice> CharacterWorkbench::otherUsesOf(const io::Path& character) {
  return {{"Spar against it", [this, character] { sparAgainst(*this, character); }}};
}

void CharacterWorkbench::showSaveAs(Saved saved) {
  shell.open<CharacterSaveDialog>(*this, std::move(saved));
}

void CharacterWorkbench::announceSave(const sprite::SaveReport& report) {
  if (report.written.empty()) {
    shell.notify("Nothing has changed since the last save.");
  } else if (platform::onPage) {
    shell.notify("Saved in this browser. Export downloads it.");
  } else {
    shell.notify(fmt::format("Saved {}. Export adds a loader for your engine.",
                             io::forDisplay(opened.place())));
  }
}

}  // namespace rexbox::editor
