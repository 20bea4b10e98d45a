#pragma once

#include "exchange/apply.hpp"
#include "exchange/history.hpp"

namespace rexbox::exchange {

/// Gives boxes to an entity whose new art is in place, and records the outcome in `item`.
void settleBoxes(pack::Pack& pack, const pack::Pack& before, pack::EntityRef entity,
                 const Candidate& candidate, const ApplyOptions& options, Imported& item);

/// Absent if the entity has no art of its own, or does not collide.
std::optional<Match> matchOf(const pack::Pack& pack, pack::EntityRef entity);

}  // namespace rexbox::exchange
