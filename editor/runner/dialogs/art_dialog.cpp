#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/type_edits.hpp"
#include "editor/ui/canvas/sheet_view.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/slicing/cut.hpp"

namespace rexbox::editor {
namespace {

class ArtDialog : public Dialog {
 public:
  ArtDialog(const Panel& panel, Project& project, const Draft& draft, SpriteSlicing slicing,
            bool forNewType)
      : Dialog(panel.shell,
               slicing.source.empty()
                   ? "Mark the frames of " + titleOf(packOf(draft), draft.selection.entity)
                   : "Mark the frames in " + slicing.source.filename().string(),
               940),
        panel_(panel),
        work_(panel.work),
        project_(project),
        slicing_(std::move(slicing)),
        forNewType_(forNewType),
        fits_(!slicing_.source.empty()),
        name_(unusedTypeName(packOf(draft), slicing_.name)) {
    if (!slicing_.sprite.empty()) {
      const Rect& first = slicing_.sprite.frames.front().rect;
      columns_ = std::max(1, slicing_.pixels->width / first.width);
      rows_ = std::max(1, slicing_.pixels->height / first.height);
    }
  }

 private:
  sprite::ReadOptions reading() const {
    sprite::ReadOptions options = slicing_.reading;
    options.cells = slicing_.cells();
    options.scale = scaledFor_ ? std::nullopt : std::optional(slicing_.sprite.scale);
    return options;
  }

  void goToImport() {
    close();
    const exchange::Target target =
        forNewType_ ? exchange::Target::obstacle(name_) : targetOf(work_.document.draft());
    shell.later(std::bind_front(showImportDialog, panel_, std::ref(project_),
                                ImportRequest{{slicing_.source}, reading(), {}, target}));
  }

  void drawTarget() {
    const Draft& draft = work_.shown;
    const float width = ImGui::GetContentRegionAvail().x;
    label("Use it for", ink::text, Font::Strong);
    int target = forNewType_ ? 0 : 1;
    ImGui::SetNextItemWidth(width);
    dropdown("##target", {"A new obstacle", titleOf(packOf(draft), draft.selection.entity)},
             target);
    forNewType_ = target == 0;
    if (forNewType_) {
      ImGui::SetNextItemWidth(width);
      focusFirst();
      textField("##name", name_, "Its name");
      nameHasKeys_ = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    }
    gap(4);
  }

  void drawCutters() {
    const io::Image& image = *slicing_.pixels;
    const float half = std::floor((ImGui::GetContentRegionAvail().x - px(8)) / 2);
    label("Frames", ink::text, Font::Strong);
    const auto count = [&](const char* id, const char* unit, int& value, int most) {
      ImGui::SetNextItemWidth(half);
      return numberField(
          id, value,
          {.minimum = 1, .maximum = std::max<double>(most, 2), .step = 0.05F, .unit = unit});
    };
    bool gridded = count("##columns", "across", columns_, image.width);
    ImGui::SameLine();
    gridded = count("##rows", "down", rows_, image.height) || gridded;
    gridded = button("Cut by grid", {.icon = icon::grid, .width = half}) || gridded;
    if (gridded) {
      slicing_.setFrames(sprite::cutByGrid(
          image, {std::max(1, image.width / columns_), std::max(1, image.height / rows_)},
          sprite::maxFrames));
    }
    ImGui::SameLine();
    if (button("Find regions", {.icon = icon::wand, .width = half})) {
      slicing_.setFrames(sprite::cutByRegions(image, 1, sprite::maxFrames));
    }
    tooltip("Makes a frame of each separate opaque region.");
    if (button("Clear all", {.width = half})) {
      slicing_.setFrames({});
    }
    tooltip("Then drag on the image to mark each frame.");
    ImGui::SameLine();
    if (button("Remove frame", {.width = half, .enabled = sheet_.selected >= 0})) {
      removeSelected();
    }
  }

  void drawSelectedFrame() {
    if (sheet_.selected < 0 || sheet_.selected >= std::ssize(slicing_.sprite.frames)) {
      return;
    }
    Rect rect = slicing_.sprite.frames[sheet_.selected].rect;
    if (rectFields(rect, 0, io::maxImageSide) != nullptr) {
      slicing_.setFrame(sheet_.selected, rect);
    }
  }

  void removeSelected() {
    if (sheet_.selected >= 0 && sheet_.selected < std::ssize(slicing_.sprite.frames)) {
      slicing_.sprite.frames.erase(slicing_.sprite.frames.begin() + sheet_.selected);
    }
    sheet_.selected = -1;
  }

  void drawResult() {
    static const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
    gap(4);
    formRow(scale.title, 100);
    if (numberField("##scale", slicing_.sprite.scale,
                    {scale.minimum, scale.maximum, false, 0.01F, "×"})) {
      scaledFor_.reset();
    } else if (scaledFor_ && scaledFor_ != slicing_.cells() && !ImGui::IsAnyMouseDown()) {
      scaledFor_ = slicing_.cells();
      const io::Result<exchange::Source> art = readArt(slicing_.source, reading());
      slicing_.sprite.scale = art ? art->candidates.front().scale : slicing_.sprite.scale;
    }
    tooltip(scale.description);
    toggleSwitch("Fit boxes", fits_);
    if (!slicing_.source.empty()) {
      ImGui::SameLine(0, px(16));
      toggleSwitch("Flip", slicing_.reading.flip);
      tooltip("Mirrors it left to right. Obstacles come from the right.");
    }
    if (slicing_.sprite.empty()) {
      paragraph("Drag on the image to mark a frame.", ink::warning);
    } else {
      const Rect size = slicedSize(slicing_);
      paragraph(fmt::format("{}, {} × {} px in the game.",
                            io::counted(slicing_.sprite.frames.size(), "frame"), size.width,
                            size.height));
      if (slicing_.sprite.frames.size() == 1 && size.width >= 2 * size.height) {
        paragraph(
            "If this is an animation, click the number before “across” and type how many frames it "
            "has.",
            ink::warning, Font::Small);
      }
    }
  }

  io::Failure applyTo(Draft& draft) const {
    if (!slicing_.source.empty()) {
      const auto art = readArt(slicing_.source, reading());
      return art ? importArt(draft, *art, forNewType_ ? name_ : "", fits_) : art.error();
    }
    applySlicing(draft, slicing_, [&](const Rect& size) { resizeToArt(draft, size); });
    if (fits_ && draft.collides()) {
      fitEntity(draft.model(), draft.selection.entity, {.scope = sprite::FitScope::AsListed});
    }
    return {};
  }

  void apply() {
    Draft result = work_.document.draft();
    const bool hadGroups = !forNewType_ && !showsTrex(result) && !typeOf(result).groups.empty();
    if (const io::Failure failure = applyTo(result)) {
      tell(shell, "This image cannot be used", failure->message);
      return;
    }
    work_.document.edit(forNewType_ ? "Add obstacle" : "Set art",
                        [&](Draft& draft) { draft = result; });
    if (!slicing_.source.empty() && result.ownsArt()) {
      project_.followArt(slicing_.source, result.art().sprite->frames.front().image, reading());
    }
    work_.reveal(result.selection);
    work_.camera.reset();
    close();
    if (hadGroups && typeOf(result).groups.empty()) {
      shell.notify(
          "The groups' own art and boxes no longer matched, so groups now repeat this art.",
          ink::warning);
    } else if (forNewType_) {
      shell.notify(
          "Added. Tune its boxes, choose Height to lift it, and turn on Selected only to play it.");
    }
  }

  void draw() override {
    const float height = std::min(px(410), ImGui::GetIO().DisplaySize.y - px(200));
    nameHasKeys_ = false;
    sheet_.draw(shell.graphics, slicing_, {ImGui::GetContentRegionAvail().x - px(290), height});
    ImGui::SameLine(0, px(18));
    ImGui::BeginChild("options", {0, height});
    if (!slicing_.source.empty()) {
      drawTarget();
    }
    drawCutters();
    drawSelectedFrame();
    drawResult();
    const io::Failure badName =
        forNewType_ ? checkTypeName(packOf(work_.shown), name_, -1) : io::Failure{};
    showProblem(badName.value_or(io::Error{}).message);
    ImGui::EndChild();
    hint(
        "Drag on the image to mark a frame. Click a frame to select it, then drag it or its edges. "
        "Scroll to zoom.");
    if (!shell.typing() && (shell.pressed(GLFW_KEY_DELETE) || shell.pressed(GLFW_KEY_BACKSPACE))) {
      removeSelected();
    }
    enterSubmits = nameHasKeys_;
    std::vector<std::string> labels{"Cancel", forNewType_ ? "Add obstacle" : "Use these frames"};
    if (!slicing_.source.empty()) {
      labels.insert(labels.begin() + 1, "Preview and more choices…");
    }
    const int pressed = buttons(labels, !slicing_.sprite.empty() && !badName);
    if (pressed == std::ssize(labels) - 1) {
      shell.attempt([&] { apply(); });
    } else if (pressed == 1) {
      goToImport();
    } else if (pressed == 0) {
      close();
    }
  }

  Panel panel_;
  Editing& work_;
  Project& project_;
  SpriteSlicing slicing_;
  /// The frames for which the importer chose the scale. Absent once the user has set it.
  std::optional<std::vector<Rect>> scaledFor_ = slicing_.cells();
  SheetView sheet_;
  bool forNewType_;
  bool fits_;
  std::string name_;
  bool nameHasKeys_ = false;
  int columns_ = 1;
  int rows_ = 1;
};

}  // namespace

void showArtDialog(const Panel& panel, Project& project, const io::Result<SpriteSlicing>& slicing,
                   bool forNewType) {
  if (slicing) {
    panel.shell.open<ArtDialog>(panel, project, panel.work.document.draft(), *slicing, forNewType);
  } else {
    tell(panel.shell, "This image cannot be used", slicing.error().message);
  }
}

}  // namespace rexbox::editor
