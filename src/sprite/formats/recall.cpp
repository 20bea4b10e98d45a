#include "sprite/formats/recall.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/images/pictures.hpp"
#include "sprite/update/earlier_art.hpp"
#include "sprite/update/kinship.hpp"

namespace rexbox::sprite {
namespace {

using Plan = io::Result<std::unique_ptr<ImportPlan>>;

bool wasTaken(const SourcedAnimation& art) {
  return !art.frames.empty();
}

bool isGone(const ArtSource& source) {
  return std::ranges::none_of(
      source.paths, [](const io::Path& path) { return io::isFile(path) || io::isFolder(path); });
}

/// Links the offers of a plan to the art that a model has from earlier imports.
class Recaller {
 public:
  /// `known` is the record of the plan's own source, or null.
  Recaller(ImportPlan& plan, const Model& model, const ArtSource* known)
      : plan_(plan), model_(model), known_(known), offers_(plan.offers()) {}

  void run() {
    linkMovedRuns();
    std::vector<SourceAnimation*> unticked;
    for (SourceAnimation* offer : offers_) {
      if (!linked_.contains(offer) && followRecord(*offer) && std::exchange(offer->chosen, false)) {
        unticked.push_back(offer);
      }
    }
    for (const ArtSource& source : *model_.sources) {
      const bool mayBeThisSource = &source == known_ || isGone(source);
      for (const SourcedAnimation& art : source.animations) {
        if (wasTaken(art) && !used_.contains(&art)) {
          findSuccessor(art, mayBeThisSource, &source == known_);
        }
      }
    }
    plan_.placeTheRest(model_, linked_);
    // To be given art of which nothing is in use is to be asked for it again.
    const bool wantsAll =
        takesUnticked || (!isUpdate && std::ranges::none_of(offers_, &SourceAnimation::chosen));
    for (SourceAnimation* offer : unticked) {
      offer->chosen = wantsAll;
      offer->isUpToDate = isUpdate;
      offer->wasLeftOut = !wantsAll;
    }
  }

  /// Whether the source is read again without the user having named it.
  bool isUpdate = false;
  bool takesUnticked = false;
  /// The record that each offer continues.
  std::map<const SourceAnimation*, const SourcedAnimation*> records;

 private:
  bool link(SourceAnimation& offer, const SourcedAnimation& art) {
    const std::optional<std::string> destination =
        wasTaken(art) ? plan_.destinationShowing(model_, art) : std::nullopt;
    if (!destination || !plan_.redirect({&offer}, *destination)) {
      return false;
    }
    linked_.insert(&offer);
    used_.insert(&art);
    records[&offer] = &art;
    return true;
  }

  /// The rows of a sheet are named by their places, which change when the artist inserts one.
  void linkMovedRuns() {
    const auto isRun = [](const SourceAnimation* offer) {
      return offer->cutFrom && offer->cutFrom->cut.animations.size() > 1;
    };
    if (known_ == nullptr || std::ranges::none_of(offers_, isRun)) {
      return;
    }
    for (const SourcedAnimation& art : known_->animations) {
      if (!wasTaken(art)) {
        continue;
      }
      const ComparedArt old(model_, art);
      std::pair<Kinship, bool> closest{Kinship::None, true};
      SourceAnimation* best = nullptr;
      for (SourceAnimation* offer : offers_) {
        if (isRun(offer) && !linked_.contains(offer)) {
          const std::pair rank{kinshipOf(old, fresh_.try_emplace(offer, *offer).first->second,
                                         Kinship::SameOutlines),
                               offer->nameInFile() == art.name};
          if (rank > closest) {
            closest = rank;
            best = offer;
          }
        }
      }
      if (best != nullptr && best->nameInFile() != art.name && link(*best, art)) {
        rowsHaveMoved_ = true;
      }
    }
  }

  /// Returns whether the offer should be left out, as it was before.
  bool followRecord(SourceAnimation& offer) {
    if (known_ == nullptr) {
      return false;
    }
    const SourcedAnimation* own = known_->find(offer.nameInFile());
    if (own != nullptr && rowsHaveMoved_ && (used_.contains(own) || !wasTaken(*own))) {
      return false;
    }
    if (own != nullptr && link(offer, *own)) {
      offer.chosen = true;
      return false;
    }
    // The same files may have been read in other ways for their other animations.
    bool isKnown = own != nullptr;
    for (const ArtSource& other : *model_.sources) {
      const SourcedAnimation* art =
          other.paths == known_->paths ? other.find(offer.nameInFile()) : nullptr;
      if (art != nullptr && link(offer, *art)) {
        return true;
      }
      isKnown = isKnown || art != nullptr;
    }
    return isKnown || known_ != knownSourceAt(model_, known_->paths);
  }

  /// Looks for recorded art among the offers: under its name in another file, or under a new name.
  void findSuccessor(const SourcedAnimation& art, bool mayBeRenamed, bool isFromThisSource) {
    if (!plan_.destinationShowing(model_, art)) {
      return;
    }
    std::optional<ComparedArt> old;
    SourceAnimation* best = nullptr;
    Kinship closest = Kinship::None;
    for (SourceAnimation* offer : offers_) {
      const bool isNew = known_ == nullptr || known_->find(offer->nameInFile()) == nullptr;
      const bool hasItsName = offer->nameInFile() == art.name;
      if (linked_.contains(offer) || !isNew || !(hasItsName || mayBeRenamed)) {
        continue;
      }
      if (!old) {
        old.emplace(model_, art);
      }
      // In another file, a new name and new colours are more likely another figure.
      const Kinship least = hasItsName || isFromThisSource ? Kinship::Redrawn : Kinship::Identical;
      const Kinship kinship =
          kinshipOf(*old, fresh_.try_emplace(offer, *offer).first->second, least);
      if (kinship > closest) {
        closest = kinship;
        best = offer;
      }
    }
    if ((best == nullptr || !link(*best, art)) && isFromThisSource) {
      addNote(plan_.notes, fmt::format("the art no longer has \"{}\", so {} stays as it is",
                                       art.name, *plan_.destinationShowing(model_, art)));
    }
  }

  ImportPlan& plan_;
  const Model& model_;
  const ArtSource* known_;
  std::vector<SourceAnimation*> offers_;
  std::set<const SourceAnimation*> linked_;
  std::set<const SourcedAnimation*> used_;
  std::map<const SourceAnimation*, ComparedArt> fresh_;
  bool rowsHaveMoved_ = false;
};

/// The closest kinship of any offer with the recorded art of its name.
Kinship kinshipWithRecord(const Plan& plan, const Model& model, const ArtSource& source) {
  Kinship closest = Kinship::None;
  for (const SourceAnimation* offer : plan ? (*plan)->offers() : std::vector<SourceAnimation*>{}) {
    const SourcedAnimation* art = source.find(offer->nameInFile());
    if (art != nullptr && wasTaken(*art) && closest < Kinship::SameOutlines) {
      closest = std::max(closest, kinshipOf({model, *art}, ComparedArt(*offer)));
    }
  }
  return closest;
}

/// A strip that has gained a frame needs the old size of a cell, and one that was scaled needs the
/// old number of cells. The pictures tell which.
Plan readWithRecordedCut(const Model& model, const std::vector<io::Path>& paths,
                         const ReadOptions& given, const ArtSource& source,
                         const PlanReader& read) {
  const ReadOptions recorded = withRecordedChoices(given, source);
  Plan plan = read(paths, recorded);
  const bool isOneImage = paths.size() == 1 && io::isImageFile(paths.front());
  const auto taken = std::ranges::find_if(source.animations, wasTaken);
  if (given.cuts() || given.division || !isOneImage || taken == source.animations.end() ||
      recorded.separate || !recorded.cells.empty()) {
    return plan;
  }
  const SourcedAnimation& art = *taken;
  ReadOptions byGuess = recorded;
  byGuess.grid.reset();
  byGuess.stripFrames.reset();
  byGuess.regions = false;
  for (auto& [key, choice] : byGuess.sheets) {
    choice.lattice.reset();
  }
  ReadOptions bySize = byGuess;
  bySize.grid = Grid{std::max(1, art.canvasWidth), std::max(1, art.canvasHeight)};
  ReadOptions byCount = byGuess;
  byCount.stripFrames = static_cast<int>(art.frames.size());
  Kinship closest = kinshipWithRecord(plan, model, source);
  for (const ReadOptions& options : {bySize, byCount, byGuess}) {
    if (closest >= Kinship::SameOutlines) {
      break;
    }
    Plan other = read(paths, options);
    if (const Kinship kinship = kinshipWithRecord(other, model, source); kinship > closest) {
      closest = kinship;
      plan = std::move(other);
    }
  }
  return plan;
}

bool isAsRecorded(const SourceAnimation& offer, const SourcedAnimation& art, const Model& model) {
  if (!model.image(art.frames.front().image) || offer.frames.size() != art.frames.size() ||
      fingerprintOfMarks(offer) != art.marks) {
    return false;
  }
  for (std::size_t index = 0; index < art.frames.size(); ++index) {
    const SourceFrame& fresh = offer.frames[index];
    const Frame& old = art.frames[index];
    // The two may have been stored with different margins.
    const Drawing now(fresh);
    const Drawing was(pictureIn(model, old));
    if (fresh.duration != old.duration || fresh.events != old.events ||
        cropped(*now.image, now.seen) != cropped(*was.image, was.seen) ||
        (now.area > 0 && now.place != was.place)) {
      return false;
    }
  }
  return true;
}

}  // namespace

const ArtSource* knownSourceAt(const Model& model, const std::vector<io::Path>& paths) {
  const std::vector<io::Path> wanted = recordOfReading(paths, {}).paths;
  const ArtSource* best = nullptr;
  for (const ArtSource& source : *model.sources) {
    if (source.paths == wanted &&
        (best == nullptr || std::ranges::count_if(source.animations, wasTaken) >
                                std::ranges::count_if(best->animations, wasTaken))) {
      best = &source;
    }
  }
  return best;
}

void recall(ImportPlan& plan, const Model& model, Unticked unticked) {
  Recaller recaller(plan, model, knownSourceAt(model, plan.record.paths));
  recaller.takesUnticked = unticked == Unticked::AreTaken;
  recaller.run();
}

Plan readRecalling(const Model& model, const std::vector<io::Path>& paths,
                   const ReadOptions& options, const PlanReader& read) {
  const auto recalled = [&](Plan plan, const ArtSource* known) {
    if (plan) {
      Recaller(**plan, model, known).run();
    }
    return plan;
  };
  if (const ArtSource* known = knownSourceAt(model, paths)) {
    return recalled(readWithRecordedCut(model, paths, options, *known, read), known);
  }
  for (const ArtSource& source : *model.sources) {
    if (source.paths.front().filename() == io::resolved(paths.front()).filename()) {
      Plan plan = readWithRecordedCut(model, paths, options, source, read);
      if (kinshipWithRecord(plan, model, source) > Kinship::None) {
        return recalled(std::move(plan), &source);
      }
    }
  }
  return recalled(read(paths, options), nullptr);
}

ChangedArt readChangedArt(const Model& model, const ReadOptions& options, const PlanReader& read,
                          bool all) {
  ChangedArt changed;
  for (const ArtSource& source : *model.sources) {
    const bool isInUse = std::ranges::any_of(model.allSprites(), [&](const Sprite* sprite) {
      return std::ranges::any_of(source.animations,
                                 [&](const auto& art) { return art.isShownBy(*sprite); });
    });
    if (!isInUse) {
      continue;
    }
    if (isGone(source)) {
      changed.problems.push_back(fmt::format("{} is gone. Import the art from its new place.",
                                             io::forDisplay(source.paths.front())));
      continue;
    }
    Plan plan = readWithRecordedCut(model, source.paths, options, source, read);
    if (!plan) {
      changed.problems.push_back(plan.error().message);
      continue;
    }
    changed.parts.insert((*plan)->parts.begin(), (*plan)->parts.end());
    Recaller recaller(**plan, model, &source);
    recaller.isUpdate = true;
    recaller.run();
    for (SourceAnimation* offer : (*plan)->offers()) {
      const SourcedAnimation* art = recaller.records[offer];
      if (!all && art != nullptr && art->name == offer->nameInFile() &&
          isAsRecorded(*offer, *art, model)) {
        offer->chosen = false;
        offer->isUpToDate = true;
      }
    }
    if (std::ranges::any_of((*plan)->offers(), &SourceAnimation::chosen)) {
      changed.plans.push_back(std::move(*plan));
    }
  }
  return changed;
}

}  // namespace rexbox::sprite
