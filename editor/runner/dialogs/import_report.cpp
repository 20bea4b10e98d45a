#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/ui/shell/watched_job.hpp"

namespace rexbox::editor {
namespace {

void drawImported(const Panel& panel, const exchange::Imported& item) {
  const pack::Pack& pack = packOf(panel.work.document);
  const Painter painter{panel.shell.graphics, pack};
  const sprite::EntityRef entity = entityOf(pack, item.target);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(46)});
  const Bounds row = Bounds::ofItem();
  if (!ImGui::IsItemVisible()) {
    return;
  }
  static constexpr std::array outcomes{"only drawn", "boxes kept", "the file's boxes",
                                       "boxes fitted"};
  painter.thumbnail(Bounds::at(row.min, px(72, 46)), entity, 0, true);
  drawText(row.min + px(84, 5), {0, 0}, fitted(titleOf(pack, entity), px(260)), ink::text);
  drawText(
      row.min + px(84, 25), {0, 0},
      fmt::format("{}, {}, {}", item.created ? "New" : "Updated", io::counted(item.frames, "frame"),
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

class ImportReport : public Dialog {
 public:
  ImportReport(const Panel& panel, exchange::Source source, const exchange::ApplyOptions& options,
               exchange::Report report)
      : Dialog(panel.shell, "Imported " + source.file.filename().string(), 600),
        panel_(panel),
        source_(std::move(source)),
        options_(options),
        report_(std::move(report)) {}

 private:
  void drawItems() const {
    std::string scenery;
    for (const exchange::Imported& item : report_.items) {
      if (item.target.isScenery()) {
        scenery += (scenery.empty() ? "Scenery: " : ", ") + item.name;
      } else {
        drawImported(panel_, item);
      }
      for (const std::string& note : item.notes) {
        paragraph(item.name + ": " + note, ink::warning, Font::Small);
      }
    }
    if (!scenery.empty()) {
      hint(scenery);
    }
    for (const std::string& note : report_.notes) {
      paragraph(io::asSentence(note), ink::warning, Font::Small);
    }
  }

  void draw() override {
    const bool offersFit = report_.suggestsFitting() && options_.boxes != exchange::BoxPolicy::Fit;
    paragraph(offersFit ? "Some boxes no longer match their art." : "Undo takes it all back.");
    ImGui::BeginChild("items", {0, std::min(height_, ImGui::GetIO().DisplaySize.y - px(280))});
    drawItems();
    height_ = std::max(1.0F, ImGui::GetCursorPosY());
    ImGui::EndChild();
    const int pressed =
        offersFit ? buttons({"Keep the boxes", "Fit new boxes"}) : buttons({"Done"});
    if (pressed == 1) {
      options_.boxes = exchange::BoxPolicy::Fit;
      importInto(panel_, source_, options_, [&owner = shell](const io::Result<void>& fitted) {
        if (!fitted) {
          tell(owner, "Nothing was fitted", fitted.error().message);
        }
      });
    }
    if (pressed >= 0) {
      close();
    }
  }

  Panel panel_;
  exchange::Source source_;
  exchange::ApplyOptions options_;
  exchange::Report report_;
  float height_ = 1;
};

void adopt(const Panel& panel, const pack::Pack& imported, const exchange::Source& source,
           const exchange::Report& report) {
  Editing& work = panel.work;
  work.document.edit("Import " + source.file.filename().string(), [&](Draft& draft) {
    packOf(draft) = imported;
    const auto first = std::ranges::find_if(
        report.items, [](const auto& item) { return !item.target.isScenery(); });
    if (first != report.items.end()) {
      draft.show(entityOf(imported, first->target));
    }
  });
  work.reveal(work.document.selection());
  if (source.backdrop) {
    // Such sheets are mostly dark grey, and would vanish on the dark backdrop.
    panel.shell.settings.backdrop = Backdrop::Sky;
  }
}

}  // namespace

void importInto(const Panel& panel, const exchange::Source& source,
                const exchange::ApplyOptions& options,
                const std::function<void(const io::Result<void>&)>& done) {
  const auto job = [=, before = packOf(panel.work.document)](const tasks::Progress& progress) {
    pack::Pack imported = before;
    exchange::ApplyOptions watched = options;
    watched.progress = progress;
    const io::Result<exchange::Report> report = importSource(imported, source, watched);
    return [=] {
      done(report.withoutValue());
      if (report) {
        adopt(panel, imported, source, *report);
        panel.shell.open<ImportReport>(panel, source, options, *report);
      }
    };
  };
  runWithProgress(panel.shell, "Importing " + source.file.filename().string(), job);
}

}  // namespace rexbox::editor
