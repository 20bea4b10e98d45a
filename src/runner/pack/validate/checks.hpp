#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "runner/pack/model/entity.hpp"

namespace rexbox::pack {

/// What a finding is about, in terms that the editor can select.
struct Subject {
  /// Absent for the rules, scenery and sounds.
  std::optional<EntityRef> entity;
  /// A frame of the entity's own sprite, or -1.
  int frame = -1;
  /// A box of that frame's list (or of the shared one, if `frame` is -1), or -1.
  int box = -1;
  /// The key at fault, if it is a plain field.
  std::string field;
  /// A position in Pack::patterns or Pack::levels, or -1.
  int pattern = -1;
  int level = -1;
};

struct Finding {
  /// Located in the file that the subject was read from, if any.
  json::Diagnostic diagnostic;
  Subject subject;
};

/// Runs the checks that the schemas cannot express, and leaves out silenced warnings.
/// Loading runs them, and so does the editor after an edit. Safe to call on any thread.
std::vector<Finding> checkPack(const Pack& pack);

inline bool hasErrors(const Pack& pack) {
  return std::ranges::any_of(checkPack(pack), [](const Finding& finding) {
    return finding.diagnostic.severity == json::Severity::Error;
  });
}

}  // namespace rexbox::pack
