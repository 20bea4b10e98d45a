#include <fmt/core.h>

#include <cmath>

#include "base/io/pattern.hpp"
#include "base/io/text.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/import/names.hpp"
#include "sprite/update/drawing.hpp"

namespace rexbox::sprite {
namespace {

/// "Knight_Idle" and "Knight_Run" are "Idle" and "Run", and "knight row 2" is "row 2".
void dropCommonStart(std::vector<SourceAnimation>& animations) {
  constexpr const char* separators = " _-/";
  std::vector<std::string*> names;
  for (SourceAnimation& animation : animations) {
    if (animation.chosen) {
      names.push_back(&animation.name);
    }
  }
  if (names.size() < 2) {
    return;
  }
  std::string_view common = *names.front();
  for (const std::string* name : names) {
    common = {common.begin(), std::ranges::mismatch(common, *name).in1};
  }
  std::size_t length = common.find_last_of(separators) + 1;
  const auto startsWithAWord = [&](const std::string* name) {
    return name->size() > length && std::isdigit(static_cast<unsigned char>((*name)[length])) == 0;
  };
  while (length > 0 && !std::ranges::all_of(names, startsWithAWord)) {
    length = length == 1 ? 0 : common.find_last_of(separators, length - 2) + 1;
  }
  for (std::string* name : names) {
    name->erase(0, length);
  }
}

/// "Run-Sheet" is "Run", and a lone "idle_00" is "idle", unless another has that name.
void dropSheetEndings(std::vector<SourceAnimation>& animations) {
  static const io::Pattern ending(R"([ _-]+((sprite[ _-]?)?(sheet|strip|anim|animation)|0+)$)",
                                  io::Pattern::Case::Ignored);
  std::set<std::string> names;
  for (const SourceAnimation& animation : animations) {
    names.insert(animation.name);
  }
  for (SourceAnimation& animation : animations) {
    const auto match = ending.findIn(animation.name);
    if (match && !match->before.empty() && names.insert(match->before).second) {
      animation.name = match->before;
    }
  }
}

bool namesAPortraitOrMeter(const std::string& name) {
  static const io::Pattern meter("(life|health|energy|mana|hp)[ _-]?(bar|meter|left|right|$)",
                                 io::Pattern::Case::Ignored);
  return meter.findIn(name) || mentions(name, {"bust", "avatar", "mugshot", "banner", "ui"});
}

/// A character's folder holds its portrait and previews too.
void setOtherPicturesAside(SheetFile& sheet) {
  const auto isAction = [](const SourceAnimation& each) { return namesAnAction(each.name); };
  if (std::ranges::count_if(sheet.animations, isAction) < 2) {
    return;
  }
  const bool masksAreFew =
      2 * std::ranges::count_if(sheet.animations, namesBoxes, &SourceAnimation::name) <
      std::ssize(sheet.animations);
  const int usualHeight = std::ranges::find_if(sheet.animations, isAction)->canvasHeight;
  for (SourceAnimation& animation : sheet.animations) {
    const bool isStill = animation.frames.size() == 1;
    const bool isUncutSheet = isStill && animation.canvasHeight > 3 * usualHeight &&
                              mentions(animation.name, {"sheet", "spritesheet"});
    const bool isOtherPicture =
        isUncutSheet || animation.name.ends_with("_OLD") || animation.name.ends_with("_old") ||
        (masksAreFew && isStill && namesBoxes(animation.name)) ||
        mentions(animation.name, {"portrait", "icon", "preview", "thumbnail", "logo", "hud",
                                  "palette", "background", "screenshot", "cover"}) ||
        (isStill && !isAction(animation) &&
         (json::sameName(typeNameFrom(animation.name), typeNameFrom(titleOf(sheet.file))) ||
          namesAPortraitOrMeter(animation.name)));
    if (animation.chosen && isOtherPicture) {
      animation.chosen = false;
      animation.notes.emplace_back("its name suggests that it is no animation");
    }
  }
}

/// Art often comes both as one file for each animation and as a sheet of them all.
void setRepeatedRowsAside(std::vector<SourceAnimation>& animations) {
  const auto isRow = [](const SourceAnimation& each) {
    return each.cutFrom && each.cutFrom->cut.hasSeveralRows();
  };
  if (std::ranges::none_of(animations, isRow)) {
    return;
  }
  std::set<std::uint64_t> elsewhere;
  for (const SourceAnimation& animation : animations) {
    for (const Drawing& drawing : isRow(animation) ? Drawings{} : drawingsOf(animation.frames)) {
      elsewhere.insert(drawing.colors);
    }
  }
  const auto isElsewhere = [&](const SourceFrame& frame) {
    return elsewhere.contains(Drawing(frame).colors);
  };
  struct Share {
    std::int64_t repeated = 0;
    std::int64_t all = 0;
  };
  std::map<const CutImage*, Share> ofSheets;
  std::vector<Share> ofRows;
  for (const SourceAnimation& row : animations) {
    ofRows.push_back(
        {isRow(row) ? std::ranges::count_if(row.frames, isElsewhere) : 0, std::ssize(row.frames)});
    ofSheets[row.cutFrom.get()].repeated += ofRows.back().repeated;
    ofSheets[row.cutFrom.get()].all += ofRows.back().all;
  }
  for (std::size_t at = 0; at < animations.size(); ++at) {
    const Share& own = ofRows[at];
    const Share& sheet = ofSheets[animations[at].cutFrom.get()];
    // A stray pixel hides a repeat, but a row with next to none may be the only copy of its move.
    const bool isMuchRepeated = 3 * sheet.repeated > sheet.all && 6 * own.repeated >= own.all;
    if (own.repeated == own.all || isMuchRepeated) {
      animations[at].chosen = false;
      animations[at].notes.emplace_back(own.repeated == own.all
                                            ? "other files have the same frames"
                                            : "other files have much of its sheet");
    }
  }
}

/// A move often comes as an .aseprite file, a GIF and a strip, all of one name. The first is taken.
void setOtherFormatsAside(std::vector<SourceAnimation>& animations) {
  std::map<std::string, std::vector<SourceAnimation*>> byTitle;
  for (SourceAnimation& animation : animations) {
    if (!animation.file.empty() && animation.chosen) {
      byTitle[titleOf(animation.file)].push_back(&animation);
    }
  }
  for (const auto& [title, namesakes] : byTitle) {
    const auto isOfFirstFormat = [&, first = namesakes.front()](const SourceAnimation* each) {
      return each->file.extension() == first->file.extension();
    };
    if (std::ranges::all_of(namesakes, isOfFirstFormat)) {
      continue;
    }
    std::set<std::uint64_t> taken;
    for (SourceAnimation* each : namesakes) {
      bool isNew = false;
      for (const Drawing& drawing : drawingsOf(each->frames)) {
        isNew = taken.insert(drawing.colors).second || isNew;
      }
      if (!isNew && !isOfFirstFormat(each)) {
        each->chosen = false;
        each->notes.emplace_back("other files have the same frames");
      }
    }
  }
}

/// A move may come both as numbered frames and as a strip, which then gets a number.
void setNumberedCopiesAside(std::vector<SourceAnimation>& animations) {
  std::map<std::string, const SourceAnimation*> byName;
  for (SourceAnimation& animation : animations) {
    byName[animation.name] = &animation;
    const auto first = byName.find(animation.name.substr(0, animation.name.rfind(" 2")));
    if (animation.chosen && animation.name.ends_with(" 2") && first != byName.end() &&
        std::ranges::equal(drawingsOf(animation.frames), drawingsOf(first->second->frames), {},
                           &Drawing::colors, &Drawing::colors)) {
      animation.chosen = false;
      animation.notes.emplace_back("other files have the same frames");
    }
  }
}

/// A whole character is seldom one long animation, unless its name says which.
void doubtIfUndivided(std::vector<SourceAnimation>& animations) {
  constexpr std::size_t shortAnimation = 8;
  if (animations.size() != 1) {
    return;
  }
  SourceAnimation& art = animations.front();
  if (art.doubt.empty() && art.frames.size() > shortAnimation && !namesAnAction(art.name) &&
      !art.isExport()) {
    art.doubt = undividedDoubt;
  }
}

/// Of what the file leaves open, a character can use the points and the roles of its own.
void takePointsAndRoles(SourceAnimation& animation, std::vector<std::string>& notes) {
  for (SourceFrame& frame : animation.frames) {
    for (SourceBox& box : frame.boxes) {
      if (box.spot) {
        addNote(notes, fmt::format("the slice \"{}\" became a point", box.name));
        box = {std::floor(box.x + box.spot->x), std::floor(box.y + box.spot->y), 0, 0, box.name};
      } else if (!box.label.empty()) {
        box.role = box.label;
        box.kind.reset();
      }
    }
  }
  if (!animation.isExport()) {
    animation.hasBoxes = hasAnyBox(animation);
  }
}

/// Tiled has points but no pivots.
void takeOriginPoint(SourceAnimation& animation) {
  for (SourceFrame& frame : animation.frames) {
    const auto origin = std::ranges::find_if(frame.boxes, [](const SourceBox& box) {
      return box.isPoint() &&
             (json::sameName(box.name, "origin") || json::sameName(box.name, "pivot"));
    });
    if (origin != frame.boxes.end() && (!animation.pivot || &frame != animation.frames.data())) {
      animation.pivot = animation.pivot.value_or(Position{
          static_cast<int>(roundHalfUp(origin->x)), static_cast<int>(roundHalfUp(origin->y))});
      frame.boxes.erase(origin);
    }
  }
}

void noteWhatChanges(SourceAnimation& animation) {
  for (SourceFrame& frame : animation.frames) {
    const double lasts =
        std::clamp(frame.duration.value_or(usualDuration), minDuration, maxDuration);
    if (frame.duration && frame.duration != lasts) {
      addNote(animation.notes,
              fmt::format("a duration of {} ms became {} ms", *frame.duration, lasts));
      frame.duration = lasts;
    }
    // A speed such as 12 a second means whole ticks, which a sum of rounded durations would miss.
    if (const double ticks = std::round(ticksIn(lasts));
        std::abs(ticksIn(lasts) - ticks) < 1e-9 && frame.duration && !animation.isExport()) {
      frame.duration = durationOfTicks(ticks);
    }
    for (const SourceBox& box : frame.boxes) {
      if (std::ranges::any_of(std::array{box.x, box.y, box.width, box.height},
                              [](double each) { return each != std::floor(each); })) {
        addNote(animation.notes, "its fractional boxes and points were rounded to whole pixels");
      }
    }
  }
  if (animation.repeats > 1) {
    animation.notes.push_back(
        fmt::format("it plays once, where the tag repeats {} times", *animation.repeats));
  }
  if (visibleBounds(animation).empty()) {
    animation.notes.emplace_back("it is blank");
  }
}

}  // namespace

io::Result<std::unique_ptr<ImportPlan>> CharacterPlan::read(const std::vector<io::Path>& paths,
                                                            const ReadOptions& options) {
  ReadOptions reading = options;
  reading.expectsMoves = true;
  io::Result<SheetFile> sheet = readArt(paths, reading);
  if (!sheet) {
    return sheet.error();
  }
  std::set<std::string> names;
  for (SourceAnimation& animation : sheet->animations) {
    const std::string wanted =
        usableName(animation.name, usableName(titleOf(sheet->file), "animation"));
    animation.name = io::firstFree(
        wanted, " ", [&](const std::string& name) { return !names.insert(name).second; });
    if (animation.name != wanted) {
      animation.notes.push_back(
          fmt::format("it got a number, since another is called \"{}\" too", wanted));
    }
    animation.fullName = animation.name;
    animation.scale = 1;
    for (SourceFrame& frame : animation.frames) {
      frame = trimmed(std::move(frame));
      if (!frame.duration) {
        frame.duration = options.frameDuration;
      }
    }
    for (const json::Member& role : animation.extras["roles"].members()) {
      if (const std::optional<io::Color> color = io::parseColor(role.value.text())) {
        sheet->roles.push_back({role.key, *color});
      }
    }
    takePointsAndRoles(animation, sheet->notes);
    takeOriginPoint(animation);
    noteWhatChanges(animation);
    if (options.flip) {
      flip(animation);
    }
  }
  doubtIfUndivided(sheet->animations);
  if (!isOneFile(paths) && sheet->format == Format::Collection) {
    setOtherPicturesAside(*sheet);
    setRepeatedRowsAside(sheet->animations);
    setOtherFormatsAside(sheet->animations);
    setNumberedCopiesAside(sheet->animations);
    dropSheetEndings(sheet->animations);
    dropCommonStart(sheet->animations);
  } else if (sheet->format == Format::Image && !options.separate) {
    dropCommonStart(sheet->animations);
  }
  return {std::make_unique<CharacterPlan>(std::move(*sheet))};
}

std::vector<SourceAnimation*> CharacterPlan::offers() {
  std::vector<SourceAnimation*> all(sheet.animations.size());
  std::ranges::transform(sheet.animations, all.begin(),
                         [](SourceAnimation& each) { return &each; });
  return all;
}

io::Result<void> CharacterPlan::redirect(const std::vector<SourceAnimation*>& together,
                                         const std::string& destination) const {
  if (together.size() != 1) {
    return tooManyFor(destination, together.size());
  }
  if (destination != usableName(destination, "?")) {
    return io::Error{fmt::format("\"{}\" cannot be the name of an animation.", destination)};
  }
  together.front()->into = destination;
  return {};
}

io::Result<ImportReport> CharacterPlan::applyTo(Model& model, const ImportOptions& options) const {
  SheetFile noted = sheet;
  noted.notes = notes;
  return importInto(static_cast<Character&>(model), noted, options);
}

}  // namespace rexbox::sprite
