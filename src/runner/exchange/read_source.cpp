#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runner/exchange/target.hpp"
#include "sprite/formats/export_sheet.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/flip.hpp"

namespace rexbox::exchange {
namespace {

/// A runner has no points and no roles of its own. A character's body is what collides: it is hurt
/// on the hero and hits on an obstacle, and its push box would make it a platform.
void keepWhatARunnerUses(SourceAnimation& animation) {
  const bool ofCharacter = animation.extras.mentions("loop");
  std::set<std::string> dropped;
  for (SourceFrame& frame : animation.frames) {
    std::erase_if(frame.boxes, [&](const SourceBox& box) {
      const bool unused =
          box.isPoint() || !box.role.empty() || (ofCharacter && box.kind == Kind::Push);
      if (unused || !box.data.isNull()) {
        dropped.insert(box.isPoint() ? "points" : unused ? roleOf(box) + " boxes" : "data");
      }
      return unused;
    });
    for (SourceBox& box : frame.boxes) {
      box.kind = ofCharacter && box.kind == Kind::Hurt ? std::nullopt : box.kind;
    }
  }
  if (ofCharacter && !dropped.empty()) {
    animation.notes.push_back(
        fmt::format("a pack has no use for its {}", fmt::join(dropped, ", ")));
  }
}

Source sourceOf(SheetFile sheet, const ReadOptions& options, Hints hints) {
  Source source{sheet.file, sheet.format, sheet.description, {}, {}, sheet.notes};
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
  }
  suggestDefaults(source, options, hints.importAs);
  return source;
}

Source facing(Source source, const ReadOptions& options) {
  for (Candidate& candidate : source.candidates) {
    // Mirrored digits could not be read.
    if (options.flip && !(source.isChromeSheet() && candidate.target.isScenery())) {
      flip(candidate);
    }
  }
  return source;
}

ImageClaim claimingChromeSheets(const ReadOptions& options, Layout layout, Source& into) {
  return [&options, layout, &into](const io::Image& image) {
    return (layout == Layout::Detect ? !options.cuts() && !options.separate
                                     : layout != Layout::Plain) &&
           readChromeSheet(image, options, layout, into);
  };
}

}  // namespace

io::Result<Source> readSource(const io::Path& file, const ReadOptions& options, Hints hints) {
  return readSource(std::vector{file}, options, hints);
}

io::Result<Source> readSource(const std::vector<io::Path>& paths, ReadOptions options,
                              Hints hints) {
  if (paths.size() == 1 && !io::isFolder(paths.front())) {
    io::Result<std::string> bytes = io::readFile(paths.front(), io::maxImageBytes);
    return bytes ? readSource(std::move(*bytes), paths.front(), options, hints) : bytes.error();
  }
  // A run and a jump are two animations, whatever was asked.
  std::set<std::optional<sim::Pose>> poses;
  for (const io::Path& path : paths) {
    poses.insert(billingOf(titleOf(path)).pose);
  }
  options.animation = options.animation && poses.size() == 1;
  Source unused;
  io::Result<SheetFile> sheet = readFiles(
      paths, options,
      claimingChromeSheets(options, hints.layout == Layout::Plain ? Layout::Plain : Layout::Detect,
                           unused));
  return sheet ? io::Result(facing(sourceOf(std::move(*sheet), options, hints), options))
               : sheet.error();
}

io::Result<Source> readSource(std::string bytes, const io::Path& file, const ReadOptions& options,
                              Hints hints) {
  Source chrome{file};
  io::Result<SheetFile> sheet = readSheet(std::move(bytes), file, options,
                                          claimingChromeSheets(options, hints.layout, chrome));
  if (!sheet) {
    return sheet.error();
  }
  return facing(
      chrome.isChromeSheet() ? std::move(chrome) : sourceOf(std::move(*sheet), options, hints),
      options);
}

}  // namespace rexbox::exchange
