#pragma once

#include "sprite/formats/formats.hpp"

// The engines' own text formats, as trees that a `Reader` can check.
namespace rexbox::sprite {

/// A .tres or .tscn file, as a list of its sections. A section is an object of its properties, with
/// its heading's fields under "#head" and its word under "#tag". `Rect2(0, 0, 8, 8)` becomes an
/// object with "#call" and "#arguments".
io::Result<DocumentPtr> parseGodotText(const std::string& bytes, const io::Path& file);

/// The first document of a YAML file. Every scalar is text, since Unity's ids have 64 bits.
io::Result<DocumentPtr> parseYaml(const std::string& bytes, const io::Path& file);

}  // namespace rexbox::sprite
