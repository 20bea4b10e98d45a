#pragma once

#include "base/io/source.hpp"
#include "sprite/character/check.hpp"

// What a game needs of each of its characters, as the nearest rexbox.rules.json says.
namespace rexbox::sprite {

inline constexpr const char* rulesFileName = "rexbox.rules.json";

struct Rules {
  /// Empty if there are no rules.
  io::Path file;
  std::vector<std::string> animations;
  std::vector<std::string> points;
  /// By role and then by key, each field's rule. See field_rule.hpp.
  json::Value boxData;
  /// About the file itself. If it has errors, none of its rules is applied.
  json::Diagnostics findings;
  std::shared_ptr<const json::Document> document;

  const json::Object& fieldsOf(const std::string& role) const { return boxData[role].members(); }
};

/// The rules in a folder or the nearest above it. `watch` gets every place that was looked at.
Rules loadRules(const io::Path& folder, io::FileWatch* watch = nullptr);

/// Where the character breaks them. A missing animation is found at animation -1.
std::vector<CharacterFinding> checkRules(const Character& character, const Rules& rules);

/// Every finding about a character's file, its rules included.
json::Diagnostics validateCharacter(const io::Path& file);

/// The text of a rules file that asks for what this character has.
std::string rulesTextFor(const Character& character);

}  // namespace rexbox::sprite
