#include "base/tasks/checkpoint.hpp"

// There are threads here, so nothing needs to pause.
namespace rexbox::tasks {

bool canPause() {
  return false;
}

void runPausably(const std::function<void()>& body) {
  body();
}

void pauseIfDue() {}

}  // namespace rexbox::tasks
