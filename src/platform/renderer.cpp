#include "platform/renderer.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "platform/gl.hpp"

namespace rexbox::platform {
namespace {

constexpr const char* vertexShader = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 tint;
layout(location = 2) in float inversion;
out vec2 texel;
flat out vec4 color;
flat out float opposite;
void main() {
  gl_Position = vec4(place.xy, 0.0, 1.0);
  texel = place.zw;
  color = tint;
  opposite = inversion;
})";

constexpr const char* fragmentShader = R"(
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 color;
flat in float opposite;
out vec4 result;
void main() {
  vec4 tinted = texture(atlas, texel) * color;
  result = vec4(mix(tinted.rgb, 1.0 - tinted.rgb, opposite), tinted.a);
})";

struct Vertex {
  float x;
  float y;
  float u;
  float v;
  io::Color color;
  float inversion;
};

GLuint linkProgram() {
  const GLuint program = glCreateProgram();
  for (const auto& [type, source] :
       {std::pair{GL_VERTEX_SHADER, vertexShader}, std::pair{GL_FRAGMENT_SHADER, fragmentShader}}) {
    const GLuint shader = glCreateShader(type);
    const std::array parts{glslVersion, "\nprecision highp float;", source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  return program;
}

void describeAttribute(GLuint index, GLint size, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(
      index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex),
      reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr): OpenGL's way.
}

/// Corners snap to real pixels, which keeps the art crisp wherever it is between two ticks.
void addCorners(const scene::View& view, const scene::Quad& quad, const Atlas& atlas,
                std::vector<Vertex>& vertices) {
  const auto clip = [&](float field, float origin, int length) {
    // Not 0.5: neighbours whose shared edge falls there could round apart and leave a seam.
    const double pixel = std::floor(origin + (double{field} * view.scale) + 0.4937);
    return static_cast<float>((2 * pixel / length) - 1);
  };
  const scene::Area source = scene::areaOf(atlas.find(quad));
  const auto side = static_cast<float>(atlas.side());
  const std::array x{clip(quad.area.x, view.originX, view.width),
                     clip(quad.area.right(), view.originX, view.width)};
  const std::array y{-clip(quad.area.y, view.originY, view.height),
                     -clip(quad.area.bottom(), view.originY, view.height)};
  // Pulled in a little, so that rounding never samples the neighbour in the atlas.
  constexpr float inset = 1.0F / 64;
  const std::array u{(source.x + inset) / side, (source.right() - inset) / side};
  const std::array v{(source.y + inset) / side, (source.bottom() - inset) / side};
  for (const unsigned corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
    vertices.push_back({x[corner & 1U], y[corner >> 1U], u[corner & 1U], v[corner >> 1U],
                        quad.color, quad.inversion});
  }
}

}  // namespace

Renderer::Renderer() : program_(linkProgram()) {
  glGenVertexArrays(1, &vertexArray_);
  glGenBuffers(1, &buffer_);
  glGenFramebuffers(1, &framebuffer_);
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  describeAttribute(0, 4, GL_FLOAT, offsetof(Vertex, x));
  describeAttribute(1, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
  describeAttribute(2, 1, GL_FLOAT, offsetof(Vertex, inversion));
}

Renderer::~Renderer() {
  for (const auto& [number, target] : targets_) {
    glDeleteTextures(1, &target.texture);
  }
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertexArray_);
  glDeleteProgram(program_);
}

void Renderer::draw(const scene::Scene& scene) {
  if (scene.view.width <= 0 || scene.view.height <= 0) {
    return;
  }
  glActiveTexture(GL_TEXTURE0);
  atlas_.prepare(scene);
  std::vector<Vertex> vertices;
  vertices.reserve(6 * scene.quads.size());
  const io::Color clear = scene.background;
  for (const scene::Quad& quad : scene.quads) {
    addCorners(scene.view, quad, atlas_, vertices);
  }
  glViewport(0, 0, scene.view.width, scene.view.height);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(static_cast<float>(clear.r) / 255, static_cast<float>(clear.g) / 255,
               static_cast<float>(clear.b) / 255, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program_);
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)),
               vertices.data(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

unsigned Renderer::drawToTexture(const scene::Scene& scene, int number) {
  Target& target = targets_[number];
  if (target.texture == 0) {
    glGenTextures(1, &target.texture);
  }
  GLint previous = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  const std::pair size{std::max(scene.view.width, 1), std::max(scene.view.height, 1)};
  if (size != target.size) {
    target.size = size;
    glBindTexture(GL_TEXTURE_2D, target.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.first, size.second, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture, 0);
  draw(scene);
  glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(previous));
  return target.texture;
}

}  // namespace rexbox::platform
