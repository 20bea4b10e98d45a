// Plays each animation against a copy of the character that faces it, and prints which boxes meet.
#include <cmath>
#include <fstream>
#include <iostream>
#include <rexbox/hitboxes.hpp>

namespace {

using rexbox::hitboxes::Box;
using rexbox::hitboxes::Character;
using rexbox::hitboxes::Pose;

constexpr const char* fileName = "fighter.hitboxes.json";

/// How far the boxes of a kind reach in front of an origin at x = 0.
double reachOf(const Pose& pose, const std::string& kind) {
  double reach = 0;
  for (const Box& box : pose.boxes) {
    if (box.kind == kind) {
      reach = std::fmax(reach, box.x + box.width);
    }
  }
  return reach;
}

std::string nameOf(const Box& box) {
  return box.name.empty() ? box.kind : box.name;
}

/// Prints what each frame hits, and returns whether any did.
bool attack(const Character& character, const std::string& move, const Pose& defender, int gap) {
  bool connected = false;
  for (int ms = 0; ms < character.duration(move); ++ms) {
    const Pose attacker = character.pose(move, ms, -gap, 0);
    if (ms > 0 && character.pose(move, ms - 1, 0, 0).frame == attacker.frame) {
      continue;
    }
    for (const auto& [hit, hurt] : overlaps(attacker, defender, "hit", "hurt")) {
      std::cout << move << " from " << gap << " px at " << ms << " ms: " << nameOf(hit) << " meets "
                << nameOf(hurt) << ' ' << hit.data << '\n';
      connected = true;
    }
  }
  return connected;
}

/// Attacks from ever closer, until the move connects.
void approach(const Character& character, const std::string& move, const std::string& stance) {
  double reach = 0;
  for (int ms = 0; ms < character.duration(move); ++ms) {
    reach = std::fmax(reach, reachOf(character.pose(move, ms, 0, 0), "hit"));
  }
  const double depth = reachOf(character.pose(stance, 0, 0, 0), "hurt");
  const Pose defender = character.pose(stance, 0, 0, 0, -1);
  for (int gap = static_cast<int>(reach + depth); gap >= 0; --gap) {
    if (attack(character, move, defender, gap)) {
      return;
    }
  }
  std::cout << move << " hits nothing\n";
}

}  // namespace

int main() {
  try {
    std::ifstream file(fileName);
    const Character character(file, fileName);
    const std::vector<std::string> moves = character.animations();
    for (const std::string& move : moves) {
      approach(character, move, moves.front());
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
