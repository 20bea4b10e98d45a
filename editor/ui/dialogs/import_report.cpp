#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"

namespace rexbox::editor {
namespace {

class ImportReportDialog : public Dialog {
 public:
  ImportReportDialog(Workbench& bench, ImportJob job, sprite::ImportReport report)
      : Dialog(bench.shell, "Imported " + job.plan->file.filename().string(), 600),
        bench_(bench),
        job_(std::move(job)),
        report_(std::move(report)) {}

 private:
  void drawItem(const sprite::Imported& item) const {
    const sprite::Model& model = bench_.document.draft().model();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(46)});
    const Bounds row = Bounds::ofItem();
    if (!ImGui::IsItemVisible()) {
      return;
    }
    // By BoxOutcome.
    static constexpr std::array outcomes{"only drawn", "boxes kept", "the file's boxes",
                                         "boxes fitted"};
    Painter{shell.graphics, model}.thumbnail(Bounds::at(row.min, px(72, 46)), *item.entity, 0,
                                             true);
    drawText(row.min + px(84, 5), {0, 0},
             fitted(bench_.titleOf(model, *item.entity), px(item.match ? 260 : 440)), ink::text);
    drawText(row.min + px(84, 25), {0, 0},
             fmt::format("{}, {}, {}", item.created ? "New" : "Updated",
                         io::counted(item.frames, "frame"),
                         outcomes[static_cast<std::size_t>(item.boxes)]),
             ink::muted, Font::Small);
    if (const auto& match = item.match) {
      drawText({row.max.x - px(8), row.min.y + px(5)}, {1, 0},
               match->poor ? "Poor match" : "Good match", match->poor ? ink::warning : ink::good);
      drawText({row.max.x - px(8), row.min.y + px(25)}, {1, 0},
               fmt::format("{:.0f}% cover, {:.0f}% air", match->covered * 100, match->air * 100),
               ink::muted, Font::Small);
    }
  }

  void drawItems() const {
    drawNotes(report_.notes);
    std::string scenery;
    for (const sprite::Imported& item : report_.items) {
      if (item.entity) {
        drawItem(item);
        ImGui::Indent(px(84));
        drawNotes(item.notes);
        ImGui::Unindent(px(84));
        continue;
      }
      scenery += (scenery.empty() ? "Scenery: " : ", ") + item.name;
      for (const std::string& note : item.notes) {
        drawNotes({item.name + ": " + note});
      }
    }
    if (!scenery.empty()) {
      hint(scenery);
    }
  }

  void fitNewBoxes() {
    job_.options.boxes = sprite::BoxPolicy::Fit;
    job_.before = bench_.document.draft().model().clone();
    runImport(bench_, job_, [&owner = shell](const io::Result<void>& refitted) {
      if (!refitted) {
        tell(owner, "Nothing was fitted", refitted.error().message);
      }
    });
    close();
  }

  void draw() override {
    const bool offersFit =
        report_.suggestsFitting() && job_.options.boxes != sprite::BoxPolicy::Fit;
    paragraph(offersFit ? "Some boxes no longer match their art." : "Undo takes it all back.");
    ImGui::BeginChild("items", {0, std::min(height_, ImGui::GetIO().DisplaySize.y - px(280))});
    drawItems();
    height_ = std::max(1.0F, ImGui::GetCursorPosY());
    ImGui::EndChild();
    if (offersFit) {
      buttons({closing("Keep the boxes"), {"Fit new boxes", [this] { fitNewBoxes(); }}});
    } else {
      buttons({closing("Done")});
    }
  }

  Workbench& bench_;
  ImportJob job_;
  sprite::ImportReport report_;
  float height_ = 1;
};

void adoptImport(Workbench& bench, const std::string& file, const sprite::Model& imported,
                 const sprite::ImportReport& report) {
  bench.document.edit("Import " + file, [&](Draft& draft) {
    draft.model().assign(imported);
    const auto first = std::ranges::find_if(
        report.items, [](const auto& item) { return item.entity.has_value(); });
    if (first != report.items.end()) {
      draft.show(*first->entity);
    }
  });
  bench.reveal(bench.document.selection());
}

}  // namespace

void runImport(Workbench& bench, const ImportJob& job,
               const std::function<void(const io::Result<void>&)>& done) {
  const std::string file = job.plan->file.filename().string();
  runWithProgress(bench.shell, "Importing " + file, [=, &bench](const tasks::Progress& progress) {
    const std::shared_ptr<sprite::Model> imported = job.before->clone();
    sprite::ImportOptions watched = job.options;
    watched.progress = progress;
    const io::Result<sprite::ImportReport> report = job.plan->applyTo(*imported, watched);
    return [=, &bench] {
      if (report) {
        adoptImport(bench, file, *imported, *report);
      }
      done(report.withoutValue());
      if (report) {
        bench.shell.open<ImportReportDialog>(bench, job, *report);
      }
    };
  });
}

}  // namespace rexbox::editor
