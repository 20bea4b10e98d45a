#pragma once

#include "editor/runner/model/edits/hero.hpp"

namespace rexbox::editor {

/// What art was asked for. `Selection` is the selected pose or group.
enum class ArtUse : std::uint8_t { NewType, Hero, Selection, Any };

/// All that was settled while marking frames, as a value that another thread can take.
struct ArtChoice {
  SpriteSlicing slicing;
  sprite::ReadOptions reading;
  ArtUse use = ArtUse::NewType;
  std::string name;
  bool fits = false;
  Casting casting;
};

io::Result<void> applyArt(Draft& draft, ArtChoice choice, const tasks::Progress& progress);

}  // namespace rexbox::editor
