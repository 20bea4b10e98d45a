#pragma once

#include "sprite/formats/reader.hpp"

namespace rexbox::sprite {

/// The boxes for a tile's `objectgroup`. Each shape that is no upright rectangle leaves a note.
SourceBoxes readTileShapes(Reader& reader, const json::Value& group,
                           std::vector<std::string>& notes);

/// A tile's or an object's class, under either of its names.
const std::string& tiledClassOf(const json::Value& owner);
/// A custom property, from a list or from the object that files before Tiled 1.2 have.
const json::Value& tiledProperty(const json::Value& properties, std::string_view name);

}  // namespace rexbox::sprite
