#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/ui/canvas/sheet_view.hpp"
#include "editor/ui/shell/watched_job.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/slicing/cut.hpp"

namespace rexbox::editor {
namespace {

class ArtDialog : public Dialog {
 public:
  ArtDialog(Workbench& bench, const Draft& draft, SpriteSlicing slicing, ArtUse use)
      : Dialog(bench.shell,
               slicing.source.empty()
                   ? "Mark the frames of " + titleOf(packOf(draft), draft.selection.entity)
                   : "Mark the frames in " + slicing.source.filename().string(),
               940),
        bench_(bench),
        slicing_(std::move(slicing)),
        use_(use),
        fits_(!slicing_.source.empty()),
        name_(unusedTypeName(packOf(draft), slicing_.name)),
        guesser_(shell.wakeUp, tasks::Priority::Normal) {
    if (!slicing_.sprite.empty()) {
      const Rect& first = slicing_.sprite.frames.front().rect;
      columns_ = std::max(1, slicing_.pixels->width / first.width);
      rows_ = std::max(1, slicing_.pixels->height / first.height);
    }
  }

  bool deliver() override { return guesser_.deliver(); }
  bool busy() const override { return guesser_.busy(); }
  bool animated() const override { return busy() || use_ == ArtUse::Hero; }

 private:
  using Marks = std::pair<std::vector<sprite::Frame>, Casting>;

  int frameCount() const { return static_cast<int>(slicing_.sprite.frames.size()); }

  /// The cells that decide the size: a hero's running frames, or else all.
  std::vector<Rect> leadingCells() const {
    std::vector<Rect> cells;
    for (const int frame :
         (use_ == ArtUse::Hero ? casting_ : Casting()).framesOf(sim::Pose::Running, frameCount())) {
      cells.push_back(slicing_.sprite.frames[frame].rect);
    }
    return cells;
  }

  sprite::ReadOptions reading() const {
    sprite::ReadOptions options = slicing_.reading;
    options.cells = slicing_.cells();
    // The importer's guess would go by every frame, and a hero who lies dead is wide.
    options.scale =
        scaledFor_ && use_ != ArtUse::Hero ? std::nullopt : std::optional(slicing_.sprite.scale);
    return options;
  }

  void guessScale() {
    sprite::ReadOptions options = slicing_.reading;
    scaledFor_ = options.cells = leadingCells();
    guesser_.submit([this, options, file = slicing_.source](const std::atomic<bool>& /*stop*/) {
      const io::Result<exchange::Source> art = readArt(file, options);
      return [this, scale = art ? art->candidates.front().scale : 0] {
        if (scale > 0 && scaledFor_) {
          slicing_.sprite.scale = scale;
        }
      };
    });
  }

  /// Notes each finished change of the frames or poses, for Ctrl+Z.
  void keepHistory() {
    if (!shell.typing() && ImGui::GetIO().KeyCtrl && shell.pressed('Z') && history_.size() > 1) {
      history_.pop_back();
      std::tie(slicing_.sprite.frames, casting_) = history_.back();
      sheet_.select(-1);
    } else if (const Marks now{slicing_.sprite.frames, casting_};
               !ImGui::IsAnyItemActive() && (history_.empty() || history_.back() != now)) {
      history_.push_back(now);
    }
  }

  void recut(const std::vector<Rect>& cells) {
    slicing_.setFrames(cells);
    casting_ = {};
    sheet_.select(-1);
  }

  void goToImport() {
    close();
    const exchange::Target target = use_ == ArtUse::NewType ? exchange::Target::obstacle(name_)
                                                            : targetOf(bench_.document.draft());
    shell.later(std::bind_front(showPackImport, std::ref(bench_),
                                ImportRequest{{slicing_.source}, reading(), {}, target}));
  }

  void drawTarget() {
    const Draft& draft = bench_.shown;
    const float width = ImGui::GetContentRegionAvail().x;
    label("Use it for", ink::text, Font::Strong);
    auto use = static_cast<int>(use_);
    ImGui::SetNextItemWidth(width);
    dropdown(
        "##target",
        {"A new obstacle", "A new hero", "Only " + titleOf(packOf(draft), draft.selection.entity)},
        use);
    use_ = static_cast<ArtUse>(use);
    if (use_ == ArtUse::NewType) {
      ImGui::SetNextItemWidth(width);
      focusFirst();
      textField("##name", name_, "Its name");
      nameHasKeys_ = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    }
    gap(4);
  }

  void drawCutters() {
    const io::Image& image = *slicing_.pixels;
    const float half = halfWidth();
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
      recut(sprite::cutByGrid(
          image, {std::max(1, image.width / columns_), std::max(1, image.height / rows_)},
          sprite::maxPackFrames));
    }
    ImGui::SameLine();
    if (button("Find regions", {.icon = icon::wand, .width = half})) {
      recut(sprite::cutByRegions(image, 1, sprite::maxPackFrames));
    }
    tooltip("Makes a frame of each separate opaque region.");
    if (button("Clear all", {.width = half})) {
      recut({});
    }
    tooltip("Then drag on the image to mark each frame.");
    ImGui::SameLine();
    if (button("Remove selected", {.width = half, .enabled = !sheet_.picked.empty()})) {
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
    for (auto frame = sheet_.picked.rbegin(); frame != sheet_.picked.rend(); ++frame) {
      slicing_.sprite.frames.erase(slicing_.sprite.frames.begin() + *frame);
      casting_.forget(*frame);
    }
    sheet_.select(-1);
  }

  void drawResult() {
    static const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
    gap(4);
    formRow(scale.title, 100);
    if (numberField("##scale", slicing_.sprite.scale,
                    {scale.minimum, scale.maximum, false, 0.01F, "×"})) {
      scaledFor_.reset();
    } else if (scaledFor_ && scaledFor_ != leadingCells() && !ImGui::IsAnyMouseDown()) {
      guessScale();
    }
    tooltip(scale.description);
    if (use_ != ArtUse::Hero) {
      toggleSwitch("Fit boxes", fits_);
    }
    if (!slicing_.source.empty()) {
      if (use_ != ArtUse::Hero) {
        ImGui::SameLine(0, px(16));
      }
      toggleSwitch("Flip", slicing_.reading.flip);
      tooltip("Mirrors it left to right. The hero faces right, and obstacles come from there.");
    }
    if (slicing_.sprite.empty()) {
      paragraph("Drag on the image to mark a frame.", ink::warning);
    } else {
      SpriteSlicing leading = slicing_;
      leading.setFrames(leadingCells());
      const Rect size = slicedSize(leading);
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

  void adopt(const Draft& result) {
    const Draft& before = bench_.document.draft();
    const bool dropsGroups = use_ == ArtUse::Selection && !showsTrex(before) &&
                             !typeOf(before).groups.empty() && typeOf(result).groups.empty();
    static constexpr std::array steps{"Add obstacle", "New hero", "Set art"};
    bench_.document.edit(steps[static_cast<std::size_t>(use_)],
                         [&](Draft& draft) { draft = result; });
    bench_.reveal(result.selection);
    bench_.camera.reset();
    close();
    if (dropsGroups) {
      shell.notify(
          "The groups' own art and boxes no longer matched, so groups now repeat this art.",
          ink::warning);
    } else if (use_ == ArtUse::NewType) {
      shell.notify(
          "Added. Tune its boxes, choose Height to lift it, and turn on Selected only to play it.");
    }
  }

  void apply() {
    // This dialog stays open beneath the one that shows the progress.
    runWithProgress(shell, "Fitting boxes",
                    [this, choice = ArtChoice{slicing_, reading(), use_, name_, fits_, casting_},
                     before = bench_.document.draft()](const tasks::Progress& progress) {
                      Draft result = before;
                      const auto applied = applyArt(result, choice, progress);
                      return [this, result, applied] {
                        if (applied) {
                          adopt(result);
                        } else {
                          tell(shell, "This image cannot be used", applied.error().message);
                        }
                      };
                    });
  }

  void drawButtons(bool complete) {
    static constexpr std::array verbs{"Add obstacle", "Use this hero", "Use these frames"};
    std::vector<Choice> choices{closing("Cancel")};
    if (!slicing_.source.empty() && use_ != ArtUse::Hero) {
      choices.push_back({"Preview and more choices…", [this] { goToImport(); }});
    }
    choices.push_back({verbs[static_cast<std::size_t>(use_)], [this] { apply(); }});
    enterSubmits = nameHasKeys_;
    buttons(choices, complete && !busy());
  }

  void draw() override {
    const bool isHero = use_ == ArtUse::Hero;
    const float height = std::min(px(410), ImGui::GetIO().DisplaySize.y - px(isHero ? 316 : 200));
    nameHasKeys_ = false;
    sheet_.draw(shell.graphics, slicing_, {ImGui::GetContentRegionAvail().x - px(290), height},
                isHero ? captionsOf(casting_, frameCount()) : std::vector<std::string>{});
    ImGui::SameLine(0, px(18));
    ImGui::BeginChild("options", {0, height});
    if (!slicing_.source.empty()) {
      drawTarget();
    }
    drawCutters();
    drawSelectedFrame();
    drawResult();
    std::string nameProblem;
    if (use_ == ArtUse::NewType) {
      nameProblem = checkTypeName(packOf(bench_.shown), name_, -1).problem();
    }
    showProblem(nameProblem);
    ImGui::EndChild();
    if (isHero) {
      hint(
          "Click a frame, Shift-click another, then press a pose to give it those frames. Ctrl+Z "
          "undoes.");
      drawPoseCards(shell, slicing_, sheet_.picked, casting_);
    } else {
      hint(
          "Drag on the image to mark a frame. Click one to move or resize it, or Shift-click "
          "several. "
          "Scroll to zoom. Ctrl+Z undoes.");
    }
    if (!shell.typing() && (shell.pressed(GLFW_KEY_DELETE) || shell.pressed(GLFW_KEY_BACKSPACE))) {
      removeSelected();
    }
    keepHistory();
    drawButtons(!leadingCells().empty() && nameProblem.empty());
  }

  Workbench& bench_;
  SpriteSlicing slicing_;
  /// The frames for which the importer chose the scale. Absent once the user has set it.
  std::optional<std::vector<Rect>> scaledFor_ =
      slicing_.source.empty() ? std::nullopt : std::optional(slicing_.cells());
  SheetView sheet_;
  Casting casting_;
  std::vector<Marks> history_;
  ArtUse use_;
  bool fits_;
  std::string name_;
  bool nameHasKeys_ = false;
  int columns_ = 1;
  int rows_ = 1;
  tasks::Worker guesser_;
};

}  // namespace

void showArtDialog(Workbench& bench, const io::Result<SpriteSlicing>& slicing, ArtUse use) {
  if (slicing) {
    bench.shell.open<ArtDialog>(bench, bench.document.draft(), *slicing,
                                use == ArtUse::Any ? ArtUse::NewType : use);
  } else {
    tell(bench.shell, "This image cannot be used", slicing.error().message);
  }
}

}  // namespace rexbox::editor
