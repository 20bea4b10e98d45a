#include "runner/fairness/remedies.hpp"

#include <cmath>

#include "runner/pack/model/fields.hpp"

namespace rexbox::analysis {
namespace {

/// Returns false, changing nothing, for a value that the schemas would refuse.
template <class Owner>
bool setField(pack::Section section, const char* key, const json::Value& value, Owner& owner) {
  const pack::FieldInfo info = fieldInfo(section, key);
  const bool accepted =
      !info.title.empty() &&
      (!value.isNumber() || (value.number() >= info.minimum && value.number() <= info.maximum));
  if (accepted) {
    pack::applyFields(json::object({{key, value}}), owner);
  }
  return accepted;
}

}  // namespace

RemedyTrial::RemedyTrial(const FairnessCheck& check, const std::vector<int>& types, Cured cured)
    : pack_(check.pack), mode_(check.options.mode), cured_(std::move(cured)) {
  if (!types.empty()) {
    pack::Excerpt excerpt = excerptOf(check.pack, types);
    pack_ = std::move(excerpt.pack);
    types_ = std::move(excerpt.spawnables);
  }
}

void RemedyTrial::offer(int type, const char* field, json::Value value) {
  if (found_) {
    return;
  }
  pack::Pack changed = pack_;
  const int index = inCopy(type);
  const bool accepted =
      patternOf(pack_, index) != nullptr
          ? setField(pack::Section::Pattern, field, value,
                     changed.patterns[index - pack_.types.size()])
          : setField(pack::Section::Obstacle, field, value, changed.editType(index));
  if (accepted && cured_(compile(changed, mode_), types_)) {
    found_ = {nameOfSpawnable(pack_, index), field, std::move(value)};
  }
}

void RemedyTrial::offerRule(const char* field, double value) {
  pack::Pack changed = pack_;
  if (!found_ && setField(pack::Section::Rules, field, value, changed.rules) &&
      changed.rules.maxSpeed >= changed.rules.speed && cured_(compile(changed, mode_), types_)) {
    found_ = {"", field, json::plainNumber(value)};
  }
}

double RemedyTrial::writtenSpeed(double sim::ObstacleTraits::* field, double speed) const {
  pack::Pack probe = pack_;
  probe.editType(0).*field = 1;
  const double scale = compile(probe, mode_).type(0).*field;
  return std::ceil((speed / scale * 10) - 1e-6) / 10;
}

void RemedyTrial::offerShifts(int type, const std::vector<int>& heights) {
  if (patternOf(pack_, inCopy(type)) != nullptr) {
    return;
  }
  const pack::ObstacleDef& definition = pack_.type(inCopy(type));
  for (int distance = 1; distance < sim::fieldHeight && !found_; ++distance) {
    for (const int shift : {distance, -distance}) {
      json::Array moved;
      bool visible = true;
      for (const int y : definition.yPos) {
        const bool moves = std::find(heights.begin(), heights.end(), y) != heights.end();
        moved.emplace_back(moves ? y + shift : y);
        visible = visible &&
                  (!moves || (y + shift < sim::groundLine && y + shift + definition.height > 0));
      }
      if (visible) {
        offer(type, "yPos", moved.size() == 1 ? moved.front() : json::Value(moved));
      }
    }
  }
}

void offerMoreRoom(const FairnessCheck& check, RemedyTrial& trial, int onTrial, int type) {
  for (const double more : {20, 40, 80, 120, 160, 240, 320, 480}) {
    trial.offer(onTrial, "minGap", json::plainNumber(check.writtenGap(type) + more));
  }
  for (const double more : {0.2, 0.5, 1.0, 2.0}) {
    trial.offerRule("gapCoefficient",
                    std::round((check.pack.rules.gapCoefficient + more) * 10) / 10);
  }
}

}  // namespace rexbox::analysis
