#include "runner/fairness/remedies.hpp"

#include <array>
#include <cmath>
#include <set>

#include "runner/pack/model/course.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::analysis {
namespace {

/// The pixels of extra room to try.
constexpr std::array widenings{20, 40, 80, 120, 160, 240, 320, 480};

pack::Section sectionChangedBy(const pack::Pack& pack, const Remedy& remedy) {
  if (remedy.type.empty()) {
    return pack::Section::Rules;
  }
  return pack.findPattern(remedy.type) < 0 ? pack::Section::Obstacle : pack::Section::Pattern;
}

bool schemaAccepts(pack::Section section, const Remedy& remedy) {
  const pack::FieldInfo info = fieldInfo(section, remedy.field);
  const json::Value& value = remedy.value;
  return !info.title.empty() &&
         (!value.isNumber() || (value.number() >= info.minimum && value.number() <= info.maximum));
}

}  // namespace

void applyRemedy(pack::Pack& pack, const Remedy& remedy) {
  const json::Value change = json::object({{remedy.field, remedy.value}});
  if (remedy.type.empty()) {
    pack::applyFields(change, pack.rules);
  } else if (const int type = pack.findType(remedy.type); type >= 0) {
    pack::applyFields(change, pack.editType(type));
  } else if (const int index = pack.findPattern(remedy.type); index >= 0) {
    pack::PatternDef& pattern = pack.patterns[index];
    pack::applyFields(change, pattern);
    if (remedy.spread > 0 && remedy.value.items().size() == pattern.parts.size()) {
      for (std::size_t at = 0; at < pattern.parts.size(); ++at) {
        pattern.parts[at].x = remedy.value.items()[at]["x"].integer();
      }
    }
  }
}

RemedyTrial::RemedyTrial(const FairnessCheck& check, const std::vector<int>& types, Cured cured)
    : check_(check), pack_(check.pack), cured_(std::move(cured)) {
  if (!types.empty()) {
    pack::Excerpt excerpt = excerptOf(check.pack, types);
    pack_ = std::move(excerpt.pack);
    types_ = std::move(excerpt.spawnables);
  }
}

void RemedyTrial::offer(const Remedy& remedy) {
  const pack::Section section = sectionChangedBy(pack_, remedy);
  if (found_ || !schemaAccepts(section, remedy)) {
    return;
  }
  pack::Pack changed = pack_;
  applyRemedy(changed, remedy);
  if (changed != pack_ &&
      (section != pack::Section::Rules || changed.rules.maxSpeed >= changed.rules.speed) &&
      cured_(compile(changed, check_.mode), types_)) {
    found_ = remedy;
  }
}

void RemedyTrial::offer(int type, const char* field, json::Value value) {
  offer({nameOfSpawnable(pack_, inCopy(type)), field, std::move(value)});
}

void RemedyTrial::offerRule(const char* field, double value) {
  offer({"", field, json::plainNumber(value)});
}

void RemedyTrial::offerStartingAt(int type, const char* key, double sim::ObstacleTraits::* field,
                                  double speed) {
  if (found_ || speed > speedsOf(check_.game).high) {
    return;
  }
  pack::Pack probe = pack_;
  probe.editType(0).*field = 1;
  const double scale = compile(probe, check_.mode).type(0).*field;
  offer(type, key, json::plainNumber(std::ceil((speed / scale * 10) - 1e-6) / 10));
}

void RemedyTrial::offerTopSpeedBelow(double speed, double margin) {
  const double scale = check_.pack.rules.maxSpeed / check_.game.rules().maxSpeed;
  offerRule("maxSpeed", std::floor(((speed * scale) - margin) * 10) / 10);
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

void RemedyTrial::offerSpreading(int type) {
  const pack::PatternDef* pattern = patternOf(pack_, inCopy(type));
  if (pattern == nullptr || found_) {
    return;
  }
  // Only what can hit gets more room, so that stacks and rows of pickups keep their shape.
  std::set<int> dangers;
  for (const pack::PartDef& part : pattern->parts) {
    if (const sim::ObstacleType& own = check_.game.type(check_.game.findType(part.type));
        own.has(Kind::Hit) || own.has(Kind::Hole)) {
      dangers.insert(part.x);
    }
  }
  if (dangers.size() < 2) {
    return;
  }
  dangers.erase(dangers.begin());
  const double maxX = fieldInfo(pack::Section::Part, "x").maximum;
  for (const int more : widenings) {
    std::vector<pack::PartDef> parts;
    for (const pack::PartDef& part : pattern->parts) {
      const auto widenedGaps = std::distance(dangers.begin(), dangers.upper_bound(part.x));
      const int x = part.x + (more * static_cast<int>(widenedGaps));
      if (x > maxX) {
        return;
      }
      parts.push_back({part.type, x, part.yPos});
    }
    offer({pattern->name, "parts", partsToJson(parts), more});
  }
}

void RemedyTrial::offerWiderGap(int type, int more) {
  const auto widen = [&](const auto& owner) {
    if (owner.gap.empty()) {
      offer(type, "minGap", json::plainNumber((std::floor(owner.minGap / 10) * 10) + more));
    } else {
      offer(type, "gap", json::Array{owner.gap.front() + more, owner.gap.back() + more});
    }
  };
  if (const pack::PatternDef* pattern = patternOf(pack_, inCopy(type))) {
    widen(*pattern);
  } else {
    widen(pack_.type(inCopy(type)));
  }
}

void RemedyTrial::offerMoreRoom(int type) {
  for (const int more : widenings) {
    offerWiderGap(type, more);
  }
  for (const double more : {0.2, 0.5, 1.0, 2.0}) {
    offerRule("gapCoefficient", std::round((check_.pack.rules.gapCoefficient + more) * 10) / 10);
  }
}

}  // namespace rexbox::analysis
