#pragma once

#include <string>

#include "editor/ui/widgets/geometry.hpp"
#include "platform/input.hpp"

#define REXBOX_IMGUI_SCALES_FONTS (IMGUI_VERSION_NUM >= 19200)

// Everything that differs between Dear ImGui 1.86 and 1.92, and every use of its internals.
namespace rexbox::editor {

using platform::InputEvent;

enum class Font : std::uint8_t { Body, Strong, Small, Heading, Title };

/// A current Dear ImGui context, set up for the editor.
class ImGuiSession : io::NonCopyable {
 public:
  ImGuiSession();
  ~ImGuiSession() { ImGui::DestroyContext(); }
};

void feedEvent(const InputEvent& event);

// fonts.cpp

/// Loads the fonts at the theme's scale, between frames. An empty path means the built-in font.
void loadFonts(const std::string& regular, const std::string& bold);
/// Text that may hold any character must pass through here before it is shown.
void requireGlyphs(std::string_view text);
/// Whether text has asked for characters that only loading the fonts again will bring.
bool glyphsAreMissing();
void pushFont(Font font);
/// Hands newly loaded fonts to the OpenGL back end.
void uploadFonts();

/// Lets each texture keep its own filter this frame, so that pixel art stays sharp.
void keepTextureFilters();

void drawTexture(unsigned texture, const Bounds& bounds, ImVec2 uvMin, ImVec2 uvMax, ImU32 tint);
/// Strokes the current window's path.
void strokePath(ImU32 color, float thickness, bool closed);

int openPopups();
/// The panel or popup that is being drawn. 0 if its next item is hidden, disabled or under a popup.
ImGuiID reachablePanel();
/// Closes the popups above the first `kept`. False if there were none.
bool closePopups(int kept);
void releaseActiveItem();
/// Skips the fade behind a modal window, which would need frames that nothing else does.
void finishFading();

}  // namespace rexbox::editor
