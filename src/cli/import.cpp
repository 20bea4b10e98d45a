#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "cli/character.hpp"
#include "cli/import_choice.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::cli {
namespace {

struct ImportCall {
  std::vector<std::string> files;
  std::string into;
  bool list = false;
  bool dryRun = false;
  std::vector<std::string> only;
  std::vector<std::string> names;
  std::string as;
  std::string layout;
  std::optional<double> scale;
  std::string grid;
  std::optional<std::uint64_t> frames;
  bool regions = false;
  bool separate = false;
  bool animation = false;
  bool flip = false;
  std::string align;
  std::string slices;
  std::string background;
  std::optional<double> duration;
  std::string image;
  bool fit = false;
  bool replaceBoxes = false;
  bool resetTuning = false;
  std::optional<std::uint64_t> boxes;
};

/// WxH, then optionally a margin and a spacing after commas.
std::optional<sprite::Grid> parseImportGrid(std::string_view text) {
  std::vector<int> parts = parseNumbers(text, "x,,");
  parts.resize(4);
  return parts[0] > 0 && parts[1] > 0
             ? std::optional(sprite::Grid{parts[0], parts[1], parts[2], parts[3]})
             : std::nullopt;
}

exchange::Hints hintsOf(const ImportCall& call) {
  using exchange::ImportAs;
  using exchange::Layout;
  const std::string layout = json::folded(call.layout);
  return {layout == "a"       ? Layout::A
          : layout == "b"     ? Layout::B
          : layout == "c"     ? Layout::C
          : layout == "plain" ? Layout::Plain
                              : Layout::Detect,
          call.as.empty()     ? ImportAs::Detect
          : call.as == "trex" ? ImportAs::Trex
                              : ImportAs::Types};
}

io::Result<sprite::ReadOptions> readOptionsOf(const ImportCall& call) {
  sprite::ReadOptions options;
  options.scale = call.scale;
  options.regions = call.regions;
  options.separate = call.separate;
  options.animation = call.animation;
  options.flip = call.flip;
  options.progress = printedProgress();
  if (!call.align.empty()) {
    options.anchor = call.align == "feet"     ? sprite::Anchor::Feet
                     : call.align == "corner" ? sprite::Anchor::Corner
                                              : sprite::Anchor::Centre;
  }
  if (!call.slices.empty()) {
    options.slices =
        call.slices == "boxes" ? sprite::SliceUse::AsBoxes : sprite::SliceUse::AsSprites;
  }
  if (call.animation && call.separate) {
    return io::Error{"give only one of --animation and --separate."};
  }
  options.frameDuration = call.duration;
  options.image = call.image;
  if (call.frames) {
    options.stripFrames = static_cast<int>(*call.frames);
  }
  options.grid = parseImportGrid(call.grid);
  if (!call.grid.empty() && !options.grid) {
    return io::Error{"--grid takes the size of a cell, such as 32x32, or 32x32,MARGIN,SPACING."};
  }
  const int cuts = (options.grid ? 1 : 0) + (call.frames ? 1 : 0) + (call.regions ? 1 : 0);
  if (cuts + (!call.layout.empty() && call.layout != "plain" ? 1 : 0) > 1) {
    return io::Error{"give only one of --grid, --frames, --regions and a Chrome --layout."};
  }
  options.keepBackground = call.background == "keep";
  options.background = io::parseColor(call.background);
  if (!call.background.empty() && !options.keepBackground && !options.background) {
    return io::Error{"--background takes a colour such as '#ff00ff', or keep."};
  }
  return options;
}

void listCandidates(const exchange::Source& source) {
  io::printLine(stdout, "{}: {}", source.file.string(), source.description);
  for (const exchange::Candidate& candidate : source.candidates) {
    const Rect size = extentOf(candidate);
    io::printLine(stdout, "  {} -> {}: {} x {}, {}{}{}", candidate.name, toText(candidate.target),
                  size.width, size.height, io::counted(candidate.frames.size(), "frame"),
                  candidate.hasBoxes ? ", with boxes" : "", candidate.chosen ? "" : " (not taken)");
    for (const std::string& note : candidate.notes) {
      io::printLine(stdout, "    note: {}", note);
    }
  }
  for (const std::string& note : source.notes) {
    io::printLine(stdout, "  note: {}", note);
  }
}

/// The pack in a folder, even one with errors, or else a new mod of classic there.
std::optional<pack::Pack> openOrStartPack(const std::string& into) {
  io::Path folder = io::resolved(into);
  if (folder.filename() == pack::packFileNames.front()) {
    folder = folder.parent_path();
  }
  const io::SourcePtr disk = io::openFolder(folder).source;
  if (!io::isZip(folder) && std::ranges::none_of(pack::packFileNames, [&](const char* name) {
        return disk->find(name).has_value();
      })) {
    io::Result<pack::Pack> mod = exchange::newModOfClassic(folder, folder.filename().string());
    if (!mod) {
      args::fault(mod.error().message);
      return std::nullopt;
    }
    return std::move(*mod);
  }
  pack::Loaded loaded = pack::loadPack(folder.string());
  if (!loaded.pack) {
    io::printText(stderr, json::describe(loaded.diagnostics));
  }
  return std::move(loaded.pack);
}

sprite::BoxPolicy policyOf(const ImportCall& call) {
  return call.fit            ? sprite::BoxPolicy::Fit
         : call.replaceBoxes ? sprite::BoxPolicy::Replace
                             : sprite::BoxPolicy::Keep;
}

int applyAndSave(const ImportCall& call, const std::vector<exchange::Source>& sources) {
  std::optional<pack::Pack> pack = openOrStartPack(call.into);
  if (!pack) {
    return args::exitFault;
  }
  const pack::Pack asRead = *pack;
  exchange::ApplyOptions options{.resetTuning = call.resetTuning, .progress = printedProgress()};
  options.boxes = policyOf(call);
  options.maxBoxes = call.boxes ? static_cast<int>(*call.boxes) : options.maxBoxes;
  std::string text;
  bool suggestsFitting = false;
  for (const exchange::Source& source : sources) {
    if (!call.only.empty() &&
        std::ranges::none_of(source.candidates, &exchange::Candidate::chosen)) {
      continue;
    }
    const io::Result<exchange::Report> report = exchange::applySource(*pack, source, options);
    if (!report) {
      return args::fault(report.error().message);
    }
    text += fmt::format("{}: {}\n{}", io::printable(source.file.string()), source.description,
                        describe(*report));
    suggestsFitting = suggestsFitting || report->suggestsFitting();
  }
  if (suggestsFitting) {
    text += "Some boxes match the new art poorly. Import again with --fit to fit new ones.\n";
  }
  if (call.dryRun) {
    io::printText(stdout, fmt::format("{}Nothing was written.\n", text));
    return args::exitSuccess;
  }
  const io::Result<pack::SaveReport> saved = pack::savePack(*pack, {.lastRead = &asRead});
  if (!saved) {
    return args::fault(saved.error().message);
  }
  io::printText(stdout, fmt::format("{}{} {}. Play it with: rexbox play {}\n", text,
                                    saved->written.empty() ? "Nothing changed in" : "Saved",
                                    io::printable(call.into), io::printable(call.into)));
  return args::exitSuccess;
}

/// Each on its own, but for images that were asked to be frames.
io::Result<std::vector<exchange::Source>> readSources(const ImportCall& call,
                                                      const sprite::ReadOptions& options) {
  const bool together = call.animation || call.as == "trex";
  std::vector<std::vector<io::Path>> batches;
  std::vector<io::Path> images;
  for (const std::string& file : call.files) {
    if (io::isImageFile(file)) {
      images.emplace_back(file);
    }
    if (!together || !io::isImageFile(file)) {
      batches.push_back({file});
    }
  }
  if (together && !images.empty()) {
    batches.push_back(images);
  }
  std::vector<exchange::Source> sources;
  for (const std::vector<io::Path>& paths : batches) {
    io::Result<exchange::Source> source = exchange::readSource(paths, options, hintsOf(call));
    if (!source) {
      return source.error();
    }
    sources.push_back(std::move(*source));
  }
  if (!together && !call.separate &&
      sprite::groupNumbered({images.begin(), images.end()}).size() < images.size()) {
    sources.back().notes.emplace_back(
        "files whose names differ only by a number stayed separate; --animation makes them one "
        "animation");
  }
  return sources;
}

int importIntoCharacter(const ImportCall& call, const sprite::ReadOptions& options) {
  if (call.scale || call.resetTuning || !call.as.empty() || !call.layout.empty()) {
    return args::wrongCall(
        "--scale, --reset-tuning, --as and --layout are for packs. A character keeps its art's own "
        "size.");
  }
  sprite::CharacterImport importing{.boxes = policyOf(call), .progress = printedProgress()};
  importing.maxBoxes = call.boxes ? static_cast<int>(*call.boxes) : importing.maxBoxes;
  return importCharacter({{call.files.begin(), call.files.end()},
                          call.into,
                          call.only,
                          call.names,
                          call.list,
                          call.dryRun,
                          options,
                          importing});
}

int runImport(const ImportCall& call) {
  const io::Result<sprite::ReadOptions> options = readOptionsOf(call);
  if (!options) {
    return args::wrongCall(options.error().message);
  }
  if (call.into.empty() && !call.list) {
    return args::wrongCall("--into DIR is required: the pack to create or add to.");
  }
  if (call.fit && call.replaceBoxes) {
    return args::wrongCall("give only one of --fit and --replace-boxes.");
  }
  if (sprite::namesCharacter(call.into)) {
    return importIntoCharacter(call, *options);
  }
  if (io::Path(call.into).extension() == ".json" && !io::isFile(call.into) &&
      !io::isFolder(call.into)) {
    io::printLine(stderr, "note: {} is taken for a pack's folder. A character's file ends in {}",
                  call.into, sprite::characterEnding);
  }
  io::Result<std::vector<exchange::Source>> read = readSources(call, *options);
  if (!read) {
    return args::fault(read.error().message);
  }
  std::vector<exchange::Source>& sources = *read;
  if (const auto chosen = chooseCandidates(call.only, call.names, sources); !chosen) {
    return args::wrongCall(chosen.error().message);
  }
  if (call.list) {
    std::ranges::for_each(sources, listCandidates);
    return args::exitSuccess;
  }
  return applyAndSave(call, sources);
}

}  // namespace

args::Command importCommand() {
  const auto call = std::make_shared<ImportCall>();
  const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
  const pack::FieldInfo duration = pack::fieldInfo(pack::Section::Frame, "duration");
  return {"import",
          "Bring images, folders of frames, Chrome sheets, atlases, Aseprite or Tiled files into a "
          "pack or a character",
          {{"FILE", "The files or folders to import; their content tells the format", &call->files,
            "FILE", true},
           {"--into", "The pack to add to, the folder for a new mod, or a NAME.hitboxes.json",
            &call->into, "DIR"},
           {"--list", "Only show what the files hold", &call->list},
           {"--dry-run", "Report the import without writing it", &call->dryRun},
           {"--only", "Take only this; may be repeated", &call->only, "NAME"},
           {"--name",
            "Call it TYPE, TYPE:SIZE, TYPE:vanish, trex:POSE or scenery:PIECE; may be repeated",
            &call->names, "[OLD=]NEW"},
           args::choice("--as", "Make animations the T-rex's poses, or obstacle types", &call->as,
                        "KIND", {"trex", "types"}),
           {"--animation", "Make one animation of numbered files, or of a tileset's tiles",
            &call->animation},
           {"--flip", "Mirror the art and its boxes left to right", &call->flip},
           args::choice("--align", "Where frames of unequal size meet, in place of any pivots",
                        &call->align, "POINT", {"feet", "centre", "center", "corner"}),
           args::choice("--slices", "What Aseprite's slices without a role are", &call->slices,
                        "USE", {"boxes", "sprites"}),
           {"--fit", "Fit new boxes to the art, in place of any others", &call->fit},
           args::number("--boxes", "The most boxes to fit to a frame", &call->boxes, "N", 1,
                        sprite::maxFitBoxes),
           {"--replace-boxes", "Take the file's boxes in place of the pack's", &call->replaceBoxes},
           {"--reset-tuning", "Forget the heights and speeds of types imported again",
            &call->resetTuning},
           args::number("--scale", "Image pixels for each field pixel", &call->scale, "N",
                        scale.minimum, scale.maximum),
           args::choice("--layout", "The layout of a Chrome sheet, or plain if it is none",
                        &call->layout, "LAYOUT", {"A", "B", "C", "a", "b", "c", "plain"}),
           args::number("--frames", "Cut an image into this many frames side by side",
                        &call->frames, "N", 1, sprite::maxFrames),
           {"--grid", "Cut an image into cells", &call->grid, "WxH[,MARGIN[,SPACING]]"},
           {"--regions", "Cut an image into its separate pictures", &call->regions},
           {"--separate", "Make a type of each frame or tile", &call->separate},
           args::number("--duration", "Milliseconds for each frame that has no duration",
                        &call->duration, "N", duration.minimum, duration.maximum),
           {"--background", "A colour to make transparent, or keep", &call->background, "COLOUR"},
           {"--image", "The image that goes with a data file", &call->image, "FILE"}},
          {"rexbox import offline-sprite.png --into my-mod --fit",
           "rexbox import frames/ --into my-mod --as trex",
           "rexbox import bat.aseprite --into my-mod --only fly --name BAT",
           "rexbox import rocks.png --into my-mod --grid 32x32 --separate",
           "rexbox import knight.aseprite --into knight.hitboxes.json"},
          [call] { return runImport(*call); }};
}

}  // namespace rexbox::cli
