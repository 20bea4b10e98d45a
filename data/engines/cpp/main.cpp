// A fight for two players in a terminal. Type keys and press Enter; each key is one move.
#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iostream>
#include <optional>
#include <rexbox/hitboxes.hpp>
#include <sstream>

#ifndef CHARACTER_FILE
#define CHARACTER_FILE "fighter.hitboxes.json"
#endif

namespace {

using rexbox::hitboxes::Box;
using rexbox::hitboxes::Character;
using rexbox::hitboxes::Hit;
using rexbox::hitboxes::Player;

/// For each player: left, right, and then the attacks.
constexpr std::array<std::string_view, 2> controls{"adfgh", "zxjkl"};

/// What the fight needs to know of any character: its stance, its attacks and its size.
struct Cast {
  explicit Cast(const Character& character) : idle(character.animations().at(0)) {
    for (const std::string& name : character.animations()) {
      double farthest = 0;
      for (Player player(character, name); player.ms() < character.duration(name); player.tick()) {
        for (const Box& box : player.pose().boxes) {
          if (box.kind == "hit") {
            farthest = std::max({farthest, box.x + box.width, -box.x});
            lean += (2 * box.x) + box.width;
          }
        }
      }
      if (farthest > 0) {
        moves.push_back(name);
        reach = std::min(reach, farthest);
      } else if (name == "idle" || name == "Idle") {
        idle = name;
      }
    }
    size = character.pose(idle, 0, 0, 0).art.target.height;
  }

  std::string idle;
  std::vector<std::string> moves;
  double reach = HUGE_VAL;
  double lean = 0;
  double size = 0;
};

class Fight {
 public:
  explicit Fight(const Character& character)
      : character_(character),
        cast_(character),
        players_{Player(character, cast_.idle), Player(character, cast_.idle)} {
    const double gap = std::min(cast_.reach + (cast_.size / 8), 2 * cast_.size);
    for (std::size_t index = 0; index < 2; ++index) {
      players_[index].state.x = sideOf(index) * gap / -2;
      players_[index].state.facing = cast_.lean < 0 ? -sideOf(index) : sideOf(index);
    }
  }

  void press(char key) {
    for (std::size_t index = 0; index < 2; ++index) {
      const std::size_t action = controls[index].find(key);
      if (action < 2) {
        players_[index].state.x += (action == 0 ? -1 : 1) * cast_.size / 8;
        players_[0].separate(players_[1]);
      } else if (action != std::string_view::npos && action - 2 < cast_.moves.size()) {
        attack(index, cast_.moves[action - 2]);
      }
    }
  }

  void show() const {
    draw();
    for (std::size_t index = 0; index < 2; ++index) {
      const std::string_view keys = controls[index];
      std::cout << "Player " << index + 1 << ", health " << health_[index] << "    " << keys[0]
                << ", " << keys[1] << ": walk";
      for (std::size_t move = 0; move < std::min(keys.size() - 2, cast_.moves.size()); ++move) {
        std::cout << "    " << keys[move + 2] << ": " << cast_.moves[move];
      }
      std::cout << '\n';
    }
    std::cout << "> " << std::flush;
  }

 private:
  static int sideOf(std::size_t index) { return index == 0 ? 1 : -1; }

  void attack(std::size_t index, const std::string& move) {
    Player& attacker = players_[index];
    Player& target = players_[1 - index];
    attacker.play(move);
    // The move's first tick is the one on which it starts.
    for (int tick = 2; attacker.ms() < character_.duration(move); ++tick) {
      attacker.tick(1, [](const std::string& event) { std::cout << "Event: " << event << '\n'; });
      target.tick();
      attacker.hits(target, [&](const Hit& landed) {
        const nlohmann::json given = landed.hit.data.value("damage", nlohmann::json());
        const double damage = given.is_number() ? given.get<double>() : 10;
        health_[1 - index] = std::max(0.0, health_[1 - index] - damage);
        draw();
        std::cout << "Player " << index + 1 << ": " << landed.hit.name << " meets "
                  << landed.hurt.name << " for " << damage << " on tick " << tick << '\n';
      });
      attacker.separate(target);
    }
    attacker.play(cast_.idle);
    if (health_[1 - index] == 0) {
      std::cout << "Player " << index + 1 << " wins. A new round begins.\n";
      health_ = {100, 100};
    }
  }

  /// The hurt boxes as each player's number and the hit boxes as stars, on the ground at y = 0.
  void draw() const {
    constexpr int columns = 76;
    constexpr int rows = 12;
    const double cell = cast_.size / (rows - 2);
    const std::array poses{players_[0].pose(), players_[1].pose()};
    for (int row = 0; row < rows; ++row) {
      std::string line(columns, ' ');
      for (int column = 0; column < columns; ++column) {
        rexbox::hitboxes::Pose spot;
        spot.boxes.push_back(
            {(column - (columns / 2.0)) * cell / 2, (row - rows + 0.5) * cell, 0.01, 0.01, "", ""});
        for (std::size_t index = 0; index < 2; ++index) {
          if (!overlaps(poses[index], spot, "hit").empty()) {
            line[column] = '*';
          } else if (line[column] == ' ' && !overlaps(poses[index], spot, "hurt").empty()) {
            line[column] = "12"[index];
          }
        }
      }
      std::cout << line << '\n';
    }
    std::cout << std::string(columns, '=') << '\n';
  }

  const Character& character_;
  Cast cast_;
  std::array<Player, 2> players_;
  std::array<double, 2> health_{100, 100};
};

}  // namespace

int main() {
  const std::string file = CHARACTER_FILE;
  std::string source;
  std::optional<Character> character;
  std::optional<Fight> fight;
  std::string keys;
  do {
    // Saving in the editor can export again, and a round then starts with the new character.
    std::stringstream text;
    text << std::ifstream(file).rdbuf();
    if (text.str() != source || !fight) {
      source = text.str();
      try {
        character = Character(text, file);
        std::cout << (fight ? "Reloaded " + file : "Fight!") << '\n';
        fight.emplace(*character);
      } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
      }
    }
    if (!fight) {
      return 1;
    }
    for (const char key : keys) {
      fight->press(key);
    }
    fight->show();
  } while (std::getline(std::cin, keys));
}
