#include <fmt/format.h>

#include "runner/exchange/target.hpp"
#include "sprite/body/figure.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/names.hpp"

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
  if (mentions(name, {"attack", "attacking"})) {
    return Pose::Attacking;
  }
  if (mentions(name, {"jump", "jumping", "leap"})) {
    return Pose::Jumping;
  }
  if (mentions(name, {"fall", "falling"})) {
    return Pose::Falling;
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

/// Whether `a` is a better guess at its pose: "jump" than "wall jump", "dead" than "hurt", and
/// "run right" than "run left".
bool suitsBetter(const Candidate& a, const Candidate& b) {
  const auto rank = [](const Candidate& each) {
    return std::tuple(!namesTheRunner(each.name), mentions(each.name, {"hurt", "start"}),
                      mentions(each.name, {"left", "up", "down", "back", "backward", "backwards"}),
                      each.name.size());
  };
  return rank(a) < rank(b);
}

/// A file that is one character is one, whatever words come before the actions.
std::map<std::string, Poses> charactersOf(Source& source) {
  std::map<std::string, Poses> characters;
  for (Candidate& candidate : source.candidates) {
    if (const Billing billing = billingOf(candidate.name);
        billing.pose && billing.pose != Pose::Attacking && !candidate.isExport() &&
        candidate.hasArt) {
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

/// An Aseprite file or a plain sheet is one character, while a folder, an atlas or a tileset may
/// hold a whole game.
bool isAnotherPose(const Source& source, const Candidate& art, const std::string& character,
                   const Candidate* running) {
  if (source.format == Format::Aseprite ||
      (art.cutFrom && running != nullptr && art.cutFrom == running->cutFrom)) {
    return true;
  }
  const std::vector<std::string> own = wordsOf(character);
  const std::vector<std::string> words = wordsOf(art.name);
  const Billing billing = billingOf(art.name);
  if (source.format != Format::Collection ||
      (billing.hasAction && billing.character == character)) {
    return source.format == Format::Collection;
  }
  if (words.size() <= own.size() || !std::equal(own.begin(), own.end(), words.begin())) {
    return false;
  }
  // What follows the hero's name may be a move, as in "double jump", or another figure.
  const std::string& next = words[own.size()];
  const bool namesAMove =
      namesAnAction(next) ||
      (namesAnAction(art.name) &&
       mentions(next, {"double", "take", "get", "air", "high", "long", "heavy", "light", "fast",
                       "super", "back", "ground", "ledge", "edge", "ladder", "up", "down"}));
  return namesAMove || (running != nullptr && art.canvasWidth == running->canvasWidth &&
                        art.canvasHeight == running->canvasHeight &&
                        Figure({running->frames.front()}).hasColorsOf(art.frames.front()) &&
                        namesAnAction(art.name));
}

bool hasHitBox(const Candidate& art) {
  return std::ranges::any_of(art.frames, [](const SourceFrame& frame) {
    return std::ranges::count(frame.boxes, std::optional(Kind::Hit), &SourceBox::kind) > 0;
  });
}

/// An attack changes the game, so art alone is not taken for one: it must bring hit boxes. Of
/// several, the one that is called an attack comes first.
Candidate* attackOf(Source& source, const std::string& character, const Candidate* running) {
  Candidate* best = nullptr;
  const auto isCalledSo = [](const Candidate* each) {
    return billingOf(each->name).pose == Pose::Attacking;
  };
  for (Candidate& each : source.candidates) {
    if (each.target.slot == Slot::Type && !each.isExport() && each.hasArt && hasHitBox(each) &&
        playsOnce(each.name) && isAnotherPose(source, each, character, running) &&
        (best == nullptr ||
         (isCalledSo(&each) && (!isCalledSo(best) || suitsBetter(each, *best))))) {
      best = &each;
    }
  }
  return best;
}

std::string whyNoPose(const Candidate& art, const ReadOptions& options, bool hasAttack) {
  const std::optional<Pose> pose = billingOf(art.name).pose;
  if (pose == Pose::Attacking && !hasAttack) {
    return fmt::format(
        "it has no hit boxes; {} makes it the hero's attack",
        options.howTo(ImportChoice::Destination, fmt::format("'{}=trex:attacking'", art.name)));
  }
  return pose || hasHitBox(art) ? "another animation has its pose" : "the T-rex has no such pose";
}

}  // namespace

void castTheRunner(Source& source, const ReadOptions& options, Hints hints) {
  const std::map<std::string, Poses> characters = charactersOf(source);
  const auto lead = std::ranges::max_element(characters, {}, [](const auto& each) {
    return std::tuple(namesTheRunner(each.first), each.second.contains(Pose::Running),
                      each.second.size());
  });
  const std::string character = lead == characters.end() ? "" : lead->first;
  Poses poses = lead == characters.end() ? Poses{} : lead->second;
  if (hints.importAs == ImportAs::Detect && !showsTheRunner(source, character, poses)) {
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
  const Candidate* running = poses.contains(Pose::Running) ? poses[Pose::Running] : nullptr;
  Candidate* attack = attackOf(source, character, running);
  if (attack != nullptr) {
    attack->target = Target::trex(Pose::Attacking);
  }
  for (Candidate& candidate : source.candidates) {
    if (candidate.chosen && candidate.target.slot == Slot::Type && !candidate.isExport() &&
        !namesAStockType(candidate.name) && isAnotherPose(source, candidate, character, running)) {
      candidate.chosen = false;
      candidate.notes.push_back(whyNoPose(candidate, options, attack != nullptr));
      if (hints.isPreviewed && attack == nullptr &&
          billingOf(candidate.name).pose == Pose::Attacking) {
        candidate.target = Target::trex(Pose::Attacking);
        attack = &candidate;
      }
    }
  }
  if (hints.importAs == ImportAs::Detect) {
    source.notes.push_back(fmt::format(
        "the names suggest a hero, so the T-rex got these poses; {} makes obstacles of them",
        options.howTo(ImportChoice::AsObstacles)));
  }
}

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
    billing.hasAction =
        poseFrom(word) || mentions(word, {"fly", "flying", "hit", "shoot", "throw", "climb", "swim",
                                          "roll", "move", "melee", "land"});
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

}  // namespace rexbox::exchange
