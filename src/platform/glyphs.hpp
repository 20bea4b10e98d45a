#pragma once

#include "base/draw/glyph.hpp"

namespace rexbox::platform {

/// A GlyphSource for all of the system's fonts.
std::optional<scene::Glyph> systemGlyph(char32_t character, int em);

}  // namespace rexbox::platform
