#pragma once

#include "runner/fairness/fairness_check.hpp"

namespace rexbox::analysis {

/// Whether a changed game is free of a finding.
using Cured = std::function<bool(const sim::Game&)>;

/// Tries changes on a copy of the pack, compiled like the original.
class RemedyTrial {
 public:
  /// With `types`, the copy has only those, numbered from 0, which keeps a large pack quick.
  RemedyTrial(const FairnessCheck& check, const std::vector<int>& types, Cured cured);

  /// Keeps the first change that cures, and ignores later ones. `type` is an index in the copy.
  void offer(int type, const char* field, json::Value value);
  void offerRule(const char* field, double value);
  /// The value to write so that a speed field of a type comes to at least `speed` in this mode.
  double writtenSpeed(int type, double sim::ObstacleTraits::* field, double speed) const;
  /// Offers each of the type's `heights` moved by 1, 2, ... pixels, down and then up.
  void offerShifts(int type, const std::vector<int>& heights);

  const std::optional<Remedy>& found() const { return found_; }

 private:
  pack::Pack pack_;
  pack::Mode mode_;
  Cured cured_;
  std::optional<Remedy> found_;
};

}  // namespace rexbox::analysis
