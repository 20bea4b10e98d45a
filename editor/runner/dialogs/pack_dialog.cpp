#include <fmt/format.h>

#include <cctype>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {
namespace {

constexpr float formColumn = 84;

/// Asks for the name and folder of a pack that does not exist yet.
class PackDialog : public Dialog {
 protected:
  PackDialog(Shell& owner, std::string title, const std::string& suggestion)
      : Dialog(owner, std::move(title), 560),
        name(suggestion),
        folder_(freeFolderFor(suggestion)) {}

  void drawFields() {
    formRow("Name", formColumn);
    focusFirst();
    if (textField("##name", name) && !folderChosen_) {
      folder_ = freeFolderFor(name);
    }
    if (!platform::onPage) {
      formRow("Folder", formColumn);
      folderChosen_ = folderField(shell, folder_) || folderChosen_;
    }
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
  NewModDialog(Shell& owner, std::function<void(const io::Path&)> made)
      : PackDialog(owner, "New mod", "My mod"), made_(std::move(made)) {
    for (const pack::CatalogEntry& entry : pack::knownPacks()) {
      parents_.push_back(entry.id);
      parentFolders_.push_back(entry.folder);
    }
  }

 private:
  void draw() override {
    paragraph("A mod starts as another pack, and saves only what you change.");
    gap(4);
    drawFields();
    formRow("Based on", formColumn);
    dropdown("##parent", parents_, parent_);
    showProblem(problem);
    const int pressed = buttons({"Cancel", "Create"}, complete() && !parents_.empty());
    if (pressed == 1) {
      problem = createMod(parentFolders_[parent_].string(), folder(), name).problem();
    }
    if (pressed == 1 && problem.empty()) {
      shell.later(std::bind_front(made_, folder()));
    }
    if (pressed == 0 || (pressed == 1 && problem.empty())) {
      close();
    }
  }

  std::function<void(const io::Path&)> made_;
  std::vector<std::string> parents_;
  std::vector<io::Path> parentFolders_;
  int parent_ = 0;
};

class SaveAsDialog : public PackDialog {
 public:
  SaveAsDialog(Shell& owner, Project& project, std::function<void(const SaveOutcome&)> saved)
      : PackDialog(owner, project.isTemplate() ? "Save as a new mod" : "Save as",
                   suggestedName(project)),
        isZip_(io::isZip(project.folder())),
        asMod_(project.isTemplate() && !isZip_),
        project_(project),
        saved_(std::move(saved)) {}

 private:
  static std::string suggestedName(const Project& project) {
    const std::string& name = packOf(project.document).name;
    return io::isZip(project.folder()) ? name : project.isTemplate() ? "My mod" : name + " copy";
  }

  void draw() override {
    if (project_.isTemplate()) {
      paragraph(fmt::format("{} {}, so your changes go into a pack of your own.",
                            packOf(project_.document).name,
                            isZip_ ? "is in a zip" : "comes with Rexbox"));
      gap(4);
    }
    drawFields();
    if (!isZip_) {
      formRow("Contents", formColumn);
      int form = asMod_ ? 0 : 1;
      segmented("form", {"A mod: only my changes", "A whole copy"}, form,
                ImGui::GetContentRegionAvail().x);
      asMod_ = form == 0;
    }
    showProblem(problem);
    const int pressed = buttons({"Cancel", "Save"}, complete());
    if (pressed == 0) {
      close();
    } else if (pressed == 1) {
      shell.attempt([&] { save(); });
    }
  }

  void save() {
    const io::Result<pack::SaveReport> report = project_.saveAs(folder(), name, asMod_);
    if (!report) {
      problem = report.error().message;
      return;
    }
    close();
    shell.settings.noteRecent(project_.folder());
    shell.later(std::bind_front(saved_, outcomeOf(*report)));
  }

  bool isZip_;
  bool asMod_;
  Project& project_;
  std::function<void(const SaveOutcome&)> saved_;
};

}  // namespace

std::string freeFolderFor(const std::string& name) {
  std::string stem;
  for (const char each : io::printable(name)) {
    const auto code = static_cast<unsigned char>(each);
    stem += std::isalnum(code) != 0 || code > 0x7F ? static_cast<char>(std::tolower(code)) : '-';
  }
  const std::string id = io::firstFree(stem.empty() ? "mod" : stem, "-", [](const auto& each) {
    return pack::findPack(each) || !checkNewFolder(io::userPackFolder() / each);
  });
  return (io::userPackFolder() / id).string();
}

void showNewMod(Shell& shell, std::function<void(const io::Path&)> made) {
  shell.open<NewModDialog>(shell, std::move(made));
}

void showSaveAs(Shell& shell, Project& project, std::function<void(const SaveOutcome&)> saved) {
  shell.open<SaveAsDialog>(shell, project, std::move(saved));
}

}  // namespace rexbox::editor
