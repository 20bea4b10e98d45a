#pragma once

#include <string_view>

#include "json/schema.hpp"
#include "pack/fields.hpp"
#include "pack/pack.hpp"

namespace rexbox::pack {

std::string_view schemaText(PackFile file);
/// "pack.schema.json" and so on.
std::string schemaFileName(PackFile file);
const json::Schema& schemaOf(PackFile file);
const json::Schema& schemaOf(Section section);

}  // namespace rexbox::pack
