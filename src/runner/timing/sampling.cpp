#include "runner/timing/sampling.hpp"

#include <cmath>
#include <utility>

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxSingleSpeeds = 120;
constexpr std::size_t maxPairSpeeds = 24;

/// The slowest speeds, in hundredths, at which an obstacle moves each whole number of pixels.
std::vector<double> hundredthsOfEachMove(SpeedRange range, double speedOffset) {
  std::vector<double> found;
  const int last = sim::Motion(range.high, speedOffset).pace();
  for (int move = sim::Motion(range.low, speedOffset).pace() + 1; move <= last; ++move) {
    double hundredths = std::floor((move - speedOffset) * 100) - 1;
    while (sim::Motion(hundredths / 100, speedOffset).pace() < move) {
      ++hundredths;
    }
    found.push_back(hundredths);
  }
  return found;
}

std::vector<double> distinct(std::vector<double> speeds) {
  std::ranges::sort(speeds);
  speeds.erase(std::unique(speeds.begin(), speeds.end()), speeds.end());
  return speeds;
}

std::vector<double> speedsWithin(SpeedRange range, const std::vector<double>& hundredths,
                                 std::size_t maxCount) {
  std::vector<double> speeds{range.low, range.high};
  for (const double each : hundredths) {
    if (range.contains(each / 100)) {
      speeds.push_back(each / 100);
    }
  }
  return thinned(distinct(std::move(speeds)), maxCount);
}

}  // namespace

std::vector<double> singleSpeeds(SpeedRange range, double speedOffset) {
  if (range.empty()) {
    return {};
  }
  std::vector<double> hundredths;
  for (const double edge : hundredthsOfEachMove(range, speedOffset)) {
    hundredths.insert(hundredths.end(), {edge - 1, edge});
  }
  const auto stride =
      static_cast<std::int64_t>(std::ceil((range.high - range.low + 0.01) / 10)) * 10;
  const std::int64_t last = floorToInt(range.high * 100);
  for (std::int64_t at = floorToInt(range.low * 10) * 10; at <= last; at += stride) {
    hundredths.push_back(static_cast<double>(at));
  }
  return speedsWithin(range, hundredths, maxSingleSpeeds);
}

std::vector<double> pairSpeeds(SpeedRange range, double firstOffset, double secondOffset) {
  if (range.empty()) {
    return {};
  }
  std::vector<double> hundredths = hundredthsOfEachMove(range, firstOffset);
  std::ranges::copy(hundredthsOfEachMove(range, secondOffset), std::back_inserter(hundredths));
  return speedsWithin(range, hundredths, maxPairSpeeds);
}

std::vector<double> singleSpeeds(const sim::Game& game, const Variant& variant) {
  std::vector<double> speeds;
  for (int level = 0; level < std::ssize(game.levels()); ++level) {
    std::ranges::copy(singleSpeeds(speedsOf(game, variant, level), variant.speedOffset),
                      std::back_inserter(speeds));
  }
  return distinct(std::move(speeds));
}

bool canFollow(const sim::Game& game, int first, int second, double speed, int level) {
  return first != second || game.rules().maxObstacleDuplication != 1 ||
         !game.level(level).canSpawnAt(speed, first);
}

std::vector<double> pairSpeeds(const sim::Game& game, const Variant& first, const Variant& second) {
  std::vector<double> speeds;
  SpeedRange before = noSpeeds;
  for (int level = 0; level < std::ssize(game.levels()); ++level) {
    const SpeedRange leading = speedsOf(game, first, level);
    const SpeedRange following = speedsOf(game, second, level);
    std::vector<double> own =
        pairSpeeds(common(leading, following), first.speedOffset, second.speedOffset);
    if (const SpeedRange across = common(before, following); !across.empty()) {
      own.push_back(across.low);
    }
    before = leading;
    std::ranges::copy_if(own, std::back_inserter(speeds), [&](double speed) {
      return canFollow(game, first.type, second.type, speed, level);
    });
  }
  return distinct(std::move(speeds));
}

}  // namespace rexbox::analysis
