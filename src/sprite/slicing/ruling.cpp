#include "sprite/slicing/ruling.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "sprite/slicing/background.hpp"
#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pieces.hpp"

namespace rexbox::sprite {
namespace {

/// Up to this `cut`, edges only graze the art.
constexpr double cleanCut = 0.08;
/// The least score of a ruling that is believed.
constexpr double minScore = 0.15;

bool isWhole(double number) {
  return number == std::floor(number);
}

/// Whether `part` goes into `whole` two or more times, with next to nothing left over.
bool divides(double part, double whole) {
  const double times = std::round(whole / part);
  return times >= 2 && std::abs((times * part) - whole) < 1;
}

}  // namespace

int Ruling::countWithin(int length) const {
  return std::max(1, static_cast<int>(((length - start) / pitch) + (2.0 / 3)));
}

Profile::Profile(const io::Image& image, const Rect& area, Axis axis)
    : image_(image),
      area_(area),
      axis_(axis),
      ink_(axis == Axis::Across ? area.width : area.height),
      joined_(ink_.size()),
      lastInk_(axis == Axis::Across ? area.height : area.width) {
  // Every pixel is a sample until there are too many. Then half of them go, and so on.
  constexpr std::size_t maxSamples = 12'000;
  std::uint32_t skip = 0;
  const auto isSampled = [&](const Sample& each) {
    const auto mixed = (static_cast<std::uint32_t>(each.along) * 2'654'435'761U) ^
                       (static_cast<std::uint32_t>(each.line) * 2'246'822'519U);
    return (((mixed ^ (mixed >> 15U)) * 3'266'489'917U >> 8U) & skip) == 0;
  };
  const bool across = axis == Axis::Across;
  for (int y = 0; y < area.height; ++y) {
    const io::Color* row = &image.at(area.x, area.y + y);
    for (int x = 0; x < area.width; ++x) {
      if (row[x].a < 128) {
        continue;
      }
      const Sample pixel{across ? x : y, across ? y : x, row[x]};
      ++ink_[pixel.along];
      joined_[pixel.along] += pixelAt(pixel.along - 1, pixel.line).a >= 128 ? 1 : 0;
      lastInk_[pixel.line] = pixel.along;
      if (isSampled(pixel)) {
        samples_.push_back(pixel);
      }
      if (samples_.size() > maxSamples) {
        skip = (2 * skip) + 1;
        std::erase_if(samples_, std::not_fn(isSampled));
      }
    }
  }
  const double sum = std::accumulate(joined_.begin(), joined_.end(), 1.0);
  double squares = 1;
  for (const double each : joined_) {
    squares += each * each;
  }
  usualCut_ = squares / sum;
}

io::Color Profile::pixelAt(int along, int line) const {
  if (along < 0 || along >= length()) {
    return {};
  }
  return axis_ == Axis::Across ? image_.at(area_.x + along, area_.y + line)
                               : image_.at(area_.x + line, area_.y + along);
}

double Profile::cutBy(const Ruling& ruling) const {
  const int count = ruling.countWithin(length());
  double cut = 0;
  for (int cell = 0; cell <= count; ++cell) {
    const int edge = ruling.edge(cell);
    cut += edge > 0 && edge < length() ? joined_[edge] : 0;
  }
  return cut / std::max(1, count - 1) / usualCut_;
}

double Profile::likenessAt(double shift, bool exactly) const {
  const auto step = static_cast<int>(roundHalfUp(shift));
  double alike = 0;
  double compared = 0;
  for (const Sample& sample : samples_) {
    // The last figure of a row has nothing after it to be like.
    if (sample.along + (step / 2) > lastInk_[sample.line] || sample.along + step >= length()) {
      continue;
    }
    ++compared;
    const io::Color next = pixelAt(sample.along + step, sample.line);
    if (exactly) {
      alike += next == sample.color ? 1 : 0;
    } else if (next.a >= 128) {
      alike += areAlike(next, sample.color) ? 1 : 0.5;
    }
  }
  return alike / std::max({compared, static_cast<double>(samples_.size()) / 4, 1.0});
}

double Profile::blankShare(const Ruling& ruling) const {
  std::vector<std::int64_t> amounts;
  for (int cell = 0; cell < ruling.countWithin(length()); ++cell) {
    const auto at = [&](int edge) { return ink_.begin() + std::clamp(edge, 0, length()); };
    amounts.push_back(
        std::accumulate(at(ruling.edge(cell)), at(ruling.edge(cell + 1)), std::int64_t{0}));
  }
  const std::int64_t little = std::ranges::max(amounts) / 40;
  const auto hasArt = [&](std::int64_t amount) { return amount > little; };
  const auto first = std::ranges::find_if(amounts, hasArt);
  const auto end = std::find_if(amounts.rbegin(), amounts.rend(), hasArt).base();
  if (end - first < 2) {
    return 1;
  }
  return 1 - (static_cast<double>(std::count_if(first, end, hasArt)) /
              static_cast<double>(end - first));
}

RulingFit Profile::fitOf(const Ruling& ruling) const {
  RulingFit fit{ruling, cutBy(ruling), likenessAt(ruling.pitch)};
  const double blanks = blankShare(ruling);
  if (fit.cut <= cleanCut) {
    // Figures that stand apart, one to a cell, count for something however unlike they are.
    fit.score = minScore + fit.likeness - (2 * fit.cut) - blanks;
    return fit;
  }
  // Figures that touch show only as a likeness that other distances lack. The bricks of a wall have
  // that too, but they are all the same.
  const bool isPattern = likenessAt(ruling.pitch, true) > 0.97;
  if (!isPattern && (ruling.countWithin(length()) > 2 || fit.cut < 0.25)) {
    const double between = std::max(likenessAt(ruling.pitch / 2), likenessAt(ruling.pitch * 2 / 3));
    fit.score = fit.likeness - between - (fit.cut / 8) - blanks;
  }
  return fit;
}

/// The rulings that divide the whole length evenly.
std::vector<RulingFit> Profile::evenFits() const {
  constexpr int minResizedCell = 24;
  constexpr double handicapOfResizing = 0.12;
  // Art that was resized fills its image, where art in cells of an odd size leaves a remainder.
  const int endOfInk = std::ranges::max(lastInk_);
  std::vector<RulingFit> fits;
  for (int count = 2; count <= length() / minCellSize; ++count) {
    const Ruling ruling{0, 1.0 * length() / count};
    if (isWhole(ruling.pitch)) {
      fits.push_back(fitOf(ruling));
    } else if (ruling.pitch >= minResizedCell && ruling.edge(count - 1) < endOfInk &&
               cutBy(ruling) <= 4 * cleanCut) {
      fits.push_back(fitOf(ruling));
      fits.back().score -= handicapOfResizing;
    }
  }
  return fits;
}

/// The rulings that leave a margin at either end, where no even one does as well.
std::vector<RulingFit> Profile::fitsWithMargins(const std::vector<RulingFit>& even) const {
  constexpr int maxPitch = 1024;
  constexpr double handicapOfMargins = 0.3;
  constexpr double handicapOfSpareEnd = 0.15;
  const int endOfInk = std::ranges::max(lastInk_);
  std::vector<RulingFit> fits;
  for (int pitch = minCellSize; pitch <= std::min(maxPitch, length() * 2 / 5); ++pitch) {
    const auto rival = std::ranges::find_if(even, [&](const RulingFit& each) {
      return each.cut <= cleanCut && each.score >= minScore &&
             std::abs(each.ruling.pitch - pitch) < 0.15 * pitch;
    });
    if (rival != even.end()) {
      // Cells with room to spare after them are as likely as resized art, or a blank last cell.
      const bool isWeak =
          !isWhole(rival->ruling.pitch) || endOfInk < length() - rival->ruling.pitch;
      // In wide cells, a pitch that is too large cuts nothing, and the figure only drifts.
      const bool mayDrift = rival->likeness < 0.5 && pitch < 0.97 * rival->ruling.pitch &&
                            endOfInk < rival->ruling.countWithin(length()) * pitch;
      if ((isWeak || mayDrift) && cutBy({0, 1.0 * pitch}) <= rival->cut) {
        fits.push_back(fitOf({0, 1.0 * pitch}));
        fits.back().score -= isWeak ? handicapOfSpareEnd : handicapOfMargins;
      }
      continue;
    }
    // The start nearest to the image's edge wins, unless another cuts less.
    Ruling best{0, 1.0 * pitch};
    double leastCut = cutBy(best);
    for (int away = 1; leastCut > cleanCut / 4 && away < pitch; ++away) {
      const Ruling moved{1.0 * (away % 2 == 0 ? -away / 2 : (away + 1) / 2), 1.0 * pitch};
      if (const double cut = cutBy(moved); cut < leastCut) {
        best = moved;
        leastCut = cut;
      }
    }
    if (leastCut <= cleanCut / 2) {
      fits.push_back(fitOf(best));
      fits.back().score -= handicapOfMargins;
    }
  }
  return fits;
}

std::optional<RulingFit> Profile::bestRuling() const {
  std::vector<RulingFit> fits = evenFits();
  std::ranges::copy(fitsWithMargins(fits), std::back_inserter(fits));
  std::erase_if(fits, [](const RulingFit& fit) { return fit.score < minScore; });
  if (fits.empty()) {
    return std::nullopt;
  }
  // A stride comes round every few frames, so a multiple of the true pitch may score highest.
  const RulingFit best = std::ranges::max(fits, {}, &RulingFit::score);
  RulingFit finest = best;
  for (const RulingFit& fit : fits) {
    // Half of a long strip is divided by many pitches, so one that cuts art must divide the finest.
    const Ruling& whole = fit.cut <= cleanCut ? best.ruling : finest.ruling;
    if (fit.ruling.pitch < finest.ruling.pitch && divides(fit.ruling.pitch, whole.pitch) &&
        fit.score >= 0.3 * best.score) {
      finest = fit;
    }
  }
  return finest;
}

bool Profile::bearsOut(double pitch, const std::optional<RulingFit>& own) const {
  const double count = std::round(length() / pitch);
  if (count < 1 || std::abs((count * pitch) - length()) > 0.005 * length()) {
    return false;
  }
  const double rival = own ? own->score : 0;
  if (count == 1) {
    return !own || own->cut > cleanCut || rival < 0.6;
  }
  const RulingFit fit = fitOf({0, length() / count});
  if (own && own->ruling == fit.ruling) {
    return true;
  }
  const bool isFiner = !own || pitch < own->ruling.pitch;
  if (isFiner) {
    return fit.cut <= std::max(0.3, own ? own->cut : 0) && blankShare(fit.ruling) < 0.34 &&
           (!own || divides(pitch, own->ruling.pitch) || fit.score > rival - 0.2);
  }
  return fit.cut <= cleanCut && (rival < 0.45 || fit.score > rival + 0.3);
}

std::optional<RulingFit> Profile::fitIfRepeats(double pitch) const {
  const RulingFit fit = fitOf({0, pitch});
  const bool repeats = fit.likeness > likenessAt(pitch / 2) + 0.1 && fit.likeness > 0.6;
  // Art that fills the image is a sheet, and no figure is five times as tall as its cell is wide.
  const bool isTooLong = length() >= 5 * pitch && fit.cut < 0.5 &&
                         10 * visibleBounds(image_, area_).area() > 9 * area_.area();
  return divides(pitch, length()) && (repeats || isTooLong) ? std::optional(fit) : std::nullopt;
}

bool Profile::takesCellsInPairs(const Ruling& ruling) const {
  const Ruling pairs{ruling.start, 2 * ruling.pitch};
  const double likeness = likenessAt(pairs.pitch);
  return cutBy(pairs) == 0 && cutBy(ruling) > 0 && likeness > 0.5 &&
         likenessAt(ruling.pitch) < likeness / 3;
}

std::vector<Span> Profile::figures() const {
  struct Stretch {
    Span span;
    std::int64_t ink = 0;
  };
  std::vector<Stretch> stretches;
  for (int at = 0; at < length(); ++at) {
    if (ink_[at] > 0 && (at == 0 || ink_[at - 1] == 0)) {
      stretches.push_back({{at, at}});
    }
    if (ink_[at] > 0) {
      stretches.back().span.end = at + 1;
      stretches.back().ink += ink_[at];
    }
  }
  std::vector<std::int64_t> inks(stretches.size());
  std::ranges::transform(stretches, inks.begin(), &Stretch::ink);
  const std::int64_t little = usualSizeOf(std::move(inks)) / (axis_ == Axis::Across ? 5 : 25);
  std::vector<Span> figures;
  for (const Stretch& each : stretches) {
    if (each.ink > little) {
      figures.push_back(each.span);
    }
  }
  for (const Stretch& each : stretches) {
    Span& nearest = *std::ranges::min_element(figures, {}, [&](const Span& figure) {
      return std::max(figure.first - each.span.end, each.span.first - figure.end);
    });
    nearest = {std::min(nearest.first, each.span.first), std::max(nearest.end, each.span.end)};
  }
  return figures;
}

}  // namespace rexbox::sprite
