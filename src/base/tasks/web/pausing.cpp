#include <emscripten/emscripten.h>

#include "base/tasks/checkpoint.hpp"

// These are stubs. src/platform/web/pausing.js replaces them if the browser can pause.
EM_JS(bool, pageCanPause, (), { return false; })
EM_JS(void, startOnOwnStack, (const void* body), {})
EM_JS(void, waitForTurn, (), {})

namespace rexbox::tasks {
namespace {

constexpr double turnMilliseconds = 4;

/// When the running body's turn ends. Zero while none runs.
double turnEnds = 0;

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void runBody(const std::function<void()>* given) {
  // Copied, because the caller's function is gone after the first pause.
  const std::function<void()> body = *given;
  turnEnds = emscripten_get_now() + turnMilliseconds;
  body();
  turnEnds = 0;
}

bool canPause() {
  return pageCanPause();
}

void runPausably(const std::function<void()>& body) {
  if (canPause() && turnEnds == 0) {
    startOnOwnStack(&body);
  } else {
    body();
  }
}

void pauseIfDue() {
  if (turnEnds > 0 && emscripten_get_now() > turnEnds) {
    turnEnds = 0;
    waitForTurn();
    turnEnds = emscripten_get_now() + turnMilliseconds;
  }
}

}  // namespace rexbox::tasks
