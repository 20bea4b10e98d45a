#include <imgui_impl_opengl3.h>

#include <array>
#include <set>

#include "base/io/text.hpp"
#include "editor/ui/widgets/theme.hpp"
#include "platform/glyphs.hpp"

namespace rexbox::editor {

namespace {

struct Face {
  float size;
  bool bold;
};
/// Indexed by Font.
constexpr std::array<Face, 5> faces{{{16, false}, {16, true}, {14, false}, {21, true}, {40, true}}};

float sizeOf(const Face& face) {
  return px(face.size);
}

struct Repertoire {
  /// Latin-1, and the signs that the editor itself uses.
  std::vector<ImWchar> ranges{0x20, 0xFF, 0x2013, 0x2026, 0x2190, 0x2193, 0};
  std::set<char32_t> extra;
  bool grown = false;
};

Repertoire& repertoire() {
  static Repertoire wanted;
  return wanted;
}

void addFont(const std::string& file, float size) {
  ImFontConfig config;
  config.SizePixels = size;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (file.empty()) {
    atlas.AddFontDefault(&config);
  } else {
    atlas.AddFontFromFileTTF(file.c_str(), size, &config, repertoire().ranges.data());
  }
}

/// A font's height takes in its descenders, so its em is smaller.
std::optional<scene::Glyph> fallbackGlyph(char32_t character, float height) {
  std::optional<scene::Glyph> glyph =
      platform::systemGlyph(character, static_cast<int>(std::lround(height * 0.85F)));
  if (glyph) {
    glyph->y += static_cast<int>(std::lround(height * 0.8F));
    if (glyph->image.pixels.empty()) {
      glyph->image = io::Image(1, 1);
    }
  }
  return glyph;
}

/// `pixelAt` gives the address of a place in the atlas.
void paint(const io::Image& image, int left, int top, auto pixelAt) {
  for (int y = 0; y < image.height; ++y) {
    std::copy_n(&image.at(0, y), image.width, static_cast<io::Color*>(pixelAt(left, top + y)));
  }
}

#if REXBOX_IMGUI_SCALES_FONTS
void addFallbackGlyphs(ImFontAtlas& atlas) {
  for (int index = 0; index < atlas.Fonts.Size; ++index) {
    ImFont* font = atlas.Fonts[index];
    const float size = sizeOf(faces.at(index));
    for (const char32_t character : repertoire().extra) {
      const auto code = static_cast<ImWchar>(character);
      const auto glyph = font->IsGlyphInFont(code) ? std::nullopt : fallbackGlyph(character, size);
      if (!glyph) {
        continue;
      }
      const auto id = atlas.AddCustomRectFontGlyphForSize(font, size, code, glyph->image.width,
                                                          glyph->image.height, glyph->advance,
                                                          {real(glyph->x), real(glyph->y)});
      if (ImFontAtlasRect place; atlas.GetCustomRect(id, &place)) {
        paint(glyph->image, place.x, place.y,
              [&](int x, int y) { return atlas.TexData->GetPixelsAt(x, y); });
      }
    }
  }
}
#else
void addFallbackGlyphs(ImFontAtlas& atlas) {
  // Only a built atlas tells which characters its fonts lack.
  atlas.Build();
  std::vector<std::pair<int, io::Image> > added;
  for (ImFont* font : atlas.Fonts) {
    for (const char32_t character : repertoire().extra) {
      const auto code = static_cast<ImWchar>(character);
      const bool inFont = font->FindGlyphNoFallback(code) != nullptr;
      if (auto glyph = inFont ? std::nullopt : fallbackGlyph(character, font->FontSize)) {
        const int id =
            atlas.AddCustomRectFontGlyph(font, code, glyph->image.width, glyph->image.height,
                                         glyph->advance, {real(glyph->x), real(glyph->y)});
        added.emplace_back(id, std::move(glyph->image));
      }
    }
  }
  if (!added.empty()) {
    atlas.Build();
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, nullptr);
  for (const auto& [id, image] : added) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(id);
    paint(image, place.X, place.Y,
          [&](int x, int y) -> void* { return pixels + (sizeof(io::Color) * ((y * width) + x)); });
  }
}
#endif

}  // namespace

void requireGlyphs(std::string_view text) {
  // Keeps the atlas within any graphics card's limit, whatever a pack's names hold.
  constexpr std::size_t maxExtra = 2000;
  Repertoire& wanted = repertoire();
  while (!text.empty()) {
    const char32_t character = io::takeCharacter(text);
    const bool usual = character <= 0xFF || (character >= 0x2013 && character <= 0x2026) ||
                       (character >= 0x2190 && character <= 0x2193);
    if (!usual && character <= IM_UNICODE_CODEPOINT_MAX && wanted.extra.size() < maxExtra &&
        wanted.extra.insert(character).second) {
      wanted.grown = true;
    }
  }
}

bool glyphsAreMissing() {
  return repertoire().grown;
}

void loadFonts(const std::string& regular, const std::string& bold) {
  Repertoire& wanted = repertoire();
  wanted.grown = false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if REXBOX_IMGUI_SCALES_FONTS
  ImGui::GetStyle().FontSizeBase = sizeOf(faces.front());
#else
  atlas.Clear();
  wanted.ranges = Repertoire().ranges;
  for (const char32_t character : wanted.extra) {
    wanted.ranges.insert(wanted.ranges.end() - 1, 2, static_cast<ImWchar>(character));
  }
#endif
  while (atlas.Fonts.Size < std::ssize(faces)) {
    const Face& face = faces.at(atlas.Fonts.Size);
    addFont(face.bold ? bold : regular, sizeOf(face));
  }
  addFallbackGlyphs(atlas);
}

void pushFont(Font font) {
  ImFont* loaded = ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
#if REXBOX_IMGUI_SCALES_FONTS
  ImGui::PushFont(loaded, sizeOf(faces[static_cast<std::size_t>(font)]));
#else
  ImGui::PushFont(loaded);
#endif
}

void uploadFonts() {
  ImGui_ImplOpenGL3_NewFrame();
#if !REXBOX_IMGUI_SCALES_FONTS
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace rexbox::editor
