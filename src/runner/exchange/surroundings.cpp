// What the names in a game's folder say about the things that are not its hero.

#include <fmt/format.h>

#include "runner/exchange/target.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {
namespace {

/// The scenery that a name suggests, if it suggests any. It is empty for a picture that has no
/// place in a pack, such as a logo.
std::optional<std::optional<Slot>> sceneryNamedBy(std::string_view name) {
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
                                                                {"background", Slot::Layer},
                                                                {"bg", Slot::Layer},
                                                                {"sky", Slot::Layer},
                                                                {"backdrop", Slot::Layer},
                                                                {"mountains", Slot::Layer},
                                                                {"hills", Slot::Layer},
                                                                {"skyline", Slot::Layer},
                                                                {"forest", Slot::Layer},
                                                                {"trees", Slot::Layer},
                                                                {"buildings", Slot::Layer},
                                                                {"logo", {}},
                                                                {"icon", {}},
                                                                {"favicon", {}},
                                                                {"title", {}},
                                                                {"preview", {}},
                                                                {"sample", {}},
                                                                {"screenshot", {}},
                                                                {"button", {}},
                                                                {"wallpaper", {}}};
  const std::vector<std::string> own = wordsOf(billingOf(name).character);
  if (own.empty()) {
    return std::nullopt;
  }
  const bool isGameOver = own.size() > 1 && own.back() == "over";
  if (const auto found = words.find(isGameOver ? "gameover" : own.back()); found != words.end()) {
    return std::optional<std::optional<Slot>>(std::in_place, found->second);
  }
  if (own.size() > 1 && !namesAnAction(name) &&
      mentions(own.front(), {"world", "scenery", "background", "backgrounds", "bg", "parallax"})) {
    return Slot::Layer;
  }
  return std::nullopt;
}

}  // namespace

Kind roleNamedBy(std::string_view name) {
  // A "gold knight" is no treasure, so such words count only at the end.
  const std::vector<std::string> words = wordsOf(name);
  if (mentions(name, {"coin", "coins", "gem", "gems", "pickup", "pickups", "collectible",
                      "collectibles", "powerup", "fruit"}) ||
      (!words.empty() && mentions(words.back(), {"gold", "diamond", "cherry", "potion"}))) {
    return Kind::Pickup;
  }
  return mentions(name, {"platform", "platforms", "ledge"}) ? Kind::Push : Kind::Hit;
}

bool namesAWidePicture(const std::string& name) {
  const std::optional<Slot> slot = sceneryNamedBy(name).value_or(std::nullopt);
  return slot == Slot::Layer || slot == Slot::Ground;
}

void castSurroundings(Source& source, const ReadOptions& options, bool takesScenery) {
  std::vector<std::pair<Candidate*, std::optional<Slot>>> scenery;
  for (Candidate& candidate : source.candidates) {
    if (candidate.target.slot != Slot::Type || candidate.hasBoxes) {
      continue;
    }
    if (const auto slot = sceneryNamedBy(candidate.name)) {
      scenery.emplace_back(&candidate, *slot);
    } else {
      candidate.role.kind = roleNamedBy(candidate.name);
    }
  }
  if (scenery.size() == source.candidates.size() && !takesScenery) {
    return;
  }
  std::set<Slot> filled;
  for (const auto& [candidate, slot] : scenery) {
    if (slot) {
      candidate->target = Target::scenery(*slot);
    }
    candidate->chosen =
        takesScenery && slot && (slot == Slot::Layer || filled.insert(*slot).second);
    if (!candidate->chosen) {
      candidate->notes.push_back(fmt::format(
          "{}; {} takes it", sceneryNote,
          options.howTo(ImportChoice::Destination,
                        fmt::format("'{}={}'", candidate->name, toText(candidate->target)))));
    }
  }
}

}  // namespace rexbox::exchange
