#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "runner/exchange/target.hpp"
#include "sprite/slicing/align.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

/// Where the pieces of one layout start, in image pixels. The 2x ones are not twice the 1x ones.
struct SheetLayout {
  Layout layout;
  int scale;
  int width;
  int height;
  int text;
  int trex;
  /// From `trex`.
  int duck;
};

constexpr std::array<SheetLayout, 7> plans{{{Layout::A, 1, 1204, 68, 484, 677, 264},
                                            {Layout::B, 1, 1233, 68, 655, 848, 264},
                                            {Layout::C, 1, 1233, 100, 655, 848, 264},
                                            {Layout::A, 2, 2404, 130, 954, 1338, 528},
                                            {Layout::B, 2, 2441, 130, 1294, 1678, 525},
                                            {Layout::B, 2, 2446, 130, 1294, 1678, 528},
                                            {Layout::C, 2, 2446, 194, 1294, 1678, 528}}};

/// How a plan lies on the image.
struct Placement {
  SheetLayout plan;
  /// The whole sheet was resized by this factor.
  double zoom = 1;
  int shiftX = 0;
  int shiftY = 0;

  int zoomed(int length) const { return static_cast<int>(length * zoom); }
  int scale() const { return zoomed(plan.scale); }
  int width() const { return zoomed(plan.width); }
  int height() const { return zoomed(plan.height); }
};

struct Piece {
  std::string name;
  Target target;
  std::vector<Rect> rects;
  /// By frame, or empty.
  std::vector<double> durations;
};

std::vector<Piece> piecesOf(const Placement& placement) {
  const SheetLayout& plan = placement.plan;
  const int scale = plan.scale;
  const auto pick = [&](int at1x, int at2x) { return scale == 1 ? at1x : at2x; };
  // Frames of one size at these distances from an origin. Only the origin is in image pixels.
  const auto row = [&](int x, int y, int width, int height, const std::vector<int>& offsets = {0}) {
    std::vector<Rect> rects;
    rects.reserve(offsets.size());
    for (const int offset : offsets) {
      rects.push_back({placement.zoomed(x + (offset * scale)) + placement.shiftX,
                       placement.zoomed(y) + placement.shiftY, width * placement.scale(),
                       height * placement.scale()});
    }
    return rects;
  };
  const auto trex = [&](sim::Pose pose, std::vector<Rect> rects, std::vector<double> times) {
    return Piece{"trex-" + json::folded(nameOf(pose)), Target::trex(pose), std::move(rects),
                 std::move(times)};
  };
  std::vector<Piece> pieces{
      trex(sim::Pose::Running, row(plan.trex, 2, 44, 47, {88, 132}), {83.33, 83.33}),
      trex(sim::Pose::Jumping, row(plan.trex, 2, 44, 47), {}),
      trex(sim::Pose::Ducking, row(plan.trex + plan.duck, 2, 59, 47, {0, 59}), {125, 125}),
      trex(sim::Pose::Waiting, row(plan.trex, 2, 44, 47, {0, 44}), {2600, 150}),
      trex(sim::Pose::Crashed, row(plan.trex, 2, 44, 47, {220}), {})};
  const auto cacti = [&](const std::string& name, const char* type, int x, int width, int height) {
    for (int size = 1; size <= 3; ++size) {
      pieces.push_back({size == 1 ? name : fmt::format("{}-{}", name, size),
                        Target::obstacle(type, size),
                        row(x, 2, width * size, height, {width * size * (size - 1) / 2})});
    }
  };
  cacti("cactus-small", "CACTUS_SMALL", pick(228, 446), 17, 35);
  cacti("cactus-large", "CACTUS_LARGE", pick(332, 652), 25, 50);
  pieces.push_back(
      {"pterodactyl", Target::obstacle("PTERODACTYL"), row(pick(134, 260), 2, 46, 40, {0, 46})});

  std::vector<Rect> moon;
  std::vector<Rect> stars;
  if (plan.layout != Layout::A) {
    moon = row(pick(484, 954), 2, 20, 40, {140, 120, 100, 60, 40, 20, 0});
    moon[3].width *= 2;
    for (int star = 0; star < 3; ++star) {
      stars.push_back(row(pick(645, 1276), 2 + (9 * star * scale), 9, 9).front());
    }
  }
  pieces.push_back({"ground", {Slot::Ground}, row(2, pick(54, 104), 600, 12, {0, 600})});
  pieces.push_back({"clouds", {Slot::Clouds}, row(pick(86, 166), 2, 46, 14)});
  pieces.push_back({"moon", {Slot::Moon}, moon});
  pieces.push_back({"stars", {Slot::Stars}, stars});
  pieces.push_back({"digits",
                    {Slot::Digits},
                    row(plan.text, 2, 10, 13, {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110})});
  pieces.push_back({"game-over", {Slot::GameOver}, row(plan.text, 2 + (13 * scale), 191, 11)});
  // The last frame of the animated icon is the one at rest.
  pieces.push_back(
      {"restart",
       {Slot::Restart},
       plan.layout == Layout::C ? row(2, pick(68, 130), 36, 32, {7 * 36}) : row(2, 2, 36, 32)});
  return pieces;
}

/// In 1x pixels.
int misfitOf(const io::Image& image, const Placement& placement) {
  return (std::abs(image.width - placement.width()) + std::abs(image.height - placement.height())) /
         placement.scale();
}

/// The plans that the image's size suggests, best first.
std::vector<Placement> placementsBySize(const io::Image& image, const ReadOptions& options,
                                        Layout layout) {
  std::vector<Placement> found;
  for (const double zoom : {1, 2, 3, 4}) {
    for (const SheetLayout& plan : plans) {
      if (layout == Layout::Detect || layout == plan.layout) {
        found.push_back({plan, zoom});
      }
    }
  }
  const auto gap = [&](const Placement& placement) {
    const int scale = placement.scale();
    const int width = std::abs(image.width - placement.width());
    const int height = std::abs(image.height - placement.height());
    // An enlarged sheet is rare, so it needs a closer match.
    return std::pair(layout != Layout::Detect && options.scale && *options.scale != scale,
                     width + (2 * height) + (placement.zoom > 1 ? 4 * scale : 0));
  };
  std::iter_swap(found.begin(), std::ranges::min_element(found, {}, gap));
  const Placement best = found.front();
  std::erase_if(found, [&](const Placement& other) {
    return other.zoom != best.zoom || other.plan.scale != best.plan.scale ||
           other.plan.layout != best.plan.layout;
  });
  return found;
}

int cutsOf(const io::Image& art, const Placement& placement) {
  int cuts = 0;
  for (const Piece& piece : piecesOf(placement)) {
    cuts += cutsAlong(art, piece.rects);
  }
  return cuts;
}

/// On a sheet that was once stretched, pieces lie a little off their places. The T-rex and the
/// ground stay put, because where they stand within their frames matters more than a lost pixel.
bool followDrift(const io::Image& art, Piece& piece, int scale) {
  if (piece.target.slot == Slot::Trex || piece.target.slot == Slot::Ground) {
    return false;
  }
  bool moved = nudge(art, piece.rects, 3 * scale, scale);
  if (piece.target.slot == Slot::Digits) {
    for (Rect& digit : piece.rects) {
      moved = nudge(art, {&digit, 1}, scale, 0) || moved;
    }
  }
  return moved;
}

/// A sheet of the wrong size may have gained or lost pixels at the left or top. The art tells.
Placement aligned(const io::Image& art, const std::vector<Placement>& choices, bool anyLayout) {
  Placement best = choices.front();
  const int scale = best.scale();
  const int reach = 8 * scale;
  const int extraX = std::clamp(art.width - best.width(), -reach, reach);
  const int extraY = std::clamp(art.height - best.height(), -reach, reach);
  if (extraX == 0 && extraY == 0) {
    return best;
  }
  const int unshifted = cutsOf(art, best);
  int fewest = std::min(unshifted * 4 / 5, unshifted - (8 * scale));
  for (Placement trial : choices) {
    const int spareX = std::clamp(art.width - trial.width(), -reach, reach);
    for (int x = 0; x <= std::abs(spareX); ++x) {
      for (int y = 0; y <= std::abs(extraY); ++y) {
        trial.shiftX = spareX < 0 ? -x : x;
        trial.shiftY = extraY < 0 ? -y : y;
        if (const int cuts = cutsOf(art, trial); cuts < fewest) {
          fewest = cuts;
          best = trial;
        }
      }
    }
  }
  // A 2x sheet at half its size is close to a 1x one, but its pieces lie elsewhere.
  for (const SheetLayout& plan : plans) {
    const Placement halved{plan, 0.5};
    // Its width tells, since room may have been added below.
    const bool fits =
        std::abs(art.width - halved.width()) <= 1 && art.height >= halved.height() - 1;
    if (plan.scale == 2 && (anyLayout || plan.layout == best.plan.layout) && fits &&
        cutsOf(art, halved) <
            cutsOf(art, best) + (misfitOf(art, halved) < misfitOf(art, best) ? 1 : 0)) {
      best = halved;
    }
  }
  return best;
}

/// The number of frames, if the art is surely made of even cells, and otherwise 1.
int evenCellsIn(const io::Image& art) {
  const CutGuess guess = guessCut(art);
  return guess.isSure && guess.cut.lattice ? static_cast<int>(guess.cut.cells.size()) : 1;
}

/// Size alone would also claim a strip of nineteen 64-pixel frames.
bool looksLikeSheet(const io::Image& art, const Placement& placement) {
  constexpr int surely = 2;
  constexpr int atMost = 40;
  constexpr int minStripFrames = 6;
  const int misfit = misfitOf(art, placement);
  if (misfit <= surely || misfit > atMost) {
    return misfit <= surely;
  }
  return evenCellsIn(art) < minStripFrames;
}

Candidate cutPiece(const io::Image& image, const Piece& piece, int scale,
                   std::optional<io::Color> background) {
  Candidate candidate{{.name = piece.name}, piece.target};
  candidate.scale = scale;
  candidate.scaleIsFixed = true;
  candidate.isReskin = true;
  for (std::size_t index = 0; index < piece.rects.size(); ++index) {
    io::Image pixels = cropped(image, piece.rects[index]);
    if (background) {
      const bool everywhere = piece.target.isScenery() || isChromaKey(*background);
      removeBackground(pixels, *background, everywhere ? Keying::Everywhere : Keying::FromEdges);
    }
    candidate.canvasWidth = std::max(candidate.canvasWidth, pixels.width);
    candidate.canvasHeight = std::max(candidate.canvasHeight, pixels.height);
    candidate.frames.push_back(frameOf(std::move(pixels)));
    if (!piece.durations.empty()) {
      candidate.frames.back().duration = piece.durations[index];
    }
  }
  if (piece.rects.empty()) {
    candidate.frames.push_back(frameOf(io::Image(1, 1)));
    candidate.canvasWidth = candidate.canvasHeight = 1;
  }
  candidate.hasArt = !visibleBounds(candidate).empty();
  if (!candidate.hasArt) {
    candidate.notes.emplace_back("the sheet has no art for it");
  }
  if (piece.name == "pterodactyl") {
    // For a pack that has no pterodactyl to inherit these from.
    candidate.tuning =
        json::object({{"numbers", json::object({{"minSpeed", 8.5}, {"frameRate", 1000.0 / 6}})},
                      {"yPos", json::Array{100, 75, 50}}});
  }
  return candidate;
}

/// Whether the ground's line runs where the layout has it, which no strip of frames has.
bool hasGroundLine(const io::Image& art, const Placement& placement) {
  const std::vector<Piece> pieces = piecesOf(placement);
  const Rect ground = std::ranges::find(pieces, "ground", &Piece::name)->rects.front();
  int inked = 0;
  for (int x = ground.x; x < ground.x + (2 * ground.width); ++x) {
    inked += visibleBounds(art, {x, ground.y, 1, ground.height}).empty() ? 0 : 1;
  }
  return inked * 10 >= 2 * ground.width * 9;
}

/// The plans whose proportions a sheet has that was resized by some odd factor.
std::vector<Placement> placementsByShape(const io::Image& image, Layout layout) {
  std::vector<Placement> found;
  for (const SheetLayout& plan : plans) {
    const double zoom = 1.0 * image.width / plan.width;
    if ((layout == Layout::Detect || layout == plan.layout) && zoom > 0.3 && zoom < 1.5 &&
        std::abs(image.height - (plan.height * zoom)) <= 1.5) {
      found.push_back({plan});
    }
  }
  return found;
}

/// The one at whose size the art is cut least, if that is less than `cutsNow`.
std::optional<Placement> bestResized(const io::Image& art, const std::vector<Placement>& choices,
                                     int cutsNow) {
  std::optional<Placement> best;
  for (const Placement& choice : choices) {
    const io::Image restored = resized(art, choice.width(), choice.height());
    if (const int cuts = cutsOf(restored, choice) / choice.scale();
        cuts < cutsNow && hasGroundLine(restored, choice)) {
      best = choice;
      cutsNow = cuts;
    }
  }
  return best;
}

}  // namespace

bool readChromeSheet(const io::Image& given, const ReadOptions& options, Layout layout,
                     Source& source) {
  constexpr int farTooDifferent = 100;
  const std::vector<Placement> choices = placementsBySize(given, options, layout);
  const bool detect = layout == Layout::Detect;
  const int misfit = misfitOf(given, choices.front());
  const std::vector<Placement> shapes =
      misfit > 2 ? placementsByShape(given, layout) : std::vector<Placement>{};
  if (detect && misfit > farTooDifferent && shapes.empty()) {
    return false;
  }
  std::optional<io::Color> background = options.background;
  if (!background && !options.keepBackground) {
    background = detectBackground(given);
  }
  io::Image art = given;
  if (background) {
    removeBackground(art, *background, Keying::Everywhere);
  }
  const bool isNear = detect ? looksLikeSheet(art, choices.front()) : misfit <= farTooDifferent;
  Placement placement = aligned(art, choices, detect);
  int cutsToBeat = INT32_MAX;
  if (isNear) {
    cutsToBeat = placement.zoom < 1 ? 0 : cutsOf(art, placement) / placement.scale();
  }
  const std::optional<Placement> restored = bestResized(art, shapes, cutsToBeat);
  if (detect && !isNear && (!restored || evenCellsIn(art) > 1)) {
    return false;
  }
  if (restored) {
    placement = *restored;
    art = resized(art, placement.width(), placement.height());
  }
  const io::Image image = restored ? resized(given, placement.width(), placement.height()) : given;
  const SheetLayout& plan = placement.plan;
  const int scale = placement.scale();

  source.description =
      fmt::format("Chrome sheet, layout {} at {}x",
                  "ABC"[static_cast<int>(plan.layout) - static_cast<int>(Layout::A)], scale);
  std::vector<std::string> drifted;
  for (Piece& piece : piecesOf(placement)) {
    if (followDrift(art, piece, scale)) {
      drifted.push_back(piece.name);
    }
    source.candidates.push_back(cutPiece(image, piece, scale, background));
  }
  if (!drifted.empty()) {
    source.notes.push_back(fmt::format("found a few pixels off their places, and cut there: {}",
                                       fmt::join(drifted, ", ")));
  }
  source.backdrop = backdropOf(source, background);

  if (restored || placement.zoom < 1) {
    source.notes.push_back(fmt::format(
        "the sheet is {} x {}, and was read as a {}x sheet of {} x {} that has been {}; {} takes "
        "it as a plain image",
        given.width, given.height, plan.scale, plan.width, plan.height,
        given.width < plan.width ? "shrunk" : "enlarged",
        options.howTo(ImportChoice::NoChromeSheet)));
  } else if (image.width != placement.width() || image.height != placement.height()) {
    source.notes.push_back(
        fmt::format("the sheet is {} x {} where the layout has {} x {}; it was read from ({}, {}). "
                    "If the pieces look wrong, name the layout with {}",
                    image.width, image.height, placement.width(), placement.height(),
                    placement.shiftX, placement.shiftY, options.howTo(ImportChoice::ChromeLayout)));
  }
  if (background) {
    source.notes.push_back(fmt::format("the background {} was made transparent{}; {} leaves it",
                                       io::hexOf(*background),
                                       source.backdrop->painted ? " and became the sky" : "",
                                       options.howTo(ImportChoice::KeepBackground)));
  } else if (!options.keepBackground && isOpaque(image)) {
    source.notes.emplace_back(
        "the background is opaque but not of one colour, so it stays behind each piece. Erase it "
        "in a paint program");
  }
  if (options.scale && *options.scale != scale) {
    source.notes.push_back(
        fmt::format("the scale {} was ignored: the layout decides it, and "
                    "only a named layout can be read at another",
                    *options.scale));
  }
  return true;
}

}  // namespace rexbox::exchange
