#include "runner/pack/model/fields.hpp"

#include <cmath>
#include <limits>

#include "runner/pack/model/schemas.hpp"

namespace rexbox::pack {

namespace {

template <class T>
json::Value toValue(const T& field) {
  if constexpr (std::is_enum_v<T>) {
    return nameOf(field);
  } else if constexpr (std::is_same_v<T, double>) {
    return std::isinf(field) ? json::Value() : json::plainNumber(field);
  } else if constexpr (std::is_same_v<T, io::Color>) {
    return field.a == 0 ? json::Value() : io::hexOf(field);
  } else if constexpr (std::is_same_v<T, std::vector<int>>) {
    if (field.empty()) {
      return {};
    }
    return field.size() == 1 ? json::Value(field.front()) : json::Array(field.begin(), field.end());
  } else {
    return field;
  }
}

template <class T>
void fromValue(const json::Value& value, T& field) {
  if constexpr (std::is_enum_v<T>) {
    field = json::sameName(value.text(), nameOf(T{0})) ? T{0} : T{1};
  } else if constexpr (std::is_same_v<T, double>) {
    field = value.isNull() ? std::numeric_limits<double>::infinity() : value.number();
  } else if constexpr (std::is_same_v<T, io::Color>) {
    field = io::parseColor(value.text()).value_or(io::Color{});
  } else if constexpr (std::is_same_v<T, std::vector<int>>) {
    field = value.isNumber() ? std::vector{value.integer()} : std::vector<int>{};
    for (const json::Value& item : value.items()) {
      field.push_back(item.rejected ? 0 : item.integer());
    }
  } else {
    field = value.isBool() ? value.flag() : value.integer();
  }
}

}  // namespace

template <class Owner>
json::Value Field<Owner>::get(const Owner& owner) const {
  return std::visit([&](auto each) { return toValue(owner.*each); }, member);
}

template <class Owner>
void Field<Owner>::set(Owner& owner, const json::Value& value) const {
  std::visit([&](auto each) { fromValue(value, owner.*each); }, member);
}

FieldInfo fieldInfo(Section section, std::string_view key) {
  const json::Schema* schema = schemaOf(section).property(key);
  if (schema == nullptr) {
    return {};
  }
  const json::Value& source = schema->source;
  const bool mayBeNever = schema->minimum && schema->types.back() == "null";
  return {source["title"].text(),
          source["description"].text(),
          source["x-unit"].text(),
          schema->minimum.value_or(0),
          schema->maximum.value_or(0),
          mayBeNever ? std::numeric_limits<double>::infinity() : source["default"].number(),
          schema->choices};
}

template <>
const std::vector<Field<sim::Rules>>& fieldsOf() {
  using Owner = sim::Rules;
  static const std::vector<Field<Owner>> fields{
      {"speed", &Owner::speed},
      {"maxSpeed", &Owner::maxSpeed},
      {"acceleration", &Owner::acceleration},
      {"clearTime", &Owner::clearTime},
      {"gapCoefficient", &Owner::gapCoefficient},
      {"maxGapCoefficient", &Owner::maxGapCoefficient},
      {"maxObstacleLength", &Owner::maxObstacleLength},
      {"maxObstacleDuplication", &Owner::maxObstacleDuplication},
      {.key = "finish", .member = &Owner::finish, .firstFormat = 2},
      {.key = "lives", .member = &Owner::lives, .firstFormat = 3},
      {.key = "maxLives", .member = &Owner::maxLives, .firstFormat = 3},
      {.key = "grace", .member = &Owner::grace, .firstFormat = 3},
      {.key = "fallCosts", .member = &Owner::fallCosts, .firstFormat = 3},
      {"invertDistance", &Owner::invertDistance, false}};
  return fields;
}

template <>
const std::vector<Field<TrexDef>>& fieldsOf() {
  using Owner = TrexDef;
  static const std::vector<Field<Owner>> fields{
      {"width", &Owner::width},
      {"height", &Owner::height},
      {"widthDuck", &Owner::widthDuck, false},
      {"startXPos", &Owner::startXPos},
      {"gravity", &Owner::gravity},
      {"initialJumpVelocity", &Owner::initialJumpVelocity},
      {"dropVelocity", &Owner::dropVelocity},
      {"minJumpHeight", &Owner::minJumpHeight},
      {"maxJumpHeight", &Owner::maxJumpHeight},
      {"speedDropCoefficient", &Owner::speedDropCoefficient},
      {.key = "airJumps", .member = &Owner::airJumps, .firstFormat = 2},
      {.key = "attackCooldown", .member = &Owner::attackCooldown, .firstFormat = 3},
      {"returnSpeed", &Owner::returnSpeed},
      {"outerBox", &Owner::outerBox}};
  return fields;
}

template <>
const std::vector<Field<ObstacleDef>>& fieldsOf() {
  using Owner = ObstacleDef;
  static const std::vector<Field<Owner>> fields{
      {"width", &Owner::width},
      {"height", &Owner::height},
      {"multipleSpeed", &Owner::multipleSpeed},
      {"minGap", &Owner::minGap},
      {"minSpeed", &Owner::minSpeed},
      {"speedOffset", &Owner::speedOffset},
      {"weight", &Owner::weight},
      {"outerBox", &Owner::outerBox},
      {"grouping", &Owner::grouping},
      {"stompScore", &Owner::stompScore},
      {"bounceVelocity", &Owner::bounceVelocity},
      {"pickupScore", &Owner::pickupScore},
      {"numFrames", &Owner::numFrames, false},
      {"frameRate", &Owner::frameRate, false},
      {"yPos", &Owner::yPos},
      {.key = "gives", .member = &Owner::gives, .firstFormat = 3},
      {.key = "gap", .member = &Owner::gap, .firstFormat = 3}};
  return fields;
}

template <>
const std::vector<Field<PatternDef>>& fieldsOf() {
  using Owner = PatternDef;
  static const std::vector<Field<Owner>> fields{
      {"weight", &Owner::weight},
      {"minSpeed", &Owner::minSpeed},
      {"minGap", &Owner::minGap},
      {.key = "gap", .member = &Owner::gap, .firstFormat = 3}};
  return fields;
}

template <>
const std::vector<Field<Scenery>>& fieldsOf() {
  using Owner = Scenery;
  static const std::vector<Field<Owner>> fields{
      {"sky", &Owner::sky}, {"soil", &Owner::soil}, {"ink", &Owner::ink}};
  return fields;
}

template <>
const std::vector<Field<Layer>>& fieldsOf() {
  using Owner = Layer;
  static const std::vector<Field<Owner>> fields{{"y", &Owner::y}, {"parallax", &Owner::parallax}};
  return fields;
}

template <>
const std::vector<Field<Clouds>>& fieldsOf() {
  using Owner = Clouds;
  static const std::vector<Field<Owner>> fields{{"count", &Owner::count},
                                                {"minY", &Owner::minY},
                                                {"maxY", &Owner::maxY},
                                                {"parallax", &Owner::parallax}};
  return fields;
}

template <>
const std::vector<Field<Night>>& fieldsOf() {
  using Owner = Night;
  static const std::vector<Field<Owner>> fields{{"duration", &Owner::duration},
                                                {"invert", &Owner::invert},
                                                {"sky", &Owner::sky},
                                                {"ink", &Owner::ink},
                                                {"tint", &Owner::tint}};
  return fields;
}

template struct Field<sim::Rules>;
template struct Field<TrexDef>;
template struct Field<ObstacleDef>;
template struct Field<PatternDef>;
template struct Field<Scenery>;
template struct Field<Layer>;
template struct Field<Clouds>;
template struct Field<Night>;

}  // namespace rexbox::pack
