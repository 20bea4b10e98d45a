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

/// The diagnostic at the place in the character's file from which something was read.
json::Diagnostic located(const Character& character, const Origin& origin,
                         json::Diagnostic diagnostic);

/// "frame 2 of `jab`"
std::string labelOfFrame(const NamedAnimation& animation, int frame);
/// "the hit box `fist`"
std::string labelOfBox(const Character& character, const BoxDef& box);

/// All that can be told from the model, whether it was read or edited.
std::vector<CharacterFinding> checkCharacter(const Character& character);

}  // namespace rexbox::sprite
