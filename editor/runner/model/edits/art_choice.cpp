#include "editor/runner/model/edits/art_choice.hpp"

#include "editor/runner/model/edits/type_edits.hpp"
#include "sprite/fit/fit.hpp"

namespace rexbox::editor {

io::Result<void> applyArt(Draft& draft, ArtChoice choice, const tasks::Progress& progress) {
  choice.reading.progress = progress;
  const io::Path& file = choice.slicing.source;
  if (choice.use == ArtUse::Hero) {
    return importHero(draft, file, choice.reading, choice.casting);
  }
  if (!file.empty()) {
    const auto art = readArt(file, choice.reading);
    return art ? importArt(draft, *art, choice.use == ArtUse::NewType ? choice.name : "",
                           choice.fits, progress)
               : art.error();
  }
  const double scale = std::exchange(choice.slicing.sprite.scale, draft.art().sprite->scale);
  applySlicing(draft, choice.slicing, [&](const Rect& size) { resizeToArt(draft, size); });
  if (scale != choice.slicing.sprite.scale) {
    setArtScale(draft, scale);
  }
  if (choice.fits && draft.collides()) {
    fitEntity(draft.model(), draft.selection.entity,
              {.scope = sprite::FitScope::AsListed, .progress = progress});
  }
  return {};
}

}  // namespace rexbox::editor
