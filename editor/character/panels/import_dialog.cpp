#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::editor {
namespace {

class CharacterReportDialog : public Dialog {
 public:
  CharacterReportDialog(CharacterBench& bench, const std::string& file,
                        sprite::CharacterReport report)
      : Dialog(bench.panel.shell, "Imported " + file, 600),
        bench_(bench),
        report_(std::move(report)) {}

 private:
  void draw() override {
    paragraph("Undo takes it all back.");
    ImGui::BeginChild("items", {0, std::min(height_, ImGui::GetIO().DisplaySize.y - px(240))});
    for (const std::string& note : report_.notes) {
      paragraph(io::asSentence(note), ink::warning, Font::Small);
    }
    const sprite::Character& character = characterOf(bench_.document);
    for (const sprite::ImportedAnimation& animation : report_.animations) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(46)});
      if (const ImVec2 corner = ImGui::GetItemRectMin(); ImGui::IsItemVisible()) {
        Painter{shell.graphics, character}.thumbnail(
            Bounds::at(corner, px(72, 46)), sprite::animationRef(character.indexOf(animation.name)),
            0, true);
        drawText(corner + px(84, 5), {0, 0}, fitted(animation.name, px(440)), ink::text);
        drawText(corner + px(84, 25), {0, 0}, io::asSentence(animation.summary), ink::muted,
                 Font::Small);
      }
      for (const std::string& note : animation.notes) {
        ImGui::SetCursorPos(ImGui::GetCursorPos() + px(84, -6));
        paragraph(io::asSentence(note), ink::warning, Font::Small);
      }
    }
    height_ = std::max(1.0F, ImGui::GetCursorPosY());
    ImGui::EndChild();
    if (buttons({"Done"}) == 0) {
      close();
    }
  }

  CharacterBench& bench_;
  sprite::CharacterReport report_;
  float height_ = 1;
};

class CharacterImportDialog : public ReadingDialog {
 public:
  CharacterImportDialog(CharacterBench& bench, const std::vector<io::Path>& files)
      : ReadingDialog(bench.panel.shell, files), bench_(bench), files_(files) {
    reading_.howTo = importing_.howTo = controlFor;
    read();
  }

  bool animated() const override { return busy() || !sheet_.animations.empty(); }

 private:
  void read() override {
    imageRead_ = reading_.image;
    job.start([this, files = files_, reading = reading_](const tasks::Progress& progress) {
      sprite::ReadOptions watched = reading;
      watched.progress = progress;
      return [this, sheet = readForCharacter(files, watched)] { take(sheet); };
    });
  }

  void take(const io::Result<sprite::SheetFile>& sheet) {
    noteReading(sheet.withoutValue(), sheet_.animations.empty());
    if (!sheet) {
      return;
    }
    const auto edited = std::exchange(sheet_, *sheet).animations;
    const auto suggested = std::exchange(suggested_, {});
    // What the user chose outlasts a new reading of the same things.
    for (std::size_t at = 0; at < sheet_.animations.size(); ++at) {
      sprite::SourceAnimation& animation = sheet_.animations[at];
      suggested_.push_back(animation.name);
      if (edited.size() == sheet_.animations.size() && suggested[at] == animation.name) {
        animation.name = edited[at].name;
        animation.chosen = edited[at].chosen;
      }
    }
  }

  void drawName(sprite::SourceAnimation& animation) const {
    ImGui::SetNextItemWidth(px(304));
    textField("##name", animation.name, "The animation's name");
    ImGui::SameLine(0, px(8));
    label(characterOf(bench_.shown).indexOf(animation.name) < 0 ? "new" : "updates", ink::muted,
          Font::Small);
  }

  bool drawChoices() {
    gap(2);
    const bool flipped = toggleSwitch("Flip", reading_.flip);
    tooltip("Mirrors the art and its boxes left to right.");
    ReadChoices choices{reading_, importing_.boxes, importing_.maxBoxes,
                        sheet_.animations.empty() ? nullptr : &sheet_.animations.front(),
                        sheet_.format};
    return (showsAll && drawReadChoices(shell, choices)) || flipped || imageRead_ != reading_.image;
  }

  void draw() override {
    std::vector<sprite::SourceAnimation*> offered(sheet_.animations.size());
    std::ranges::transform(sheet_.animations, offered.begin(), [](auto& each) { return &each; });
    drawOffers(sheet_.description, sheet_.notes, offered, [&](int index, float height) {
      drawSourceRow(shell, *offered[index], Kind::Hurt, height, [&] { drawName(*offered[index]); });
    });
    readAgainIf((!offered.empty() || showsAll) && drawChoices());
    if (finish({}) == 0) {
      startImport();
    }
  }

  void startImport() {
    sprite::Character before = characterOf(bench_.document);
    if (before.animations.empty() && !bench_.project.hasFile()) {
      before.name = sprite::usableName(
          sprite::titleOf(files_.size() == 1 ? files_.front() : files_.front().parent_path()),
          before.name);
      before.fileName = characterFileFor(before.name, before.folder).filename().string();
    }
    const std::string file = sheet_.file.filename().string();
    runWithProgress(shell, "Importing " + file,
                    [this, before, file, sheet = sheet_,
                     options = importing_](const tasks::Progress& progress) {
                      sprite::Character after = before;
                      sprite::CharacterImport watched = options;
                      watched.progress = progress;
                      const auto report = importInto(after, sheet, watched);
                      return [this, after, report, file] { adopt(after, report, file); };
                    });
  }

  void adopt(const sprite::Character& imported, const io::Result<sprite::CharacterReport>& report,
             const std::string& file) {
    if (!report) {
      problem = io::asSentence(report.error().message);
      return;
    }
    bench_.document.edit("Import " + file, [&](Draft& draft) {
      characterOf(draft) = imported;
      draft.selection = {sprite::animationRef(imported.indexOf(report->animations.front().name))};
    });
    bench_.reveal(bench_.document.selection());
    close();
    shell.open<CharacterReportDialog>(bench_, file, *report);
  }

  CharacterBench& bench_;
  std::vector<io::Path> files_;
  sprite::ReadOptions reading_;
  sprite::CharacterImport importing_;
  sprite::SheetFile sheet_;
  /// The names before the user's changes.
  std::vector<std::string> suggested_;
  io::Path imageRead_;
};

}  // namespace

void showCharacterImport(CharacterBench& bench, const std::vector<io::Path>& files) {
  bench.panel.shell.open<CharacterImportDialog>(bench, files);
}

}  // namespace rexbox::editor
