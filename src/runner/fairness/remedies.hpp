#pragma once

#include "runner/fairness/fairness_check.hpp"

namespace rexbox::analysis {

/// Whether a changed game is free of a finding. `types` are the types on trial, by its indices.
using Cured = std::function<bool(const sim::Game&, const std::vector<int>& types)>;

/// Tries changes on a copy of the pack, compiled like the original.
class RemedyTrial {
 public:
  /// Unless `types` is empty, the copy has only those types, which keeps a large pack quick.
  RemedyTrial(const FairnessCheck& check, const std::vector<int>& types, Cured cured);

  /// Keeps the first change that cures, and ignores later ones. A pattern ignores the fields that
  /// it does not have.
  void offer(const Remedy& remedy);
  /// `type` is a position in `types` or, if that is empty, in the game.
  void offer(int type, const char* field, json::Value value);
  /// Offers a value with which a speed field of a type comes to at least `speed` in this mode,
  /// unless no run gets that fast.
  void offerStartingAt(int type, const char* key, double sim::ObstacleTraits::* field,
                       double speed);
  /// Offers a `maxSpeed` that stays under `speed` in this mode, by a margin.
  void offerTopSpeedBelow(double speed, double margin);
  /// Offers this many more pixels after a type, in its `gap` or else its `minGap`.
  void offerWiderGap(int type, int more);
  /// Offers ever wider gaps after a type, and then after all.
  void offerMoreRoom(int type);
  /// Offers each of the type's `heights` moved by 1, 2, ... pixels, down and then up.
  void offerShifts(int type, const std::vector<int>& heights);
  /// Offers a pattern with its parts ever further apart.
  void offerSpreading(int type);

  const std::optional<Remedy>& found() const { return found_; }

 private:
  void offerRule(const char* field, double value);
  int inCopy(int type) const {
    return types_.empty() ? type : types_[static_cast<std::size_t>(type)];
  }

  const FairnessCheck& check_;
  pack::Pack pack_;
  std::vector<int> types_;
  Cured cured_;
  std::optional<Remedy> found_;
};

}  // namespace rexbox::analysis
