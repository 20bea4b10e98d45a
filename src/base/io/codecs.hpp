#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/io/image.hpp"

namespace rexbox::io {

// With encodePng and decodeSound, all that needs a library which differs between desktop/ and web/.

/// `size` is what the header says, and is within the limits.
Result<Image> decodePngPixels(std::string_view bytes, ImageSize size);

/// Expands raw Deflate data into `out`, and never beyond it. False unless it fills `out` exactly.
bool inflateInto(std::string& out, std::string_view packed);

}  // namespace rexbox::io
