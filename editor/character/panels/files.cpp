// What a character's workbench does with the files that it is given, and how it is saved anew.

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "documents/exporters.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "editor/ui/dialogs/place_dialog.hpp"
#include "editor/ui/shell/commands.hpp"
#include "platform/page.hpp"
#include "sprite/body/first_boxes.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/import/names.hpp"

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

class CharacterImportDialog : public ImportDialog {
 public:
  CharacterImportDialog(Workbench& workbench, const std::vector<io::Path>& paths)
      : ImportDialog(workbench, paths, {}, sprite::maxBodyParts) {
    read();
  }

 private:
  sprite::PlanReader reader() const final { return sprite::CharacterPlan::read; }
  Kind usualKindOf(const sprite::SourceAnimation& /*offer*/) const override { return Kind::Hurt; }

  void drawDestination(sprite::SourceAnimation& offer) override {
    ImGui::SetNextItemWidth(px(304));
    if (std::string name = offer.destination(); textField("##name", name, "The animation's name")) {
      offer.into = name;
    }
    ImGui::SameLine(0, px(8));
    label(characterOf(bench.shown).indexOf(offer.destination()) < 0 ? "new" : "updates", ink::muted,
          Font::Small);
  }

  bool drawChoices(ReadChoices& choices) override {
    const bool flipped = toggleSwitch("Flip", reading.flip);
    tooltip("Mirrors the art and its boxes left to right.");
    return (showsAll && drawReadChoices(shell, choices)) || flipped;
  }

  /// A new character is named after its first art.
  void prepare(sprite::Model& model) override {
    auto& character = static_cast<sprite::Character&>(model);
    if (character.animations.empty() && bench.opened.home() == Home::Nowhere) {
      const io::Path source = files.size() == 1 ? files.front() : files.front().parent_path();
      character.name = sprite::usableName(sprite::titleOf(source), character.name);
      character.fileName = characterFileFor(character.name, {}).string();
    }
  }
};

}  // namespace

std::vector<Choice> CharacterWorkbench::otherUsesOf(const io::Path& character) {
  return {{"Take its setup", [this, character] { takeSetupOf(*this, character); }},
          {"Spar against it", [this, character] { sparAgainst(*this, character); }}};
}

void CharacterWorkbench::showSaveAs(Saved saved) {
  shell.open<CharacterSaveDialog>(*this, std::move(saved));
}

bool CharacterWorkbench::remembersExport() const {
  return platform::isOnUsersDisk(opened.place()) && opened.home() != Home::Bundled;
}

void CharacterWorkbench::rememberExport(const sprite::LastExport& made) {
  document.edit("Remember the export", [&](Draft& draft) { characterOf(draft).lastExport = made; });
}

void CharacterWorkbench::announceSave(const sprite::SaveReport& report) {
  const bool isOnDisk = platform::isOnUsersDisk(opened.place());
  if (const auto last = lastExport(); last && last->onSave && isOnDisk) {
    if (!platform::isOnUsersDisk(last->folder)) {
      shell.notify("Saved, but not exported: open a folder that also holds the export.",
                   ink::warning);
    } else if (const auto exported = documents::exportAgain(characterOf(document))) {
      shell.notify(fmt::format("Saved, and exported to {}.", io::forDisplay(last->folder)));
    } else {
      ask(shell, "Saved, but not exported", io::asSentence(exported.error().message),
          {{"Not now"}, {"Export…", [this] { runCommand(shell, "export"); }}});
    }
  } else if (report.written.empty()) {
    shell.notify("Nothing has changed since the last save.");
  } else if (!isOnDisk) {
    shell.notify("Saved in this browser. Export downloads it.");
  } else {
    shell.notify(fmt::format("Saved {}. Export adds a loader for your engine.",
                             io::forDisplay(opened.place())));
  }
}

sprite::PlanReader CharacterWorkbench::planReader() const {
  return sprite::CharacterPlan::read;
}

void CharacterWorkbench::importArt(const std::vector<io::Path>& paths) {
  shell.open<CharacterImportDialog>(*this, paths);
}

}  // namespace rexbox::editor
