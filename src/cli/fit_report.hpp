#pragma once

#include "base/json/value.hpp"
#include "runner/pack/model/entity.hpp"
#include "sprite/fit/figures.hpp"

// The results of fitting, for people and for scripts.
namespace rexbox::analysis {

/// One entity to compare in two versions of a pack or a character.
struct FitRow {
  sprite::EntityRef entity;
  Kind kind = Kind::Hit;
  /// Why it could not be fitted, or empty.
  std::string skipped;
};

/// "air 4%, cover 91%, IoU 0.88"
std::string describe(const sprite::FitFigures& figures);
json::Value toJson(std::span<const Rect> boxes);

std::string describe(const sprite::Model& before, const sprite::Model& after,
                     const std::vector<FitRow>& rows);
json::Value toJson(const sprite::Model& before, const sprite::Model& after,
                   const std::vector<FitRow>& rows);

}  // namespace rexbox::analysis
