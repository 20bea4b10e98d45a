#pragma once

#include "sprite/model/entity.hpp"

namespace rexbox::sprite {

/// Boxes of one name are a track. Unnamed ones are told apart by their role and order.
bool isOfOneSort(const BoxDef& a, const BoxDef& b);

/// Gives each of the `added` frames the tracks and points that the frames on both sides of it have,
/// placed between theirs. It keeps what it has already. A frame at either end has only one
/// neighbour, whose attack it does not take. Unnamed boxes of the usual role come only `withBody`.
void takeTracksOfNeighbours(Model& model, EntityRef entity, const std::vector<int>& added,
                            bool withBody);

}  // namespace rexbox::sprite
