#include <fmt/format.h>

#include <set>

#include "base/io/text.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/character/file.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/character/import_steps.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"
#include "sprite/model/source_upkeep.hpp"
#include "sprite/update/earlier_art.hpp"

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

class CharacterImporter {
 public:
  CharacterImporter(const Character& before, const SheetFile& sheet, const ImportOptions& options)
      : result(before),
        before_(before),
        sheet_(sheet),
        options_(options),
        store_(result, sheet.file),
        record_(sheet.record) {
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
    CharacterImport context{
        result, sheet_, options_, destinations_, TwinFinder(before_), figureOf(before_, arrivals)};
    std::vector<std::string> leftOut;
    for (const Arrival& arrival : arrivals) {
      const SourceAnimation& art = *arrival.art;
      record_.animations.push_back({art.nameInFile()});
      if (art.chosen) {
        options_.progress("Importing " + art.name, report.items.size(), arrivals.size());
        if (const auto taken = take(context, arrival); !taken) {
          return io::Error{fmt::format("cannot import {}: {}.", art.name, taken.error().message)};
        }
      } else if (art.isUpToDate) {
        continue;
      } else if (art.wasLeftOut) {
        leftOut.push_back(art.name);
      } else if (!art.notes.empty()) {
        addNote(report.notes, fmt::format("{} was not taken: {}", art.name, art.notes.back()));
      }
    }
    noteLeftOut(leftOut);
    for (const Loss& loss : context.losses) {
      if (!context.copied.contains(loss.frame)) {
        report.losses.push_back(loss.text);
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
  void noteLeftOut(const std::vector<std::string>& names) {
    if (names.size() == 1) {
      addNote(report.notes, fmt::format("{} was left out, as before; {} takes it", names.front(),
                                        options_.howTo(ImportChoice::Only, names.front())));
    } else if (!names.empty()) {
      addNote(
          report.notes,
          fmt::format("{} and {} more were left out, as before; for each, {} takes it",
                      names.front(), names.size() - 1, options_.howTo(ImportChoice::Only, "NAME")));
    }
  }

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
          !destinations_.contains(animation.name)) {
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

  io::Result<void> take(CharacterImport& context, const Arrival& arrival) {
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
                   .doubt = art.doubt};
    if (arrival.update || (art.doubt == undividedDoubt && !before_.animations.empty())) {
      first.doubt.clear();
    }
    if (!arrival.update) {
      const bool loops =
          art.repeats ? art.repeats == 0 : !playsOnce(art.destination()) && !playsOnce(art.name);
      result.animations.emplace_back(
          NamedAnimation{{}, art.destination(), loops, {}, asData(art.extras["data"])});
    }
    const int index =
        arrival.update ? arrival.update->users().front().animation : result.animationCount() - 1;
    if (before_.animations.empty()) {
      result.data = asData(art.extras["characterData"]);
      result.sharedBoxes = art.extras["sharedBoxes"].texts();
    }
    bool isAsImported = false;
    // What an import has made, it can make again. Any doubt that is left is about such boxes.
    if (!arrival.update || !arrival.update->match.doubt.empty() ||
        (arrival.update->isUntouched() && arrival.update->replacesAllFrames() &&
         (marksHaveChanged(arrival) || hasOtherLayers()))) {
      isAsImported = startAfresh(context, index, arrival, *stored, first);
      addItem(index, std::move(first));
    } else {
      isAsImported = arrival.update->isUntouched();
      for (std::size_t user = 0; user < arrival.update->users().size(); ++user) {
        Imported item = user == 0 ? first : Imported{.boxes = BoxOutcome::Kept};
        if (auto carried = carryWorkOver(context, arrival, user, *stored, item); !carried) {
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
  std::set<std::string> destinations_;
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
