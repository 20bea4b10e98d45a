#include "sprite/formats/export/sheet.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/io/text.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/names.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

int toImage(int fieldPixels, double scale) {
  return static_cast<int>(roundHalfUp(fieldPixels * scale));
}

/// A frame's pixels as the game shows them, enlarged `zoom` times.
io::Result<SourceFrame> shownFrame(const Model& model, const Art& art, int index, int zoom) {
  if (art.sprite->empty()) {
    return frameOf(io::Image(1, 1));
  }
  const Frame& frame = art.sprite->frames[index];
  SourceFrame shown{model.image(frame.image), frame.rect};
  if (!shown.image || !wholeOf(*shown.image).contains(frame.rect)) {
    return io::Error{
        fmt::format("its image \"{}\" is missing, damaged or too small. Run "
                    "`rexbox validate` on it",
                    frame.image)};
  }
  if (art.copies > 1 || zoom > 1) {
    const int stride = toImage(art.stride, art.sprite->scale);
    const std::int64_t width = (std::int64_t{stride} * (art.copies - 1)) + frame.rect.width;
    if (const auto checked = checkImageSize(width * zoom, std::int64_t{frame.rect.height} * zoom);
        !checked) {
      return checked.error();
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

io::Result<SourceAnimation> candidateOf(const Model& model, const ExportedAnimation& animation) {
  const EntityRef entity = animation.entity;
  const Art art = artOf(model, entity);
  SourceAnimation take{.name = animation.tag, .extras = animation.identity};
  // Boxes go out in whole image pixels, which must be no coarser than the field's.
  const int zoom = static_cast<int>(std::ceil(1 / art.sprite->scale));
  take.scale = art.sprite->scale * zoom;
  take.hasArt = !model.findAnimation(entity)->sprite.empty();

  take.canvasWidth = toImage(extentOf(model, entity).width, take.scale);
  take.canvasHeight = toImage(extentOf(model, entity).height, take.scale);
  if (zoom > 1) {
    take.notes.push_back(
        fmt::format("its art was enlarged {} times to keep its boxes exact", zoom));
  }
  for (int index = 0; index < art.frameCount(); ++index) {
    io::Result<SourceFrame> frame = shownFrame(model, art, index, zoom);
    if (!frame) {
      return frame.error();
    }
    frame->duration = art.durationOf(index);
    for (const BoxDef& box : shownBoxes(model, entity, index)) {
      if (box.rect.empty()) {
        continue;
      }
      const int left = toImage(box.rect.x, take.scale);
      const int top = toImage(box.rect.y, take.scale);
      const Rect rect{left, top, toImage(box.rect.right(), take.scale) - left,
                      toImage(box.rect.bottom(), take.scale) - top};
      frame->boxes.push_back(sourceBoxOf(model, box, rect));
    }
    if (animation.origin) {
      frame->boxes.push_back(sourcePointOf("origin", *animation.origin));
      for (const auto& [name, at] : art.sprite->frames[index].points) {
        frame->boxes.push_back(sourcePointOf(name, at));
      }
    }
    take.frames.push_back(std::move(*frame));
  }
  if (art.sprite->empty()) {
    take.notes.emplace_back("it has no art, so its frame is blank");
  }
  return take;
}

io::Result<Sheet> sheetOf(const Model& model, const ExportedEntity& exported,
                          std::vector<std::string>& notes) {
  std::vector<SourceAnimation> takes;
  // Art may poke out of its entity, and neither format has room for that.
  Rect canvas;
  for (const ExportedAnimation& animation : exported.animations) {
    io::Result<SourceAnimation> take = candidateOf(model, animation);
    if (!take) {
      return take.error();
    }
    canvas = enclosing(canvas, {0, 0, take->canvasWidth, take->canvasHeight});
    for (const SourceFrame& frame : take->frames) {
      canvas = enclosing(canvas, placeOf(frame));
    }
    if (!takes.empty() && take->scale != takes.front().scale) {
      take->notes.push_back(fmt::format("its scale of {} differs from the sheet's", take->scale));
    }
    for (const std::string& note : take->notes) {
      addNote(notes, fmt::format("{}: {}", labelOf(model, animation.entity), note));
    }
    takes.push_back(std::move(*take));
  }
  if (const auto checked = checkImageSize(canvas.width, canvas.height); !checked) {
    return checked.error();
  }
  Sheet sheet{exported.name, canvas.width, canvas.height};
  for (SourceAnimation& take : takes) {
    for (SourceFrame& frame : take.frames) {
      moveFrame(frame, -canvas.x, -canvas.y);
    }
    const Rect body{-canvas.x, -canvas.y, take.canvasWidth, take.canvasHeight};
    sheet.takes.push_back({take.name, take.frames, take.scale,
                           extrasOf(take, body, exported.animations[sheet.takes.size()].tuning)});
  }
  return sheet;
}

}  // namespace

Rect wholeRectOf(const SourceBox& box) {
  return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
          static_cast<int>(box.height)};
}

std::string roleOf(const SourceBox& box) {
  return box.kind ? nameOf(*box.kind) : box.role;
}

io::Result<Export> renderSheets(const Model& model, const std::vector<ExportedEntity>& entities,
                                SheetWriter write, const std::string& kind) {
  Export result;
  std::set<std::string> stems;
  for (const ExportedEntity& entity : entities) {
    const std::string stem = io::firstFree(fileNameFrom(entity.name), "-",
                                           [&](const auto& name) { return stems.contains(name); });
    stems.insert(stem);
    const std::string data = fmt::format("{}.{}.json", stem, kind);
    const std::string image = fmt::format("{}.{}.png", stem, kind);
    const io::Result<Sheet> sheet = sheetOf(model, entity, result.notes);
    const io::Result<WrittenSheet> written = sheet ? write(*sheet, image) : sheet.error();
    if (!written) {
      return io::Error{fmt::format("cannot export {}: {}.", entity.name, written.error().message)};
    }
    result.files.push_back({data, json::format(written->data)});
    result.files.push_back({image, io::encodePng(written->image)});
    result.owners[image] = data;
  }
  return result;
}

}  // namespace rexbox::sprite
