#include "sprite/fit/fit.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "cli/character.hpp"
#include "cli/fit_report.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::cli {
namespace {

struct FitCall {
  std::string subject;
  std::string rect;
  std::optional<std::uint64_t> boxes;
  std::optional<double> forgiveness;
  std::string type;
  std::optional<std::uint64_t> size;
  std::string frames;
  std::optional<std::uint64_t> frame;
  std::string kind;
  bool write = false;
  bool json = false;
};

std::optional<Rect> parseFitRect(std::string_view text) {
  const std::vector<int> parts = parseNumbers(text, ",,,");
  const bool valid = parts.size() == 4 && std::ranges::max(parts) <= sprite::maxCoordinate &&
                     parts[2] > 0 && parts[3] > 0;
  return valid ? std::optional(Rect{parts[0], parts[1], parts[2], parts[3]}) : std::nullopt;
}

int fitImage(const FitCall& call) {
  if (call.write || !call.type.empty() || call.size || !call.frames.empty() || call.frame ||
      !call.kind.empty()) {
    return args::wrongCall("an image takes only --rect, --boxes and --forgiveness");
  }
  if (!call.boxes) {
    return args::wrongCall("say how many boxes to fit to the image, such as --boxes 4");
  }
  const std::optional<Rect> rect = parseFitRect(call.rect);
  if (!call.rect.empty() && !rect) {
    return args::wrongCall(fmt::format(
        "--rect takes X,Y,W,H in whole pixels with W and H above 0, such as 0,0,44,47, not \"{}\"",
        call.rect));
  }
  const io::Result<io::Image> image = io::readPng(call.subject);
  if (!image) {
    return args::fault(image.error().message);
  }
  const Rect whole{0, 0, image->width, image->height};
  if (rect && !whole.contains(*rect)) {
    return args::fault(fmt::format("{} is {} x {} pixels, so --rect {} reaches outside it",
                                   call.subject, whole.width, whole.height, call.rect));
  }
  const sprite::Mask art = sprite::maskOf(*image, rect.value_or(whole));
  const std::vector<Rect> boxes = fitBoxes(art, static_cast<int>(*call.boxes),
                                           call.forgiveness.value_or(sprite::defaultForgiveness));
  io::printText(stdout, json::format(analysis::toJson(boxes)));
  io::printLine(stderr, "{}",
                boxes.empty() ? "The rectangle has no opaque pixels."
                              : analysis::describe(measureFit(art, boxes)));
  return args::exitSuccess;
}

/// The entities that --type and --size mean.
std::vector<sprite::EntityRef> chosenEntities(const pack::Pack& pack, const FitCall& call) {
  const int type = pack.findType(call.type);
  const bool wholeTrex = json::sameName(call.type, "trex") || json::sameName(call.type, "t-rex");
  std::vector<sprite::EntityRef> entities = collidingEntities(pack);
  std::erase_if(entities, [&](const sprite::EntityRef& entity) {
    const bool named =
        pack::isTrex(entity)
            ? type < 0 && (wholeTrex || json::sameName(call.type, nameOf(pack::poseOf(entity))))
            : entity.id == type;
    return !(call.type.empty() || named) ||
           (call.size && static_cast<int>(*call.size) != pack::groupSize(entity));
  });
  return entities;
}

bool hasOwnBoxes(const sprite::Model& model, sprite::EntityRef entity) {
  for (int frame = 0; frame < artOf(model, entity).frameCount(); ++frame) {
    if (boxSource(model, entity, frame).entity == entity) {
      return true;
    }
  }
  return false;
}

sprite::FitOptions fitOptionsOf(const FitCall& call) {
  sprite::FitOptions options{.boxes = static_cast<int>(call.boxes.value_or(0)),
                             .forgiveness = call.forgiveness.value_or(sprite::defaultForgiveness),
                             .scope = sprite::FitScope::AsListed};
  if (call.frame) {
    options.scope = sprite::FitScope::OneFrame;
    options.frame = static_cast<int>(*call.frame) - 1;
  } else if (!call.frames.empty()) {
    options.scope =
        call.frames == "each" ? sprite::FitScope::EachFrame : sprite::FitScope::AllFrames;
  }
  for (const Kind kind : allKinds) {
    options.kind = call.kind == nameOf(kind) ? kind : options.kind;
  }
  return options;
}

int saveFitted(const pack::Pack& pack) {
  const io::Result<pack::SaveReport> saved = savePack(pack);
  if (!saved) {
    return args::fault(saved.error().message);
  }
  for (const io::Path& file : saved->written) {
    io::printLine(stderr, "Wrote {}", file.string());
  }
  return args::exitSuccess;
}

/// Fits `after`, a copy of `before`, and reports on it.
int fitAll(const FitCall& call, const std::vector<sprite::EntityRef>& entities,
           const sprite::Model& before, sprite::Model& after, const std::function<int()>& save) {
  const sprite::FitOptions options = fitOptionsOf(call);
  if (const int frames = artOf(before, entities.front()).frameCount(); options.frame >= frames) {
    return args::fault(fmt::format("{} has no frame {}; they count from 1 to {}",
                                   labelOf(before, entities.front()), *call.frame, frames));
  }
  Progress progress;
  std::vector<analysis::FitRow> rows;
  for (const sprite::EntityRef& entity : entities) {
    // A pose or size that borrows its boxes keeps doing so, unless it alone was asked for.
    if (entities.size() == 1 || hasOwnBoxes(after, entity)) {
      const sprite::FitOutcome outcome = fitEntity(after, entity, options);
      rows.push_back({entity, outcome.kind, outcome.skipped});
    } else if (artOf(after, entity).owner == entity) {
      rows.push_back({entity, options.kind.value_or(sprite::mainKind(after, entity))});
    }
    progress.show("Fitting", static_cast<std::size_t>(&entity - entities.data()), entities.size());
  }
  io::printText(stdout, call.json ? json::format(analysis::toJson(before, after, rows))
                                  : analysis::describe(before, after, rows));
  if (after.equals(before)) {
    io::printLine(stderr, "No box changes.");
  } else if (call.write) {
    return save();
  } else {
    io::printLine(stderr, "Nothing was written; add --write to keep these boxes.");
  }
  return args::exitSuccess;
}

int fitPack(const FitCall& call) {
  const std::optional<pack::Pack> before = loadOrReport(call.subject);
  if (!before) {
    return args::exitFault;
  }
  if (call.write && pack::isBundled(before->folder) &&
      !io::isInside(call.subject, before->folder)) {
    return args::fault(fmt::format(
        "{} is a bundled pack; make a mod with `rexbox new DIR` and fit that", call.subject));
  }
  const std::vector<sprite::EntityRef> entities = chosenEntities(*before, call);
  if (entities.empty()) {
    return args::fault(fmt::format(
        "{} has no {}{}; --type takes an obstacle type (see `rexbox show`), trex or a pose",
        call.subject, call.type, call.size ? fmt::format(" in groups of {}", *call.size) : ""));
  }
  pack::Pack after = *before;
  return fitAll(call, entities, *before, after, [&] { return saveFitted(after); });
}

int fitCharacter(const FitCall& call, const io::Path& file) {
  if (call.size) {
    return args::wrongCall("--size is for a pack's obstacles");
  }
  const std::optional<sprite::Character> before = loadCharacterOrReport(file);
  if (!before) {
    return args::exitFault;
  }
  if (call.write && file != call.subject) {
    return args::fault(fmt::format(
        "{0} is bundled; copy it with `rexbox export {0} --format json -o DIR`", call.subject));
  }
  std::vector<sprite::EntityRef> entities;
  for (int index = 0; index < before->animationCount(); ++index) {
    if (call.type.empty() || json::sameName(call.type, before->animations[index]->name)) {
      entities.push_back(sprite::animationRef(index));
    }
  }
  if (entities.empty()) {
    return args::fault(
        fmt::format("{} has no animation {}; see `rexbox show`", call.subject, call.type));
  }
  sprite::Character after = *before;
  return fitAll(call, entities, *before, after, [&] {
    const auto written = saveOrReport(after, *before);
    for (const io::Path& each : written.value_or(std::vector<io::Path>{})) {
      io::printLine(stderr, "Wrote {}", each.string());
    }
    return written ? args::exitSuccess : args::exitFault;
  });
}

int runFit(const FitCall& call) {
  const io::Path subject = call.subject;
  const bool image = !call.rect.empty() || json::sameName(subject.extension().string(), ".png") ||
                     (io::isFile(subject) && subject.extension() != ".json" &&
                      !pack::findCharacter(call.subject) && !io::isZip(subject));
  if (!call.rect.empty() && io::isFolder(subject)) {
    return args::wrongCall("--rect goes with an image, and " + call.subject + " is a folder");
  }
  if (image) {
    return fitImage(call);
  }
  if ((call.size || call.frame) && call.type.empty()) {
    return args::wrongCall("--size and --frame need --type");
  }
  if (call.frame && !call.frames.empty()) {
    return args::wrongCall("give either --frame or --frames");
  }
  const std::optional<io::Path> character = pack::findCharacter(call.subject);
  return character ? fitCharacter(call, *character) : fitPack(call);
}

}  // namespace

args::Command fitCommand() {
  const auto call = std::make_shared<FitCall>();
  return {
      .name = "fit",
      .summary = "Fit boxes to part of an image, or to the art of a pack or a character",
      .arguments =
          {{.name = "PACK",
            .help = "A pack, a character, or a PNG image",
            .target = &call->subject,
            .required = true},
           {"--rect", "The part of the image (default: all of it)", &call->rect, "X,Y,W,H"},
           args::number("--boxes", "The most boxes (default for a pack: as many as now)",
                        &call->boxes, "K", 1, sprite::maxBoxes),
           args::number("--forgiveness",
                        "From 0, the closest match, to 1, the least air (default 0.3)",
                        &call->forgiveness, "F", 0, 1),
           {"--type", "Only this obstacle type, pose or animation, or trex", &call->type, "TYPE"},
           args::number("--size", "Only this group size of the type", &call->size, "N", 1, 64),
           args::choice("--frames", "One list for all frames, or one for each (default: as now)",
                        &call->frames, "HOW", {"all", "each"}),
           args::number("--frame", "Only this frame, counting from 1", &call->frame, "N", 1,
                        sprite::maxFrames),
           args::choice("--kind", "The role to fit (default: the entity's main one)", &call->kind,
                        "KIND", {"hit", "hurt", "push", "pickup"}),
           {"--write", "Save the boxes", &call->write},
           {"--json", "Print a pack's figures and boxes as JSON", &call->json}},
      .examples = {"rexbox fit sheet.png --rect 0,0,44,47 --boxes 6",
                   "rexbox fit my-mod --type BAT --frames each --write"},
      .run = [call] { return runFit(*call); }};
}

}  // namespace rexbox::cli
