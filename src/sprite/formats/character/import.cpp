#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/io/text.hpp"
#include "sprite/character/file.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/formats/character/canvas.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/character/marks.hpp"
#include "sprite/formats/character/old_frames.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/art_store.hpp"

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

class CharacterImporter {
 public:
  CharacterImporter(const Character& before, const SheetFile& sheet, const ImportOptions& options)
      : result(before),
        before_(before),
        sheet_(sheet),
        options_(options),
        store_(result, sheet.file) {}

  io::Result<void> run() {
    std::vector<SourceAnimation> chosen;
    std::ranges::copy_if(sheet_.animations, std::back_inserter(chosen), &SourceAnimation::chosen);
    if (chosen.empty()) {
      return io::Error{fmt::format("{}: nothing in it was chosen.", sheet_.file.string())};
    }
    report.notes = sheet_.notes;
    const Rect canvas = lineUp(result, chosen, options_.boxes == BoxPolicy::Replace, report.notes);
    for (const SourceAnimation& source : chosen) {
      options_.progress("Importing " + source.name, report.items.size(), chosen.size());
      if (const auto taken = take(source); !taken) {
        return io::Error{fmt::format("cannot import {}: {}.", source.name, taken.error().message)};
      }
    }
    growCanvas(result, canvas, report.notes);
    for (const SourceAnimation& left : sheet_.animations) {
      if (!left.chosen && !left.notes.empty()) {
        addNote(report.notes, fmt::format("{} was not taken: {}", left.name, left.notes.back()));
      }
    }
    return {};
  }

  Character result;
  ImportReport report;

 private:
  /// A frame that the character had with the very same picture, as a renamed tag's are.
  const Frame* twinOf(const SourceFrame& art) {
    if (twins_.empty()) {
      for (const Shared<NamedAnimation>& animation : before_.animations) {
        const std::vector<SourceFrame> frames = picturesOf(before_, animation->frames());
        for (std::size_t at = 0; at < frames.size(); ++at) {
          twins_.emplace(keyOf(frames[at]), &animation->frames()[at]);
        }
      }
    }
    const auto found = twins_.empty() ? twins_.end() : twins_.find(keyOf(art));
    return found == twins_.end() ? nullptr : found->second;
  }

  static std::tuple<std::uint64_t, int, int> keyOf(const SourceFrame& art) {
    return {fingerprintOf(art), visiblePlaceOf(art).x, visiblePlaceOf(art).y};
  }

  /// What became of an animation's frames, by their positions.
  struct Fates {
    std::vector<int> added;
    std::vector<int> redrawn;
    std::vector<int> copied;
    std::vector<int> unlikeFile;
    std::vector<int> toFit;
    std::vector<int> retimed;
    std::vector<int> duplicates;
    /// That of the frame in hand.
    int next = 0;
  };

  Frame frameFor(const SourceAnimation& source, int index, const Frame* old, Fates& fates,
                 std::vector<std::string>& notes) {
    Frame marks = marksOf(source, index, sheet_.roles, result, notes);
    // A renamed tag's frames keep their work, while a new frame of a known one has the file's.
    const bool looksForTwin =
        old == nullptr && (!source.hasBoxes || before_.indexOf(source.name) < 0);
    const Frame* twin = looksForTwin && options_.boxes != BoxPolicy::Replace
                            ? twinOf(source.frames[index])
                            : nullptr;
    if (twin != nullptr && source.hasBoxes && !isRenamed(twin)) {
      twin = nullptr;
    }
    const Frame* known = old != nullptr ? old : twin;
    Frame frame = known != nullptr ? *known : marks;
    const auto sameShapes = [](const BoxDef& a, const BoxDef& b) {
      return a.rect == b.rect && a.kind == b.kind;
    };
    if (twin != nullptr) {
      fates.copied.push_back(fates.next);
    } else if (old != nullptr && options_.boxes == BoxPolicy::Replace) {
      replaceMarks(frame, std::move(marks));
    } else if (old != nullptr && source.hasBoxes &&
               !std::ranges::equal(*frame.boxes, *marks.boxes, sameShapes)) {
      fates.unlikeFile.push_back(fates.next);
    }
    const bool isBare = !source.hasBoxes && twin == nullptr &&
                        (old == nullptr || options_.boxes == BoxPolicy::Replace);
    if (isBare || options_.boxes == BoxPolicy::Fit) {
      fates.toFit.push_back(fates.next);
    }
    return frame;
  }

  /// Whether the frame's animation is one that the file no longer has.
  bool isRenamed(const Frame* frame) const {
    return std::ranges::any_of(before_.animations, [&](const Shared<NamedAnimation>& animation) {
      return std::ranges::any_of(animation->frames(),
                                 [&](const Frame& each) { return &each == frame; }) &&
             std::ranges::count(sheet_.animations, animation->name, &SourceAnimation::name) == 0;
    });
  }

  void fit(int index, const std::vector<int>& frames) {
    Character part = result;
    NamedAnimation& animation = result.animations[index].edit();
    std::vector<Frame>& chosen = part.animations[index].edit().sprite.frames;
    chosen.clear();
    std::ranges::transform(frames, std::back_inserter(chosen),
                           [&](int at) { return animation.frames()[at]; });
    fitEntity(part, animationRef(index),
              {.boxes = options_.maxBoxes.value_or(usualHurtBoxes),
               .scope = FitScope::EachFrame,
               .fewBoxes = true,
               .progress = options_.progress});
    for (std::size_t at = 0; at < frames.size(); ++at) {
      animation.sprite.frames[frames[at]] = part.animations[index]->frames()[at];
    }
  }

  void describe(const Fates& fates, const NamedAnimation& animation, const OldFrames& old,
                Imported& item) {
    const auto note = [&](const std::vector<int>& frames, const std::string& text) {
      if (!frames.empty()) {
        addNote(item.notes, fmt::format("{}: {}", listOfFrames(frames), text));
      }
    };
    const bool isNew = before_.indexOf(animation.name) < 0;
    if (!old.transformation().empty() && options_.boxes != BoxPolicy::Replace) {
      item.notes.push_back(
          fmt::format("the art is now {}, but the boxes and points that were kept are as they were",
                      old.transformation()));
    }
    note(fates.copied, "the boxes and points of a frame with the same picture were copied");
    note(isNew ? std::vector<int>{} : fates.added,
         fates.toFit.empty() ? "new" : "new, with fitted hurt boxes");
    for (const int frame : isNew ? std::vector<int>{} : fates.added) {
      if (const std::vector<std::string> gaps = gapsAt(animation, frame); !gaps.empty()) {
        note({frame},
             fmt::format("it lacks {}, which its neighbours have; the editor can fill that in",
                         fmt::join(gaps, ", ")));
      }
    }
    note(fates.redrawn, "redrawn, and paired with the old frames by order and likeness");
    note(fates.duplicates, "not in the art, and kept as a duplicate of the frame before");
    note(fates.retimed, "the art's duration replaced another");
    note(fates.unlikeFile, fmt::format("the file has other boxes; {} takes them",
                                       options_.howTo(ImportChoice::ReplaceBoxes)));
    if (old.reordered()) {
      item.notes.emplace_back("its frames changed places, to follow the art");
    }
    if (!old.lost().empty()) {
      item.notes.push_back(fmt::format("the art has lost its {}, and the boxes there went too",
                                       listOfFrames(old.lost())));
      report.dropsFrames = true;
    }
    item.created = isNew;
    item.frames = static_cast<int>(animation.frames().size());
    item.boxes = BoxOutcome::Kept;
    const char* boxes = "boxes kept";
    if (fates.toFit.size() == animation.frames().size()) {
      item.boxes = BoxOutcome::Fitted;
      boxes = "hurt boxes fitted";
    } else if (fates.copied.empty() && (isNew || options_.boxes == BoxPolicy::Replace)) {
      item.boxes = BoxOutcome::FromFile;
      boxes = "boxes from the file";
    }
    item.summary = fmt::format("{}: {}, {}; {}", animation.name, isNew ? "new" : "updated",
                               io::counted(item.frames, "frame"), boxes);
  }

  /// The animations that show frames of this one's import, and have no art of their own in the
  /// file.
  std::vector<const NamedAnimation*> partsOf(const NamedAnimation& whole) const {
    std::vector<const NamedAnimation*> parts;
    for (const Shared<NamedAnimation>& animation : before_.animations) {
      if (wasImported(whole.sprite) && animation->name != whole.name &&
          animation->frames().front().image == whole.frames().front().image &&
          std::ranges::count(sheet_.animations, animation->name, &SourceAnimation::name) == 0) {
        parts.push_back(&*animation);
      }
    }
    return parts;
  }

  static void recut(Frame& frame, const Frame& cut) {
    std::tie(frame.image, frame.rect, frame.offsetX, frame.offsetY) =
        std::tie(cut.image, cut.rect, cut.offsetX, cut.offsetY);
  }

  void repaint(const NamedAnimation& part, const OldFrames& old, const Sprite& stored) {
    std::vector<Frame>& frames = result.animations[result.indexOf(part.name)].edit().sprite.frames;
    for (std::size_t at = 0; at < frames.size(); ++at) {
      for (int fresh = 0; fresh < std::ssize(stored.frames); ++fresh) {
        if (old.frameFor(fresh) != nullptr &&
            showsSameCut(*old.frameFor(fresh), part.frames()[at])) {
          recut(frames[at], stored.frames[fresh]);
        }
      }
    }
  }

  /// Timing is the designer's unless the art's own has changed.
  static void retime(Frame& frame, std::optional<double> inArt, const NamedAnimation& animation,
                     Fates& fates) {
    if (inArt && frame.duration && inArt != frame.duration && inArt != frame.artDuration) {
      fates.retimed.push_back(fates.next);
    }
    if (inArt && inArt != frame.artDuration) {
      frame.duration = inArt;
      frame.artDuration.reset();
    }
    frame.duration = frame.duration.value_or(
        animation.frames().empty() ? usualDuration : *animation.frames().back().duration);
  }

  NamedAnimation rebuilt(NamedAnimation animation, const SourceAnimation& source,
                         const OldFrames& old, const Sprite& stored, Fates& fates,
                         std::vector<std::string>& notes) {
    std::vector<Frame>& frames = animation.sprite.frames;
    frames.clear();
    const auto count = static_cast<int>(source.frames.size());
    for (int at = 0; at < count; ++at) {
      // An animation must keep a frame.
      if (old.hasLeft(at) && (at + 1 < count || !frames.empty())) {
        continue;
      }
      fates.next = static_cast<int>(frames.size());
      Frame frame = frameFor(source, at, old.frameFor(at), fates, notes);
      recut(frame, stored.frames[at]);
      retime(frame, source.frames[at].duration, animation, fates);
      if (old.frameFor(at) == nullptr || old.isRedrawn(at)) {
        (old.isRedrawn(at) ? fates.redrawn : fates.added).push_back(fates.next);
      }
      frames.push_back(std::move(frame));
      for (const Frame& copy : old.copiesFor(at)) {
        fates.duplicates.push_back(static_cast<int>(frames.size()));
        recut(frames.emplace_back(copy), stored.frames[at]);
      }
    }
    return animation;
  }

  io::Result<void> take(const SourceAnimation& source) {
    int index = result.indexOf(source.name);
    const NamedAnimation was = index >= 0 ? *result.animations[index]
                                          : NamedAnimation{{}, source.name, source.repeats == 0};
    const bool shared =
        !was.frames().empty() && isUsedElsewhere(result, was.frames().front().image);
    SourceAnimation drawn = source;
    drawn.hasArt = true;
    io::Result<Sprite> stored =
        store_.add(drawn, shared ? Sprite{} : was.sprite,
                   fileNameFrom(result.stem()) + "-" + fileNameFrom(was.name));
    if (!stored || (index < 0 && result.animations.size() >= maxEntities)) {
      return stored ? io::Error{"there are too many animations"} : stored.error();
    }
    // An image that others share is not replaced, but neither is it copied if nothing has changed.
    if (const std::string path = index < 0 ? "" : was.frames().front().image;
        index >= 0 && result.images->at(path).fingerprint ==
                          result.images->at(stored->frames.front().image).fingerprint) {
      std::ranges::for_each(stored->frames, [&](Frame& frame) { frame.image = path; });
    }
    Imported& item = report.items.emplace_back(Imported{.name = was.name, .notes = source.notes});
    const std::vector<const NamedAnimation*> parts =
        index < 0 ? std::vector<const NamedAnimation*>{} : partsOf(was);
    const OldFrames old(before_, was, parts, drawn.frames);
    Fates fates;
    NamedAnimation animation = rebuilt(was, source, old, *stored, fates, item.notes);
    if (animation.frames().size() > maxFrames) {
      return io::Error{
          fmt::format("with its duplicates it would have more than {} frames", maxFrames)};
    }
    for (const NamedAnimation* part : parts) {
      repaint(*part, old, *stored);
      addNote(item.notes, fmt::format("its frames in \"{}\" were updated too", part->name));
    }
    if (index < 0) {
      index = result.animationCount();
      result.animations.emplace_back();
    }
    result.animations[index] = std::move(animation);
    if (!fates.toFit.empty()) {
      fit(index, fates.toFit);
    }
    item.entity = animationRef(index);
    describe(fates, *result.animations[index], old, item);
    return {};
  }

  const Character& before_;
  const SheetFile& sheet_;
  const ImportOptions& options_;
  ArtStore store_;
  std::map<std::tuple<std::uint64_t, int, int>, const Frame*> twins_;
};

}  // namespace

io::Result<ImportReport> importInto(Character& character, const SheetFile& sheet,
                                    const ImportOptions& options) {
  std::set<std::string> names;
  for (const SourceAnimation& source : sheet.animations) {
    if (source.chosen &&
        (source.name != usableName(source.name, "?") || !names.insert(source.name).second)) {
      return io::Error{
          fmt::format("each animation needs a name of its own, which \"{}\" is not.", source.name)};
    }
  }
  CharacterImporter importer(character, sheet, options);
  if (const auto done = importer.run(); !done) {
    return done.error();
  }
  ImportReport report = std::move(importer.report);
  character = std::move(importer.result);
  return report;
}

}  // namespace rexbox::sprite
