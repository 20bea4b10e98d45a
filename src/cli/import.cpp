#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "cli/commands.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/fit/fit.hpp"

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

using CandidateList = std::vector<exchange::Candidate*>;

/// By the name in the file or else by target, where a type or "trex" stands for all of its parts.
io::Result<CandidateList> candidatesCalled(const CandidateList& all, const std::string& name) {
  CandidateList found;
  for (const bool byTarget : {false, true}) {
    for (exchange::Candidate* candidate : all) {
      const std::string text = byTarget ? toText(candidate->target) : candidate->name;
      if (json::sameName(text, name) ||
          (byTarget && json::sameName(text.substr(0, text.find(':')), name))) {
        found.push_back(candidate);
      }
    }
    if (!found.empty()) {
      return found;
    }
  }
  return io::Error{
      fmt::format("there is nothing called \"{}\" to import; --list shows the names.", name)};
}

/// One --name: OLD=NEW, or NEW alone for the only thing chosen.
io::Failure renameCandidates(const CandidateList& all, const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const io::Result<exchange::Target> target = exchange::parseTarget(text.substr(equals + 1));
  CandidateList chosen = all;
  std::erase_if(chosen, [](const exchange::Candidate* candidate) { return !candidate->chosen; });
  const io::Result<CandidateList> found =
      equals == std::string::npos ? chosen : candidatesCalled(all, text.substr(0, equals));
  if (!target || !found) {
    return !target ? io::Error{target.error().message + "."} : found.error();
  }
  // A type is renamed together with its groups.
  const bool isOneType = std::ranges::all_of(*found, [&](const exchange::Candidate* candidate) {
    return candidate->target.slot == exchange::Slot::Type && target->slot == exchange::Slot::Type &&
           candidate->target.type == found->front()->target.type;
  });
  if (found->size() != 1 && !isOneType) {
    return io::Error{
        fmt::format("--name {} fits {} things. Write --name OLD=NEW for each, or "
                    "choose one with --only; --list shows the names.",
                    text, found->size())};
  }
  for (exchange::Candidate* candidate : *found) {
    const int size = found->size() > 1 ? candidate->target.size : target->size;
    candidate->target = *target;
    candidate->target.size = size;
    candidate->chosen = true;
  }
  return std::nullopt;
}

io::Failure chooseCandidates(const ImportCall& call, std::vector<exchange::Source>& sources) {
  CandidateList all;
  for (exchange::Source& source : sources) {
    for (exchange::Candidate& candidate : source.candidates) {
      candidate.chosen = candidate.chosen && call.only.empty();
      all.push_back(&candidate);
    }
  }
  for (const std::string& name : call.only) {
    const io::Result<CandidateList> found = candidatesCalled(all, name);
    if (!found) {
      return found.error();
    }
    for (exchange::Candidate* candidate : *found) {
      candidate->chosen = true;
    }
  }
  for (const std::string& text : call.names) {
    if (io::Failure failure = renameCandidates(all, text)) {
      return failure;
    }
  }
  return std::nullopt;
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

int applyAndSave(const ImportCall& call, const std::vector<exchange::Source>& sources) {
  std::optional<pack::Pack> pack = openOrStartPack(call.into);
  if (!pack) {
    return args::exitFault;
  }
  const pack::Pack asRead = *pack;
  exchange::ApplyOptions options{.resetTuning = call.resetTuning};
  options.boxes = call.fit            ? exchange::BoxPolicy::Fit
                  : call.replaceBoxes ? exchange::BoxPolicy::Replace
                                      : exchange::BoxPolicy::Keep;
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
  std::vector<exchange::Source> sources;
  for (const std::string& file : call.files) {
    io::Result<exchange::Source> source = exchange::readSource(file, *options, hintsOf(call));
    if (!source) {
      return args::fault(source.error().message);
    }
    sources.push_back(std::move(*source));
  }
  if (io::Failure failure = chooseCandidates(call, sources)) {
    return args::wrongCall(failure->message);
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
  return {
      "import",
      "Bring a Chrome sheet, an Aseprite, TexturePacker or Tiled file, or a PNG into a pack",
      {{"FILE", "The files to import; their content tells the format", &call->files, "FILE", true},
       {"--into", "The pack to add to, or the folder for a new mod", &call->into, "DIR"},
       {"--list", "Only show what the files hold", &call->list},
       {"--dry-run", "Report the import without writing it", &call->dryRun},
       {"--only", "Take only this; may be repeated", &call->only, "NAME"},
       {"--name", "Call it TYPE, TYPE:SIZE, trex:POSE or scenery:PIECE; may be repeated",
        &call->names, "[OLD=]NEW"},
       args::choice("--as", "Make animations the T-rex's poses, or obstacle types", &call->as,
                    "KIND", {"trex", "types"}),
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
       args::number("--frames", "Cut a PNG into this many frames side by side", &call->frames, "N",
                    1, sprite::maxFrames),
       {"--grid", "Cut a PNG into cells", &call->grid, "WxH[,MARGIN[,SPACING]]"},
       {"--regions", "Cut a PNG into its separate pictures", &call->regions},
       {"--separate", "Make a type of each frame or tile", &call->separate},
       args::number("--duration", "Milliseconds for each frame that has no duration",
                    &call->duration, "N", duration.minimum, duration.maximum),
       {"--background", "A colour to make transparent, or keep", &call->background, "COLOUR"},
       {"--image", "The PNG that goes with a JSON file", &call->image, "FILE"}},
      {"rexbox import offline-sprite.png --into my-mod --fit",
       "rexbox import bat.json --into my-mod --only fly --name BAT",
       "rexbox import rocks.png --into my-mod --grid 32x32 --separate"},
      [call] { return runImport(*call); }};
}

}  // namespace rexbox::cli
