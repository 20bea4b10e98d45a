#pragma once

#include "runner/exchange/target.hpp"
#include "runner/pack/model/entity.hpp"

namespace rexbox::exchange {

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
