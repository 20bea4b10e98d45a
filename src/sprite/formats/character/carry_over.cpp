#include <fmt/format.h>

#include "sprite/formats/character/hurt_boxes.hpp"
#include "sprite/formats/character/import_steps.hpp"
#include "sprite/formats/character/marks.hpp"
#include "sprite/update/drawing.hpp"
#include "sprite/update/earlier_art.hpp"
#include "sprite/update/neighbours.hpp"

namespace rexbox::sprite {
namespace {

/// Completes the frames of one animation, which have their new art and their old work in place.
class WorkSettler {
 public:
  WorkSettler(CharacterImport& context, int index, const Arrival& arrival, const Carried& carried,
              Imported& item)
      : context_(context),
        index_(index),
        arrival_(arrival),
        art_(*arrival.art),
        update_(*arrival.update),
        carried_(carried),
        item_(item),
        policy_(context.options.boxes) {}

  /// Gives the frames their boxes, as the policy says. Returns those that need fitted ones.
  std::vector<int> settleBoxes() {
    const bool fileHasBoxes = art_.hasBoxes;
    const bool replaces = policy_ == BoxPolicy::Replace;
    const bool hasBody = givesHurtBoxes(art_);
    const bool hasNewBoxes = fileHasBoxes && marksHaveChanged(arrival_);
    const auto sameShapes = [](const BoxDef& a, const BoxDef& b) {
      return a.rect == b.rect && a.kind == b.kind;
    };
    std::vector<int> unlikeFile;
    std::vector<int> toFit;
    for (int at = 0; at < std::ssize(carried_.fresh); ++at) {
      if (carried_.fresh[at] < 0) {
        continue;
      }
      Frame& frame = frames()[at];
      Frame marks = marksOn(frame, carried_.fresh[at]);
      const int old = update_.match.frames[carried_.fresh[at]].old;
      mergeEvents(frame,
                  old < 0 ? std::vector<std::string>{} : update_.earlier().frames[old].events,
                  marks.events);
      if (old < 0) {
        frame.data = marks.data;
      }
      if (!frame.boxes || replaces) {
        frame.boxes = frame.boxes.value_or(Boxes{});
        replaceMarks(frame, std::move(marks));
      } else if (hasNewBoxes && !std::ranges::equal(*frame.boxes, *marks.boxes, sameShapes)) {
        unlikeFile.push_back(at);
      }
      if (policy_ == BoxPolicy::Fit || (replaces && !hasBody)) {
        toFit.push_back(at);
      }
    }
    if (!unlikeFile.empty()) {
      addNote(item_.notes,
              fmt::format("{}: the file has other boxes; {} takes them", listOfFrames(unlikeFile),
                          context_.options.howTo(ImportChoice::ReplaceBoxes)));
    }
    return toFit;
  }

  /// Returns the added frames that need fitted boxes.
  std::vector<int> fillAddedFrames() {
    std::vector<int> added;
    std::vector<int> moved;
    for (const int at : carried_.added) {
      Frame& frame = frames()[at];
      if (policy_ == BoxPolicy::Keep && takeWorkIfMoved(frame)) {
        moved.push_back(at);
      } else {
        added.push_back(at);
      }
    }
    if (!moved.empty()) {
      addNote(item_.notes, listOfFrames(moved) +
                               ": moved here from another animation, with its boxes and points");
    }
    const bool takesTracks = !update_.isUntouched() && policy_ != BoxPolicy::Replace &&
                             added.size() < carried_.fresh.size();
    double usualMatch = 0;
    if (takesTracks && !added.empty()) {
      // A limb is between its neighbours' as the artist drew them, wherever they were moved since.
      const auto shiftAll = [&](int way) {
        for (std::size_t at = 0; at < frames().size(); ++at) {
          shiftFrame(frames()[at], way * carried_.shifts[at].x, way * carried_.shifts[at].y);
        }
      };
      shiftAll(-1);
      takeTracksOfNeighbours(context_.character, animationRef(index_), added, !art_.hasBoxes);
      shiftAll(1);
      for (int at = 0; at < std::ssize(carried_.fresh); ++at) {
        if (std::ranges::count(added, at) == 0) {
          usualMatch += bodyMatchOf(context_.character, index_, at) /
                        static_cast<double>(carried_.fresh.size() - added.size());
        }
      }
    }
    std::vector<int> toFit;
    const bool hasBody = givesHurtBoxes(art_);
    std::ranges::copy_if(added, std::back_inserter(toFit), [&](int at) {
      // Neighbours without hurt boxes were meant to be invulnerable.
      return !hasBody && (!takesTracks || usualMatch > 0) &&
             wantsFittedBody(context_.character, index_, at, usualMatch);
    });
    if (!added.empty()) {
      addNote(item_.notes,
              listOfFrames(added) +
                  (takesTracks ? ": new, with the tracks of its neighbours" : ": new"));
    }
    return toFit;
  }

 private:
  std::vector<Frame>& frames() {
    return context_.character.animations[index_].edit().sprite.frames;
  }

  /// What the file marks on one of its frames, moved to where `placed` has that frame's picture.
  Frame marksOn(const Frame& placed, int fresh) {
    Frame marks = marksOf(art_, fresh, context_.sheet.roles, context_.character, item_.notes);
    shiftFrame(marks, placed.offsetX - art_.frames[fresh].offsetX,
               placed.offsetY - art_.frames[fresh].offsetY);
    return marks;
  }

  /// Gives an added frame its work back if the artist has moved it here from another animation.
  bool takeWorkIfMoved(Frame& frame) {
    const TwinFinder::Twin* twin = context_.twins.find(context_.character, frame);
    if (twin == nullptr) {
      return false;
    }
    const auto former = std::ranges::find(context_.sheet.animations, twin->animation->name,
                                          &SourceAnimation::destination);
    const bool hasLeft =
        former == context_.sheet.animations.end()
            ? cameFromThisSource(*twin->animation)
            : std::ranges::count(drawingsOf(former->frames), twin->colors, &Drawing::colors) == 0;
    if (!hasLeft) {
      return false;
    }
    context_.copied.insert(twin->frame);
    frame.boxes = twin->frame->boxes;
    frame.points = twin->frame->points;
    frame.events = twin->frame->events;
    frame.data = twin->frame->data;
    return true;
  }

  /// Whether an animation was imported from the files that are being read. If they no longer offer
  /// it, it was joined to another.
  bool cameFromThisSource(const NamedAnimation& animation) const {
    const SourcedAnimation* record = recordOf(context_.character, animation.sprite);
    return std::ranges::any_of(*context_.character.sources, [&](const ArtSource& source) {
      return source.paths == context_.sheet.record.paths &&
             std::ranges::any_of(source.animations,
                                 [&](const SourcedAnimation& each) { return &each == record; });
    });
  }

  CharacterImport& context_;
  int index_;
  const Arrival& arrival_;
  const SourceAnimation& art_;
  const ArtUpdate& update_;
  const Carried& carried_;
  Imported& item_;
  BoxPolicy policy_;
};

}  // namespace

bool marksHaveChanged(const Arrival& arrival) {
  return fingerprintOfMarks(*arrival.art) != arrival.update->earlier().marks;
}

io::Result<void> carryWorkOver(CharacterImport& context, const Arrival& arrival, std::size_t user,
                               const Sprite& stored, Imported& item) {
  const int index = arrival.update->users()[user].animation;
  const Carried carried = arrival.update->carry(user, stored, arrival.corner);
  if (carried.fresh.empty()) {
    item.notes.emplace_back("none of its frames is in the new art, so it keeps the old");
    return {};
  }
  if (carried.fresh.size() > maxFrames) {
    return io::Error{fmt::format("with its holds it would have more than {} frames", maxFrames)};
  }
  context.character.animations[index].edit().sprite = carried.animation.sprite;
  std::ranges::copy(carried.notes, std::back_inserter(item.notes));
  std::ranges::copy(carried.losses, std::back_inserter(context.losses));
  WorkSettler settler(context, index, arrival, carried, item);
  const std::vector<int> refitted = settler.settleBoxes();
  const std::vector<int> bare = settler.fillAddedFrames();
  fitHurtBoxes(context.character, index, refitted.empty() ? bare : refitted, context.figure,
               context.options);
  if (!refitted.empty()) {
    item.boxes = BoxOutcome::Fitted;
  } else if (context.options.boxes == BoxPolicy::Replace) {
    item.boxes = BoxOutcome::FromFile;
  }
  return {};
}

}  // namespace rexbox::sprite
