#include "editor/ui/shell/gl_graphics.hpp"

#include <imgui_impl_opengl3.h>

#include "editor/ui/widgets/theme.hpp"
#include "platform/gl.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::editor {

namespace {

/// Fills the bound texture. An image that is too large for the graphics card loses detail.
void upload(const io::Image& image) {
  GLint most = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
  const bool fits = image.width <= most && image.height <= most;
  const io::Image smaller =
      fits ? io::Image{}
           : sprite::resized(image, std::min(image.width, most), std::min(image.height, most));
  const io::Image& shown = fits ? image : smaller;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, shown.width, shown.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               shown.pixels.data());
}

}  // namespace

GlGraphics::GlGraphics() {
  ImGui_ImplOpenGL3_Init(platform::glslVersion);
}

GlGraphics::~GlGraphics() {
  for (const auto& [image, texture] : textures_) {
    glDeleteTextures(1, &texture);
  }
  ImGui_ImplOpenGL3_Shutdown();
}

unsigned GlGraphics::textureOf(const std::shared_ptr<const io::Image>& image) {
  const auto [entry, isNew] = textures_.try_emplace(image);
  if (isNew) {
    glGenTextures(1, &entry->second);
    glBindTexture(GL_TEXTURE_2D, entry->second);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, platform::beyondTheImage);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, platform::beyondTheImage);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    upload(*image);
  }
  return entry->second;
}

unsigned GlGraphics::textureOf(const scene::Scene& scene) {
  return drawing_ ? renderer_->drawToTexture(scene, scenes_++) : 0;
}

void GlGraphics::fontsChanged() {
  uploadFonts();
}

void GlGraphics::startAfresh() {
  textures_.clear();
  renderer_ = std::make_unique<platform::Renderer>();
  // Making only its objects anew would leave the backend believing in the old buffers' sizes.
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(platform::glslVersion);
  ImGui_ImplOpenGL3_NewFrame();
}

void GlGraphics::beginDrawnFrame() {
  drawing_ = true;
  scenes_ = 0;
  std::erase_if(textures_, [](const auto& entry) {
    if (entry.first.expired()) {
      glDeleteTextures(1, &entry.second);
    }
    return entry.first.expired();
  });
}

void GlGraphics::drawFrame(int width, int height) {
  drawing_ = false;
  const ImVec4 desk = ImGui::ColorConvertU32ToFloat4(ink::desk);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
  glClearColor(desk.x, desk.y, desk.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace rexbox::editor
