#include <fmt/format.h>

#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"
#include "sprite/formats/character/exchange.hpp"

namespace rexbox::editor {
namespace {

class CharacterSaveDialog : public Dialog {
 public:
  CharacterSaveDialog(CharacterBench& bench, std::function<void(const SaveOutcome&)> saved)
      : Dialog(bench.panel.shell, "Save the character", 560),
        project_(bench.project),
        name_(project_.name() + (project_.isTemplate() ? "" : " copy")),
        folder_(characterFileFor(name_).parent_path()),
        saved_(std::move(saved)) {}

 private:
  void draw() override {
    formRow("Name", 70);
    focusFirst();
    if (textField("##name", name_) && !folderChosen_) {
      folder_ = characterFileFor(name_).parent_path();
    }
    const io::Path file = characterFileFor(name_, typedPath(folder_));
    if (!platform::onPage) {
      formRow("Folder", 70);
      folderChosen_ = folderField(shell, folder_) || folderChosen_;
      hint(
          fmt::format("It becomes {}, with its images beside it. Your game can load it from there.",
                      file.filename().string()));
    }
    showProblem(problem_);
    const int pressed = buttons({"Cancel", "Save"}, !name_.empty() && !folder_.empty());
    if (pressed == 0) {
      close();
    } else if (pressed == 1) {
      shell.attempt([&] { save(file); });
    }
  }

  void save(const io::Path& file) {
    const io::Result<SaveOutcome> outcome = project_.saveAs(file, name_);
    problem_ = outcome ? "" : outcome.error().message;
    if (outcome) {
      close();
      shell.settings.noteRecent(project_.place());
      shell.later(std::bind_front(saved_, *outcome));
    }
  }

  CharacterProject& project_;
  std::string name_;
  std::string folder_;
  bool folderChosen_ = false;
  std::string problem_;
  std::function<void(const SaveOutcome&)> saved_;
};

}  // namespace

void showCharacterSaveAs(CharacterBench& bench, std::function<void(const SaveOutcome&)> saved) {
  bench.panel.shell.open<CharacterSaveDialog>(bench, std::move(saved));
}

void showCharacterExport(CharacterBench& bench) {
  const sprite::Character& character = characterOf(bench.document);
  const auto engine = [&](const char* title, const char* name, const char* description) {
    return ExportTarget{title, description,
                        [&character, name] { return renderForEngine(character, name); },
                        [&character, name](const io::Path& folder, bool force) {
                          return writeForEngine(character, name, folder, force);
                        }};
  };
  std::vector targets{
      engine(
          "LÖVE", "love",
          "The character, a loader for LÖVE and an example. Run it with “love .” in the folder."),
      engine("Phaser", "phaser",
             "The character, a loader for Phaser and an example. Run it with “npm install” and "
             "“npm start”."),
      engine("C++", "cpp",
             "The character, a header that loads it, and an example to build with CMake."),
      engine("JSON", "json",
             "Only the character and its images, for any engine, or to open again in Rexbox.")};
  std::ranges::animation(sheetTargets(character, entitiesToExport(character),
                                      "One sheet, with its boxes, points and data."),
                         std::back_inserter(targets));
  showExportDialog(bench.panel.shell, character.stem(), std::move(targets));
}

}  // namespace rexbox::editor
