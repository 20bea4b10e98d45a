#include "runner/fairness/sampling.hpp"

#include <cmath>

namespace rexbox::analysis {
namespace {

constexpr std::size_t mostSingleSpeeds = 120;
constexpr std::size_t mostPairSpeeds = 24;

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

std::vector<double> speedsWithin(SpeedRange range, const std::vector<double>& hundredths,
                                 std::size_t most) {
  std::vector<double> speeds{range.low, range.high};
  for (const double each : hundredths) {
    if (range.contains(each / 100)) {
      speeds.push_back(each / 100);
    }
  }
  std::sort(speeds.begin(), speeds.end());
  speeds.erase(std::unique(speeds.begin(), speeds.end()), speeds.end());
  return thinned(std::move(speeds), most);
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
  return speedsWithin(range, hundredths, mostSingleSpeeds);
}

std::vector<double> pairSpeeds(SpeedRange range, double firstOffset, double secondOffset) {
  if (range.empty()) {
    return {};
  }
  std::vector<double> hundredths = hundredthsOfEachMove(range, firstOffset);
  for (const double edge : hundredthsOfEachMove(range, secondOffset)) {
    hundredths.push_back(edge);
  }
  return speedsWithin(range, hundredths, mostPairSpeeds);
}

}  // namespace rexbox::analysis
