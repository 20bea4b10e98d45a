#include "runner/formats/read_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sprite/formats/export/sheet.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {
namespace {

/// Whether the file gives the box the role or the name of a hole.
bool isHole(const SourceBox& box) {
  const std::vector<std::string> words = wordsOf(box.role + " " + box.label + " " + box.name);
  return !box.kind && !box.isPoint() && !words.empty() && mentions(words.front(), {"hole", "pit"});
}

/// A runner has no points, and no roles of the user's own. A character's body is what collides: it
/// is hurt on the hero and hits on an obstacle, and its push box would make it a platform.
void keepWhatARunnerUses(SourceAnimation& animation) {
  const bool ofCharacter = animation.extras.mentions("loop");
  const auto isUnused = [&](const SourceBox& box) {
    return box.isPoint() || !box.role.empty() || (ofCharacter && box.kind == Kind::Push);
  };
  std::set<std::string> dropped;
  for (SourceFrame& frame : animation.frames) {
    for (SourceBox& box : frame.boxes) {
      if (isHole(box)) {
        box.kind = Kind::Hole;
        box.role.clear();
        box.label.clear();
      }
      if (box.name.empty()) {
        box.name = box.label;
      }
      if (box.isPoint() && !ofCharacter) {
        const std::string which =
            box.name.empty() ? fmt::format("at ({}, {})", box.x, box.y) : '"' + box.name + '"';
        addNote(animation.notes, fmt::format("the point {} has no area and was left out", which));
      } else if (box.isPoint()) {
        dropped.insert("points");
      } else if (isUnused(box)) {
        dropped.insert(roleOf(box) + " boxes");
      } else if (!box.data.isNull()) {
        dropped.insert("data");
      }
      if (ofCharacter && box.kind == Kind::Hurt) {
        box.kind.reset();
      }
    }
    std::erase_if(frame.boxes, isUnused);
    frame.events.clear();
  }
  if (ofCharacter && !dropped.empty()) {
    animation.notes.push_back(
        fmt::format("a pack has no use for its {}", fmt::join(dropped, ", ")));
  }
  if (animation.repeats > 0 && !ofCharacter) {
    animation.notes.emplace_back("its repeat count was left out: a pack's animations always loop");
  }
}

Source sourceOf(SheetFile sheet, const ReadOptions& options, Hints hints) {
  Source source{sheet.file, sheet.format, sheet.description, {},
                {},         sheet.notes,  sheet.parts,       sheet.layers};
  for (SourceAnimation& animation : sheet.animations) {
    keepWhatARunnerUses(animation);
    Candidate& candidate = source.candidates.emplace_back(Candidate{std::move(animation)});
    const json::Value extras = candidate.extras;
    const io::Result<Target> target = parseTarget(
        extras["pose"].isString()
            ? "trex:" + extras["pose"].text()
            : fmt::format("{}:{}", extras["type"].text(),
                          extras["size"].isString() ? extras["size"].text()
                                                    : std::to_string(extras["size"].integer())));
    candidate.extras = target ? extras : json::Value();
    candidate.target = target ? *target : Target{};
    candidate.scaleIsFixed = candidate.isExport();
    candidate.tuning = extras["tuning"];
    candidate.isMarked = !options.cells.empty();
  }
  suggestDefaults(source, options, hints);
  return source;
}

ImageClaim claimingChromeSheets(const ReadOptions& options, Layout layout, Source& into) {
  return [&options, layout, &into](const io::Image& image) {
    const bool userCuts = options.cuts() || options.separate;
    if (layout == Layout::Plain || (layout == Layout::Detect && userCuts)) {
      return false;
    }
    return readChromeSheet(image, options, layout, into);
  };
}

/// `chrome` is what the claim has read. It counts if the sheet holds nothing else.
io::Result<Source> finishReading(io::Result<SheetFile> sheet, Source chrome,
                                 const ReadOptions& options, Hints hints) {
  if (!sheet) {
    return sheet.error();
  }
  chrome.parts = sheet->parts;
  Source source =
      sheet->animations.empty() ? std::move(chrome) : sourceOf(std::move(*sheet), options, hints);
  for (Candidate& candidate : source.candidates) {
    // Mirrored digits could not be read.
    if (options.flip && !(source.isChromeSheet() && candidate.target.isScenery())) {
      flip(candidate);
    }
  }
  return source;
}

// By Layout, and by ImportAs. An empty name leaves it to the importer.
constexpr std::array<std::string_view, 5> layoutNames{"", "A", "B", "C", "plain"};
constexpr std::array<std::string_view, 3> importAsNames{"", "trex", "types"};

template <class Choice>
Choice hintNamed(const json::Value& name, const auto& names) {
  const auto found = std::ranges::find(names, name.text());
  return static_cast<Choice>(found == names.end() ? 0 : found - names.begin());
}

ArtSource recordWithHints(ArtSource record, Hints hints) {
  if (hints.layout != Layout::Detect) {
    record.reading.set("layout", layoutNames[static_cast<std::size_t>(hints.layout)]);
  }
  if (hints.importAs != ImportAs::Detect) {
    record.reading.set("as", importAsNames[static_cast<std::size_t>(hints.importAs)]);
  }
  return record;
}

}  // namespace

Hints withRecordedHints(Hints hints, const json::Value& reading) {
  if (hints.layout == Layout::Detect) {
    hints.layout = hintNamed<Layout>(reading["layout"], layoutNames);
  }
  if (hints.importAs == ImportAs::Detect) {
    hints.importAs = hintNamed<ImportAs>(reading["as"], importAsNames);
  }
  return hints;
}

io::Result<Source> readSource(const std::vector<io::Path>& paths, ReadOptions options,
                              Hints hints) {
  hints = withRecordedHints(hints, options.recorded);
  if (hints.importAs != ImportAs::Types) {
    options.namesScenery = namesAWidePicture;
  }
  Layout layout = hints.layout;
  if (!isOneFile(paths)) {
    // A run and a jump are two animations, whatever was asked.
    std::set<std::optional<sim::Pose>> poses;
    for (const io::Path& path : paths) {
      poses.insert(billingOf(titleOf(path)).pose);
    }
    options.animation = options.animation && poses.size() == 1;
    if (layout != Layout::Plain) {
      layout = Layout::Detect;
    }
  }
  Source chrome{paths.front()};
  io::Result<SheetFile> sheet =
      readArt(paths, options, claimingChromeSheets(options, layout, chrome));
  ArtSource record = sheet ? recordWithHints(sheet->record, hints) : ArtSource{};
  io::Result<Source> source = finishReading(std::move(sheet), std::move(chrome), options, hints);
  if (source) {
    source->record = std::move(record);
  }
  return source;
}

io::Result<Source> parseSource(std::string bytes, const io::Path& file, const ReadOptions& options,
                               Hints hints) {
  Source chrome{file};
  io::Result<SheetFile> sheet = readSheet(std::move(bytes), file, options,
                                          claimingChromeSheets(options, hints.layout, chrome));
  return finishReading(std::move(sheet), std::move(chrome), options, hints);
}

}  // namespace rexbox::exchange
