#include <fmt/format.h>

#include "runner/exchange/target.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::exchange {
namespace {

using sim::Pose;
using Poses = std::map<Pose, Candidate*>;

/// In a name with several, the first test here decides: "duck run" ducks.
std::optional<Pose> poseFrom(std::string_view name) {
  if (mentions(name, {"duck", "ducking", "crouch", "crouching", "slide", "sliding", "crawl"})) {
    return Pose::Ducking;
  }
  if (mentions(name, {"crash", "crashed", "dead", "death", "die", "dying", "hurt"})) {
    return Pose::Crashed;
  }
  if (mentions(name, {"jump", "jumping", "leap"})) {
    return Pose::Jumping;
  }
  if (mentions(name, {"run", "running", "walk", "walking"})) {
    return Pose::Running;
  }
  const bool waits =
      mentions(name, {"idle", "wait", "waiting", "stand", "standing", "blink", "start"});
  return waits ? std::optional(Pose::Waiting) : std::nullopt;
}

constexpr std::array<std::string_view, 7> runnerWords{"trex",   "rex",  "dinosaur", "dino",
                                                      "player", "hero", "runner"};

bool namesTheRunner(std::string_view name) {
  return std::ranges::any_of(runnerWords,
                             [&](std::string_view word) { return mentions(name, {word}); });
}

/// Whether `a` is a better guess at its pose: "jump" than "wall jump", and "dead" than "hurt".
bool suitsBetter(const Candidate& a, const Candidate& b) {
  const auto rank = [](const Candidate& each) {
    return std::tuple(!namesTheRunner(each.name), mentions(each.name, {"hurt", "start"}),
                      each.name.size());
  };
  return rank(a) < rank(b);
}

/// A file that is one character is one, whatever words come before the actions.
std::map<std::string, Poses> charactersOf(Source& source) {
  std::map<std::string, Poses> characters;
  for (Candidate& candidate : source.candidates) {
    if (const Billing billing = billingOf(candidate.name);
        billing.pose && !candidate.isExport() && candidate.hasArt) {
      Candidate*& best =
          characters[source.format == Format::Aseprite ? "" : billing.character][*billing.pose];
      if (best == nullptr || suitsBetter(candidate, *best)) {
        best = &candidate;
      }
    }
  }
  return characters;
}

/// An enemy may well run too, so one such tag is not enough unless a name speaks of the runner.
bool showsTheRunner(const Source& source, const std::string& character, const Poses& poses) {
  return poses.contains(Pose::Running) && source.format != Format::Image &&
         (poses.contains(Pose::Jumping) || poses.contains(Pose::Ducking) ||
          namesTheRunner(character) || namesTheRunner(poses.at(Pose::Running)->name) ||
          namesTheRunner(titleOf(source.file)));
}

void castTheRunner(Source& source, const ReadOptions& options, ImportAs importAs) {
  const std::map<std::string, Poses> characters = charactersOf(source);
  const auto lead = std::ranges::max_element(characters, {}, [](const auto& each) {
    return std::tuple(namesTheRunner(each.first), each.second.contains(Pose::Running),
                      each.second.size());
  });
  auto [character, poses] = lead == characters.end() ? std::pair<std::string, Poses>()
                                                     : std::pair(lead->first, lead->second);
  if (importAs == ImportAs::Detect && !showsTheRunner(source, character, poses)) {
    if (poses.contains(Pose::Running)) {
      source.notes.push_back(fmt::format("\"{}\" became an obstacle; {} makes it the hero",
                                         poses[Pose::Running]->name,
                                         options.howTo(ImportChoice::AsHero)));
    }
    return;
  }
  // Beside "dino duck", plain "dino" is the run.
  const auto plain = std::ranges::find_if(source.candidates, [&](const Candidate& each) {
    const Billing billing = billingOf(each.name);
    return poses.empty() ||
           (!billing.hasAction && !character.empty() && billing.character == character);
  });
  if (plain != source.candidates.end()) {
    poses.emplace(Pose::Running, &*plain);
  }
  for (const auto& [pose, candidate] : poses) {
    candidate->target = Target::trex(pose);
  }
  for (Candidate& candidate : source.candidates) {
    // An Aseprite file is one character, while a folder, atlas or tileset may hold a whole game.
    const Billing billing = billingOf(candidate.name);
    const bool isHeros =
        source.format == Format::Aseprite || (source.format == Format::Collection &&
                                              billing.hasAction && billing.character == character);
    if (candidate.chosen && candidate.target.slot == Slot::Type && !candidate.isExport() &&
        isHeros && !namesAStockType(candidate.name)) {
      candidate.chosen = false;
      candidate.notes.emplace_back(billing.pose ? "another animation has its pose"
                                                : "the T-rex has no such pose");
    }
  }
  if (importAs == ImportAs::Detect) {
    source.notes.push_back(fmt::format(
        "the names suggest a hero, so the T-rex got these poses; {} makes obstacles of them",
        options.howTo(ImportChoice::AsObstacles)));
  }
}

/// A game's folder holds its clouds and buttons too, which must not come at the player.
void setSceneryAside(Source& source, const ReadOptions& options) {
  static const std::map<std::string, std::optional<Slot>> words{{"cloud", Slot::Clouds},
                                                                {"clouds", Slot::Clouds},
                                                                {"ground", Slot::Ground},
                                                                {"track", Slot::Ground},
                                                                {"floor", Slot::Ground},
                                                                {"road", Slot::Ground},
                                                                {"horizon", Slot::Ground},
                                                                {"moon", Slot::Moon},
                                                                {"gameover", Slot::GameOver},
                                                                {"restart", Slot::Restart},
                                                                {"reset", Slot::Restart},
                                                                {"replay", Slot::Restart},
                                                                {"background", {}},
                                                                {"bg", {}},
                                                                {"sky", {}},
                                                                {"logo", {}},
                                                                {"icon", {}},
                                                                {"favicon", {}},
                                                                {"title", {}},
                                                                {"preview", {}},
                                                                {"sample", {}},
                                                                {"screenshot", {}},
                                                                {"button", {}},
                                                                {"wallpaper", {}}};
  std::vector<std::pair<Candidate*, std::optional<Slot>>> scenery;
  for (Candidate& candidate : source.candidates) {
    std::vector<std::string> own = wordsOf(billingOf(candidate.name).character);
    const bool isGameOver = own.size() > 1 && own.back() == "over";
    const auto found = own.empty() ? words.end() : words.find(isGameOver ? "gameover" : own.back());
    if (found != words.end() && candidate.target.slot == Slot::Type && !candidate.hasBoxes) {
      scenery.emplace_back(&candidate, found->second);
    }
  }
  if (scenery.size() == source.candidates.size()) {
    return;
  }
  for (const auto& [candidate, slot] : scenery) {
    candidate->chosen = false;
    if (slot) {
      candidate->target = Target{*slot};
    }
    candidate->notes.push_back(fmt::format(
        "its name suggests scenery; {} takes it",
        options.howTo(ImportChoice::Destination,
                      fmt::format("'{}={}'", candidate->name, toText(candidate->target)))));
  }
}

}  // namespace

Billing billingOf(std::string_view name) {
  std::string spaced;
  for (const std::string& word : wordsOf(name)) {
    // "dinorun" has no hump to split at.
    const auto start = std::ranges::find_if(runnerWords, [&](std::string_view each) {
      return word.starts_with(each) && poseFrom(word.substr(each.size()));
    });
    spaced += (start == runnerWords.end()
                   ? word
                   : word.substr(0, start->size()) + " " + word.substr(start->size())) +
              " ";
  }
  Billing billing{.pose = poseFrom(spaced)};
  for (const std::string& word : wordsOf(spaced)) {
    billing.hasAction = poseFrom(word) || mentions(word, {"fly", "flying", "attack", "hit", "fall",
                                                          "falling", "shoot", "throw", "climb",
                                                          "swim", "roll", "move", "melee", "land"});
    if (billing.hasAction) {
      break;
    }
    billing.character += (billing.character.empty() ? "" : " ") + word;
  }
  return billing;
}

bool namesAStockType(std::string_view name) {
  return mentions(json::folded(typeNameFrom(name)), {"cactussmall", "cactuslarge", "pterodactyl"});
}

void cast(Source& source, const ReadOptions& options, ImportAs importAs) {
  if (importAs != ImportAs::Types) {
    castTheRunner(source, options, importAs);
  }
  if (source.format == Format::Collection && importAs != ImportAs::Types) {
    setSceneryAside(source, options);
  }
}

}  // namespace rexbox::exchange
