#include "platform/glyphs.hpp"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>

#include <map>

namespace rexbox::platform {

namespace {

/// The installed fonts, in the order that the user prefers for plain text.
class SystemFonts : io::NonCopyable {
 public:
  SystemFonts() {
    FcPattern* pattern = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:medium"));
    FcConfigSubstitute(config_, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result{};
    fonts_ = FcFontSort(config_, pattern, FcTrue, nullptr, &result);
    FcPatternDestroy(pattern);
    FT_Init_FreeType(&library_);
  }
  ~SystemFonts() {
    FT_Done_FreeType(library_);
    FcFontSetDestroy(fonts_);
    FcConfigDestroy(config_);
  }

  /// The first font that has the character as an outline, or null.
  FT_Face faceWith(char32_t character) {
    for (int rank = 0; fonts_ != nullptr && rank < fonts_->nfont; ++rank) {
      const FcPattern* font = fonts_->fonts[rank];
      FcCharSet* characters = nullptr;
      FcChar8* file = nullptr;
      int index = 0;
      if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
          FcCharSetHasChar(characters, character) == FcFalse ||
          FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) {
        continue;
      }
      FcPatternGetInteger(font, FC_INDEX, 0, &index);
      FT_Face& face = faces_[rank];
      if ((face != nullptr ||
           FT_New_Face(library_, reinterpret_cast<const char*>(file), index, &face) == 0) &&
          FT_IS_SCALABLE(face)) {
        return face;
      }
    }
    return nullptr;
  }

 private:
  FcConfig* config_ = FcInitLoadConfigAndFonts();
  FcFontSet* fonts_ = nullptr;
  FT_Library library_ = nullptr;
  std::map<int, FT_Face> faces_;
};

}  // namespace

std::optional<scene::Glyph> systemGlyph(char32_t character, int em) {
  static SystemFonts fonts;
  FT_Face face = fonts.faceWith(character);
  if (face == nullptr || FT_Set_Pixel_Sizes(face, 0, em) != 0 ||
      FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) !=
          0) {
    return std::nullopt;
  }
  const FT_GlyphSlotRec& drawn = *face->glyph;
  scene::Glyph glyph{{static_cast<int>(drawn.bitmap.width), static_cast<int>(drawn.bitmap.rows)},
                     drawn.bitmap_left,
                     -drawn.bitmap_top,
                     static_cast<float>(drawn.linearHoriAdvance) / 65'536};
  for (int y = 0; y < glyph.image.height; ++y) {
    for (int x = 0; x < glyph.image.width; ++x) {
      glyph.image.at(x, y) = {255, 255, 255, drawn.bitmap.buffer[(y * drawn.bitmap.pitch) + x]};
    }
  }
  return glyph;
}

}  // namespace rexbox::platform
