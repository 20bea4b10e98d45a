#include "sprite/fit/fit.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "cli/fit_report.hpp"
#include "cli/subject.hpp"
#include "sprite/storage/save.hpp"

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
    if (call.kind == nameOf(kind)) {
      options.kind = kind;
    }
  }
  return options;
}

/// Fits a copy of `before`, and reports on it.
int fitAll(const FitCall& call, const std::vector<sprite::EntityRef>& entities,
           const sprite::DocumentFormat& format, const sprite::Model& before) {
  const std::unique_ptr<sprite::Model> copy = before.clone();
  sprite::Model& after = *copy;
  const sprite::FitOptions options = fitOptionsOf(call);
  if (const int frames = artOf(before, entities.front()).frameCount(); options.frame >= frames) {
    return args::fault(fmt::format("{} has no frame {}; they count from 1 to {}",
                                   labelOf(before, entities.front()), *call.frame, frames));
  }
  const tasks::Progress progress = printedProgress();
  std::vector<analysis::FitRow> rows;
  for (const sprite::EntityRef& entity : entities) {
    // A pose or size that borrows its boxes keeps doing so, unless it alone was asked for.
    if (entities.size() == 1 || hasOwnBoxes(after, entity)) {
      const sprite::FitOutcome outcome = fitEntity(after, entity, options);
      rows.push_back({entity, outcome.kind, outcome.skipped});
    } else if (artOf(after, entity).owner == entity) {
      rows.push_back({entity, options.kind.value_or(sprite::mainKind(after, entity))});
    }
    progress("Fitting", static_cast<std::size_t>(&entity - entities.data()), entities.size());
  }
  io::printText(stdout, call.json ? json::format(analysis::toJson(before, after, rows))
                                  : analysis::describe(before, after, rows));
  if (after.equals(before)) {
    io::printLine(stderr, "No box changes.");
  } else if (call.write) {
    const io::Result<sprite::SaveReport> saved = saveAndTell(format, after, {});
    if (!saved) {
      return args::fault(saved.error().message);
    }
    for (const io::Path& file : saved->written) {
      io::printLine(stderr, "Wrote {}", file.string());
    }
  } else {
    io::printLine(stderr, "Nothing was written; add --write to keep these boxes.");
  }
  return args::exitSuccess;
}

int fitDocument(const FitCall& call, const documents::DocumentRef& document) {
  const Subject& subject = subjectFor(*document.format);
  if (call.size && !subject.hasGroups()) {
    return args::wrongCall("--size is for a pack's obstacles");
  }
  const auto model = loadOrReport(document);
  if (!model) {
    return args::exitFault;
  }
  if (call.write && document.bundled) {
    return args::fault(fmt::format("{} is a bundled {}; {}", call.subject, document.format->noun(),
                                   subject.howToCopy(call.subject)));
  }
  const auto entities = subject.entitiesCalled(*model, call.type, call.size);
  if (!entities) {
    return args::fault(call.subject + " " + entities.error().message);
  }
  return fitAll(call, *entities, *document.format, *model);
}

int runFit(const FitCall& call) {
  const io::Path subject = call.subject;
  const documents::DocumentRef document = documents::findDocument(call.subject);
  const bool image = !call.rect.empty() || json::sameName(subject.extension().string(), ".png") ||
                     (io::isFile(subject) && subject.extension() != ".json" && !document.found);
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
  return fitDocument(call, document);
}

}  // namespace

args::Command fitCommand() {
  const auto call = std::make_shared<FitCall>();
  return {
      .name = "fit",
      .summary = "Fit boxes to part of an image, or to the art of a pack or a character",
      .arguments =
          {args::required("PACK", "A pack, a character, or a PNG image", &call->subject),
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
