#include "base/tasks/checkpoint.hpp"

#include <utility>

namespace rexbox::tasks {
namespace {

const std::atomic<bool>*& watchedFlag() {
  thread_local const std::atomic<bool>* flag = nullptr;
  return flag;
}

}  // namespace

void checkpoint() {
  const std::atomic<bool>* stop = watchedFlag();
  if (stop == nullptr) {
    return;
  }
  // What runs during a pause shares this thread.
  watchedFlag() = nullptr;
  pauseIfDue();
  watchedFlag() = stop;
  if (*stop) {
    throw Abandoned{};
  }
}

Watching::Watching(const std::atomic<bool>* stop) : outer_(std::exchange(watchedFlag(), stop)) {}

Watching::~Watching() {
  watchedFlag() = outer_;
}

const std::atomic<bool>* Watching::current() {
  return watchedFlag();
}

}  // namespace rexbox::tasks
