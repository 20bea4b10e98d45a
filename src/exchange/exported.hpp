#pragma once

#include "exchange/export.hpp"
#include "pack/pack.hpp"

namespace rexbox::exchange {

/// The T-rex and each type, with the settings that travel with their art.
std::vector<sprite::ExportedEntity> entitiesToExport(const pack::Pack& pack);

}  // namespace rexbox::exchange
