#include "pack/fields.hpp"

#include <limits>

#include "pack/schemas.hpp"

namespace rexbox::pack {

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
          mayBeNever ? std::numeric_limits<double>::infinity() : source["default"].number()};
}

std::span<const Field<sim::Rules>> ruleFields() {
  using sim::Rules;
  static const std::vector<Field<Rules>> fields{
      {"speed", nullptr, &Rules::speed},
      {"maxSpeed", nullptr, &Rules::maxSpeed},
      {"acceleration", nullptr, &Rules::acceleration},
      {"clearTime", nullptr, &Rules::clearTime},
      {"gapCoefficient", nullptr, &Rules::gapCoefficient},
      {"maxGapCoefficient", nullptr, &Rules::maxGapCoefficient},
      {"maxObstacleLength", &Rules::maxObstacleLength},
      {"maxObstacleDuplication", &Rules::maxObstacleDuplication},
      {"invertDistance", &Rules::invertDistance}};
  return fields;
}

std::span<const Field<TrexDef>> trexFields() {
  static const std::vector<Field<TrexDef>> fields{
      {"width", &TrexDef::width},
      {"height", &TrexDef::height},
      {"widthDuck", &TrexDef::widthDuck},
      {"startXPos", &TrexDef::startXPos},
      {"gravity", nullptr, &TrexDef::gravity},
      {"initialJumpVelocity", nullptr, &TrexDef::initialJumpVelocity},
      {"dropVelocity", nullptr, &TrexDef::dropVelocity},
      {"minJumpHeight", &TrexDef::minJumpHeight},
      {"maxJumpHeight", &TrexDef::maxJumpHeight},
      {"speedDropCoefficient", nullptr, &TrexDef::speedDropCoefficient},
      {"returnSpeed", &TrexDef::returnSpeed}};
  return fields;
}

std::span<const Field<ObstacleDef>> obstacleFields() {
  static const std::vector<Field<ObstacleDef>> fields{
      {"width", &ObstacleDef::width},
      {"height", &ObstacleDef::height},
      {"multipleSpeed", nullptr, &ObstacleDef::multipleSpeed},
      {"minGap", nullptr, &ObstacleDef::minGap},
      {"minSpeed", nullptr, &ObstacleDef::minSpeed},
      {"speedOffset", nullptr, &ObstacleDef::speedOffset},
      {"weight", &ObstacleDef::weight},
      {"stompScore", &ObstacleDef::stompScore},
      {"bounceVelocity", nullptr, &ObstacleDef::bounceVelocity},
      {"pickupScore", &ObstacleDef::pickupScore},
      {"numFrames", &ObstacleDef::numFrames},
      {"frameRate", nullptr, &ObstacleDef::frameRate}};
  return fields;
}

}  // namespace rexbox::pack
