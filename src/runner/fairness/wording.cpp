#include "runner/fairness/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/io/text.hpp"

namespace rexbox::analysis {

std::string labelOf(const sim::Game& game, const Variant& variant) {
  const sim::ObstacleType& type = game.type(variant.type);
  std::string details = type.yPos.size() > 1 ? fmt::format("y {}", variant.y) : "";
  if (variant.speedOffset != 0) {
    details += fmt::format("{}{:+}", details.empty() ? "" : ", ", variant.speedOffset);
  }
  return type.name + (variant.size > 1 ? fmt::format(" x{}", variant.size) : "") +
         (details.empty() ? "" : fmt::format(" ({})", details));
}

std::string speedText(double speed) {
  return fmt::format("{}", std::round(speed * 1000) / 1000);
}

std::string describe(SpeedRange speeds) {
  return speeds.low == speeds.high
             ? fmt::format("speed {}", speedText(speeds.low))
             : fmt::format("speeds {} to {}", speedText(speeds.low), speedText(speeds.high));
}

std::string describe(const TimingWindow& window) {
  if (window.ticks == 0) {
    return window.safe ? "nothing" : (window.undecided ? "undecided" : "no plain action");
  }
  return fmt::format("{}{}, {} ({:.0f} ms)", nameOf(window.action),
                     window.actions > 1 ? fmt::format(" and {} more", window.actions - 1) : "",
                     io::counted(window.ticks, "tick"), window.milliseconds());
}

std::string describe(const Remedy& remedy) {
  std::string value = json::format(remedy.value);
  value.pop_back();
  return fmt::format("`{}` {} {}", remedy.field, value,
                     remedy.type.empty() ? "in `rules`" : "on " + remedy.type);
}

}  // namespace rexbox::analysis
