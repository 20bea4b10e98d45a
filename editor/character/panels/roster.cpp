// What a character gives to the others of its game, and takes from them.

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/setup.hpp"

namespace rexbox::editor {
namespace {

class WriteRulesDialog : public Dialog {
 public:
  explicit WriteRulesDialog(CharacterWorkbench& bench)
      : Dialog(bench.shell, "Write rules for the roster", 520),
        bench_(bench),
        folder_(rosterFolderOf(characterOf(bench.document)).string()) {}

 private:
  /// A character with a folder of its own has the others beside that.
  static io::Path rosterFolderOf(const sprite::Character& character) {
    const bool hasOwnFolder =
        json::sameName(character.folder.filename().string(), character.stem());
    return hasOwnFolder ? character.folder.parent_path() : character.folder;
  }
  io::Result<void> write() const {
    const io::Path folder = typedPath(folder_);
    const io::Path file = folder / sprite::rulesFileName;
    if (!io::isInside(characterOf(bench_.document).folder, folder)) {
      return io::Error{
          "Rules apply to the characters below them. Choose a folder that holds this one."};
    }
    if (io::isFile(file)) {
      return io::Error{io::forDisplay(file) + " is there already. Edit it, or delete it first."};
    }
    return io::writeFile(file, rulesTextFor(characterOf(bench_.document)));
  }

  void draw() override {
    paragraph(fmt::format(
        "Every character in this folder and below it will need the animations, the points and the "
        "box data that this one has. The rules go into {}, which you can then edit.",
        sprite::rulesFileName));
    focusFirst();
    folderField(shell, folder_);
    showProblem(problem_);
    const auto tryWriting = [this] {
      problem_ = write().problem();
      if (problem_.empty()) {
        shell.notify("Wrote " + io::forDisplay(typedPath(folder_) / sprite::rulesFileName));
        close();
      }
    };
    buttons({closing("Cancel"), {"Write", tryWriting}});
  }

  CharacterWorkbench& bench_;
  std::string folder_;
  std::string problem_;
};

void adoptSetup(CharacterWorkbench& bench, const sprite::Character& changed,
                const sprite::ImportReport& report) {
  bench.document.edit("Take a setup", [&](Draft& draft) {
    draft.model().assign(changed);
    draft.selection = {draft.selection.entity};
  });
  std::string text =
      fmt::format("{} took it. Undo takes it back.", io::counted(report.items.size(), "animation"));
  if (std::ranges::any_of(report.items, [](const auto& item) { return !item.notes.empty(); })) {
    text +=
        "\n\nThis figure has another outline, so it kept its hurt boxes. Check the other boxes and "
        "the points.";
  }
  constexpr std::size_t maxNotes = 8;
  for (std::size_t at = 0; at < std::min(report.notes.size(), maxNotes); ++at) {
    text += fmt::format("\n{}{}.", at == 0 ? "\n" : "", report.notes[at]);
  }
  if (report.notes.size() > maxNotes) {
    text += fmt::format("\nThere are {} more such notes.", report.notes.size() - maxNotes);
  }
  tell(bench.shell, "The setup was copied", text);
}

}  // namespace

void showWriteRules(CharacterWorkbench& bench) {
  if (bench.opened.home() != Home::Own) {
    tell(bench.shell, "Save the character first", "Its rules go into its folder, or one above it.");
    return;
  }
  if (!bench.rules.file.empty()) {
    tell(bench.shell, "It has rules already",
         fmt::format("They are in {}. Edit that file, or delete it to start again.",
                     io::forDisplay(bench.rules.file)));
    return;
  }
  bench.shell.open<WriteRulesDialog>(bench);
}

void takeSetupOf(CharacterWorkbench& bench, const io::Path& file) {
  const auto copy = [&bench, file,
                     own = characterOf(bench.document)](const tasks::Progress&) -> Action {
    const sprite::LoadedCharacter loaded = sprite::loadCharacter(file);
    const json::Diagnostics findings = loaded.diagnostics();
    const json::Diagnostic* fault = json::firstError(findings);
    sprite::Character changed = own;
    const io::Result<sprite::ImportReport> report = fault != nullptr
                                                        ? io::Error{json::headline(*fault)}
                                                        : copySetup(*loaded.character, changed);
    return [&bench, changed, report] {
      if (report) {
        adoptSetup(bench, changed, *report);
      } else {
        tell(bench.shell, "Nothing was copied", io::asSentence(report.error().message));
      }
    };
  };
  runWithProgress(bench.shell, "Reading " + file.filename().string(), copy);
}

}  // namespace rexbox::editor
