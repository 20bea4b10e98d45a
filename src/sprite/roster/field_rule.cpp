#include "sprite/roster/field_rule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/io/pattern.hpp"

namespace rexbox::sprite {
namespace {

/// What a keyword's value is.
enum class Takes : std::uint8_t { Anything, Number, List, Type, Pattern, Rule, Rules, NamedRules };

const std::map<std::string, Takes>& ruleKeywords() {
  static const std::map<std::string, Takes> all{{"type", Takes::Type},
                                                {"enum", Takes::List},
                                                {"const", Takes::Anything},
                                                {"minimum", Takes::Number},
                                                {"maximum", Takes::Number},
                                                {"exclusiveMinimum", Takes::Number},
                                                {"exclusiveMaximum", Takes::Number},
                                                {"multipleOf", Takes::Number},
                                                {"minLength", Takes::Number},
                                                {"maxLength", Takes::Number},
                                                {"pattern", Takes::Pattern},
                                                {"items", Takes::Rule},
                                                {"minItems", Takes::Number},
                                                {"maxItems", Takes::Number},
                                                {"properties", Takes::NamedRules},
                                                {"required", Takes::List},
                                                {"additionalProperties", Takes::Rule},
                                                {"anyOf", Takes::Rules},
                                                {"default", Takes::Anything},
                                                {"title", Takes::Anything},
                                                {"description", Takes::Anything},
                                                {"examples", Takes::Anything},
                                                {"$comment", Takes::Anything}};
  return all;
}

struct ValueType {
  const char* name;
  const char* inWords;
  bool (json::Value::*test)() const;
};
constexpr std::array valueTypes{ValueType{"number", "a number", &json::Value::isNumber},
                                ValueType{"integer", "a whole number", &json::Value::isWhole},
                                ValueType{"string", "text", &json::Value::isString},
                                ValueType{"boolean", "true or false", &json::Value::isBool},
                                ValueType{"array", "a list", &json::Value::isArray},
                                ValueType{"object", "an object", &json::Value::isObject},
                                ValueType{"null", "null", &json::Value::isNull}};

/// Null for an unknown name.
const ValueType* valueTypeCalled(const std::string& name) {
  for (const ValueType& type : valueTypes) {
    if (name == type.name) {
      return &type;
    }
  }
  return nullptr;
}

/// Nothing if the pattern is broken. The library's matching is recursive, so long text never fits.
std::optional<bool> matchesPattern(const std::string& pattern, const std::string& text) {
  constexpr std::size_t longest = 500;
  if (pattern.size() > longest) {
    return std::nullopt;
  }
  const io::Pattern compiled(pattern);
  if (!compiled.isValid()) {
    return std::nullopt;
  }
  return text.size() <= longest && compiled.findIn(text);
}

/// What the keyword's value would have to be. Empty if it is that.
std::string unmetKind(Takes takes, const json::Value& value) {
  if (takes == Takes::Number && !value.isNumber()) {
    return "a number";
  }
  if ((takes == Takes::List || takes == Takes::Rules) && !value.isArray()) {
    return "a list";
  }
  if (takes == Takes::NamedRules && !value.isObject()) {
    return "an object";
  }
  if (takes == Takes::Type &&
      (value.texts().empty() || !std::ranges::all_of(value.texts(), valueTypeCalled))) {
    return R"("number", "integer", "string", "boolean", "array", "object" or "null")";
  }
  if (takes == Takes::Pattern && (!value.isString() || !matchesPattern(value.text(), ""))) {
    return "a regular expression";
  }
  return {};
}

/// The least and the most that two keywords allow of some amount.
std::string unmetBounds(const json::Value& rule, const char* least, const char* most, double amount,
                        const char* unit) {
  if (const json::Value* bound = exactly(rule, least);
      bound != nullptr && amount < bound->number()) {
    return fmt::format("at least {}{}", bound->number(), unit);
  }
  if (const json::Value* bound = exactly(rule, most);
      bound != nullptr && amount > bound->number()) {
    return fmt::format("at most {}{}", bound->number(), unit);
  }
  return {};
}

std::string unmetByNumber(const json::Value& rule, double number) {
  if (const json::Value& bound = rule["exclusiveMinimum"];
      bound.isNumber() && number <= bound.number()) {
    return fmt::format("more than {}", bound.number());
  }
  if (const json::Value& bound = rule["exclusiveMaximum"];
      bound.isNumber() && number >= bound.number()) {
    return fmt::format("less than {}", bound.number());
  }
  if (const double step = rule["multipleOf"].number();
      step > 0 && std::abs(std::remainder(number, step)) > 1e-9 * step) {
    return fmt::format("a multiple of {}", step);
  }
  return unmetBounds(rule, "minimum", "maximum", number, "");
}

std::string unmetByText(const json::Value& rule, const std::string& text) {
  if (const json::Value& pattern = rule["pattern"];
      pattern.isString() && matchesPattern(pattern.text(), text) == false) {
    return fmt::format("text that matches {}", json::oneLine(pattern));
  }
  const auto characters =
      std::ranges::count_if(text, [](unsigned char each) { return (each & 0xC0U) != 0x80; });
  return unmetBounds(rule, "minLength", "maxLength", static_cast<double>(characters),
                     " characters long");
}

std::string unmetByList(const json::Value& rule, const json::Array& items) {
  for (const json::Value& item : items) {
    if (const std::string demand = unmetDemand(rule["items"], item); !demand.empty()) {
      return "a list in which each item is " + demand;
    }
  }
  return unmetBounds(rule, "minItems", "maxItems", static_cast<double>(items.size()),
                     " items long");
}

std::string unmetByObject(const json::Value& rule, const json::Value& object) {
  for (const std::string& key : rule["required"].texts()) {
    if (exactly(object, key) == nullptr) {
      return fmt::format("an object with `{}`", key);
    }
  }
  for (const json::Member& member : object.members()) {
    const json::Value* own = exactly(rule["properties"], member.key);
    if (const std::string demand =
            unmetDemand(own != nullptr ? *own : rule["additionalProperties"], member.value);
        !demand.empty()) {
      return fmt::format("an object whose `{}` is {}", member.key, demand);
    }
  }
  return {};
}

/// Of the keywords that list alternatives, the first that the value meets none of.
std::string unmetChoice(const json::Value& rule, const json::Value& value) {
  std::vector<std::string> demands;
  for (const std::string& name : rule["type"].texts()) {
    const ValueType* type = valueTypeCalled(name);
    demands.emplace_back(type == nullptr || (value.*type->test)() ? "" : type->inWords);
  }
  const auto isUnmet = [&] { return !demands.empty() && std::ranges::count(demands, "") == 0; };
  if (!isUnmet()) {
    demands.clear();
    for (const json::Value& choice : rule["enum"].items()) {
      demands.push_back(choice == value ? "" : json::oneLine(choice));
    }
  }
  if (!isUnmet()) {
    demands.clear();
    for (const json::Value& alternative : rule["anyOf"].items()) {
      demands.push_back(unmetDemand(alternative, value));
    }
  }
  return isUnmet() ? fmt::format("{}", fmt::join(demands, " or ")) : "";
}

}  // namespace

const json::Value* exactly(const json::Value& object, std::string_view key) {
  const auto found = std::ranges::find(object.members(), key, &json::Member::key);
  return found == object.members().end() ? nullptr : &found->value;
}

void checkFieldRule(const json::Document& document, const json::Value& rule,
                    json::Diagnostics& diagnostics) {
  const std::size_t before = diagnostics.size();
  const auto report = [&](std::uint32_t offset, std::string message, std::string remedy) {
    diagnostics.push_back(document.at(offset, json::Severity::Error, "bad-rule", std::move(message),
                                      std::move(remedy)));
  };
  if (!rule.isObject() && !rule.isBool()) {
    report(rule.offset, fmt::format("a field is described by an object, not {}", rule.typeName()),
           R"(Write something like {"type": "number", "minimum": 0}.)");
  }
  for (const auto& [keyword, value, offset] : rule.members()) {
    const auto known = ruleKeywords().find(keyword);
    if (known == ruleKeywords().end()) {
      std::vector<std::string> names;
      std::ranges::transform(ruleKeywords(), std::back_inserter(names),
                             [](const auto& each) { return each.first; });
      const std::string guess = json::closestName(keyword, names);
      if (!keyword.starts_with("x-")) {
        report(offset, fmt::format("Rexbox cannot apply the keyword `{}`", keyword),
               guess.empty() ? fmt::format("Use one of {}.", fmt::join(names, ", "))
                             : fmt::format("Write \"{}\".", guess));
      }
    } else if (const std::string kind = unmetKind(known->second, value); !kind.empty()) {
      report(value.offset, fmt::format("`{}` must be {}", keyword, kind), "Correct it.");
    } else if (known->second == Takes::Rule) {
      checkFieldRule(document, value, diagnostics);
    } else if (known->second == Takes::Rules || known->second == Takes::NamedRules) {
      for (const json::Value& item : value.items()) {
        checkFieldRule(document, item, diagnostics);
      }
      for (const json::Member& member : value.members()) {
        checkFieldRule(document, member.value, diagnostics);
      }
    }
  }
  const json::Value* usual = diagnostics.size() == before ? exactly(rule, "default") : nullptr;
  if (const std::string demand = usual != nullptr ? unmetDemand(rule, *usual) : "";
      !demand.empty()) {
    report(usual->offset, "the default must be " + demand, "Correct it, or the rule.");
  }
}

std::string unmetDemand(const json::Value& rule, const json::Value& value) {
  if (rule == json::Value(false)) {
    return "absent";
  }
  if (const json::Value* only = exactly(rule, "const"); only != nullptr && *only != value) {
    return json::oneLine(*only);
  }
  if (std::string demand = unmetChoice(rule, value); !demand.empty()) {
    return demand;
  }
  if (value.isNumber()) {
    return unmetByNumber(rule, value.number());
  }
  if (value.isString()) {
    return unmetByText(rule, value.text());
  }
  if (value.isArray()) {
    return unmetByList(rule, value.items());
  }
  return value.isObject() ? unmetByObject(rule, value) : "";
}

}  // namespace rexbox::sprite
