// A field that the roster's rules describe, as the control that suits it.

#include <fmt/core.h>

#include "editor/character/model/character_edits.hpp"
#include "editor/character/panels/panels.hpp"
#include "sprite/roster/field_rule.hpp"

namespace rexbox::editor {
namespace {

std::optional<json::Value> drawChoice(const json::Array& choices, const json::Value* value) {
  std::vector<std::string> titles(choices.size());
  std::ranges::transform(choices, titles.begin(), textToEdit);
  auto chosen =
      static_cast<int>(value == nullptr ? std::ssize(choices)
                                        : std::ranges::find(choices, *value) - choices.begin());
  if (chosen == std::ssize(choices)) {
    titles.push_back(value == nullptr ? "Choose…" : textToEdit(*value));
  }
  if (dropdown("##ruled", titles, chosen) && chosen < std::ssize(choices)) {
    return choices[chosen];
  }
  return std::nullopt;
}

std::optional<json::Value> drawRuledNumber(const json::Value& rule, double number) {
  constexpr double unbounded = 1e15;
  const auto bound = [&](const char* keyword, double otherwise) {
    return rule[keyword].isNumber() ? rule[keyword].number() : otherwise;
  };
  const bool whole = rule["type"].text() == "integer" && number == std::floor(number);
  const NumberStyle style{bound("minimum", -unbounded), bound("maximum", unbounded), whole,
                          number == std::floor(number) ? 1 : 0.1F};
  return numberField("##ruled", number, style) ? std::optional(json::plainNumber(number))
                                               : std::nullopt;
}

/// Returns the value that the user has given, if any.
std::optional<json::Value> drawControlFor(const json::Value& rule, const json::Value* value) {
  const std::string& type = rule["type"].text();
  const json::Value* usual = sprite::exactly(rule, "default");
  if (value == nullptr && usual != nullptr) {
    const float width = ImGui::CalcItemWidth();
    const std::string title = fitted("Use " + textToEdit(*usual), width - px(20));
    return button(title + "##ruled", {.width = width}) ? std::optional(*usual) : std::nullopt;
  }
  if (rule["enum"].isArray() || type == "boolean") {
    return drawChoice(type == "boolean" ? json::Array{true, false} : rule["enum"].items(), value);
  }
  // A field that has the keyboard must not turn into another kind under the user's hands.
  const ImGuiID typedInto = ImGui::GetID("typed into");
  const bool isTypedInto = ImGui::GetStateStorage()->GetBool(typedInto);
  if ((type == "number" || type == "integer") && value != nullptr && value->isNumber() &&
      !isTypedInto) {
    return drawRuledNumber(rule, value->number());
  }
  std::string text;
  if (value != nullptr) {
    text = type == "string" && value->isString() ? value->text() : textToEdit(*value);
  }
  const bool changed = textField("##ruled", text, "Needed");
  ImGui::GetStateStorage()->SetBool(typedInto, ImGui::IsItemActive());
  if (!changed) {
    return std::nullopt;
  }
  return type == "string" ? json::Value(text) : json::valueOfText(text);
}

}  // namespace

void drawRuledField(CharacterWorkbench& bench, const DataOwner& owner, const json::Member& field) {
  const json::Value& rule = field.value;
  const json::Value* value = sprite::exactly(owner.dataIn(bench.shown), field.key);
  const std::string demand = value == nullptr ? "given" : sprite::unmetDemand(rule, *value);
  const float column = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()) / 2);
  ImGui::PushID(field.key.c_str());
  inlineLabel(fitted(rule["title"].isString() ? rule["title"].text() : field.key, column - px(8)),
              demand.empty() ? ink::text : ink::error);
  if (rule["description"].isString()) {
    tooltip(rule["description"].text());
  }
  ImGui::SameLine(column);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  if (const std::optional<json::Value> given = drawControlFor(rule, value)) {
    bench.document.amend("Set data", [&](Draft& draft) {
      owner.change(draft, [&](json::Value& data) { setKey(data, field.key, *given); });
    });
  }
  if (value != nullptr && !demand.empty()) {
    paragraph(fmt::format("It must be {}.", demand), ink::error, Font::Small);
  }
  ImGui::PopID();
}

}  // namespace rexbox::editor
