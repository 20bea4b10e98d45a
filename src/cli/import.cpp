#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/subject.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/recall.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::cli {
namespace {

/// WxH, then optionally a margin and a spacing after commas.
std::optional<sprite::Grid> parseImportGrid(std::string_view text) {
  std::vector<int> parts = parseNumbers(text, "x,,");
  parts.resize(4);
  return parts[0] > 0 && parts[1] > 0
             ? std::optional(sprite::Grid{parts[0], parts[1], parts[2], parts[3]})
             : std::nullopt;
}

io::Result<sprite::ReadOptions> readOptionsOf(const ImportCall& call) {
  sprite::ReadOptions options = call.reading;
  options.progress = printedProgress();
  if (call.align == "feet") {
    options.anchor = sprite::Anchor::Feet;
  } else if (call.align == "corner") {
    options.anchor = sprite::Anchor::Corner;
  } else if (!call.align.empty()) {
    options.anchor = sprite::Anchor::Centre;
  }
  if (!call.slices.empty()) {
    options.slices =
        call.slices == "boxes" ? sprite::SliceUse::AsBoxes : sprite::SliceUse::AsSprites;
  }
  const std::array divisions{options.animation, options.separate, call.rows, call.columns};
  if (std::ranges::count(divisions, true) > 1) {
    return io::Error{"give only one of --animation, --separate, --rows and --columns."};
  }
  if (call.rows || call.columns) {
    options.division = call.rows ? sprite::Division::Rows : sprite::Division::Columns;
  }
  if (call.eachLayer || !options.layers.empty()) {
    options.eachLayer = call.eachLayer;
  }
  options.image = call.image;
  if (call.frames) {
    options.stripFrames = static_cast<int>(*call.frames);
  }
  options.grid = parseImportGrid(call.grid);
  if (!call.grid.empty() && !options.grid) {
    return io::Error{"--grid takes the size of a cell, such as 32x32, or 32x32,MARGIN,SPACING."};
  }
  const std::array cuts{options.grid.has_value(), call.frames.has_value(), options.regions,
                        !call.layout.empty() && call.layout != "plain"};
  if (std::ranges::count(cuts, true) > 1) {
    return io::Error{"give only one of --grid, --frames, --regions and a Chrome --layout."};
  }
  options.keepBackground = call.background == "keep";
  options.background = io::parseColor(call.background);
  if (!call.background.empty() && !options.keepBackground && !options.background) {
    return io::Error{"--background takes a colour such as '#ff00ff', or keep."};
  }
  return options;
}

void listOffers(sprite::ImportPlan& plan) {
  io::printLine(stdout, "{}: {}", plan.file.string(), plan.description);
  for (const sprite::SourceAnimation* offer : plan.offers()) {
    const Rect size = extentOf(*offer);
    const std::string destination = plan.destinationOf(*offer);
    io::printLine(stdout, "  {}{}: {} x {}, {}{}{}", offer->name,
                  destination == offer->name ? "" : " -> " + destination, size.width, size.height,
                  io::counted(offer->frames.size(), "frame"), offer->hasBoxes ? ", with boxes" : "",
                  offer->chosen ? "" : " (not taken)");
    if (!offer->doubt.empty()) {
      io::printLine(stdout, "    check: {}", offer->doubt);
    }
    for (const std::string& note : offer->notes) {
      io::printLine(stdout, "    note: {}", note);
    }
  }
  if (plan.layers.all.size() > 1) {
    for (const auto& [name, isDrawn] : plan.layers.all) {
      io::printLine(stdout, "  layer: {}{}", name, isDrawn ? "" : " (not drawn)");
    }
  }
  for (const std::string& note : plan.notes) {
    io::printLine(stdout, "  note: {}", note);
  }
}

sprite::ImportOptions importOptionsOf(const ImportCall& call) {
  sprite::ImportOptions options{.maxBoxes = call.boxes, .progress = printedProgress()};
  if (call.fit) {
    options.boxes = sprite::BoxPolicy::Fit;
  } else if (call.replaceBoxes) {
    options.boxes = sprite::BoxPolicy::Replace;
  }
  return options;
}

/// Follows the questions of an import that is unsure.
constexpr const char* howToDecide =
    "Nothing was written. These flags decide, and the editor shows the frames side by side:\n"
    "  --pair NAME=1,2,new,3  for each new frame, the old frame whose boxes it takes\n"
    "  --pair guess           take the best guesses\n"
    "  --pair order           pair the frames by their position\n"
    "  --pair none            drop the old boxes\n"
    "  --shift NAME=DX,DY     how far the art has moved on its canvas\n";

/// The plans for the files of the call or, without any, for the sources whose art has changed.
io::Result<ImportPlans> readPlans(const ImportCall& call, const Subject& subject,
                                  const sprite::Model* model, const sprite::ReadOptions& options) {
  const sprite::PlanReader read = subject.readerFor(call);
  if (call.files.empty()) {
    const bool all = call.fit || call.replaceBoxes || call.resetTuning || call.list ||
                     !call.only.empty() || !call.names.empty();
    sprite::ChangedArt changed = readChangedArt(*model, options, read, all);
    if (!changed.problems.empty()) {
      return io::Error{changed.problems.front()};
    }
    return std::move(changed.plans);
  }
  ImportPlans plans;
  for (const std::vector<io::Path>& paths : subject.batchesOf(call)) {
    auto plan = model == nullptr || call.afresh ? read(paths, options)
                                                : readRecalling(*model, paths, options, read);
    if (!plan) {
      return plan.error();
    }
    if (model != nullptr && call.afresh) {
      recall(**plan, *model, sprite::Unticked::AreTaken);
    }
    plans.push_back(std::move(*plan));
  }
  return plans;
}

int applyAndSave(const ImportCall& call, const sprite::DocumentFormat& format,
                 const sprite::Model& asRead, const ImportPlans& plans, ImportAnswers answers) {
  const std::unique_ptr<sprite::Model> model = asRead.clone();
  sprite::ImportOptions options = importOptionsOf(call);
  options.decide = std::bind_front(&ImportAnswers::decide, &answers);
  sprite::ImportReport whole;
  std::string text;
  for (const auto& plan : plans) {
    if (!call.only.empty() &&
        std::ranges::none_of(plan->offers(), &sprite::SourceAnimation::chosen)) {
      continue;
    }
    const io::Result<sprite::ImportReport> report = plan->applyTo(*model, options);
    if (!report) {
      const io::Error& error = report.error();
      return args::fault(error.message,
                         error.details + (error.cause == io::Cause::Unsure ? howToDecide : ""));
    }
    text += fmt::format("{}: {}\n{}", io::printable(plan->file.string()), plan->description,
                        describe(*report));
    whole.append(*report);
  }
  if (const auto checked = answers.check(); !checked) {
    return args::wrongCall(checked.error().message);
  }
  text.insert(0, describeLosses(whole));
  sprite::SaveOptions saving{&asRead};
  if (!whole.losses.empty()) {
    // A command has no undo, so the files with the lost boxes stay as copies.
    for (const auto& [file, fingerprint] : format.ownFilesOf(asRead)) {
      saving.keep.insert(fingerprint);
    }
  }
  if (whole.suggestsFitting()) {
    text += "Some boxes match the new art poorly. Import again with --fit to fit new ones.\n";
  }
  if (call.dryRun) {
    io::printText(stdout, fmt::format("{}Nothing was written.\n", text));
    return args::exitSuccess;
  }
  const io::Result<sprite::SaveReport> saved = saveAndTell(format, *model, saving);
  if (!saved) {
    return args::fault(saved.error().message);
  }
  io::printText(stdout, text);
  io::printLine(stdout, "{0} {1}. {2} {1}", saved->written.empty() ? "Nothing changed in" : "Saved",
                call.into, subjectFor(format).nextStep());
  return args::exitSuccess;
}

int runImport(ImportCall call) {
  const io::Result<sprite::ReadOptions> options = readOptionsOf(call);
  if (!options) {
    return args::wrongCall(options.error().message);
  }
  const io::Result<ImportAnswers> answers = ImportAnswers::parse(call);
  if (!answers) {
    return args::wrongCall(answers.error().message);
  }
  if (call.files.empty() && call.into.empty()) {
    return args::wrongCall("FILE is required, or else --into alone, to read the sources again.");
  }
  if (call.into.empty() && !call.list) {
    return args::wrongCall("--into DIR is required: the pack to create or add to.");
  }
  if (call.fit && call.replaceBoxes) {
    return args::wrongCall("give only one of --fit and --replace-boxes.");
  }
  const sprite::DocumentFormat& format = documents::formatAt(call.into);
  if (const auto checked = subjectFor(format).checkFlags(call); !checked) {
    return args::wrongCall(checked.error().message);
  }
  // DIR/*.json names an export's manifest along with its sheets.
  const auto isManifest = [](const io::Path& file) {
    return file.filename() == sprite::exportManifest;
  };
  if (!std::ranges::all_of(call.files, isManifest)) {
    std::erase_if(call.files, isManifest);
  }
  // Importing again is the remedy for art that is missing, so errors do not stop it.
  sprite::LoadedDocument asRead;
  if (!call.into.empty()) {
    asRead = subjectFor(format).openOrStart(call.into);
    if (!asRead.model) {
      io::printText(stderr, json::describe(asRead.findings));
      return args::exitFault;
    }
  }
  if (call.files.empty() && asRead.model->sources->empty()) {
    return args::fault(fmt::format(
        "{} has no record of where its art came from. Name the art once, and it will have.",
        call.into));
  }
  const io::Result<ImportPlans> plans =
      readPlans(call, subjectFor(format), asRead.model.get(), *options);
  if (!plans) {
    return args::fault(plans.error().message);
  }
  if (plans->empty()) {
    io::printLine(stdout, "The art in {} is up to date.", call.into);
    return args::exitSuccess;
  }
  if (const auto chosen = chooseOffers(call, *plans); !chosen) {
    return args::wrongCall(chosen.error().message);
  }
  if (!call.list) {
    return applyAndSave(call, format, *asRead.model, *plans, *answers);
  }
  for (const auto& plan : *plans) {
    listOffers(*plan);
  }
  return args::exitSuccess;
}

}  // namespace

args::Command importCommand() {
  const auto call = std::make_shared<ImportCall>();
  const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
  const pack::FieldInfo duration = pack::fieldInfo(pack::Section::Frame, "duration");
  return {
      "import",
      "Bring art into a pack or a character",
      {{"FILE",
        "What to import, known by its content: " + sprite::listOfImportFormats() +
            ". Without it, the sources of earlier imports",
        &call->files, "FILE"},
       {"--into", "The pack to add to, the folder for a new mod, or a NAME.hitboxes.json",
        &call->into, "DIR"},
       {"--list", "Only show what the files hold", &call->list},
       {"--dry-run", "Report the import without writing it", &call->dryRun},
       {"--only", "Take only this; may be repeated", &call->only, "NAME"},
       {"--name",
        "Call it TYPE, TYPE:SIZE, TYPE:vanish, TYPE:pickup, TYPE:platform, trex:POSE or "
        "scenery:PIECE; may be repeated",
        &call->names, "[OLD=]NEW"},
       args::choice("--as", "Make animations the T-rex's poses, or obstacle types", &call->as,
                    "KIND", {"trex", "types"}),
       {"--animation", "Make one animation of numbered files, a sheet's rows or a tileset's tiles",
        &call->reading.animation},
       {"--flip", "Mirror the art and its boxes left to right", &call->reading.flip},
       args::choice("--align", "Where frames of unequal size meet, in place of any pivots",
                    &call->align, "POINT", {"feet", "centre", "center", "corner"}),
       args::choice("--slices", "What Aseprite's slices without a role are", &call->slices, "USE",
                    {"boxes", "sprites"}),
       {"--fit", "Fit new boxes to the art, in place of any others", &call->fit},
       args::number("--boxes", "The most boxes to fit to a frame", &call->boxes, "N", 1,
                    sprite::maxFitBoxes),
       {"--replace-boxes", "Take the file's boxes in place of the pack's", &call->replaceBoxes},
       {"--pair",
        "Which old frame each new one is: a list such as 1,2,new,3, or guess, order or none; "
        "may be repeated",
        &call->pairs, "[NAME=]HOW"},
       {"--shift", "How far the art has moved on its canvas; may be repeated", &call->shifts,
        "[NAME=]DX,DY"},
       {"--afresh", "Forget how these files were read before, and what was left out",
        &call->afresh},
       {"--reset-tuning", "Forget the heights and speeds of types imported again",
        &call->resetTuning},
       args::number("--scale", "Image pixels for each field pixel", &call->reading.scale, "N",
                    scale.minimum, scale.maximum),
       args::choice("--layout", "The layout of a Chrome sheet, or plain if it is none",
                    &call->layout, "LAYOUT", {"A", "B", "C", "a", "b", "c", "plain"}),
       args::number("--frames", "Cut an image into this many frames side by side", &call->frames,
                    "N", 1, sprite::maxFrames),
       {"--grid", "Cut an image into cells", &call->grid, "WxH[,MARGIN[,SPACING]]"},
       {"--regions", "Cut an image into its separate pictures", &call->reading.regions},
       {"--rows", "Make an animation of each row of a sheet", &call->rows},
       {"--columns", "Make an animation of each column of a sheet", &call->columns},
       {"--layer", "Draw only this layer or group; may be repeated", &call->reading.layers, "NAME"},
       {"--each-layer", "Make an animation of each Aseprite layer", &call->eachLayer},
       {"--separate", "Make a type of each frame or tile", &call->reading.separate},
       args::number("--duration", "Milliseconds for each frame that has no duration",
                    &call->reading.frameDuration, "N", duration.minimum, duration.maximum),
       {"--background", "A colour to make transparent, or keep", &call->background, "COLOUR"},
       {"--image", "The image that goes with a data file", &call->image, "FILE"}},
      {"rexbox import offline-sprite.png --into my-mod --fit",
       "rexbox import frames/ --into my-mod --as trex",
       "rexbox import bat.aseprite --into my-mod --only fly --name BAT",
       "rexbox import rocks.png --into my-mod --grid 32x32 --separate",
       "rexbox import knight.aseprite --into knight.hitboxes.json",
       "rexbox import --into knight.hitboxes.json"},
      [call] { return runImport(*call); }};
}

}  // namespace rexbox::cli
