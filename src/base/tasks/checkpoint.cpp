#include "base/tasks/checkpoint.hpp"

#include <utility>

namespace rexbox::tasks {
namespace {

thread_local const std::atomic<bool>* watchedFlag = nullptr;

}  // namespace

void checkpoint() {
  const std::atomic<bool>* stop = watchedFlag;
  if (stop == nullptr) {
    return;
  }
  // Other code runs on this thread during a pause, and must not see this job's flag.
  watchedFlag = nullptr;
  pauseIfDue();
  watchedFlag = stop;
  if (*stop) {
    throw Abandoned{};
  }
}

Watching::Watching(const std::atomic<bool>* stop) : outer_(std::exchange(watchedFlag, stop)) {}

Watching::~Watching() {
  watchedFlag = outer_;
}

const std::atomic<bool>* Watching::current() {
  return watchedFlag;
}

}  // namespace rexbox::tasks
