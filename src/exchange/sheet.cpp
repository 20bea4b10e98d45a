#include "exchange/sheet.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "exchange/extras.hpp"
#include "exchange/pixels.hpp"
#include "exchange/reader.hpp"
#include "pack/fields.hpp"

namespace rexbox::exchange {
namespace {

/// By pack::Pose. These are the names that an import understands in anyone's file.
constexpr std::array<const char*, 5> poseTags{"run", "jump", "duck", "idle", "crash"};

int toImage(int fieldPixels, double scale) {
  return static_cast<int>(sim::roundHalfUp(fieldPixels * scale));
}

/// The entity's base, then each pose or group size that has art or boxes of its own.
std::vector<pack::EntityRef> takesOf(const pack::Pack& pack, int type) {
  std::vector<pack::EntityRef> entities;
  if (type < 0) {
    for (const pack::Pose pose : pack::allPoses) {
      entities.push_back(pack::EntityRef::trex(pose));
    }
  } else {
    entities.push_back(pack::EntityRef::obstacle(type));
    for (const auto& [size, look] : pack.type(type).groups) {
      entities.push_back(pack::EntityRef::obstacle(type, size));
    }
  }
  std::erase_if(entities, [&](pack::EntityRef entity) {
    const pack::Look& look = *pack::findLook(pack, entity);
    return look.sprite.empty() && !look.boxes;
  });
  return entities;
}

Tuning tuningOf(const pack::Pack& pack, pack::EntityRef entity) {
  if (entity != entity.base()) {
    return {};
  }
  if (entity.isTrex()) {
    return {.outerBox = pack.trex->outerBox};
  }
  const pack::ObstacleDef& type = pack.type(entity.type);
  Tuning tuning{{}, type.yPos, type.outerBox, type.grouping};
  for (const auto& field : pack::obstacleFields()) {
    tuning.numbers[field.key] = field.get(type);
  }
  return tuning;
}

/// A frame's pixels as the game shows them, enlarged `zoom` times.
io::Result<SourceFrame> shownFrame(const pack::Pack& pack, const pack::Art& art, int index,
                                   int zoom) {
  if (art.sprite->empty()) {
    return frameOf(io::Image(1, 1));
  }
  const pack::Frame& frame = art.sprite->frames[index];
  SourceFrame shown{pack.image(frame.image), frame.rect};
  if (!shown.image || !wholeOf(*shown.image).contains(frame.rect)) {
    return io::Error{
        fmt::format("its image \"{}\" is missing, damaged or too small. Run "
                    "`rexbox validate` on the pack",
                    frame.image)};
  }
  if (art.copies > 1 || zoom > 1) {
    const int stride = toImage(art.stride, art.sprite->scale);
    const std::int64_t width = (std::int64_t{stride} * (art.copies - 1)) + frame.rect.width;
    if (io::Failure tooLarge =
            checkImageSize(width * zoom, std::int64_t{frame.rect.height} * zoom)) {
      return *tooLarge;
    }
    io::Image row(static_cast<int>(width), frame.rect.height);
    for (int copy = 0; copy < art.copies; ++copy) {
      copyPixels(*shown.image, frame.rect, row, copy * stride, 0);
    }
    shown = frameOf(resized(row, row.width * zoom, row.height * zoom));
  }
  shown.offsetX = frame.offsetX * zoom;
  shown.offsetY = frame.offsetY * zoom;
  return shown;
}

io::Result<Candidate> candidateOf(const pack::Pack& pack, pack::EntityRef entity) {
  const pack::Art art = pack::artOf(pack, entity);
  Candidate take;
  if (entity.isTrex()) {
    take.target = Target::trex(entity.pose);
    take.name = poseTags[static_cast<std::size_t>(entity.pose)];
  } else {
    take.target = Target::obstacle(pack.type(entity.type).name, entity.size);
    take.name = take.target.type + (entity.size > 1 ? fmt::format("_X{}", entity.size) : "");
  }
  // Boxes go out in whole image pixels, which must be no coarser than the field's.
  const int zoom = static_cast<int>(std::ceil(1 / art.sprite->scale));
  take.scale = art.sprite->scale * zoom;
  take.hasArt = !pack::findLook(pack, entity)->sprite.empty();
  take.tuning = tuningOf(pack, entity);
  take.canvasWidth = toImage(pack::extentOf(pack, entity).width, take.scale);
  take.canvasHeight = toImage(pack::extentOf(pack, entity).height, take.scale);
  if (zoom > 1) {
    take.notes.push_back(
        fmt::format("its art was enlarged {} times to keep its boxes exact", zoom));
  }
  for (int index = 0; index < art.frameCount(); ++index) {
    io::Result<SourceFrame> frame = shownFrame(pack, art, index, zoom);
    if (!frame) {
      return frame.error();
    }
    frame->duration = art.durationOf(index);
    for (const pack::BoxDef& box : effectiveBoxes(pack, entity, index)) {
      const double left = toImage(box.rect.x, take.scale);
      const double top = toImage(box.rect.y, take.scale);
      frame->boxes.push_back({left, top, toImage(box.rect.right(), take.scale) - left,
                              toImage(box.rect.bottom(), take.scale) - top, box.name, box.kind,
                              box.locked});
    }
    take.frames.push_back(std::move(*frame));
  }
  if (art.sprite->empty()) {
    take.notes.emplace_back("it has no art, so its frame is blank");
  }
  return take;
}

}  // namespace

sim::Rect wholeRectOf(const SourceBox& box) {
  return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
          static_cast<int>(box.height)};
}

pack::Boxes effectiveBoxes(const pack::Pack& pack, pack::EntityRef entity, int frame) {
  pack::Boxes boxes;
  if (!pack::collides(entity.pose)) {
    return boxes;
  }
  const pack::Boxes& written = pack::boxesAt(pack, pack::boxSource(pack, entity, frame));
  const sim::Shape shape = pack::shapeOf(pack, entity, frame);
  const sim::Body body = pack::bodyOf(pack, entity, shape);
  for (int index = 0; index < body.count(); ++index) {
    boxes.push_back(written[body.sourceOf(index)]);
    boxes.back().rect = body[index].rect;
  }
  std::erase_if(boxes, [](const pack::BoxDef& box) { return box.rect.empty(); });
  return boxes;
}

io::Result<Sheet> sheetOf(const pack::Pack& pack, int type, std::vector<std::string>& notes) {
  std::vector<Candidate> takes;
  // Art may poke out of its entity, and neither format has room for that.
  sim::Rect canvas;
  for (const pack::EntityRef entity : takesOf(pack, type)) {
    io::Result<Candidate> take = candidateOf(pack, entity);
    if (!take) {
      return take.error();
    }
    canvas = sim::bounds(canvas, {0, 0, take->canvasWidth, take->canvasHeight});
    for (const SourceFrame& frame : take->frames) {
      canvas = sim::bounds(canvas, placeOf(frame));
    }
    if (!takes.empty() && take->scale != takes.front().scale) {
      take->notes.push_back(fmt::format("its scale of {} differs from the sheet's", take->scale));
    }
    for (const std::string& note : take->notes) {
      addNote(notes, fmt::format("{}: {}", pack::labelOf(pack, entity), note));
    }
    takes.push_back(std::move(*take));
  }
  if (io::Failure tooLarge = checkImageSize(canvas.width, canvas.height)) {
    return *tooLarge;
  }
  Sheet sheet{type < 0 ? "trex" : pack.type(type).name, canvas.width, canvas.height};
  for (Candidate& take : takes) {
    for (SourceFrame& frame : take.frames) {
      moveFrame(frame, -canvas.x, -canvas.y);
    }
    const sim::Rect body{-canvas.x, -canvas.y, take.canvasWidth, take.canvasHeight};
    sheet.takes.push_back({take.name, take.frames, take.scale, extrasOf(take, body)});
  }
  return sheet;
}

}  // namespace rexbox::exchange
