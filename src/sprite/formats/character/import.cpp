#include <fmt/format.h>

#include <set>

#include "base/io/text.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/character/file.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "sprite/formats/character/canvas.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/character/hurt_boxes.hpp"
#include "sprite/formats/character/marks.hpp"
#include "sprite/formats/character/twins.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"
#include "sprite/model/source_upkeep.hpp"
#include "sprite/update/drawing.hpp"
#include "sprite/update/earlier_art.hpp"
#include "sprite/update/neighbours.hpp"

namespace rexbox::sprite {
namespace {

/// Whether another character in the folder uses the image, as a copy of this one would.
bool isUsedElsewhere(const Character& character, const std::string& image) {
  return std::ranges::any_of(io::listFolder(character.folder), [&](const io::Path& file) {
    const auto text = namesCharacter(file) && file.filename() != character.fileName
                          ? io::readFile(file, io::maxImageBytes)
                          : io::Error{};
    return text && text->find(image) != std::string::npos;
  });
}

/// "start-up 13, active 9, recovery 12"
std::string frameDataText(const NamedAnimation& animation) {
  const FrameData data = frameDataOf(animation);
  if (data.active.empty()) {
    return "no attack";
  }
  return fmt::format("start-up {}, active {}, recovery {}", data.startup, activeText(data),
                     data.recovery);
}

/// Whether the file says where the character can be hurt, and not only where it hits.
bool givesHurtBoxes(const SourceAnimation& art) {
  const auto isHurt = [](const SourceBox& box) {
    return !box.isPoint() && box.role.empty() && box.kind.value_or(Kind::Hurt) == Kind::Hurt;
  };
  return art.isExport() || std::ranges::any_of(art.frames, [&](const SourceFrame& frame) {
           return std::ranges::any_of(frame.boxes, isHurt);
         });
}

/// Whether the file's own boxes and points differ from those that it gave last time.
bool marksHaveChanged(const Arrival& arrival) {
  return fingerprintOfMarks(*arrival.art) != arrival.update->earlier().marks;
}

json::Value dataIn(const json::Value& extras, const char* key) {
  return extras[key].members().empty() ? json::Value() : extras[key];
}

class CharacterImporter {
 public:
  CharacterImporter(const Character& before, const SheetFile& sheet, const ImportOptions& options)
      : result(before),
        before_(before),
        sheet_(sheet),
        options_(options),
        store_(result, sheet.file),
        record_(sheet.record),
        twins_(before) {
    for (const SourceAnimation& art : sheet.animations) {
      destinations_.insert(art.destination());
    }
  }

  io::Result<void> run() {
    report.notes = sheet_.notes;
    std::vector<Arrival> arrivals;
    std::vector<ArtUpdate*> updates;
    for (const SourceAnimation& art : sheet_.animations) {
      Arrival& arrival = arrivals.emplace_back(Arrival{&art});
      if (const int index = before_.indexOf(art.destination()); index >= 0) {
        arrival.update = std::make_unique<ArtUpdate>(before_, usersOf(index), art,
                                                     art.destination(), options_.boxes);
        arrival.update->mayAsk = art.chosen;
        updates.push_back(arrival.update.get());
      }
    }
    if (auto matched = matchUpdates(updates, options_); !matched) {
      return locatedIn(sheet_.file, matched.error());
    }
    const LineUpOptions lining{sheet_.format == Format::Aseprite,
                               options_.boxes == BoxPolicy::Replace};
    const Rect canvas = lineUp(result, arrivals, lining, report.notes);
    figure_ = figureOf(before_, arrivals);
    for (const Arrival& arrival : arrivals) {
      const SourceAnimation& art = *arrival.art;
      record_.animations.push_back({art.nameInFile()});
      if (art.chosen) {
        options_.progress("Importing " + art.name, report.items.size(), arrivals.size());
        if (const auto taken = take(arrival); !taken) {
          return io::Error{fmt::format("cannot import {}: {}.", art.name, taken.error().message)};
        }
      } else if (art.isUpToDate) {
        continue;
      } else if (art.wasLeftOut) {
        addNote(report.notes, fmt::format("{} was left out, as before; {} takes it", art.name,
                                          options_.howTo(ImportChoice::Only, art.name)));
      } else if (!art.notes.empty()) {
        addNote(report.notes, fmt::format("{} was not taken: {}", art.name, art.notes.back()));
      }
    }
    evenOutSharedBoxes(result);
    const bool resizes = canvas != Rect{0, 0, result.width, result.height};
    setCanvas(result, canvas);
    if (resizes && !before_.animations.empty()) {
      report.notes.push_back(fmt::format(
          "the canvas is now {} x {} to hold every animation, with the origin at ({}, {})",
          result.width, result.height, result.origin.x, result.origin.y));
    }
    rememberImport(result, record_);
    return {};
  }

  Character result;
  ImportReport report;

 private:
  bool isDestination(const std::string& name) const { return destinations_.contains(name); }

  /// Whether the same file was drawn from other layers before, and so showed another figure.
  bool hasOtherLayers() const {
    return std::ranges::any_of(*before_.sources, [&](const ArtSource& source) {
      return source.paths == record_.paths && source.reading["layers"] != record_.reading["layers"];
    });
  }

  /// The animation, and then those that were split off or copied from it.
  std::vector<EntityRef> usersOf(int index) const {
    const Sprite& own = before_.animations[index]->sprite;
    std::vector<EntityRef> users{animationRef(index)};
    for (int other = 0; wasImported(own) && other < before_.animationCount(); ++other) {
      const NamedAnimation& animation = *before_.animations[other];
      if (animation.frames().front().image == own.frames.front().image &&
          !isDestination(animation.name)) {
        users.push_back(animationRef(other));
      }
    }
    return users;
  }

  /// Stores the art, in place of the old image if nothing will need that any more.
  io::Result<Sprite> store(const Arrival& arrival) {
    SourceAnimation drawn = *arrival.art;
    drawn.hasArt = true;
    const std::string stem = fileNameFrom(result.stem()) + "-" + fileNameFrom(drawn.destination());
    if (!arrival.update) {
      return store_.add(drawn, {}, stem);
    }
    const Sprite& old = before_.findAnimation(arrival.update->users().front())->sprite;
    const std::string& path = old.frames.front().image;
    const bool replaces =
        wasImported(old) && arrival.update->replacesAllFrames() && !isUsedElsewhere(result, path);
    io::Result<Sprite> stored = replaces ? store_.add(drawn, old, io::Path(path).stem().string(),
                                                      arrival.update->users().size())
                                         : store_.add(drawn, {}, stem);
    // An image that others share is not replaced, but neither is it copied if nothing has changed.
    if (stored &&
        result.fingerprintOf(path) == result.fingerprintOf(stored->frames.front().image)) {
      std::ranges::for_each(stored->frames, [&](Frame& frame) { frame.image = path; });
      forgetImage(result, path);
    }
    return stored;
  }

  /// What the file marks on one of its frames, moved to where `placed` has that frame's picture.
  Frame marksOn(const Frame& placed, const SourceAnimation& art, int fresh, Imported& item) {
    Frame marks = marksOf(art, fresh, sheet_.roles, result, item.notes);
    shiftFrame(marks, placed.offsetX - art.frames[fresh].offsetX,
               placed.offsetY - art.frames[fresh].offsetY);
    return marks;
  }

  /// A frame of another animation that shows the very same picture in the same place, or null.
  const Frame* twinOf(const Frame& frame, bool fileHasBoxes) {
    const TwinFinder::Twin* twin = twins_.find(result, frame);
    if (twin == nullptr || (fileHasBoxes && isDestination(twin->animation->name))) {
      return nullptr;
    }
    return twin->frame;
  }

  /// Gives an added frame its work back if the artist has moved it here from another animation.
  bool takeWorkIfMoved(Frame& frame) {
    const TwinFinder::Twin* twin = twins_.find(result, frame);
    if (twin == nullptr) {
      return false;
    }
    const auto former =
        std::ranges::find(sheet_.animations, twin->animation->name, &SourceAnimation::destination);
    if (former == sheet_.animations.end() ||
        std::ranges::count(drawingsOf(former->frames), twin->colors, &Drawing::colors) > 0) {
      return false;
    }
    frame.boxes = twin->frame->boxes;
    frame.points = twin->frame->points;
    frame.events = twin->frame->events;
    frame.data = twin->frame->data;
    return true;
  }

  /// Gives an animation the art's frames, with nothing carried over. Returns whether the import
  /// made all of their boxes.
  bool startAfresh(int index, const Arrival& arrival, const Sprite& stored, Imported& item) {
    const SourceAnimation& art = *arrival.art;
    std::vector<Frame> frames;
    std::vector<int> copied;
    std::vector<int> toFit;
    const bool hasBody = givesHurtBoxes(art);
    for (int at = 0; at < std::ssize(art.frames); ++at) {
      Frame frame = marksOf(art, at, sheet_.roles, result, item.notes);
      shiftFrame(frame, arrival.corner.x, arrival.corner.y);
      frame.image = stored.frames[at].image;
      frame.rect = stored.frames[at].rect;
      frame.offsetX = art.frames[at].offsetX + arrival.corner.x;
      frame.offsetY = art.frames[at].offsetY + arrival.corner.y;
      frame.duration = art.frames[at].duration.value_or(frames.empty() ? usualDuration
                                                                       : *frames.back().duration);
      const bool copies = !arrival.update && options_.boxes != BoxPolicy::Replace;
      const Frame* twin = copies ? twinOf(frame, art.hasBoxes) : nullptr;
      if (twin != nullptr) {
        frame.boxes = twin->boxes;
        frame.points = twin->points;
        copied.push_back(at);
      }
      if ((twin == nullptr && !hasBody) || options_.boxes == BoxPolicy::Fit) {
        toFit.push_back(at);
      }
      frames.push_back(std::move(frame));
    }
    result.animations[index].edit().sprite.frames = std::move(frames);
    fitHurtBoxes(result, index, toFit, *figure_, options_);
    item.boxes = art.hasBoxes && options_.boxes != BoxPolicy::Fit ? BoxOutcome::FromFile
                                                                  : BoxOutcome::Fitted;
    if (!copied.empty()) {
      item.boxes = BoxOutcome::Kept;
      item.notes.push_back(listOfFrames(copied) +
                           ": the boxes and points of a frame with the same picture were copied");
    }
    return copied.empty();
  }

  /// Gives the frames their boxes, as the policy says. Returns those that need fitted ones.
  std::vector<int> settleBoxes(int index, const Arrival& arrival, const Carried& carried,
                               Imported& item) {
    const bool fileHasBoxes = arrival.art->hasBoxes;
    const bool replaces = options_.boxes == BoxPolicy::Replace;
    const bool hasBody = givesHurtBoxes(*arrival.art);
    const bool hasNewBoxes = fileHasBoxes && marksHaveChanged(arrival);
    const auto sameShapes = [](const BoxDef& a, const BoxDef& b) {
      return a.rect == b.rect && a.kind == b.kind;
    };
    std::vector<int> unlikeFile;
    std::vector<int> toFit;
    for (int at = 0; at < std::ssize(carried.fresh); ++at) {
      if (carried.fresh[at] < 0) {
        continue;
      }
      Frame& frame = result.animations[index].edit().sprite.frames[at];
      Frame marks = marksOn(frame, *arrival.art, carried.fresh[at], item);
      const int old = arrival.update->match.frames[carried.fresh[at]].old;
      mergeEvents(
          frame,
          old < 0 ? std::vector<std::string>{} : arrival.update->earlier().frames[old].events,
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
      if (options_.boxes == BoxPolicy::Fit || (replaces && !hasBody)) {
        toFit.push_back(at);
      }
    }
    if (!unlikeFile.empty()) {
      addNote(item.notes,
              fmt::format("{}: the file has other boxes; {} takes them", listOfFrames(unlikeFile),
                          options_.howTo(ImportChoice::ReplaceBoxes)));
    }
    return toFit;
  }

  /// Returns the added frames that need fitted boxes.
  std::vector<int> fillAddedFrames(int index, const Arrival& arrival, const Carried& carried,
                                   Imported& item) {
    std::vector<int> added;
    std::vector<int> moved;
    for (const int at : carried.added) {
      Frame& frame = result.animations[index].edit().sprite.frames[at];
      if (options_.boxes == BoxPolicy::Keep && takeWorkIfMoved(frame)) {
        moved.push_back(at);
      } else {
        added.push_back(at);
      }
    }
    if (!moved.empty()) {
      addNote(item.notes, listOfFrames(moved) +
                              ": moved here from another animation, with its boxes and points");
    }
    const bool takesTracks = !arrival.update->isUntouched() &&
                             options_.boxes != BoxPolicy::Replace &&
                             added.size() < carried.fresh.size();
    double usualMatch = 0;
    if (takesTracks && !added.empty()) {
      // A limb is between its neighbours' as the artist drew them, wherever they were moved since.
      const auto shiftAll = [&](int way) {
        std::vector<Frame>& frames = result.animations[index].edit().sprite.frames;
        for (std::size_t at = 0; at < frames.size(); ++at) {
          shiftFrame(frames[at], way * carried.shifts[at].x, way * carried.shifts[at].y);
        }
      };
      shiftAll(-1);
      takeTracksOfNeighbours(result, animationRef(index), added, !arrival.art->hasBoxes);
      shiftAll(1);
      for (int at = 0; at < std::ssize(carried.fresh); ++at) {
        if (std::ranges::count(added, at) == 0) {
          usualMatch += bodyMatchOf(result, index, at) /
                        static_cast<double>(carried.fresh.size() - added.size());
        }
      }
    }
    std::vector<int> toFit;
    const bool hasBody = givesHurtBoxes(*arrival.art);
    std::ranges::copy_if(added, std::back_inserter(toFit), [&](int at) {
      // Neighbours without hurt boxes were meant to be invulnerable.
      return !hasBody && (!takesTracks || usualMatch > 0) &&
             wantsFittedBody(result, index, at, usualMatch);
    });
    if (!added.empty()) {
      addNote(item.notes, listOfFrames(added) +
                              (takesTracks ? ": new, with the tracks of its neighbours" : ": new"));
    }
    return toFit;
  }

  io::Result<void> carryOver(const Arrival& arrival, std::size_t user, const Sprite& stored,
                             Imported& item) {
    const int index = arrival.update->users()[user].animation;
    const Carried carried = arrival.update->carry(user, stored, arrival.corner);
    if (carried.fresh.empty()) {
      item.notes.emplace_back("none of its frames is in the new art, so it keeps the old");
      return {};
    }
    if (carried.fresh.size() > maxFrames) {
      return io::Error{fmt::format("with its holds it would have more than {} frames", maxFrames)};
    }
    result.animations[index].edit().sprite = carried.animation.sprite;
    std::ranges::copy(carried.notes, std::back_inserter(item.notes));
    std::ranges::copy(carried.losses, std::back_inserter(report.losses));
    const std::vector<int> refitted = settleBoxes(index, arrival, carried, item);
    const std::vector<int> bare = fillAddedFrames(index, arrival, carried, item);
    fitHurtBoxes(result, index, refitted.empty() ? bare : refitted, *figure_, options_);
    if (!refitted.empty()) {
      item.boxes = BoxOutcome::Fitted;
    } else if (options_.boxes == BoxPolicy::Replace) {
      item.boxes = BoxOutcome::FromFile;
    }
    return {};
  }

  void addItem(int index, Imported item) {
    const NamedAnimation& animation = *result.animations[index];
    if (!item.created) {
      const std::string was = frameDataText(*before_.animations[index]);
      if (const std::string now = frameDataText(animation); now != was) {
        report.timingChanges.push_back(
            fmt::format("{} had {}, and now has {}", animation.name, was, now));
      }
    }
    // By BoxOutcome.
    constexpr std::array outcomes{"", "boxes kept", "boxes from the file", "hurt boxes fitted"};
    item.name = animation.name;
    item.entity = animationRef(index);
    item.frames = static_cast<int>(animation.frames().size());
    item.summary = fmt::format("{}: {}, {}; {}", animation.name, item.created ? "new" : "updated",
                               io::counted(item.frames, "frame"),
                               outcomes[static_cast<std::size_t>(item.boxes)]);
    report.items.push_back(std::move(item));
  }

  io::Result<void> take(const Arrival& arrival) {
    const SourceAnimation& art = *arrival.art;
    if (!arrival.update && result.animations.size() >= maxEntities) {
      return io::Error{"there are too many animations"};
    }
    const io::Result<Sprite> stored = store(arrival);
    if (!stored) {
      return stored.error();
    }
    Imported first{.created = !arrival.update,
                   .boxes = BoxOutcome::Kept,
                   .notes = art.notes,
                   .doubt = arrival.update ? "" : art.doubt};
    if (!arrival.update) {
      const bool loops =
          art.repeats ? art.repeats == 0 : !playsOnce(art.destination()) && !playsOnce(art.name);
      result.animations.emplace_back(NamedAnimation{{}, art.destination(), loops});
    }
    const int index =
        arrival.update ? arrival.update->users().front().animation : result.animationCount() - 1;
    if (!arrival.update) {
      result.animations[index].edit().data = dataIn(art.extras, "data");
    }
    if (before_.animations.empty()) {
      result.data = dataIn(art.extras, "characterData");
      result.sharedBoxes = art.extras["sharedBoxes"].texts();
    }
    bool isAsImported = false;
    // What an import has made, it can make again. Any doubt that is left is about such boxes.
    if (!arrival.update || !arrival.update->match.doubt.empty() ||
        (arrival.update->isUntouched() && arrival.update->replacesAllFrames() &&
         (marksHaveChanged(arrival) || hasOtherLayers()))) {
      isAsImported = startAfresh(index, arrival, *stored, first);
      addItem(index, std::move(first));
    } else {
      isAsImported = arrival.update->isUntouched();
      for (std::size_t user = 0; user < arrival.update->users().size(); ++user) {
        Imported item = user == 0 ? first : Imported{.boxes = BoxOutcome::Kept};
        if (auto carried = carryOver(arrival, user, *stored, item); !carried) {
          return carried;
        }
        addItem(arrival.update->users()[user].animation, std::move(item));
      }
    }
    record_.animations.back() = recordFor(art, art.destination(), *stored);
    if (isAsImported) {
      record_.animations.back().asImported = fingerprintOfWork(result, animationRef(index));
    }
    return {};
  }

  const Character& before_;
  const SheetFile& sheet_;
  const ImportOptions& options_;
  ArtStore store_;
  ArtSource record_;
  TwinFinder twins_;
  std::set<std::string> destinations_;
  /// Known once the art is lined up.
  std::optional<Figure> figure_;
};

/// Loads the character as it would be saved, so that every limit applies to imports too. Errors
/// that were there already do not count: the import may be the way to mend them.
io::Result<void> checkImported(const Character& before, const Character& after) {
  std::set<std::string> known;
  for (const auto& [path, image] : *before.images) {
    known.insert(image.problem.message);
  }
  const DocumentFormat& format = characterFormat();
  const LoadedDocument loaded = format.load(format.placeOf(after), format.render(after), &after);
  for (const json::Diagnostic& found : loaded.findings) {
    if (found.severity == json::Severity::Error && (!loaded.model || found.code == "limit") &&
        !known.contains(found.message)) {
      return io::Error{
          fmt::format("the character would not be valid: {}. {}", found.message, found.remedy)};
    }
  }
  return {};
}

}  // namespace

io::Result<ImportReport> importInto(Character& character, const SheetFile& sheet,
                                    const ImportOptions& options) {
  std::set<std::string> names;
  for (const SourceAnimation& art : sheet.animations) {
    const std::string& name = art.destination();
    if (art.chosen && (name != usableName(name, "?") || !names.insert(name).second)) {
      return io::Error{
          fmt::format("each animation needs a name of its own, which \"{}\" is not.", name)};
    }
  }
  if (names.empty()) {
    return io::Error{fmt::format("{}: nothing in it was chosen.", sheet.file.string())};
  }
  CharacterImporter importer(character, sheet, options);
  if (const auto done = importer.run(); !done) {
    return done.error();
  }
  if (const auto checked = checkImported(character, importer.result); !checked) {
    return locatedIn(sheet.file, checked.error());
  }
  ImportReport report = std::move(importer.report);
  character = std::move(importer.result);
  return report;
}

}  // namespace rexbox::sprite
