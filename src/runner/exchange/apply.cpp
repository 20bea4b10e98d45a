#include "runner/exchange/apply.hpp"

#include <fmt/format.h>

#include <set>

#include "base/io/text.hpp"
#include "runner/exchange/plan.hpp"
#include "runner/exchange/scenery.hpp"
#include "runner/exchange/tuning.hpp"
#include "runner/exchange/updates.hpp"
#include "runner/pack/model/attack.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/validate/checks.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"
#include "sprite/model/source_upkeep.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::exchange {
namespace {

/// "BAT: new, 32 x 24, 4 frames; boxes fitted, covering 96% of the art with 8% air"
std::string summaryOf(Candidate candidate, const Imported& item) {
  std::string text =
      toText(candidate.target) + (item.created && isBase(candidate.target) ? ": new, " : ": ");
  cropToWindow(candidate);
  const Rect size = extentOf(candidate);
  text += item.frames == 0 ? "no art"
                           : fmt::format("{} x {}, {}", size.width, size.height,
                                         io::counted(item.frames, "frame"));
  // By BoxOutcome.
  constexpr std::array outcomes{"", "; boxes kept", "; boxes from the file", "; boxes fitted"};
  if (item.created && candidate.target.slot == Slot::Type && candidate.role.kind != Kind::Hit) {
    text += candidate.role.kind == Kind::Push ? std::string(", a platform")
                                              : fmt::format(", a {}", nameOf(candidate.role.kind));
  }
  text += outcomes[static_cast<std::size_t>(item.boxes)];
  if (item.match) {
    text +=
        fmt::format(", covering {:.0f}% of the art with {:.0f}% air{}", item.match->covered * 100,
                    item.match->air * 100, item.needsFitting() ? " (a poor match)" : "");
  }
  return text;
}

class PackImporter {
 public:
  PackImporter(const pack::Pack& before, const Source& source, const ApplyOptions& options,
               const std::vector<Candidate>& plan, const Updates& updates)
      : before_(before),
        pack_(before),
        source_(source),
        options_(options),
        updates_(updates),
        art_(pack_, source.file),
        record_(source.record) {
    for (const Candidate& candidate : source.candidates) {
      record_.animations.push_back({candidate.name});
    }
    for (const Candidate& candidate : plan) {
      planned_.insert(keyOf(candidate.target));
    }
    for (int type = 0; type < std::ssize(before.types); ++type) {
      typeIndex_[json::folded(before.type(type).name)] = type;
    }
  }

  io::Result<Imported> place(const Candidate& candidate) {
    Imported item{candidate.name};
    item.frames = candidate.hasArt ? static_cast<int>(candidate.frames.size()) : 0;
    item.notes = candidate.notes;
    item.doubt = candidate.doubt;
    const io::Result<void> placed =
        candidate.target.isScenery() ? placeScenery(candidate, item) : placeEntity(candidate, item);
    if (!placed) {
      return placed.error();
    }
    item.summary = summaryOf(candidate, item);
    return item;
  }

  pack::Pack& finish() {
    rememberImport(pack_, record_);
    return pack_;
  }

  std::vector<std::string> losses;

 private:
  /// Notes where the art came from, in place of the record of the `old` sprite. Null if the source
  /// does not offer it, as with a stand-in.
  SourcedAnimation* record(const Candidate& candidate, const Sprite& old, const Sprite& stored) {
    const SourcedAnimation* replaced = recordOf(before_, old, candidate.name);
    if (replaced != nullptr && replaced->name == candidate.name) {
      forgetImport(pack_, *replaced);
    }
    const auto entry =
        std::ranges::find(record_.animations, candidate.name, &SourcedAnimation::name);
    if (entry == record_.animations.end()) {
      return nullptr;
    }
    *entry = recordFor(candidate, toText(candidate.target), stored);
    return &*entry;
  }

  /// Timing that a designer gave to other art, or to other frames, means nothing now.
  Sprite withoutStaleTiming(Sprite old, EntityRef entity, const Candidate& candidate) const {
    const bool even = std::ranges::all_of(old.frames, [&](const Frame& frame) {
      return frame.duration == old.frames.front().duration;
    });
    const bool sameCount = old.frames.size() == candidate.frames.size();
    const bool sameArt = !old.empty() && resembles(before_, entity, candidate);
    const bool stillFits =
        even ? sameCount || sameArt : sameCount && (sameArt || candidate.isReskin);
    if (!stillFits) {
      for (Frame& frame : old.frames) {
        frame.duration.reset();
      }
    }
    return old;
  }

  io::Result<Sprite> addArt(Candidate candidate, const Sprite& old, Imported& item) {
    const pack::FieldInfo limits = pack::fieldInfo(pack::Section::Frame, "duration");
    for (SourceFrame& frame : candidate.frames) {
      if (candidate.isReskin && wasImported(old) && old.frames.size() == candidate.frames.size()) {
        frame.duration.reset();  // A Chrome sheet has no timing to put in place of the designer's.
      } else if (frame.duration &&
                 (*frame.duration < limits.minimum || *frame.duration > limits.maximum)) {
        frame.duration = std::clamp(*frame.duration, limits.minimum, limits.maximum);
        addNote(item.notes, fmt::format("a duration out of range became {} ms", *frame.duration));
      }
    }
    return art_.add(candidate, old,
                    candidate.isStandIn ? standInStem : fileNameFrom(toText(candidate.target)));
  }

  io::Result<void> placeScenery(const Candidate& candidate, Imported& item) {
    PicturePlace place = picturePlaceOf(candidate.target);
    pack::Scenery& scenery = pack_.scenery.edit();
    // A backdrop that this import has added lies behind the layers that were counted.
    if (place.layer >= 0) {
      place.layer += addedBackdrops_;
    }
    const Sprite old = place == PicturePlace{} ? Sprite{} : pictureAt(scenery, place);
    io::Result<Sprite> sprite = addArt(candidate, old, item);
    if (!sprite) {
      return sprite.error();
    }
    record(candidate, old, *sprite);
    if (candidate.isReskin || (place.slot && wasImported(old))) {
      pictureAt(scenery, place) = std::move(*sprite);
      arrangeScenery(scenery, candidate, old, source_.backdrop, item.notes);
      return {};
    }
    const bool isNewLayer = place == PicturePlace{};
    const io::Result<std::string> remark = settlePicture(scenery, candidate, *sprite, place);
    if (remark && !remark->empty()) {
      item.notes.push_back(*remark);
    }
    addedBackdrops_ += isNewLayer && place.layer == 0 ? 1 : 0;
    return remark.withoutValue();
  }

  io::Result<EntityRef> findOrCreate(const Target& target) {
    if (target.slot == Slot::Trex) {
      return pack::trexIn(target.pose);
    }
    const auto [entry, isNew] =
        typeIndex_.emplace(json::folded(target.type), static_cast<int>(pack_.types.size()));
    if (isNew && target.size > 1) {
      return io::Error{fmt::format(
          "the pack has no type {} to form a group of. Import the single one too", target.type)};
    }
    if (isNew && pack_.findPattern(target.type) >= 0) {
      return io::Error{fmt::format("{} is the name of a pattern. Choose another", target.type)};
    }
    if (isNew && pack_.types.size() >= sprite::maxEntities) {
      return io::Error{
          fmt::format("a pack holds at most {} types. Take fewer", sprite::maxEntities)};
    }
    if (isNew) {
      pack_.types.emplace_back(pack::newType(target.type));
    }
    return pack::groupOf(entry->second, target.size);
  }

  void resize(EntityRef entity, Candidate& candidate, const PriorState& prior) {
    const Rect size = extentOf(candidate);
    if (!isBase(candidate.target)) {
      // Poses and groups share their base's height, and stand on the same line.
      const int spare = extentOf(pack_, entity.base()).height - size.height;
      lowerBy(candidate, static_cast<int>(roundHalfUp(spare * candidate.scale)));
      if (pack::poseOf(entity) == sim::Pose::Ducking) {
        pack_.trex.edit().widthDuck = size.width;
      }
    } else if (pack::isTrex(entity)) {
      pack_.trex.edit().width = size.width;
      pack_.trex.edit().height = size.height;
    } else {
      tuneType(pack_.editType(entity.id), prior, candidate, options_);
    }
  }

  io::Result<void> placeEntity(const Candidate& offered, Imported& item) {
    Candidate candidate = offered;
    cropToWindow(candidate);
    const io::Result<EntityRef> found = findOrCreate(candidate.target);
    if (!found) {
      return found.error();
    }
    const EntityRef entity = *found;
    item.entity = entity;
    const PriorState prior(before_, entity);
    item.created = !prior.existed;
    resize(entity, candidate, prior);
    io::Result<Sprite> sprite =
        addArt(candidate, withoutStaleTiming(prior.old.sprite, entity, candidate), item);
    if (!sprite) {
      return sprite.error();
    }
    SourcedAnimation* entry = record(offered, prior.old.sprite, *sprite);
    const ArtUpdate* update = updateBy(updates_, offered);
    std::optional<Carried> carried;
    const Position corner{candidate.frames.front().offsetX - offered.frames.front().offsetX,
                          candidate.frames.front().offsetY - offered.frames.front().offsetY};
    if (update != nullptr) {
      carried = update->carry(0, *sprite, corner);
      std::ranges::copy(carried->notes, std::back_inserter(item.notes));
      std::ranges::transform(carried->losses, std::back_inserter(losses), &Loss::text);
      item.frames = static_cast<int>(carried->fresh.size());
    }
    pack_.editAnimation(entity).sprite = carried ? carried->animation.sprite : *sprite;
    if (pack::collides(entity)) {
      chooseBoxes(pack_, before_, entity, candidate, carried ? &*carried : nullptr, options_, item);
      tuneOuterBox(pack_, entity, candidate, options_, item);
      if (sprite::mainKind(pack_, entity) != Kind::Hole) {
        item.match = matchOf(pack_, entity);
      }
      // Boxes that followed their art are as loose as the designer wanted them.
      if (const auto was = carried ? matchOf(before_, entity) : std::nullopt;
          item.match && was && was->poor) {
        item.match->poor = false;
      }
    } else {
      pack_.editAnimation(entity).boxes.reset();
    }
    if (isBase(candidate.target) && !pack::isTrex(entity)) {
      const bool keepsSize = update != nullptr && update->match.change.scale == 1 &&
                             candidate.scale == prior.old.sprite.scale;
      const double movedDown =
          keepsSize ? (update->match.shift.y + corner.y - update->oldCorner().y) / candidate.scale
                    : 0;
      groundType(pack_, before_, entity.id, candidate, static_cast<int>(roundHalfUp(movedDown)),
                 options_, item);
    }
    if (isBase(candidate.target) && prior.existed) {
      const Rect was = extentOf(before_, entity);
      if (item.boxes == BoxOutcome::Kept && !carried && was != extentOf(candidate)) {
        item.notes.push_back(
            fmt::format("it was {} x {}, so check its boxes", was.width, was.height));
      }
      if (!wasImported(prior.old.sprite)) {
        dropStaleArt(entity, item);
      }
    }
    const SourcedAnimation* earlier = recordOf(before_, prior.old.sprite, offered.name);
    const bool wasAsImported =
        earlier != nullptr && earlier->asImported == fingerprintOfWork(before_, entity);
    if (entry != nullptr && (wasAsImported || (!carried && !prior.ownsBoxes()))) {
      entry->asImported = fingerprintOfWork(pack_, entity);
    }
    pack_.dropIfEmpty(entity);
    return {};
  }

  /// Poses and groups that the import does not cover would go on showing the former character.
  void dropStaleArt(EntityRef base, Imported& item) {
    std::vector<std::pair<EntityRef, Target>> others;
    if (pack::isTrex(base)) {
      for (const sim::Pose pose : {sim::Pose::Jumping, sim::Pose::Waiting, sim::Pose::Crashed,
                                   sim::Pose::Attacking, sim::Pose::Falling}) {
        others.emplace_back(pack::trexIn(pose), Target::trex(pose));
      }
    } else {
      for (const auto& [size, animation] : before_.type(base.id).groups) {
        others.emplace_back(pack::groupOf(base.id, size),
                            Target::obstacle(pack_.type(base.id).name, size));
      }
    }
    for (const auto& [entity, target] : others) {
      const PriorState prior(before_, entity);
      if (planned_.contains(keyOf(target)) || prior.old == Animation{}) {
        continue;
      }
      if (prior.ownsArt() && !prior.old.sprite.empty()) {
        item.notes.push_back(fmt::format("{} keeps its own art", toText(target)));
        continue;
      }
      Animation& animation = pack_.editAnimation(entity);
      animation.sprite = {};
      if (!prior.ownsBoxes()) {
        animation.boxes.reset();
      }
      const bool wasTheAttack = entity == pack::trexIn(sim::Pose::Attacking);
      if (wasTheAttack && !animation.boxes) {
        animation.boxes = attackWithoutArt(pack_);
      }
      item.notes.push_back(fmt::format("{} shows this art too", toText(target)));
      pack_.dropIfEmpty(entity);
    }
  }

  const pack::Pack& before_;
  pack::Pack pack_;
  const Source& source_;
  const ApplyOptions& options_;
  const Updates& updates_;
  ArtStore art_;
  ArtSource record_;
  std::set<std::string> planned_;
  std::map<std::string, int> typeIndex_;
  int addedBackdrops_ = 0;
};

pack::Pack withoutHero(pack::Pack pack) {
  for (Animation& pose : pack.trex.edit().poses) {
    pose.sprite = {};
  }
  pack.trex.edit().animation(sim::Pose::Jumping).boxes.reset();
  pack.trex.edit().animation(sim::Pose::Attacking).boxes.reset();
  return pack;
}

/// Loads the pack as it would be saved, so that every limit and check applies to imports too.
/// Errors that were there already do not count: the import may be the way to mend them.
io::Result<void> checkResult(const pack::Pack& before, const pack::Pack& after) {
  const pack::Loaded loaded = pack::loadPack(after.folder, pack::renderPack(after), &after);
  if (loaded.ok()) {
    return {};
  }
  std::set<std::string> known;
  for (const pack::Finding& finding : pack::checkPack(before)) {
    known.insert(finding.diagnostic.message);
  }
  for (const json::Diagnostic& found : loaded.diagnostics) {
    if (found.severity == json::Severity::Error && !known.contains(found.message)) {
      return io::Error{
          fmt::format("the pack would not be valid: {}. {}", found.message, found.remedy)};
    }
  }
  return {};
}

}  // namespace

io::Result<ImportReport> applySource(pack::Pack& pack, const Source& source,
                                     const ApplyOptions& options) try {
  ImportReport report{.notes = source.notes};
  const pack::Pack before = options.newHero ? withoutHero(pack) : pack;
  const io::Result<std::vector<Candidate>> plan = planImport(before, source, report.notes);
  if (!plan) {
    return locatedIn(source.file, plan.error());
  }
  const io::Result<Updates> updates = matchWithEarlierArt(before, *plan, options);
  if (!updates) {
    return locatedIn(source.file, updates.error());
  }
  PackImporter importer(before, source, options, *plan, *updates);
  for (const Candidate& candidate : *plan) {
    options.progress("Importing " + candidate.name, report.items.size(), plan->size());
    io::Result<Imported> item = importer.place(candidate);
    if (!item) {
      return locatedIn(source.file, {fmt::format("cannot import \"{}\": {}.", candidate.name,
                                                 item.error().message)});
    }
    report.items.push_back(std::move(*item));
  }
  pack::Pack& result = importer.finish();
  if (const auto checked = checkResult(pack, result); !checked) {
    return locatedIn(source.file, checked.error());
  }
  report.losses = importer.losses;
  pack = std::move(result);
  return report;
} catch (const std::bad_alloc&) {
  return io::Error{source.file.string() + ": out of memory. Take fewer or smaller sprites."};
}

}  // namespace rexbox::exchange
