#pragma once

#include <vector>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::exchange {

/// The chosen candidates, checked and adjusted to the pack, with each base before its poses or
/// groups. Ducking art is added for a T-rex that brings none.
io::Result<std::vector<Candidate>> planImport(const pack::Pack& pack, const Source& source,
                                              std::vector<std::string>& notes);

// framing.cpp
/// Sets each candidate's window, which leaves out its padding.
io::Result<void> frameArt(const pack::Pack& pack, std::vector<Candidate>& plan);
/// Makes its window its canvas.
void cropToWindow(Candidate& candidate);

/// Whether a target is one that others fall back to: the running T-rex, or a single obstacle.
bool isBase(const Target& target);
/// The same for targets that mean the same place.
std::string keyOf(const Target& target);

/// Moves a candidate's art and boxes down its canvas, which grows to match.
void lowerBy(Candidate& candidate, int imagePixels);

/// What a pose or a group size was before the import, and how much of that was inherited.
/// Whatever differs from the parent pack is the designer's work.
struct PriorState {
  /// `entity` may be a type that the pack does not have yet.
  PriorState(const pack::Pack& before, EntityRef entity);

  bool existed = false;
  /// Both are empty where there was none.
  Animation old;
  Animation inherited;
  /// Null for the T-rex, and where the parent has no such type.
  const pack::ObstacleDef* inheritedType = nullptr;

  bool ownsArt() const { return old.sprite != inherited.sprite; }
  bool ownsBoxes() const;
};

}  // namespace rexbox::exchange
