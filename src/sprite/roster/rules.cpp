#include "sprite/roster/rules.hpp"

#include <fmt/core.h>

#include <set>

#include "base/json/schema.hpp"
#include "base/tasks/checkpoint.hpp"
#include "sprite/character/embedded.hpp"
#include "sprite/character/file.hpp"
#include "sprite/roster/field_rule.hpp"

namespace rexbox::sprite {
namespace {

Rules readRules(const io::Path& file) {
  static const auto schema = json::Schema::compile(embedded::rulesSchema);
  Rules rules{file};
  const auto document = json::read(file, rules.findings);
  if (!document || !json::checkVersioned(*document, *schema, rules.findings)) {
    return rules;
  }
  const json::Value& root = document->root;
  for (const json::Member& role : root["boxData"].members()) {
    for (const json::Member& field : role.value.members()) {
      checkFieldRule(*document, field.value, rules.findings);
    }
  }
  if (json::firstError(rules.findings) == nullptr) {
    rules.animations = root["animations"].texts();
    rules.points = root["points"].texts();
    rules.boxData = root["boxData"];
    rules.document = document;
  }
  return rules;
}

/// "; is `damge` meant to be it?", if one of the names that no rule asks for is close.
std::string hintAt(const std::string& wanted, std::vector<std::string> present,
                   const std::vector<std::string>& asked) {
  std::erase_if(present, [&](const auto& name) { return std::ranges::count(asked, name) > 0; });
  const std::string guess = json::closestName(wanted, present);
  return guess.empty() ? "" : fmt::format("; is `{}` meant to be it?", guess);
}

std::vector<std::string> keysOf(const json::Object& members) {
  std::vector<std::string> keys(members.size());
  std::ranges::transform(members, keys.begin(), &json::Member::key);
  return keys;
}

/// The place of a member of what was read, or else of that itself.
Origin originOfMember(const Origin& origin, std::string_view key) {
  const json::Value* member = origin.value != nullptr ? origin.value->find(key) : nullptr;
  return member != nullptr ? Origin{origin.document, member} : origin;
}

class RuleChecker {
 public:
  RuleChecker(const Character& character, const Rules& rules)
      : character_(character), rules_(rules), rulesName_(io::forDisplay(rules.file)) {}

  std::vector<CharacterFinding> check() {
    checkAnimations();
    checkRoles();
    for (animation_ = 0; animation_ < character_.animationCount(); ++animation_) {
      const std::vector<Frame>& frames = character_.animations[animation_]->frames();
      for (frame_ = 0; frame_ < std::ssize(frames); ++frame_) {
        tasks::checkpoint();
        checkPoints(frames[frame_]);
        for (int box = 0; box < std::ssize(*frames[frame_].boxes); ++box) {
          checkData(frames[frame_], box);
        }
      }
    }
    return std::move(findings_);
  }

 private:
  void add(const Origin& origin, int box, const char* code, std::string message,
           const std::string& remedy) {
    constexpr std::size_t maxFindings = 50'000;
    if (findings_.size() < maxFindings) {
      const json::Diagnostic diagnostic{json::Severity::Error, code, std::move(message),
                                        fmt::format("{} The rule is in {}.", remedy, rulesName_)};
      findings_.push_back({located(character_, origin, diagnostic), animation_, frame_, box});
    }
  }

  std::string place() const { return labelOfFrame(*character_.animations[animation_], frame_); }

  void checkAnimations() {
    std::vector<std::string> names;
    names.reserve(character_.animations.size());
    for (const Shared<NamedAnimation>& animation : character_.animations) {
      names.push_back(animation->name);
    }
    const Origin whole{character_.document,
                       character_.document ? &character_.document->root : nullptr};
    for (const std::string& name : rules_.animations) {
      if (character_.indexOf(name) < 0) {
        add(originOfMember(whole, "animations"), -1, "missing-animation",
            fmt::format("there is no animation `{}`{}", name,
                        hintAt(name, names, rules_.animations)),
            "Import it, or rename another.");
      }
    }
  }

  /// A role that this character lacks may be another's own, unless it looks like a slip.
  void checkRoles() {
    const std::vector<std::string> roles = character_.roleNames();
    for (const json::Member& role : rules_.boxData.members()) {
      const std::string guess =
          character_.findRole(role.key) ? "" : json::closestName(role.key, roles);
      if (!guess.empty() && std::ranges::count(character_.silence, "unknown-role") == 0) {
        findings_.push_back(
            {rules_.document->at(role.keyOffset, json::Severity::Warning, "unknown-role",
                                 fmt::format("{} has no role `{}`; did you mean `{}`?",
                                             character_.name, role.key, guess),
                                 "Correct it, or silence \"unknown-role\" in that character."),
             -1});
      }
    }
  }

  void checkPoints(const Frame& frame) {
    std::vector<std::string> names(frame.points.size());
    std::ranges::transform(frame.points, names.begin(), &NamedPoint::name);
    for (const std::string& name : rules_.points) {
      if (std::ranges::count(names, name) == 0) {
        add(originOfMember(frame.origin, "points"), -1, "missing-point",
            fmt::format("{} lacks the point `{}`{}", place(), name,
                        hintAt(name, names, rules_.points)),
            "Place it on that frame.");
      }
    }
  }

  void checkData(const Frame& frame, int index) {
    const BoxDef& box = (*frame.boxes)[index];
    const json::Object& fields = rules_.fieldsOf(character_.roleName(box.kind));
    const Origin data = box.origin.document ? originOfMember(box.origin, "data") : frame.origin;
    const auto subject = [&] { return labelOfBox(character_, box) + " on " + place(); };
    for (const json::Member& field : fields) {
      const json::Value* value = exactly(box.data, field.key);
      if (value == nullptr) {
        add(data, index, "missing-data",
            fmt::format("{} lacks `{}`{}", subject(), field.key,
                        hintAt(field.key, keysOf(box.data.members()), keysOf(fields))),
            "Add it to the box's data.");
      } else if (const std::string demand = unmetDemand(field.value, *value); !demand.empty()) {
        add(originOfMember(data, field.key), index, "wrong-data",
            fmt::format("`{}` of {} is {}, and must be {}", field.key, subject(),
                        json::oneLine(*value), demand),
            "Correct it.");
      }
    }
  }

  const Character& character_;
  const Rules& rules_;
  std::string rulesName_;
  int animation_ = -1;
  int frame_ = 0;
  std::vector<CharacterFinding> findings_;
};

}  // namespace

Rules loadRules(const io::Path& folder, io::FileWatch* watch) {
  for (io::Path at = io::resolved(folder);; at = at.parent_path()) {
    if (watch != nullptr) {
      watch->add(at / rulesFileName);
    }
    if (io::isFile(at / rulesFileName)) {
      return readRules(at / rulesFileName);
    }
    if (at == at.parent_path()) {
      return {};
    }
  }
}

std::vector<CharacterFinding> checkRules(const Character& character, const Rules& rules) {
  return rules.file.empty() ? std::vector<CharacterFinding>{}
                            : RuleChecker(character, rules).check();
}

json::Diagnostics validateCharacter(const io::Path& file) {
  const LoadedCharacter loaded = loadCharacter(file);
  json::Diagnostics all = loaded.diagnostics();
  if (!loaded.character) {
    return all;
  }
  const Rules rules = loadRules(loaded.character->folder);
  for (CharacterFinding& finding : checkRules(*loaded.character, rules)) {
    all.push_back(std::move(finding.diagnostic));
  }
  std::ranges::stable_sort(all, {},
                           [](const auto& each) { return std::pair(each.line, each.column); });
  all.insert(all.begin(), rules.findings.begin(), rules.findings.end());
  return all;
}

}  // namespace rexbox::sprite
