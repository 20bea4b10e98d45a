#pragma once

#include <string_view>

// What the name of an animation says about its movement.
namespace rexbox::sprite {

/// Whether it names something that a character does, such as "Run" or "take_hit2".
bool namesAnAction(std::string_view name);
/// Whether it is an attack, a hit, a death or the like, which a game does not repeat.
bool playsOnce(std::string_view name);
/// How well it would show the character at rest. 0 is no better than any other.
int calmnessOf(std::string_view name);

}  // namespace rexbox::sprite
