#pragma once

#include <string>
#include <string_view>

#include "base/io/image.hpp"

namespace rexbox::io {

// These, like encodePng and decodeSound, use one library in desktop/ and another in web/.

/// `size` is what the header says, and is within the limits.
Result<Image> decodePngPixels(std::string_view bytes, ImageSize size);

/// Expands raw Deflate data into `out`, and never beyond it. False unless it fills `out` exactly.
bool inflateInto(std::string& out, std::string_view packed);

}  // namespace rexbox::io
