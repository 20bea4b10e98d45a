#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "sprite/body/line_up.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/names.hpp"
#include "sprite/slicing/align.hpp"
#include "sprite/slicing/labels.hpp"
#include "sprite/slicing/loose_figures.hpp"

namespace rexbox::sprite {
namespace {

/// Up to this many frames are seldom several animations.
constexpr std::size_t shortAnimation = 8;

SheetCut cutByWholeCells(const io::Image& image, const Grid& grid) {
  const int across = grid.width + grid.spacing;
  const int down = grid.height + grid.spacing;
  SheetCut cut{Lattice{{1.0 * grid.margin, 1.0 * across}, {1.0 * grid.margin, 1.0 * down}}};
  for (const Rect& rect : cutByGrid(image, grid, maxEntities + 1)) {
    cut.cells.push_back({rect, {(rect.x - grid.margin) / across, (rect.y - grid.margin) / down}});
  }
  return cut;
}

/// Cuts one image, and makes animations of its cells.
class ImageCutter {
 public:
  ImageCutter(const ReadOptions& options, const Surroundings& surroundings, SheetFile& source)
      : options_(options),
        surroundings_(surroundings),
        source_(source),
        title_(titleOf(source.file)) {
    if (const auto chosen = options.sheets.find(surroundings.key); chosen != options.sheets.end()) {
      choice_ = chosen->second;
    }
  }

  io::Result<void> run(io::Image image) {
    if (const int count = options_.stripFrames.value_or(1); count < 1 || image.width % count != 0) {
      return io::Error{
          fmt::format("its width of {} does not divide into {} frames. Give another number, or the "
                      "size of a frame with {}",
                      image.width, count, options_.howTo(ImportChoice::Grid))};
    }
    cutWithoutLabels(image);
    SheetCut& cut = guess_.cut;
    if (cut.cells.empty() || visibleBounds(image, wholeOf(image)).empty()) {
      return io::Error{fmt::format(
          "it is {} x {} and has no frame with anything visible in it. Check the image, "
          "and any grid or background that you gave",
          image.width, image.height)};
    }
    if (cut.cells.size() > maxFrames) {
      return io::Error{fmt::format("it makes more than {} frames. Use larger cells", maxFrames)};
    }
    SheetChoice choice = divideCut(image);
    describe(image);
    const auto pixels = std::make_shared<const io::Image>(std::move(image));
    names_ = nameAnimations(pixels, title_, cut, choice, source_.notes);
    choice.division = choice_.division;
    choice_ = std::move(choice);
    addAnimations(pixels);
    return {};
  }

 private:
  bool isMarked() const { return !choice_.lattice && !options_.cells.empty(); }

  bool namesOneMove() const { return namesAnAction(title_) || surroundings_.areMoves; }

  std::optional<Division> chosenDivision() const {
    if (choice_.division || options_.division) {
      return choice_.division ? choice_.division : options_.division;
    }
    const bool staysTogether = options_.animation || options_.regions || isMarked();
    return staysTogether ? std::optional(Division::Together) : std::nullopt;
  }

  /// What is guessed at the first import is recorded as the user's own choice, so that no later
  /// guess moves it.
  SheetChoice divideCut(const io::Image& image) {
    SheetCut& cut = guess_.cut;
    SheetChoice choice = choice_;
    choice.division = chosenDivision();
    divide(cut, choice);
    if (choice_ != SheetChoice{} || cut.division == Division::Columns || options_.separate) {
      return choice;
    }
    if (!choice.division && cut.division == Division::Together && cut.rowsComeRound &&
        cut.cells.size() > shortAnimation && options_.expectsMoves && !namesOneMove()) {
      choice.division = Division::Rows;
      mayWrap_ = true;
    }
    if (isMirrored(cut)) {
      choice.isBackwards = true;
      source_.notes.emplace_back("it is mirrored, so its rows were read from right to left");
    } else if (!choice.division && cut.division == Division::Rows) {
      choice.toggled = togglesInLayout(cut, labels_);
    }
    divide(cut, choice);
    splitFacings(image, choice);
    return choice;
  }

  void splitFacings(const io::Image& image, SheetChoice& choice) {
    const bool turnsRound = mentions(title_, {"turn", "spin", "roll", "rotate", "twirl", "flip"});
    if (!options_.expectsMoves || chosenDivision() || options_.cuts() || turnsRound) {
      return;
    }
    for (const CellPlace place : splitsBetweenFacings(image, guess_.cut)) {
      // A strip that came in whole leaves no choice on record, and must stay whole all the same.
      if (!options_.recorded.isNull()) {
        choice_.division = guess_.cut.division;
      } else if (std::erase(choice.toggled, place) == 0) {
        choice.toggled.push_back(place);
      }
    }
    divide(guess_.cut, choice);
  }

  CutGuess cutOf(const io::Image& image) {
    title_ = titleOf(source_.file);
    std::optional<SheetCut> named = cutInName(title_, image);
    if (choice_.lattice) {
      return {cutByLattice(image, *choice_.lattice, maxFrames + 1)};
    }
    if (options_.cuts()) {
      title_ = titleOf(source_.file);
    }
    if (isMarked()) {
      std::vector<Rect> inside = options_.cells;
      std::erase_if(inside, [&](const Rect& cell) { return !wholeOf(image).contains(cell); });
      return {cutOfRects(inside)};
    }
    if (options_.regions) {
      return {cutOfRects(cutByRegions(image, 1, maxFrames + 1))};
    }
    if (options_.grid || options_.stripFrames) {
      const Grid strip{image.width / options_.stripFrames.value_or(1), image.height};
      return {cutByWholeCells(image, options_.grid.value_or(strip))};
    }
    if (named) {
      compareNeighbours(image, *named);
      return {*named};
    }
    CutHints hints{.namesAnAction = namesAnAction(title_)};
    if (surroundings_.usualWidths.contains(image.height)) {
      hints.usualWidth = surroundings_.usualWidths.at(image.height);
    }
    return guessCut(image, hints);
  }

  /// Lines go only from an image that then has frames, and words only from one of several rows.
  void cutWithoutLabels(io::Image& image) {
    if (!options_.separate && !options_.regions && !options_.stripFrames && !isMarked()) {
      io::Image bare = image;
      std::vector<std::string> erased;
      if (eraseGridLines(bare)) {
        erased.emplace_back("grid lines");
      }
      const bool hasRows = Profile(bare, wholeOf(bare), Profile::Axis::Down).figures().size() > 1;
      const std::vector<Rect> words = hasRows ? eraseLettering(bare) : std::vector<Rect>{};
      if (!words.empty()) {
        erased.emplace_back("labels");
      }
      if (hasRows && erasePalette(bare)) {
        erased.emplace_back("swatches");
      }
      if (!erased.empty()) {
        guess_ = cutOf(bare);
      }
      if (words.empty() ? guess_.cut.cells.size() > 1 : guess_.cut.hasSeveralRows()) {
        image = std::move(bare);
        labels_ = words;
        source_.notes.push_back(fmt::format("its {} were left out", fmt::join(erased, " and ")));
        return;
      }
    }
    guess_ = cutOf(image);
  }

  void describe(const io::Image& image) {
    const SheetCut& cut = guess_.cut;
    if (!cut.lattice) {
      source_.description += isMarked() ? "" : ", cut into its separate figures";
      return;
    }
    if (const Rect& cell = cut.cells.front().rect; cell != wholeOf(image)) {
      source_.description += fmt::format(", cut into cells of {} x {}", cell.width, cell.height);
    }
    Rect taken;
    for (const Cell& cell : cut.cells) {
      taken = enclosing(taken, cell.rect);
    }
    if (!taken.contains(visibleBounds(image, wholeOf(image)))) {
      source_.notes.emplace_back("art outside the grid's whole cells was left out");
    }
  }

  std::string doubtAboutCut() const {
    const ChoiceNamer& howTo = options_.howTo;
    const SheetCut& cut = guess_.cut;
    if (const std::optional<Lattice>& other = guess_.otherwise) {
      const Rect cell = other->cellAt(0, 0);
      return fmt::format("it was taken as one picture, but may hold frames; {} cuts it",
                         howTo(ImportChoice::Grid, fmt::format("{}x{}", cell.width, cell.height)));
    }
    if (!guess_.isSure && cut.cells.size() == 1) {
      return fmt::format("it was taken as one picture, but has many parts; {} or {} cuts it",
                         howTo(ImportChoice::Grid), howTo(ImportChoice::Regions));
    }
    if (!guess_.isSure) {
      return fmt::format("{}; {} or {} cuts it otherwise",
                         cut.lattice ? "its cells are hard to tell" : "its figures are on no grid",
                         howTo(ImportChoice::Grid), howTo(ImportChoice::WholeImage));
    }
    if (cut.lattice && cut.division != Division::Columns && !choice_.isBackwards &&
        cut.endsRowsAtTheRight()) {
      return "its rows end at the right edge, as on a mirrored sheet, so they may play backwards; "
             "the arrow in the editor's preview turns them round";
    }
    constexpr std::size_t longAnimation = 24;
    const bool isUndivided = cut.starts.size() == 1 && !chosenDivision() && !options_.separate &&
                             !choice_.isCorrected() && !namesOneMove();
    if (mayWrap_) {
      return fmt::format(
          "its rows are full, so its animations may run across them; drag across its "
          "frames in the editor's preview to name them, or {} makes them one",
          howTo(ImportChoice::OneAnimation));
    }
    if (isUndivided && cut.hasSeveralRows() && cut.cells.size() > shortAnimation) {
      return fmt::format("its rows became one animation; {} or {} makes one of each",
                         howTo(ImportChoice::Rows), howTo(ImportChoice::Columns));
    }
    if (isUndivided && cut.cells.size() > longAnimation) {
      return "so long a strip may hold several animations; drag across its frames in the editor's "
             "preview to name them";
    }
    return {};
  }

  std::string doubtAboutRun(int run) const {
    const SheetCut& cut = guess_.cut;
    const int first = cut.starts[run];
    if (cut.division != Division::Rows || chosenDivision() || choice_.isBackwards || mayWrap_ ||
        !cut.divisionStartsAt(first) || !cut.rowsThatGoOn.contains(cut.cells[first].place.row)) {
      return {};
    }
    return "it seems to go on from the row above; Join, in the editor's preview, makes them one";
  }

  SourceAnimation animationOf(const std::shared_ptr<const io::Image>& image,
                              const std::vector<int>& positions) const {
    SourceAnimation animation;
    const bool isLoose = !guess_.cut.lattice && !isMarked() && !options_.regions;
    std::vector<Rect> cells;
    for (const int at : positions) {
      const Rect cell = cells.emplace_back(guess_.cut.cells[at].rect);
      const Rect inside = intersection(cell, wholeOf(*image));
      const auto overlaps = [&](const Cell& other) { return overlap(other.rect, cell); };
      if (isLoose && std::ranges::count_if(guess_.cut.cells, overlaps) > 1) {
        animation.frames.push_back(frameOf(withoutNeighbours(*image, inside)));
      } else {
        animation.frames.push_back({image, inside, inside.x - cell.x, inside.y - cell.y});
      }
    }
    std::vector<Rect> places = alignFrames(cells, isMarked()).places;
    if (isLoose) {
      steadyBody(animation.frames, places);
    }
    const Rect canvas = isLoose ? std::accumulate(places.begin(), places.end(), Rect{}, enclosing)
                                : alignFrames(cells, isMarked()).canvas;
    for (std::size_t at = 0; at < places.size(); ++at) {
      moveFrame(animation.frames[at], places[at].x - canvas.x, places[at].y - canvas.y);
    }
    animation.canvasWidth = canvas.width;
    animation.canvasHeight = canvas.height;
    return animation;
  }

  void addAnimations(const std::shared_ptr<const io::Image>& image) {
    const SheetCut& cut = guess_.cut;
    std::vector<SourceAnimation>& animations = source_.animations;
    if (options_.separate) {
      for (int at = 0; at < std::ssize(cut.cells); ++at) {
        animations.push_back(animationOf(image, {at}));
        animations.back().name = fmt::format("{}-{}", title_, at + 1);
      }
    } else {
      const auto from = std::make_shared<const CutImage>(
          CutImage{source_.file, surroundings_.key, cut, choice_, {image->width, image->height}});
      for (int run = 0; run < std::ssize(cut.animations); ++run) {
        if (cut.animations[run].empty()) {
          continue;
        }
        SourceAnimation& added = animations.emplace_back(animationOf(image, cut.animations[run]));
        added.name = names_[run];
        added.cutFrom = from;
        added.run = run;
        added.doubt = run < std::ssize(cut.starts) ? doubtAboutRun(run) : "";
      }
    }
    if (std::string doubt = doubtAboutCut(); !doubt.empty()) {
      animations.front().doubt = std::move(doubt);
    }
  }

  const ReadOptions& options_;
  const Surroundings& surroundings_;
  SheetFile& source_;
  std::string title_;
  SheetChoice choice_;
  CutGuess guess_;
  std::vector<Rect> labels_;
  /// Whether full rows were taken for animations, with no sign that they are.
  bool mayWrap_ = false;
  /// Of the cut's animations.
  std::vector<std::string> names_;
};

}  // namespace

io::Result<void> cutImage(io::Image image, const ReadOptions& options,
                          const Surroundings& surroundings, SheetFile& source) {
  return ImageCutter(options, surroundings, source).run(std::move(image));
}

}  // namespace rexbox::sprite
