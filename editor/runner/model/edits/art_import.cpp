#include "editor/runner/model/edits/art_import.hpp"

#include "base/images/pictures.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/exchange/plan.hpp"
#include "runner/formats/read_source.hpp"
#include "sprite/import/art_store.hpp"

namespace rexbox::editor {
namespace {

/// The entity that a candidate would replace the first animation of.
std::optional<sprite::EntityRef> replacedBy(const pack::Pack& pack,
                                            const exchange::Candidate& art) {
  const bool exists =
      art.target.slot == exchange::Slot::Trex || pack.findType(art.target.type) >= 0;
  return art.chosen && exchange::isBase(art.target) && exists
             ? std::optional(entityOf(pack, art.target))
             : std::nullopt;
}

void followScales(pack::Pack& pack, const exchange::Source& source) {
  for (const exchange::Candidate& art : source.candidates) {
    const std::optional<sprite::EntityRef> entity = replacedBy(pack, art);
    const sprite::Sprite* old = entity ? artOf(pack, *entity).sprite : nullptr;
    // Art of another size, such as a finer drawing of the same, may well suit the boxes as they
    // are.
    if (old != nullptr && art.scaleIsFixed && wasImported(*old) && old->scale != art.scale &&
        std::abs((extentOf(pack, *entity).width * old->scale) - art.canvasWidth) <= old->scale) {
      Draft scaled(pack, {*entity});
      setArtScale(scaled, art.scale);
      pack = packOf(scaled);
    }
  }
}

}  // namespace

sprite::Sprite withStoredArtReused(pack::Pack& pack, sprite::Sprite art) {
  if (!wasImported(art)) {
    return art;
  }
  const std::string own = art.frames.front().image;
  const sprite::ImageAsset& added = pack.images->at(own);
  const std::vector<const sprite::Sprite*> sprites = pack.allSprites();
  const auto twin = std::ranges::find_if(sprites, [&](const sprite::Sprite* other) {
    return wasImported(*other) && other->frames.front().image != own &&
           pack.images->at(other->frames.front().image).fingerprint == added.fingerprint;
  });
  if (twin != sprites.end() && added.file.empty()) {
    const std::string stored = (*twin)->frames.front().image;
    for (sprite::Frame& frame : art.frames) {
      frame.image = stored;
    }
    renameImage(pack.sources.edit(), own, stored);
  }
  return art;
}

bool isPlainImage(const io::Path& file) {
  if (!io::isImageFile(file)) {
    return false;
  }
  const io::Result<exchange::Source> source =
      exchange::readSource({file}, {.keepBackground = true});
  if (!source || source->isChromeSheet() || source->candidates.size() > 1 ||
      source->format != sprite::Format::Image) {
    return false;
  }
  const sprite::SourceFrame& first = source->candidates.front().frames.front();
  return !first.duration &&
         std::ranges::any_of(first.image->pixels, [](io::Color pixel) { return pixel.a == 0; });
}

io::Result<sprite::ImportReport> importSource(pack::Pack& pack, const exchange::Source& source,
                                              const exchange::ApplyOptions& options) {
  pack::Pack result = pack;
  followScales(result, source);
  io::Result<sprite::ImportReport> report = applySource(result, source, options);
  if (!report) {
    return report;
  }
  const pack::Pack unordered = result;
  orderAsInherited(result);
  for (sprite::Imported& item : report->items) {
    if (item.entity) {
      item.entity = result.counterpartOf(unordered, *item.entity);
      if (const sprite::Art art = artOf(result, *item.entity); art.owner == *item.entity) {
        const sprite::Sprite reused = withStoredArtReused(result, *art.sprite);
        if (reused != *art.sprite) {
          result.editAnimation(*item.entity).sprite = reused;
        }
      }
    }
  }
  pack = std::move(result);
  return report;
}

io::Result<exchange::Source> readArt(const io::Path& file, sprite::ReadOptions options) {
  options.division = sprite::Division::Together;
  io::Result<exchange::Source> source =
      exchange::readSource({file}, options, {exchange::Layout::Plain});
  if (source && source->format != sprite::Format::Image) {
    return io::Error{file.string() + ": it is not an image"};
  }
  return source;
}

sprite::PlanReader packPlanReader(exchange::Hints hints,
                                  const std::optional<exchange::Target>& target) {
  return
      [=](const std::vector<io::Path>& paths,
          const sprite::ReadOptions& options) -> io::Result<std::unique_ptr<sprite::ImportPlan>> {
        io::Result<exchange::Source> source = exchange::readSource(paths, options, hints);
        if (!source) {
          return source.error();
        }
        if (target && source->candidates.size() == 1) {
          source->candidates.front().target = *target;
        }
        auto plan = std::make_unique<exchange::PackPlan>(std::move(*source));
        plan->apply = importSource;
        return {std::move(plan)};
      };
}

io::Result<SpriteSlicing> sliceFile(const io::Path& file, const sprite::ReadOptions& options) {
  sprite::ReadOptions unflipped = options;
  unflipped.flip = unflipped.separate = false;
  for (auto& [key, choice] : unflipped.sheets) {
    choice = {.lattice = choice.lattice};
  }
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

io::Result<void> importArt(Draft& draft, exchange::Source art, const std::string& newType,
                           bool fits, const tasks::Progress& progress) {
  using exchange::Target;
  const sprite::EntityRef entity = draft.selection.entity;
  const sprite::Boxes boxes = draft.boxes();
  const Target target = newType.empty() ? targetOf(draft) : Target::obstacle(newType);
  art.candidates.front().target = target;
  const Kind role = exchange::roleNamedBy(newType);
  art.candidates.front().role.kind = role;
  // Groups that a type has drawn for itself belong to the art that goes.
  const bool dropsGroups = newType.empty() && !showsTrex(draft) && entity == entity.base() &&
                           !wasImported(*draft.art().sprite);
  // The user has just chosen these frames, and goes on to see the boxes on them.
  const auto takeTheGuess = [](const sprite::ArtVersions& /*versions*/,
                               const sprite::ArtMatch& guess, bool isUnsure) {
    return isUnsure ? std::optional(guess) : std::nullopt;
  };
  const auto report =
      importSource(packOf(draft), art,
                   {.boxes = fits ? exchange::BoxPolicy::Fit : exchange::BoxPolicy::Keep,
                    .progress = progress,
                    .decide = takeTheGuess});
  if (!report) {
    return report.error();
  }
  draft.selection = {entityOf(packOf(draft), target)};
  if (dropsGroups) {
    editType(draft).groups.clear();
  }
  if (!fits && report->items.front().boxes == exchange::BoxOutcome::Fitted) {
    shareBoxes(draft);
    draft.setBoxes(newType.empty()
                       ? boxes
                       : sprite::Boxes{{extentOf(draft.model(), draft.selection.entity), role}});
  }
  return {};
}

exchange::Target targetOf(const Draft& draft) {
  return exchange::targetOf(packOf(draft), draft.selection.entity);
}

}  // namespace rexbox::editor
