#pragma once

#include "sprite/character/character.hpp"

namespace rexbox::sprite {

struct CharacterFinding {
  json::Diagnostic diagnostic;
  int animation = 0;
  int frame = 0;
  /// -1 if it is about no one box.
  int box = -1;
};

/// All that can be told from the model, whether it was read or edited.
std::vector<CharacterFinding> checkCharacter(const Character& character);

}  // namespace rexbox::sprite
