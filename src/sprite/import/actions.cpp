#include "sprite/import/actions.hpp"

#include <algorithm>
#include <array>

#include "base/io/text.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

bool namesABlow(std::string_view name) {
  // These are long enough to be known inside a word, as in "heavyattack" or "lkick".
  constexpr std::array stems{"attack", "punch", "kick", "slash", "death", "hurt", "damage",
                             "uppercut", "melee", "throw", "strike", "special", "tilt", "strong",
                             "combo", "knock", "takehit", "gethit", "atk", "hitreact", "hadoken",
                             "hadouken", "shoryu", "haymaker", "counter",
                             // The same in Spanish, Portuguese, French and German.
                             "ataque", "attaque", "angriff", "golpe", "patada", "muerte", "morte"};
  const std::string text = io::lowerCase(std::string(name));
  return std::ranges::any_of(stems,
                             [&](const char* stem) { return text.find(stem) != text.npos; }) ||
         mentions(name, {"sweep", "slam", "whip", "windup", "recover", "recovery", "hit", "jab",
                         "stab", "swing", "smash", "bite", "shoot", "shot", "fire", "cast", "die",
                         "dies", "dying", "dead", "ko", "crash", "nair", "fair", "bair", "uair",
                         "dair", "parry", "thrust", "land", "spit", "grab", "taunt", "spawn",
                         "getup", "defeat", "landing", "blow", "hook", "lose",
                         // Light, medium and heavy punches and kicks.
                         "lp", "mp", "hp", "lk", "mk", "hk"});
}

bool namesACycle(std::string_view name) {
  return mentions(name, {"idle", "run", "running", "walk", "walking", "loop", "stand", "standing",
                         "fly", "flying", "swim", "climb", "move"});
}

}  // namespace

bool namesAnAction(std::string_view name) {
  return namesABlow(name) || namesACycle(name) ||
         mentions(name, {"jump", "jumping", "fall",  "falling", "crouch", "duck", "slide", "roll",
                         "dash", "dodge",   "block", "guard",   "spin",   "turn", "wall",  "hang",
                         "push", "victory", "win",   "sleep",   "blink",  "leap"});
}

bool playsOnce(std::string_view name) {
  // "run shoot" goes on for as long as the run does, but "run attack" is one blow.
  if (mentions(name, {"idle", "loop"})) {
    return false;
  }
  return namesACycle(name) ? mentions(name, {"attack", "atk"}) : namesABlow(name);
}

int calmnessOf(std::string_view name) {
  if (namesABlow(name)) {
    return 0;
  }
  if (mentions(name, {"idle", "stand", "standing", "stance"})) {
    return mentions(name, {"crouch", "duck", "wall", "climb", "swim", "jump", "left"}) ? 2 : 3;
  }
  return namesACycle(name) ? 1 : 0;
}

}  // namespace rexbox::sprite
