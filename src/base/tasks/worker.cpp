#include "base/tasks/worker.hpp"

#include <deque>
#include <system_error>
#include <utility>

#include "base/io/files.hpp"
#include "base/tasks/checkpoint.hpp"

namespace rexbox::tasks {
namespace {

std::atomic<bool> threadsAllowed = true;
std::atomic<bool> wholeJobsHeld = false;
constexpr std::chrono::milliseconds slice(4);

}  // namespace

void allowThreads(bool allowed) {
  threadsAllowed = allowed;
}

bool runsInBackground() {
  return threadsAllowed || canPause();
}

void holdWholeJobs(bool held) {
  wholeJobsHeld = held;
}

Worker::Worker(std::function<void()> wake, Priority priority)
    : wake_(wake ? std::move(wake) : [] {}), priority_(priority) {}

Worker::~Worker() {
  abandon();
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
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
  if (running_) {
    running_->stop = true;
  }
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
    if (thread_.joinable()) {
      changed_.wait(lock);
    } else {
      work(lock);
    }
  }
  deliver();
}

bool Worker::busy() const {
  const std::lock_guard lock(mutex_);
  return waiting_ || finished_ || (running_ && !running_->stop);
}

void Worker::Running::proceed(Clock::time_point until) {
  try {
    const Watching watching(&stop);
    do {
      outcome = step(stop);
    } while (!outcome && !stop && Clock::now() < until);
  } catch (...) {
    outcome = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
  }
  if (outcome || stop) {
    step = nullptr;
  }
  proceeding = false;
}

void Worker::work(std::unique_lock<std::mutex>& lock, Clock::time_point until) {
  if (!running_) {
    running_ = std::make_shared<Running>(std::exchange(waiting_, nullptr));
  }
  const std::shared_ptr<Running> job = running_;
  lock.unlock();
  if (job->step && !job->proceeding) {
    job->proceeding = true;
    if (until == Clock::time_point::max()) {
      job->proceed(until);
    } else {
      runPausably([job, until] { job->proceed(until); });
    }
  }
  lock.lock();
  if (!job->step) {
    running_.reset();
    if (!job->stop) {
      finished_ = std::move(*job->outcome);
    }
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
  const auto work = [&, owner = Watching::current()](const std::atomic<bool>& /*stop*/) {
    const Watching watching(owner);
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
