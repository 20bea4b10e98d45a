#include "base/tasks/worker.hpp"

#include <deque>
#include <system_error>
#include <utility>

#include "base/io/files.hpp"

namespace rexbox::tasks {
namespace {

std::atomic<bool> threadsAllowed = true;

}  // namespace

void allowThreads(bool allowed) {
  threadsAllowed = allowed;
}

Worker::Worker(std::function<void()> wake, Priority priority)
    : wake_(wake ? std::move(wake) : [] {}), priority_(priority) {}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    stop_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) {
    thread_.join();
  }
}

void Worker::submit(Job job) {
  {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(job);
  }
  changed_.notify_all();
  if (!thread_.joinable() && threadsAllowed) {
    try {
      thread_ = std::thread([this] { serve(); });
    } catch (const std::system_error&) {
      thread_ = {};
    }
  }
  if (!thread_.joinable()) {
    wake_();
  }
}

void Worker::abandon() {
  const std::lock_guard lock(mutex_);
  waiting_ = nullptr;
  finished_ = nullptr;
  stop_ = true;
}

bool Worker::deliver() {
  std::unique_lock lock(mutex_);
  if (waiting_ && !thread_.joinable()) {
    runWaiting(lock);
  }
  const Outcome outcome = std::exchange(finished_, nullptr);
  lock.unlock();
  if (outcome) {
    outcome();
  }
  return outcome != nullptr;
}

void Worker::finish() {
  if (thread_.joinable()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !waiting_ && !running_; });
  }
  deliver();
}

bool Worker::busy() const {
  const std::lock_guard lock(mutex_);
  return waiting_ || finished_ || (running_ && !stop_);
}

void Worker::runWaiting(std::unique_lock<std::mutex>& lock) {
  Job job = std::exchange(waiting_, nullptr);
  running_ = true;
  stop_ = false;
  lock.unlock();
  Outcome outcome;
  try {
    outcome = std::exchange(job, nullptr)(stop_);
  } catch (...) {
    outcome = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
  }
  lock.lock();
  running_ = false;
  if (!stop_) {
    finished_ = std::move(outcome);
  }
}

void Worker::serve() {
  if (priority_ == Priority::GivesWay) {
    io::lowerThreadPriority();
  }
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closing_ || waiting_; });
    if (closing_) {
      return;
    }
    runWaiting(lock);
    changed_.notify_all();
    if (finished_) {
      wake_();
    }
  }
}

void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& job, int threads) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const std::atomic<bool>& /*stop*/) {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        job(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
    return Worker::Outcome{};
  };
  const std::size_t wanted =
      threads > 0 ? static_cast<std::size_t>(threads) : std::thread::hardware_concurrency();
  std::deque<Worker> helpers;
  while (helpers.size() + 1 < std::min(wanted, count)) {
    helpers.emplace_back(nullptr, Priority::Normal).submit(work);
  }
  work(false);
  for (Worker& helper : helpers) {
    helper.finish();
  }
}

}  // namespace rexbox::tasks
