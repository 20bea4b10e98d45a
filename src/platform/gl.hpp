#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

// What differs between OpenGL 3.3 and WebGL 2.
namespace rexbox::platform {

#ifdef __EMSCRIPTEN__
inline constexpr const char* glslVersion = "#version 300 es";
inline constexpr GLint beyondTheImage = GL_CLAMP_TO_EDGE;
#else
inline constexpr const char* glslVersion = "#version 330 core";
inline constexpr GLint beyondTheImage = GL_CLAMP_TO_BORDER;
#endif

}  // namespace rexbox::platform
