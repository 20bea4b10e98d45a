// The rules that a finished character suggests for the rest of its roster.

#include <map>

#include "sprite/roster/field_rule.hpp"
#include "sprite/roster/rules.hpp"

namespace rexbox::sprite {
namespace {

const char* schemaTypeOf(const json::Value& value) {
  if (value.isNumber()) {
    return "number";
  }
  if (value.isString()) {
    return "string";
  }
  if (value.isBool()) {
    return "boolean";
  }
  if (value.isArray()) {
    return "array";
  }
  return value.isObject() ? "object" : "null";
}

/// The commonest value is the default. Text with a few values is a choice among them.
json::Value ruleFitting(const json::Array& values) {
  constexpr std::size_t mostChoices = 8;
  std::map<std::string, int> votes;
  json::Array distinct;
  for (const json::Value& value : values) {
    if (votes[json::oneLine(value)]++ == 0) {
      distinct.push_back(value);
    }
  }
  const std::string_view type = schemaTypeOf(values.front());
  json::Value rule = json::Object{};
  if (std::ranges::all_of(distinct, [&](const auto& each) { return schemaTypeOf(each) == type; })) {
    if (type == "string" && distinct.size() > 1 && distinct.size() <= mostChoices) {
      rule.set("enum", distinct);
    } else {
      rule.set("type", type);
    }
    if (type == "number" && std::ranges::min(distinct, {}, &json::Value::number).number() >= 0) {
      rule.set("minimum", 0);
    }
  }
  rule.set("default", std::ranges::max(distinct, {}, [&](const json::Value& each) {
             return votes[json::oneLine(each)];
           }));
  return rule;
}

/// A rule for each key that all of this data has.
json::Object fieldsCommonTo(const std::vector<const json::Value*>& all) {
  json::Object fields;
  for (const json::Member& member : all.front()->members()) {
    json::Array values;
    for (const json::Value* data : all) {
      if (const json::Value* value = exactly(*data, member.key)) {
        values.push_back(*value);
      }
    }
    if (values.size() == all.size()) {
      fields.push_back({member.key, ruleFitting(values)});
    }
  }
  return fields;
}

}  // namespace

std::string rulesTextFor(const Character& character) {
  json::Array animations;
  std::map<std::string, int> framesWithPoint;
  std::map<Kind, std::vector<const json::Value*>> dataByRole;
  int frames = 0;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    animations.emplace_back(animation->name);
    for (const Frame& frame : animation->frames()) {
      ++frames;
      for (const NamedPoint& point : frame.points) {
        ++framesWithPoint[point.name];
      }
      for (const BoxDef& box : *frame.boxes) {
        dataByRole[box.kind].push_back(&box.data);
      }
    }
  }
  json::Array points;
  for (const auto& [name, count] : framesWithPoint) {
    if (count == frames) {
      points.emplace_back(name);
    }
  }
  json::Object boxData;
  for (const auto& [role, all] : dataByRole) {
    if (json::Object fields = fieldsCommonTo(all); !fields.empty()) {
      boxData.push_back({character.roleName(role), std::move(fields)});
    }
  }
  return json::format(json::object(
      {{"format", 1}, {"animations", animations}, {"points", points}, {"boxData", boxData}}));
}

}  // namespace rexbox::sprite
