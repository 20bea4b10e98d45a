#pragma once

#include "runner/pack/model/pack.hpp"
#include "sprite/formats/export/export.hpp"

namespace rexbox::exchange {

/// The T-rex and each type, with the settings that travel with their art.
std::vector<sprite::ExportedEntity> entitiesToExport(const pack::Pack& pack);

}  // namespace rexbox::exchange
