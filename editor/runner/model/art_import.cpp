#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/model/type_edits.hpp"
#include "sprite/import/art_store.hpp"

namespace rexbox::editor {

io::Result<exchange::Source> readArt(const io::Path& file, const sprite::ReadOptions& options) {
  io::Result<exchange::Source> source =
      exchange::readSource(file, options, {exchange::Layout::Plain});
  if (source && source->format != sprite::Format::Image) {
    return io::Error{file.string() + ": it is not an image"};
  }
  return source;
}

io::Result<SpriteSlicing> sliceFile(const io::Path& file, const sprite::ReadOptions& options) {
  sprite::ReadOptions unflipped = options;
  unflipped.flip = unflipped.separate = false;
  const io::Result<exchange::Source> source = readArt(file, unflipped);
  if (!source) {
    return source.error();
  }
  const exchange::Candidate& art = source->candidates.front();
  SpriteSlicing slicing{.pixels = art.frames.front().image,
                        .source = io::resolved(file),
                        .sprite = {art.scale},
                        .reading = {.background = options.background,
                                    .keepBackground = options.keepBackground,
                                    .frameDuration = options.frameDuration,
                                    .flip = options.flip},
                        .name = art.name};
  for (const sprite::SourceFrame& frame : art.frames) {
    slicing.addFrame(frame.rect);
  }
  return slicing;
}

io::Failure importArt(Draft& draft, exchange::Source art, const std::string& newType, bool fits) {
  using exchange::Target;
  const sprite::EntityRef entity = draft.selection.entity;
  const sprite::Boxes boxes = draft.boxes();
  const Target& target = art.candidates.front().target =
      newType.empty() ? targetOf(draft) : Target::obstacle(newType);
  // Groups that a type has drawn for itself belong to the art that goes.
  const bool dropsGroups = newType.empty() && !showsTrex(draft) && entity == entity.base() &&
                           !wasImported(*draft.art().sprite);
  const auto report = applySource(packOf(draft), art,
                                  {fits ? exchange::BoxPolicy::Fit : exchange::BoxPolicy::Keep});
  if (!report) {
    return report.error();
  }
  orderAsInherited(packOf(draft));
  draft.selection = {entityOf(packOf(draft), target)};
  if (dropsGroups) {
    editType(draft).groups.clear();
  }
  if (!fits && report->items.front().boxes == exchange::BoxOutcome::Fitted) {
    shareBoxes(draft);
    draft.setBoxes(
        newType.empty() ? boxes : sprite::Boxes{{extentOf(draft.model(), draft.selection.entity)}});
  }
  return {};
}

sprite::EntityRef entityOf(const pack::Pack& pack, const exchange::Target& target) {
  return target.slot == exchange::Slot::Trex
             ? pack::trexIn(target.pose)
             : pack::groupOf(pack.findType(target.type), target.size);
}

exchange::Target targetOf(const Draft& draft) {
  const sprite::EntityRef entity = draft.selection.entity;
  return showsTrex(draft) ? exchange::Target::trex(pack::poseOf(entity))
                          : exchange::Target::obstacle(typeOf(draft).name, pack::groupSize(entity));
}

}  // namespace rexbox::editor
