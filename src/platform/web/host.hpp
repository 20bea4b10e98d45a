#pragma once

#include <emscripten/val.h>

#include <string_view>

namespace rexbox::platform {

/// The `host` object of host.js.
inline emscripten::val host() {
  return emscripten::val::module_property("host");
}

/// A view for JavaScript, which must copy it before it returns.
inline emscripten::val viewOf(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace rexbox::platform
