#include "editor/ui/widgets/compat.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <array>
#include <bit>
#include <type_traits>

#include "editor/ui/widgets/focus.hpp"
#include "platform/gl.hpp"
#include "platform/page.hpp"
#include "platform/window.hpp"

#define REXBOX_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18900)

namespace rexbox::editor {
namespace {

/// The keys that Dear ImGui's text fields use. Shortcuts and Tab never go through it.
constexpr std::array<std::pair<int, ImGuiKey>, 20> editingKeys{
    {{GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
     {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
     {GLFW_KEY_UP, ImGuiKey_UpArrow},
     {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
     {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
     {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
     {GLFW_KEY_HOME, ImGuiKey_Home},
     {GLFW_KEY_END, ImGuiKey_End},
     {GLFW_KEY_INSERT, ImGuiKey_Insert},
     {GLFW_KEY_DELETE, ImGuiKey_Delete},
     {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
     {GLFW_KEY_SPACE, ImGuiKey_Space},
     {GLFW_KEY_ENTER, ImGuiKey_Enter},
     {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
     {GLFW_KEY_A, ImGuiKey_A},
     {GLFW_KEY_C, ImGuiKey_C},
     {GLFW_KEY_V, ImGuiKey_V},
     {GLFW_KEY_X, ImGuiKey_X},
     {GLFW_KEY_Y, ImGuiKey_Y},
     {GLFW_KEY_Z, ImGuiKey_Z}}};

#if REXBOX_IMGUI_QUEUES_INPUT

void feedDevice(ImGuiIO& io, const InputEvent& event) {
  using Type = InputEvent::Type;
  if (event.type == Type::Key || event.type == Type::Button) {
    io.AddKeyEvent(ImGuiMod_Ctrl, (event.modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (event.modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (event.modifiers & GLFW_MOD_ALT) != 0);
  }
  if (event.type == Type::Move) {
    io.AddMousePosEvent(event.x, event.y);
  } else if (event.type == Type::Button) {
    io.AddMouseButtonEvent(event.code, event.down);
  } else if (event.type == Type::Wheel) {
    io.AddMouseWheelEvent(event.x, event.y);
  }
  for (const auto& [code, key] : editingKeys) {
    if (event.type == Type::Key && event.code == code) {
      io.AddKeyEvent(key, event.down);
    }
  }
}

#else

void feedDevice(ImGuiIO& io, const InputEvent& event) {
  using Type = InputEvent::Type;
  if (event.type == Type::Key || event.type == Type::Button) {
    io.KeyCtrl = (event.modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyShift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyAlt = (event.modifiers & GLFW_MOD_ALT) != 0;
  }
  if (event.type == Type::Move) {
    io.MousePos = {event.x, event.y};
  } else if (event.type == Type::Button) {
    io.MouseDown[event.code] = event.down;
  } else if (event.type == Type::Wheel) {
    io.MouseWheelH += event.x;
    io.MouseWheel += event.y;
  } else if (event.type == Type::Key && event.code >= 0) {
    io.KeysDown[event.code] = event.down;
  }
}

#endif

}  // namespace

ImGuiSession::ImGuiSession() {
  ImGui::CreateContext();
  resetFocus();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  io.ConfigInputTextCursorBlink = false;
  // Repeats come as events. By the clock, a slow frame would turn one press into several.
  io.KeyRepeatDelay = 1e9F;
  // WebGL cannot offset vertices, so a page is built with wider indices.
  if (!platform::onPage) {
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  }
#if REXBOX_IMGUI_QUEUES_INPUT
  io.ConfigInputTrickleEventQueue = false;
#else
  for (const auto& [code, key] : editingKeys) {
    io.KeyMap[key] = code;
  }
#endif
#if REXBOX_IMGUI_SCALES_FONTS
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
  const auto read = [](auto* /*context*/) {
    static std::string text;
    text = platform::Window::clipboard();
    return text.c_str();
  };
  const auto write = [](auto* /*context*/, const char* text) {
    platform::Window::setClipboard(text);
  };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
  io.GetClipboardTextFn = read;
  io.SetClipboardTextFn = write;
#endif
}

void feedEvent(const InputEvent& event) {
  if (event.type == InputEvent::Type::Text) {
    ImGui::GetIO().AddInputCharacter(static_cast<unsigned>(event.code));
  } else if (event.type != InputEvent::Type::Button || event.code <= GLFW_MOUSE_BUTTON_MIDDLE) {
    feedDevice(ImGui::GetIO(), event);
  }
}

void keepTextureFilters() {
#if REXBOX_IMGUI_SCALES_FONTS
  ImGui::GetBackgroundDrawList()->AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); }, nullptr);
#endif
}

void drawTexture(unsigned texture, const Bounds& bounds, ImVec2 uvMin, ImVec2 uvMax, ImU32 tint) {
  using Bits = std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>;
  ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(Bits{texture}), bounds.min,
                                       bounds.max, uvMin, uvMax, tint);
}

void strokePath(ImU32 color, float thickness, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  ImGui::GetWindowDrawList()->PathStroke(color, thickness, flags);
#else
  ImGui::GetWindowDrawList()->PathStroke(color, flags, thickness);
#endif
}

int openPopups() {
  return ImGui::GetCurrentContext()->OpenPopupStack.Size;
}

ImGuiID reachablePanel() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool reachable = context.BeginPopupStack.Size == openPopups() &&
                         !context.CurrentWindow->SkipItems &&
                         (context.CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  return reachable ? context.CurrentWindow->RootWindow->ID : 0;
}

bool closePopups(int kept) {
  const bool any = openPopups() > kept;
  if (any) {
    ImGui::ClosePopupToLevel(kept, true);
  }
  return any;
}

void releaseActiveItem() {
  ImGui::ClearActiveID();
}

void finishFading() {
  ImGui::GetCurrentContext()->DimBgRatio = 1;
}

}  // namespace rexbox::editor
