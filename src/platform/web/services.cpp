#include <fmt/ranges.h>

#include "platform/glyphs.hpp"
#include "platform/page.hpp"
#include "platform/speaker.hpp"
#include "platform/web/host.hpp"

namespace rexbox::platform {

Speaker::Speaker() = default;
Speaker::~Speaker() {
  playMusic(nullptr, 0);
}

bool Speaker::settled() {
  return !opener_.busy();
}

void Speaker::play(const io::Sound& sound) {
  host().call<void>("play", fmt::to_string(io::fingerprintOf(sound.encoded)),
                    viewOf(sound.encoded));
}

void Speaker::playMusic(const std::shared_ptr<const io::Sound>& piece, float volume) {
  if (changesMusic(piece)) {
    host().call<void>("setMusic", viewOf(piece ? std::string_view(piece->encoded) : ""));
  }
  if (piece) {
    host().call<void>("playMusic", volume);
  }
}

std::optional<scene::Glyph> systemGlyph(char32_t character, int em) {
  const auto drawn =
      host().call<emscripten::val>("drawGlyph", static_cast<unsigned>(character), em);
  scene::Glyph glyph{{drawn["width"].as<int>(), drawn["height"].as<int>()},
                     drawn["x"].as<int>(),
                     drawn["y"].as<int>(),
                     drawn["advance"].as<float>()};
  const auto alphas = drawn["alphas"].as<std::string>();
  for (std::size_t index = 0; index < alphas.size(); ++index) {
    glyph.image.pixels.at(index) = {255, 255, 255, static_cast<std::uint8_t>(alphas[index])};
  }
  return glyph;
}

void download(const std::string& name, std::string_view bytes) {
  host().call<void>("download", name, viewOf(bytes));
}

void pickFiles(const std::vector<std::string>& endings, bool several) {
  host().call<void>("pick", fmt::to_string(fmt::join(endings, ",")), several);
}

bool canOpenFolders() {
  return host()["folders"]["available"].as<bool>();
}

bool isInOpenFolder(const io::Path& path) {
  return host()["folders"].call<bool>("holds", path.string());
}

std::vector<io::Path> closedFolders() {
  const auto paths =
      emscripten::vecFromJSArray<std::string>(host()["folders"].call<emscripten::val>("closed"));
  return {paths.begin(), paths.end()};
}

void reopenFolder(const io::Path& folder) {
  host()["folders"].call<void>("reopen", folder.string());
}

void forgetFolder(const io::Path& folder) {
  host()["folders"].call<void>("forget", folder.string());
}

std::string storageWarning() {
  return host()["storageWarning"].as<std::string>();
}

}  // namespace rexbox::platform
