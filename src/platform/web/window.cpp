#include "platform/window.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>

#include <array>

#include "base/io/text.hpp"
#include "platform/web/host.hpp"

namespace rexbox::platform {

using emscripten::val;

namespace {

Window::Frame& runningFrame() {
  static Window::Frame frame;
  return frame;
}

InputEvent eventFrom(const val& given) {
  const auto number = [&](const char* key) {
    return given[key].isUndefined() ? 0 : given[key].as<double>();
  };
  InputEvent event{static_cast<InputEvent::Type>(number("type")),
                   static_cast<int>(number("code")),
                   static_cast<int>(number("modifiers")),
                   given["down"].isTrue(),
                   given["repeat"].isTrue(),
                   static_cast<char32_t>(number("character")),
                   given["touch"].isTrue(),
                   static_cast<float>(number("x")),
                   static_cast<float>(number("y"))};
  if (event.type == InputEvent::Type::Key) {
    event.code = keyByLetter(event.code, event.character);
  }
  if (given["paths"].isArray()) {
    const auto paths = emscripten::vecFromJSArray<std::string>(given["paths"]);
    event.paths.assign(paths.begin(), paths.end());
  }
  return event;
}

/// Runs one frame, and returns the seconds until the next frame is needed.
double runFrame(const val& given) {
  std::vector<InputEvent> events;
  for (const val& each : emscripten::vecFromJSArray<val>(given)) {
    events.push_back(eventFrom(each));
  }
  double idle = 1;
  const auto ran = io::guarded([&] {
    if (runningFrame()) {
      idle = runningFrame()(events).value_or(1);
    }
  });
  if (!ran) {
    host().call<void>("fail", ran.error().message);
  }
  return idle;
}

EMSCRIPTEN_BINDINGS(window) {
  emscripten::function("frame", runFrame);
}

}  // namespace

struct Window::Native {};

io::Result<std::unique_ptr<Window>> Window::open(const std::string& /*title*/,
                                                 const char* /*appId*/, Size /*size*/) {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = wanted.depth = wanted.antialias = wanted.enableExtensionsByDefault = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
      emscripten_webgl_create_context("#screen", &wanted);
  if (context == 0) {
    return io::Error{
        "This page needs WebGL 2, which this browser lacks or has turned off. Try a recent "
        "Firefox, Chrome or Safari, with hardware acceleration on"};
  }
  emscripten_webgl_make_context_current(context);
  return std::unique_ptr<Window>(new Window(nullptr));
}

Window::Window(std::unique_ptr<Native> native) : native_(std::move(native)) {}
Window::~Window() = default;

void Window::run(const Frame& frame) {
  runningFrame() = frame;
}

// The browser or the page's scripts do these jobs.
void Window::pollGamepads() {}
void Window::present() {}
void Window::releaseShaderCompiler() {}
void Window::resize(Size /*wanted*/, Size /*minimum*/) {}

void Window::wake() {
  host().call<void>("wake");
}

std::string Window::clipboard() {
  return host()["clipboard"].as<std::string>();
}

void Window::setClipboard(const std::string& text) {
  host().call<void>("copy", text);
}

void Window::setTitle(const std::string& title) {
  val::global("document").set("title", io::printable(title));
}

void Window::setFullScreen(bool on) {
  host().call<void>("setFullScreen", on);
}

bool Window::fullScreen() const {
  return val::global("document")["fullscreenElement"].as<bool>();
}

void Window::showCursor(Cursor cursor) {
  constexpr std::array names{"default",   "text",        "move",        "ns-resize",
                             "ew-resize", "nesw-resize", "nwse-resize", "pointer"};
  host()["canvas"]["style"].set("cursor", names.at(static_cast<std::size_t>(cursor)));
}

Size Window::size() const {
  return {host()["canvas"]["clientWidth"].as<int>(), host()["canvas"]["clientHeight"].as<int>()};
}

Size Window::framebufferSize() const {
  return {host()["canvas"]["width"].as<int>(), host()["canvas"]["height"].as<int>()};
}

float Window::contentScale() const {
  return val::global("devicePixelRatio").as<float>();
}

double Window::now() {
  return emscripten_get_now() / 1000;
}

}  // namespace rexbox::platform
