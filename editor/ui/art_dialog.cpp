#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "analysis/fit.hpp"
#include "editor/model/type_edits.hpp"
#include "editor/ui/actions.hpp"
#include "editor/ui/sheet_view.hpp"
#include "exchange/cut.hpp"
#include "pack/fields.hpp"

namespace rexbox::editor {
namespace {

class ArtDialog : public Dialog {
 public:
  ArtDialog(const Draft& draft, Marking marking, bool forNewType)
      : Dialog(marking.png.empty()
                   ? "Mark the frames of " + titleOf(draft.pack, draft.selection.entity)
                   : "Mark the frames in " + marking.source.filename().string(),
               940),
        marking_(std::move(marking)),
        forNewType_(forNewType),
        fits_(!marking_.png.empty()),
        name_(unusedTypeName(draft.pack, marking_.source.stem().string())) {
    if (!marking_.sprite.empty()) {
      const sim::Rect& first = marking_.sprite.frames.front().rect;
      columns_ = std::max(1, marking_.pixels->width / first.width);
      rows_ = std::max(1, marking_.pixels->height / first.height);
    }
  }

 private:
  void drawTarget(App& app) {
    const Draft& draft = app.work->shown;
    const float width = ImGui::GetContentRegionAvail().x;
    label("Use it for", ink::text, Font::Strong);
    int target = forNewType_ ? 0 : 1;
    ImGui::SetNextItemWidth(width);
    dropdown("##target", {"A new obstacle", titleOf(draft.pack, draft.selection.entity)}, target);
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
    const io::Image& image = *marking_.pixels;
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
      marking_.setFrames(exchange::cutByGrid(
          image, {std::max(1, image.width / columns_), std::max(1, image.height / rows_)},
          pack::maxFrames));
    }
    ImGui::SameLine();
    if (button("Find regions", {.icon = icon::wand, .width = half})) {
      marking_.setFrames(exchange::cutByRegions(image, 1, pack::maxFrames));
    }
    tooltip("Makes a frame of each separate opaque region.");
    if (button("Clear all", {.width = half})) {
      marking_.setFrames({});
    }
    tooltip("Then drag on the image to mark each frame.");
    ImGui::SameLine();
    if (button("Remove frame", {.width = half, .enabled = sheet_.selected >= 0})) {
      removeSelected();
    }
  }

  void drawSelectedFrame() {
    if (sheet_.selected < 0 || sheet_.selected >= std::ssize(marking_.sprite.frames)) {
      return;
    }
    sim::Rect rect = marking_.sprite.frames[sheet_.selected].rect;
    if (rectFields(rect, 0, io::maxImageSide) != nullptr) {
      marking_.setFrame(sheet_.selected, rect);
    }
  }

  void removeSelected() {
    if (sheet_.selected >= 0 && sheet_.selected < std::ssize(marking_.sprite.frames)) {
      marking_.sprite.frames.erase(marking_.sprite.frames.begin() + sheet_.selected);
    }
    sheet_.selected = -1;
  }

  void drawResult() {
    static const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
    gap(4);
    formRow(scale.title, 100);
    numberField("##scale", marking_.sprite.scale,
                {scale.minimum, scale.maximum, false, 0.01F, "×"});
    tooltip(scale.description);
    toggleSwitch("Fit boxes to the art", fits_);
    if (marking_.sprite.empty()) {
      paragraph("Drag on the image to mark a frame.", ink::warning);
    } else {
      const sim::Rect size = markedSize(marking_);
      paragraph(fmt::format("{}, {} × {} px in the game.",
                            counted(marking_.sprite.frames.size(), "frame", "frames"), size.width,
                            size.height));
      if (marking_.sprite.frames.size() == 1 && size.width >= 2 * size.height) {
        paragraph(
            "If this is an animation, click the number before “across” and type how many frames it "
            "has.",
            ink::warning, Font::Small);
      }
    }
  }

  void apply(App& app) {
    Workspace& work = *app.work;
    bool droppedGroups = false;
    work.document.edit(forNewType_ ? "Add obstacle" : "Set art", [&](Draft& draft) {
      if (forNewType_) {
        addType(draft, name_);
      }
      const bool hadGroups = !draft.selection.entity.isTrex() && !draft.type().groups.empty();
      applyMarking(draft, marking_);
      droppedGroups = hadGroups && draft.type().groups.empty();
      if (forNewType_) {
        draft.setBoxes(fits_ ? pack::Boxes{} : pack::Boxes{{.rect = markedSize(marking_)}});
      }
      if (fits_ && draft.collides()) {
        analysis::fitEntity(draft.pack, draft.selection.entity,
                            {.scope = analysis::FitScope::AsListed});
      }
    });
    if (!marking_.png.empty()) {
      work.project.followArt(marking_.source, marking_.image);
    }
    work.reveal(work.document.selection());
    work.camera.reset();
    if (droppedGroups) {
      app.notify("The groups' own art and boxes no longer matched, so groups now repeat this art.",
                 ink::warning);
    } else if (forNewType_) {
      app.notify(
          "Added. Tune its boxes, choose Height to lift it, and turn on Selected only to play it.");
    }
  }

  void draw(App& app) override {
    const float height = std::min(px(410), ImGui::GetIO().DisplaySize.y - px(200));
    nameHasKeys_ = false;
    sheet_.draw(app.graphics, marking_, {ImGui::GetContentRegionAvail().x - px(290), height});
    ImGui::SameLine(0, px(18));
    ImGui::BeginChild("options", {0, height});
    if (!marking_.png.empty()) {
      drawTarget(app);
    }
    drawCutters();
    drawSelectedFrame();
    drawResult();
    const io::Failure badName =
        forNewType_ ? checkTypeName(app.work->shown.pack, name_, -1) : io::Failure{};
    showProblem(badName.value_or(io::Error{}).message);
    ImGui::EndChild();
    hint(
        "Drag on the image to mark a frame. Click a frame to select it, then drag it or its edges. "
        "Scroll to zoom.");
    if (!app.typing() && (app.pressed(GLFW_KEY_DELETE) || app.pressed(GLFW_KEY_BACKSPACE))) {
      removeSelected();
    }
    enterSubmits = nameHasKeys_;
    const int pressed = buttons(app, {"Cancel", forNewType_ ? "Add obstacle" : "Use these frames"},
                                !marking_.sprite.empty() && !badName);
    if (pressed == 1) {
      app.attempt([&] { apply(app); });
    }
    if (pressed >= 0) {
      close();
    }
  }

  Marking marking_;
  SheetView sheet_;
  bool forNewType_;
  bool fits_;
  std::string name_;
  bool nameHasKeys_ = false;
  int columns_ = 1;
  int rows_ = 1;
};

}  // namespace

void showArtDialog(App& app, const io::Result<Marking>& marking, bool forNewType) {
  if (marking) {
    app.open(std::make_unique<ArtDialog>(app.work->document.draft(), *marking, forNewType));
  } else {
    tell(app, "This image cannot be used", marking.error().message);
  }
}

}  // namespace rexbox::editor
