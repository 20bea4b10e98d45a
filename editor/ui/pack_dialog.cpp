#include <fmt/format.h>

#include <cctype>

#include "editor/ui/actions.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"
#include "pack/catalog.hpp"

namespace rexbox::editor {
namespace {

constexpr float formColumn = 84;

/// A free folder among the user's packs, where the game lists it.
std::string folderFor(const std::string& name) {
  std::string stem;
  for (const char each : io::printable(name)) {
    const auto code = static_cast<unsigned char>(each);
    stem += std::isalnum(code) != 0 || code > 0x7F ? static_cast<char>(std::tolower(code)) : '-';
  }
  std::string id = stem.empty() ? "mod" : stem;
  for (int number = 2; pack::findPack(id) || checkNewFolder(io::userPackFolder() / id); ++number) {
    id = fmt::format("{}-{}", stem, number);
  }
  return (io::userPackFolder() / id).string();
}

/// Asks for the name and folder of a pack that does not exist yet.
class PackDialog : public Dialog {
 protected:
  PackDialog(std::string title, const std::string& suggestion)
      : Dialog(std::move(title), 560), name(suggestion), folder_(folderFor(suggestion)) {}

  void drawFields(App& app) {
    formRow("Name", formColumn);
    focusFirst();
    if (textField("##name", name) && !folderChosen_) {
      folder_ = folderFor(name);
    }
    formRow("Folder", formColumn);
    folderChosen_ = folderField(app, folder_) || folderChosen_;
  }
  bool complete() const { return !name.empty() && !folder_.empty(); }
  io::Path folder() const { return typedPath(folder_); }

  std::string name;
  std::string problem;

 private:
  std::string folder_;
  bool folderChosen_ = false;
};

class NewModDialog : public PackDialog {
 public:
  NewModDialog() : PackDialog("New mod", "My mod") {
    for (const pack::CatalogEntry& entry : pack::knownPacks()) {
      parents_.push_back(entry.id);
      parentFolders_.push_back(entry.folder);
    }
  }

 private:
  void draw(App& app) override {
    paragraph("A mod starts as another pack, and saves only what you change.");
    gap(4);
    drawFields(app);
    formRow("Based on", formColumn);
    dropdown("##parent", parents_, parent_);
    showProblem(problem);
    const int pressed = buttons(app, {"Cancel", "Create"}, complete() && !parents_.empty());
    if (pressed == 1) {
      problem =
          createMod(parentFolders_[parent_].string(), folder(), name).value_or(io::Error{}).message;
    }
    if (pressed == 1 && problem.empty()) {
      app.later([made = folder()](App& each) {
        leavePack(each, [made](App& freed) { openPack(freed, made.string()); });
      });
    }
    if (pressed == 0 || (pressed == 1 && problem.empty())) {
      close();
    }
  }

  std::vector<std::string> parents_;
  std::vector<io::Path> parentFolders_;
  int parent_ = 0;
};

class SaveAsDialog : public PackDialog {
 public:
  SaveAsDialog(const Project& project, Action then)
      : PackDialog(project.isTemplate() ? "Save as a new mod" : "Save as",
                   project.isTemplate() ? "My mod" : project.document.pack().name + " copy"),
        asMod_(project.isTemplate()),
        then_(std::move(then)) {}

 private:
  void draw(App& app) override {
    Project& project = app.work->project;
    if (project.isTemplate()) {
      paragraph(fmt::format("{} comes with Rexbox, so your changes go into a pack of your own.",
                            project.document.pack().name));
      gap(4);
    }
    drawFields(app);
    formRow("Contents", formColumn);
    int form = asMod_ ? 0 : 1;
    segmented("form", {"A mod: only my changes", "A whole copy"}, form,
              ImGui::GetContentRegionAvail().x);
    asMod_ = form == 0;
    showProblem(problem);
    const int pressed = buttons(app, {"Cancel", "Save"}, complete());
    if (pressed == 0) {
      close();
    } else if (pressed == 1) {
      app.attempt([&] { save(app); });
    }
  }

  void save(App& app) {
    const io::Result<pack::SaveReport> report = app.work->project.saveAs(folder(), name, asMod_);
    if (!report) {
      problem = report.error().message;
      return;
    }
    close();
    app.settings.noteRecent(app.work->project.folder());
    app.later([saved = *report, then = then_](App& each) { announceSave(each, saved, then); });
  }

  bool asMod_;
  Action then_;
};

}  // namespace

void showNewMod(App& app) {
  app.open(std::make_unique<NewModDialog>());
}

void showSaveAs(App& app, const Action& then) {
  app.open(std::make_unique<SaveAsDialog>(app.work->project, then));
}

}  // namespace rexbox::editor
