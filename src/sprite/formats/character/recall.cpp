// Which of a character's animations some art is, where the record of sources does not say.

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "sprite/character/character.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/update/earlier_art.hpp"
#include "sprite/update/kinship.hpp"

namespace rexbox::sprite {
namespace {

/// Whether "run" could be "knight_run" with its start dropped.
bool isShortFor(const std::string& name, const std::string& full) {
  return full.size() > name.size() && full.ends_with(name) &&
         std::string_view(" _-/").find(full[full.size() - name.size() - 1]) != std::string::npos;
}

class AnimationFinder {
 public:
  AnimationFinder(const Character& character, std::vector<SourceAnimation>& offers,
                  std::set<const SourceAnimation*> linked)
      : character_(character), offers_(offers), linked_(std::move(linked)) {}

  void run() {
    linkEach([&](const SourceAnimation& offer, const NamedAnimation& animation) {
      const SourcedAnimation* record = recordOf(character_, animation.sprite, offer.nameInFile());
      return record != nullptr && record->name == offer.nameInFile() &&
             record->into == animation.name;
    });
    linkEach([&](const SourceAnimation& offer, const NamedAnimation& animation) {
      return animation.name == offer.nameInFile();
    });
    // Names that merely end alike prove nothing, so the pictures must agree too.
    linkEach([&](const SourceAnimation& offer, const NamedAnimation& animation) {
      const bool areAlike = isShortFor(animation.name, offer.nameInFile()) ||
                            isShortFor(offer.nameInFile(), animation.name);
      return areAlike && kinshipWith(offer, animation, Kinship::Redrawn) >= Kinship::Redrawn;
    });
    // Alone, art that only shares some frames or its outlines may be a variant in its own right.
    const bool isAlone = linked_.empty();
    for (const Kinship least : {Kinship::Identical, Kinship::SameOutlines, Kinship::Redrawn}) {
      linkEach([&](const SourceAnimation& offer, const NamedAnimation& animation) {
        return (least == Kinship::Identical || !isAlone) &&
               kinshipWith(offer, animation, least) >= least;
      });
    }
    for (SourceAnimation& offer : offers_) {
      if (!linked_.contains(&offer)) {
        keepApart(offer);
      }
    }
  }

 private:
  /// Whether an offer goes to this animation, or to another that shows the same import.
  bool isTaken(const NamedAnimation& animation) const {
    return std::ranges::any_of(linked_, [&](const SourceAnimation* offer) {
      const int index = character_.indexOf(offer->destination());
      return index >= 0 && (offer->destination() == animation.name ||
                            (wasImported(animation.sprite) && !hasOffer(animation.name) &&
                             character_.animations[index]->frames().front().image ==
                                 animation.frames().front().image));
    });
  }

  bool hasOffer(const std::string& name) const {
    return std::ranges::count(offers_, name, &SourceAnimation::nameInFile) > 0;
  }

  void linkEach(auto belongTogether) {
    for (SourceAnimation& offer : offers_) {
      for (const Shared<NamedAnimation>& animation : character_.animations) {
        if (!linked_.contains(&offer) && belongTogether(offer, *animation) &&
            !isTaken(*animation)) {
          offer.into = animation->name;
          linked_.insert(&offer);
        }
      }
    }
  }

  /// Art whose source is recorded belongs to that source, and is akin to nothing here.
  Kinship kinshipWith(const SourceAnimation& offer, const NamedAnimation& animation,
                      Kinship least) {
    if (recordOf(character_, animation.sprite) != nullptr) {
      return Kinship::None;
    }
    if (!old_.contains(&animation)) {
      std::vector<EntityRef> users{animationRef(character_.indexOf(animation.name))};
      for (int other = 0; wasImported(animation.sprite) && other < character_.animationCount();
           ++other) {
        if (character_.animations[other]->frames().front().image ==
            animation.frames().front().image) {
          users.push_back(animationRef(other));
        }
      }
      old_.try_emplace(&animation, character_, earlierArtOf(character_, users, offer));
    }
    return kinshipOf(old_.at(&animation), fresh_.try_emplace(&offer, offer).first->second, least);
  }

  /// New art takes a name that is free, so that it replaces nothing.
  void keepApart(SourceAnimation& offer) {
    const auto isUsed = [&](const std::string& name) {
      return character_.indexOf(name) >= 0 || std::ranges::any_of(offers_, [&](const auto& other) {
               return &other != &offer && other.destination() == name;
             });
    };
    if (isUsed(offer.name)) {
      offer.into = io::firstFree(offer.nameInFile(), " ", isUsed);
      offer.notes.push_back(fmt::format(R"(it is other art than your "{}", so it is called "{}")",
                                        offer.name, offer.into));
    }
  }

  const Character& character_;
  std::vector<SourceAnimation>& offers_;
  std::set<const SourceAnimation*> linked_;
  std::map<const NamedAnimation*, ComparedArt> old_;
  std::map<const SourceAnimation*, ComparedArt> fresh_;
};

}  // namespace

std::optional<std::string> CharacterPlan::destinationShowing(const Model& model,
                                                             const SourcedAnimation& art) const {
  std::optional<std::string> found;
  for (const Shared<NamedAnimation>& animation : asCharacter(model).animations) {
    if ((!found || animation->name == art.into) && art.isShownBy(animation->sprite)) {
      found = animation->name;
    }
  }
  return found;
}

void CharacterPlan::placeTheRest(const Model& model,
                                 const std::set<const SourceAnimation*>& linked) {
  AnimationFinder(asCharacter(model), sheet.animations, linked).run();
}

}  // namespace rexbox::sprite
