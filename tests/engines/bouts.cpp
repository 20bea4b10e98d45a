#include "engines/bouts.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <random>
#include <sstream>

namespace rexbox::test {
namespace {

using hitboxes::Player;
using Table = nlohmann::json;

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}

  int below(int count) { return static_cast<int>(random_() % count); }
  Table oneOf(const Table& choices) { return choices[below(static_cast<int>(choices.size()))]; }

 private:
  std::mt19937 random_;
};

Table randomFrame(Dice& dice) {
  const Table durations{4, 16, 16.6666, 17, 33.3333, 50, 60, 62.5, 100, 1 + dice.below(90)};
  Table frame{{"image", "imp.png"},
              {"x", 1},
              {"y", 1},
              {"width", 4},
              {"height", 5},
              {"offsetX", dice.below(8)},
              {"offsetY", dice.below(8)},
              {"duration", dice.oneOf(durations)},
              {"collisionBoxes", Table::array()},
              {"points", {{"hand", {dice.below(30), dice.below(30)}}}}};
  for (const auto& [kind, name] : {std::pair{"hurt", "head"},
                                   {"hit", "blade"},
                                   {"hurt", "body"},
                                   {"push", "stance"},
                                   {"hit", "foot"}}) {
    if (dice.below(3) < (kind == std::string("hit") ? 1 : 2)) {
      frame["collisionBoxes"].push_back({{"x", dice.below(16)},
                                         {"y", dice.below(16)},
                                         {"width", 1 + dice.below(16)},
                                         {"height", 1 + dice.below(16)},
                                         {"kind", kind},
                                         {"name", name},
                                         {"data", Table::object()}});
    }
  }
  for (int event = dice.below(4); event > 1; --event) {
    frame["events"].push_back(fmt::format("event{}", dice.below(100)));
  }
  return frame;
}

/// Positions stay on a binary grid, so that every language prints them alike.
Table randomBout(unsigned seed) {
  Dice dice(seed);
  Table bout;
  for (const unsigned character :
       {seed, 1 + static_cast<unsigned>(dice.below(static_cast<int>(seed)))}) {
    bout["players"].push_back({fmt::format("random{}", character), dice.below(40) / 2.0,
                               dice.below(8), dice.oneOf({1, -1}), dice.oneOf({1, 1, 2, 0.5})});
  }
  Table& steps = bout["steps"] = Table::array();
  steps.push_back(Table::array({"play", Table::array({"move0", "move1"})}));
  const bool hasWholeTicks = seed % 3 != 0;
  if (!hasWholeTicks) {
    steps.push_back({"save", 0});
  }
  const Table moves{"", "move0", "move1", "move2"};
  const Table others =
      Table::array({{"advance", 1000.0 / 144}, {"advance", 41.7}, {"save", 0}, {"restore", 0}});
  for (int step = 1; step <= 80; ++step) {
    const int roll = dice.below(16);
    if (step % 27 == 0) {
      steps.push_back({"separate", dice.oneOf({0, 0.5, 1})});
    } else if (roll == 0) {
      steps.push_back({"play", Table::array({dice.oneOf(moves), dice.oneOf(moves)})});
    } else if (roll < 6 && !hasWholeTicks) {
      steps.push_back(dice.oneOf(others));
    } else {
      steps.push_back({"tick", roll == 1 ? 2 + dice.below(12) : 1});
    }
  }
  return bout;
}

/// Returns the events.
std::string takeStep(Player& player, const std::string& action, const Table& value) {
  std::string events;
  const auto note = [&](const std::string& event) { events += " " + event; };
  if (action == "advance") {
    player.advance(value, note);
  } else if (action == "tick") {
    player.tick(value, note);
  } else if (const std::string animation = value; animation.empty()) {
    player.tick(1, note);
  } else {
    player.play(animation);
    player.tick(0, note);
  }
  return events;
}

std::string seenOf(const Player& player) {
  return fmt::format("{}{} at {}", player.frame().frame, player.finished() ? " finished" : "",
                     player.state.x);
}

}  // namespace

hitboxes::Character loaderOf(const io::Path& file) {
  std::ifstream stream(file);
  return {stream, file.filename().string()};
}

Table randomCharacter(unsigned seed) {
  Dice dice(seed);
  Table character{{"format", 1}, {"name", "Random"}, {"width", 32}, {"height", 32}};
  character["origin"] = {10 + dice.below(8), 28};
  for (int index = 0; index < 3; ++index) {
    Table animation{{"name", fmt::format("move{}", index)}};
    double length = 0;
    for (int frames = 1 + dice.below(6); frames > 0; --frames) {
      animation["frames"].push_back(randomFrame(dice));
      length += animation["frames"].back()["duration"].get<double>();
    }
    // Godot plays no more than one round of a loop in a tick.
    animation["loop"] = dice.below(2) == 0 && length > 1000.0 / 60;
    character["animations"].push_back(animation);
  }
  return character;
}

Bouts::Bouts(const TempFolder& folder) {
  for (const char* part : {"tests/engines", "data/characters"}) {
    std::filesystem::create_directories(folder / part);
    std::filesystem::copy(sourceFolder() / part, folder / part,
                          std::filesystem::copy_options::recursive);
  }
  for (const auto& [name, file] : table.at("characters").items()) {
    characters_.emplace(name, loaderOf(folder / file));
  }
  for (int seed = 1; seed <= trialCount(30); ++seed) {
    const std::string name = fmt::format("random{}", seed);
    const std::string file = fmt::format("tests/engines/{}.hitboxes.json", name);
    table["characters"][name] = file;
    characters_.emplace(name, loaderOf(folder.write(file, randomCharacter(seed).dump())));
    Table& bout = table["bouts"][name] = randomBout(seed);
    std::size_t step = 0;
    for (const std::string& seen : play(bout)) {
      bout["steps"][step++].push_back(seen);
    }
  }
}

std::vector<std::string> Bouts::play(const Table& bout) const {
  std::vector<Player> players;
  for (const Table& each : bout.at("players")) {
    const hitboxes::Character& character = characters_.at(each[0]);
    players.emplace_back(character, character.animations()[0], each[1], each[2], each[3]);
    players.back().state.scale = each[4];
  }
  std::array<Player::State, 2> saved;
  std::vector<std::string> lines;
  for (const Table& step : bout.at("steps")) {
    const std::string action = step[0];
    std::array<std::string, 2> news;
    if (action == "separate") {
      players[0].separate(players[1], step[1]);
    } else if (action == "save") {
      saved = {players[0].state, players[1].state};
    } else if (action == "restore") {
      players[0].state = saved[0];
      players[1].state = saved[1];
    } else {
      for (const int index : {0, 1}) {
        news[index] = takeStep(players[index], action, action == "play" ? step[1][index] : step[1]);
      }
      for (const int index : {0, 1}) {
        players[index].hits(players[1 - index], [&](const hitboxes::Hit& landed) {
          news[index] += fmt::format(" {}>{}", landed.hit.name, landed.hurt.name);
        });
      }
    }
    lines.push_back(seenOf(players[0]) + news[0] + " | " + seenOf(players[1]) + news[1]);
  }
  return lines;
}

void Bouts::keepWholeTicks() {
  std::erase_if(table.at("bouts").get_ref<Table::object_t&>(), [](const auto& bout) {
    return std::ranges::any_of(bout.second.at("steps"), [](const Table& step) {
      return step[0] == "advance" || step[0] == "save";
    });
  });
}

void Bouts::expectSeenIn(const std::string& output) const {
  std::map<std::string, std::vector<std::string>> seen;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (const std::size_t colon = line.find(": "); colon != std::string::npos) {
      seen[line.substr(0, colon)].push_back(line.substr(colon + 2));
    }
  }
  for (const auto& [name, bout] : table.at("bouts").items()) {
    const Table& steps = bout.at("steps");
    ASSERT_EQ(seen[name].size(), steps.size()) << name << "\n" << output.substr(0, 2000);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      if (seen[name][at] != steps[at][2].get<std::string>()) {
        ADD_FAILURE() << fmt::format("{}, step {} {}: {}", name, at, steps[at].dump(),
                                     seen[name][at]);
        break;
      }
    }
  }
}

}  // namespace rexbox::test
