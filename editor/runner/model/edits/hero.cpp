#include "editor/runner/model/edits/hero.hpp"

#include <fmt/format.h>

#include "editor/core/frame_edits.hpp"
#include "runner/pack/model/attack.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"
#include "sprite/model/source_upkeep.hpp"
#include "sprite/slicing/align.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::editor {
namespace {

/// Some of a sheet's frames, on a canvas of their own.
exchange::Candidate poseFrom(exchange::Candidate sheet, const std::vector<Rect>& allCells,
                             const std::vector<int>& chosen, sim::Pose pose) {
  const std::vector<sprite::SourceFrame> all = std::exchange(sheet.frames, {});
  std::vector<Rect> cells(chosen.size());
  std::ranges::transform(chosen, cells.begin(), [&](int index) { return allCells[index]; });
  const auto [canvas, places] = sprite::alignFrames(cells, true);
  for (std::size_t at = 0; at < chosen.size(); ++at) {
    sprite::SourceFrame& frame = sheet.frames.emplace_back(all[chosen[at]]);
    frame.offsetX = places[at].x;
    frame.offsetY = places[at].y;
  }
  sheet.fullName = std::exchange(sheet.name, nameOf(pose));
  sheet.target = exchange::Target::trex(pose);
  sheet.canvasWidth = canvas.width;
  sheet.canvasHeight = canvas.height;
  return sheet;
}

/// Records a pose as a source of its own, which cuts only its `cells` out of the sheet.
void rememberPose(pack::Pack& pack, sprite::ArtSource source, const exchange::Candidate& pose,
                  const std::vector<int>& cells) {
  json::Array own;
  for (const int cell : cells) {
    own.push_back(source.reading["cells"].items()[cell]);
  }
  source.reading.set("cells", std::move(own));
  const sprite::EntityRef entity = pack::trexIn(pose.target.pose);
  source.animations = {recordFor(pose, toText(pose.target), pack.findAnimation(entity)->sprite)};
  source.animations.front().asImported = fingerprintOfWork(pack, entity);
  rememberImport(pack, std::move(source));
}

}  // namespace

std::vector<int> Casting::framesOf(sim::Pose pose, int count) const {
  std::vector<int> frames = frames_[static_cast<std::size_t>(pose)];
  std::erase_if(frames, [&](int frame) { return frame >= count; });
  if (pose == sim::Pose::Running && frames.empty()) {
    for (int frame = 0; frame < count; ++frame) {
      if (std::ranges::none_of(frames_,
                               [&](auto& given) { return std::ranges::count(given, frame) > 0; })) {
        frames.push_back(frame);
      }
    }
  }
  return frames;
}

void Casting::give(sim::Pose pose, std::vector<int> frames) {
  frames_[static_cast<std::size_t>(pose)] = std::move(frames);
}

void Casting::forget(int frame) {
  for (std::vector<int>& given : frames_) {
    std::erase(given, frame);
    for (int& each : given) {
      if (each > frame) {
        --each;
      }
    }
  }
}

io::Result<void> importHero(Draft& draft, const io::Path& file, const sprite::ReadOptions& reading,
                            const Casting& casting) {
  io::Result<exchange::Source> source = readArt(file, reading);
  if (!source) {
    return source.error();
  }
  const exchange::Candidate sheet = std::exchange(source->candidates, {}).front();
  const auto count = static_cast<int>(reading.cells.size());
  if (std::ssize(sheet.frames) != count) {
    return io::Error{file.string() +
                     " has changed size since its frames were marked. Choose it again."};
  }
  for (const sim::Pose pose : sim::allPoses) {
    if (const std::vector<int> frames = casting.framesOf(pose, count); !frames.empty()) {
      source->candidates.push_back(poseFrom(sheet, reading.cells, frames, pose));
    }
  }
  const sprite::ArtSource asRead = std::exchange(source->record, {});
  io::Result<sprite::PackedFrames> packed = packFrames(sheet.frames);
  const io::Result<sprite::ImportReport> report =
      packed ? applySource(packOf(draft), *source, {.newHero = true, .progress = reading.progress})
             : packed.error();
  if (!report) {
    return report.error();
  }
  const std::string path = unusedImagePath(
      draft.model(),
      fmt::format("{}/{}.png", sprite::importFolder, sprite::fileNameFrom(sheet.name)));
  addImage(draft.model(), path, std::move(packed->image));
  for (const sim::Pose pose : sim::allPoses) {
    const std::vector<int> given = casting.framesOf(pose, count);
    std::vector<sprite::Frame>& frames = packOf(draft).trex.edit().animation(pose).sprite.frames;
    for (std::size_t at = 0; at < std::min(given.size(), frames.size()); ++at) {
      frames[at].image = path;
      frames[at].rect = packed->rects[given[at]];
    }
  }
  for (const exchange::Candidate& pose : source->candidates) {
    rememberPose(packOf(draft), asRead, pose, casting.framesOf(pose.target.pose, count));
  }
  draft.selection = {pack::trexIn(sim::Pose::Running)};
  return {};
}

void giveFrames(Draft& draft, sim::Pose pose) {
  const Selection from = draft.selection;
  const sprite::Sprite& art = *draft.art().sprite;
  sprite::Sprite given{
      art.scale,
      {art.frames.begin() + from.firstFrame(), art.frames.begin() + from.lastFrame() + 1}};
  for (sprite::Frame& frame : given.frames) {
    frame.boxes.reset();
    frame.origin = {};
  }
  if (std::ssize(given.frames) < draft.frameCount()) {
    removeFrame(draft);
  }
  pack::TrexDef& trex = packOf(draft).trex.edit();
  if (pose == sim::Pose::Ducking) {
    trex.widthDuck = trex.widthOf(pack::poseOf(from.entity));
  }
  trex.animation(pose).sprite = std::move(given);
  if (pose == sim::Pose::Attacking) {
    pack::guessAttackBoxes(packOf(draft));
  } else if (sim::collides(pose)) {
    trex.animation(pose).boxes.emplace();
    fitEntity(draft.model(), pack::trexIn(pose));
  }
}

}  // namespace rexbox::editor
