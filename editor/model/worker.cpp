#include "editor/model/worker.hpp"

#include <utility>

#include "io/priority.hpp"

namespace rexbox::editor {

Worker::Worker(std::function<void()> wake) : wake_(std::move(wake)), thread_([this] { serve(); }) {}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    stop_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Worker::submit(Job job) {
  {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(job);
  }
  changed_.notify_one();
}

void Worker::abandon() {
  const std::lock_guard lock(mutex_);
  waiting_ = nullptr;
  finished_ = nullptr;
  stop_ = true;
}

bool Worker::deliver() {
  std::unique_lock lock(mutex_);
  const Outcome outcome = std::exchange(finished_, nullptr);
  lock.unlock();
  if (outcome) {
    outcome();
  }
  return outcome != nullptr;
}

bool Worker::busy() const {
  const std::lock_guard lock(mutex_);
  return waiting_ || finished_ || (running_ && !stop_);
}

void Worker::serve() {
  io::lowerThreadPriority();
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closing_ || waiting_; });
    if (closing_) {
      return;
    }
    const Job job = std::exchange(waiting_, nullptr);
    running_ = true;
    stop_ = false;
    lock.unlock();
    Outcome outcome = job(stop_);
    lock.lock();
    running_ = false;
    if (!stop_) {
      finished_ = std::move(outcome);
      wake_();
    }
  }
}

}  // namespace rexbox::editor
