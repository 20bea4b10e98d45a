#include "base/tasks/worker.hpp"

#include <deque>
#include <system_error>
#include <utility>

#include "base/io/files.hpp"

namespace rexbox::tasks {
namespace {

std::atomic<bool> threadsAllowed = true;
std::atomic<bool> wholeJobsHeld = false;
constexpr std::chrono::milliseconds slice(4);

}  // namespace

void allowThreads(bool allowed) {
  threadsAllowed = allowed;
}

void holdWholeJobs(bool held) {
  wholeJobsHeld = held;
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

void Worker::start(Step step, bool inSteps) {
  {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(step);
    waitingInSteps_ = inSteps;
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
  if (!thread_.joinable()) {
    if (running_ || (waiting_ && (waitingInSteps_ || !wholeJobsHeld))) {
      work(lock, Clock::now() + slice);
    }
    if (running_ || waiting_) {
      wake_();
    }
  }
  const Outcome outcome = std::exchange(finished_, nullptr);
  lock.unlock();
  if (outcome) {
    outcome();
  }
  return outcome != nullptr;
}

void Worker::finish() {
  for (std::unique_lock lock(mutex_); waiting_ || running_;) {
    thread_.joinable() ? changed_.wait(lock) : work(lock);
  }
  deliver();
}

bool Worker::busy() const {
  const std::lock_guard lock(mutex_);
  return waiting_ || finished_ || (running_ && !stop_);
}

void Worker::work(std::unique_lock<std::mutex>& lock, Clock::time_point until) {
  if (!std::exchange(running_, true)) {
    current_ = std::exchange(waiting_, nullptr);
    stop_ = false;
  }
  lock.unlock();
  std::optional<Outcome> outcome;
  try {
    do {
      outcome = current_(stop_);
    } while (!outcome && !stop_ && Clock::now() < until);
  } catch (...) {
    outcome = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
  }
  if (outcome || stop_) {
    current_ = nullptr;
  }
  lock.lock();
  running_ = current_ != nullptr;
  if (outcome && !stop_) {
    finished_ = std::move(*outcome);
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
    work(lock);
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
