#include <fmt/core.h>

#include <cmath>
#include <map>

#include "base/io/text.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "sprite/character/fighting.hpp"

namespace rexbox::editor {
namespace {

enum class TimeUnit : std::uint8_t { Milliseconds, Seconds, Ticks };

struct TypedDuration {
  double milliseconds = 0;
  bool isInTicks = false;
};

std::optional<TypedDuration> parseDuration(const std::string& text, bool inTicks) {
  // Players of fighting games write "3f" for three ticks.
  static const std::map<std::string, TimeUnit> units{
      {"m", TimeUnit::Milliseconds}, {"ms", TimeUnit::Milliseconds}, {"s", TimeUnit::Seconds},
      {"t", TimeUnit::Ticks},        {"tick", TimeUnit::Ticks},      {"ticks", TimeUnit::Ticks},
      {"f", TimeUnit::Ticks}};
  std::string plain = io::lowerCase(text);
  std::erase(plain, ' ');
  const std::size_t end = std::min(plain.find_first_not_of("0123456789."), plain.size());
  const json::Value number =
      json::valueOfText((plain.starts_with('.') ? "0" : "") + plain.substr(0, end));
  const std::string word = plain.substr(end);
  if (!number.isNumber() || (!word.empty() && !units.contains(word))) {
    return std::nullopt;
  }
  const TimeUnit usual = inTicks ? TimeUnit::Ticks : TimeUnit::Milliseconds;
  const TimeUnit unit = word.empty() ? usual : units.at(word);
  if (unit == TimeUnit::Ticks) {
    return TypedDuration{sprite::durationOfTicks(number.number()), true};
  }
  return TypedDuration{number.number() * (unit == TimeUnit::Seconds ? 1000 : 1), false};
}

/// The duration field that has the keyboard. Only one can have it.
struct DurationTyping {
  double before = 0;
  bool wasInTicks = false;
  bool isInvalid = false;
};

}  // namespace

std::string durationText(double milliseconds, bool inTicks) {
  const double amount = inTicks ? sprite::ticksIn(milliseconds) : milliseconds;
  const double rounded = std::round(amount * 100) / 100;
  if (!inTicks) {
    return fmt::format("{:.10g} ms", rounded);
  }
  return fmt::format("{:.10g} {}", rounded, rounded == 1 ? "tick" : "ticks");
}

Typed durationField(const char* id, double& milliseconds, bool& inTicks, const NumberStyle& style) {
  static DurationTyping typing;
  const float indent = style.prefix.empty() ? 0 : sizeOfText(style.prefix, Font::Small).x + px(8);
  std::string text = durationText(milliseconds, inTicks);
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {padding.x + indent, padding.y});
  const bool changed = textField(id, text);
  ImGui::PopStyleVar();
  const Bounds bounds = Bounds::ofItem();
  drawTextLeft(bounds, 7, style.prefix, ink::faint, Font::Small);
  if (ImGui::IsItemActivated()) {
    typing = {milliseconds, inTicks};
  }
  if (changed) {
    const std::optional<TypedDuration> typed = parseDuration(text, typing.wasInTicks);
    typing.isInvalid =
        !typed || typed->milliseconds < style.minimum || typed->milliseconds > style.maximum;
    milliseconds = typing.isInvalid ? typing.before : typed->milliseconds;
    inTicks = typing.isInvalid ? typing.wasInTicks : typed->isInTicks;
  }
  if (ImGui::IsItemActive() && typing.isInvalid) {
    roundOutline(bounds, ink::error, px(6));
  }
  if (!changed) {
    return Typed::Nothing;
  }
  return typing.isInvalid ? Typed::Invalid : Typed::Valid;
}

}  // namespace rexbox::editor
