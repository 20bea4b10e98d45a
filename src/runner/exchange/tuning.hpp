#pragma once

#include "runner/exchange/apply.hpp"
#include "runner/exchange/plan.hpp"
#include "runner/exchange/target.hpp"
#include "sprite/update/art_update.hpp"

// The settings of an entity that follow from its new art and boxes. Those that the designer chose
// stay, unless the options say otherwise.
namespace rexbox::exchange {

/// Before boxes are settled: a type's numbers, and how its groups get their boxes.
void tuneType(pack::ObstacleDef& type, const PriorState& prior, const Candidate& candidate,
              const ApplyOptions& options);

/// Gives boxes to an entity whose new art is in place, and records the outcome in `item`. `carried`
/// is its frames and boxes after a second import, or null.
void chooseBoxes(pack::Pack& pack, const pack::Pack& before, EntityRef entity,
                 const Candidate& candidate, const Carried* carried, const ApplyOptions& options,
                 Imported& item);

/// After: its heights, so that what stood on the ground still does, and what flew is no lower.
/// `artMovedDown` is how far the art has moved on its canvas, in field pixels.
void groundType(pack::Pack& pack, const pack::Pack& before, int type, const Candidate& candidate,
                int artMovedDown, const ApplyOptions& options, Imported& item);

/// After: the outer box, which must not hide new boxes.
void tuneOuterBox(pack::Pack& pack, EntityRef entity, const Candidate& candidate,
                  const ApplyOptions& options, Imported& item);

}  // namespace rexbox::exchange
