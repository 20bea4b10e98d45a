#include <fmt/core.h>

#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/ui/dialogs/place_dialog.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::editor {
namespace {

class NewModDialog : public PlaceDialog {
 public:
  NewModDialog(Shell& owner, std::function<void(const Action&)> ask,
               std::function<void(const io::Path&)> made)
      : PlaceDialog(owner, "New mod", "My mod", freePackFolder),
        ask_(std::move(ask)),
        made_(std::move(made)) {
    for (const pack::CatalogEntry& entry : pack::knownPacks()) {
      parents_.push_back(entry.id);
      parentFolders_.push_back(entry.folder);
    }
  }

 private:
  void create() {
    problem = createMod(parentFolders_[parent_].string(), folder(), name).problem();
    if (problem.empty()) {
      shell.later(std::bind_front(made_, folder()));
      close();
    }
  }

  void draw() override {
    paragraph("A mod starts as another pack, and saves only what you change.");
    gap(4);
    drawFields();
    formRow("Based on", formColumn);
    dropdown("##parent", parents_, parent_);
    showProblem(problem);
    const Action askAndCreate = [this] { shell.later([this] { ask_([this] { create(); }); }); };
    buttons({closing("Cancel"), {"Create", askAndCreate}}, complete() && !parents_.empty());
  }

  std::function<void(const Action&)> ask_;
  std::function<void(const io::Path&)> made_;
  std::vector<std::string> parents_;
  std::vector<io::Path> parentFolders_;
  int parent_ = 0;
};

std::string nameForCopy(const OpenDocument& opened) {
  if (opened.home() == Home::Bundled && opened.name() == opened.onDisk().name) {
    return "My mod";
  }
  return opened.name() + (opened.isTemplate() ? "" : " copy");
}

class PackSaveDialog : public SaveAsDialog {
 public:
  PackSaveDialog(Workbench& bench, Workbench::Saved saved)
      : SaveAsDialog(bench, bench.opened.isTemplate() ? "Save as a new mod" : "Save as",
                     nameForCopy(bench.opened), freePackFolder, std::move(saved)),
        asMod_(opened.home() == Home::Bundled) {}

 private:
  io::Result<sprite::SaveReport> save() override {
    return savePackAs(opened, folder(), name, asMod_);
  }

  void draw() override {
    const bool isZip = opened.home() == Home::Zip;
    if (opened.isTemplate()) {
      paragraph(fmt::format("{} {}, so your changes go into a pack of your own.", opened.name(),
                            isZip ? "is in a zip" : "comes with Rexbox"));
      gap(4);
    }
    drawFields();
    if (!isZip) {
      formRow("Contents", formColumn);
      int form = asMod_ ? 0 : 1;
      segmented("form", {"A mod: only my changes", "A whole copy"}, form,
                ImGui::GetContentRegionAvail().x);
      asMod_ = form == 0;
    }
    drawSaveButtons();
  }

  bool asMod_;
};

}  // namespace

void showNewMod(Shell& shell, std::function<void(const Action&)> ask,
                std::function<void(const io::Path&)> made) {
  shell.open<NewModDialog>(shell, std::move(ask), std::move(made));
}

void showPackSaveAs(Workbench& bench, Workbench::Saved saved) {
  bench.shell.open<PackSaveDialog>(bench, std::move(saved));
}

}  // namespace rexbox::editor
