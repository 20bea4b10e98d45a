#pragma once

#include "sprite/formats/reader.hpp"

// The layers on which artists paint something other than art.
namespace rexbox::sprite {

struct LayerUse {
  enum class Kind : std::uint8_t { Art, Shapes, Origin, Point };
  Kind kind = Kind::Art;
  /// The name and role of its boxes, or the name of its point.
  SourceBox model;
};

/// Goes by the names of a layer and its group. A layer called only "hit" may well be the art of
/// being hit, so `isMask` is asked whether all of its cels are flat.
LayerUse useOfLayer(const std::string& name, const std::string& group,
                    const std::function<bool()>& isMask);

/// Gives a frame what one cel of such a layer marks. `text` is the cel's user data.
void addLayerMarks(AtlasFrame& frame, const LayerUse& use, const SourceFrame& cel,
                   const std::string& text);

/// Adds the events in a cel's user data, which has commas or line breaks between them.
void addCelEvents(SourceFrame& frame, const std::string& text);

}  // namespace rexbox::sprite
