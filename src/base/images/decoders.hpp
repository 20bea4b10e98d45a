#pragma once

#include "base/images/pictures.hpp"

namespace rexbox::io {

// animated.cpp: these split a file into stills for a library to decode, and put those together.
Result<Pictures> decodeGif(std::string_view bytes);
Result<Pictures> decodeAnimatedPng(std::string_view bytes);

// libraries.cpp
inline bool looksLikePsd(std::string_view bytes) {
  return bytes.starts_with("8BPS");
}
/// Decodes a BMP, a GIF of one frame, or the merged picture of a Photoshop document.
Result<Image> decodeSimple(std::string_view bytes);
Result<Image> decodeJpeg(std::string_view bytes);
Result<Pictures> decodeWebp(std::string_view bytes);

/// A decoded image as the only picture, or its error.
Result<Pictures> stillOf(Result<Image> image);
/// Fails if the pictures would pass the limits, or have no pixels.
Result<void> checkPictures(std::uint64_t count, std::uint64_t width, std::uint64_t height);

inline Error damagedImage(const std::string& how) {
  return {"the image is damaged (" + how + "). Export it again"};
}

}  // namespace rexbox::io
