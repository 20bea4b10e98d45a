#pragma once

#include <string_view>

#include "base/json/schema.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

std::string_view schemaText(PackFile file);
/// "pack.schema.json" and so on.
std::string schemaFileName(PackFile file);
const json::Schema& schemaOf(PackFile file);
const json::Schema& schemaOf(Section section);

/// The format that pack.json states, or else the newest format.
int formatOf(const Documents& documents);

}  // namespace rexbox::pack
