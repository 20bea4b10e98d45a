#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "base/io/result.hpp"

namespace rexbox::tasks {

/// Without threads, as in a browser, each job starts on its owner's thread when its outcome is
/// asked for. The same happens when the system refuses a thread.
void allowThreads(bool allowed);
/// Whether a job lets its owner keep running, by using a thread or by pausing at checkpoints.
bool runsInBackground();

/// Without threads, only jobs in steps start while this is set, so that a drag stays smooth.
void holdWholeJobs(bool held);

enum class Priority : std::uint8_t { Normal, GivesWay };

/// Runs jobs of which only the latest matters. Nothing else in Rexbox starts a thread.
class Worker : io::NonCopyable {
 public:
  /// Runs on the owner's thread, in `deliver`. May be empty.
  using Outcome = std::function<void()>;
  /// Runs on the worker's thread. Once `stop` is set, its next checkpoint ends it.
  using Job = std::function<Outcome(const std::atomic<bool>& stop)>;

  /// A job that is called until it gives an outcome. Without threads, each `deliver` spends only a
  /// few milliseconds on it.
  using Step = std::function<std::optional<Outcome>(const std::atomic<bool>& stop)>;

  /// `wake` is called, on any thread, when there is something to deliver.
  explicit Worker(std::function<void()> wake = {}, Priority priority = Priority::GivesWay);
  ~Worker();

  /// Replaces any job that is still waiting. A running one finishes, so a drag sees results.
  void submit(Job job) { start(std::move(job), false); }
  void submitInSteps(Step step) { start(std::move(step), true); }
  /// Forgets every job, including the outcome of one that is running.
  void abandon();
  /// Runs the newest outcome, or throws what its job threw. False if there is none.
  bool deliver();
  /// Waits for every job, and delivers. On a page, it must not be called while a job is paused.
  void finish();
  /// Whether an outcome is still to come.
  bool busy() const;

 private:
  using Clock = std::chrono::steady_clock;

  /// A started job's state. The job shares it, because a paused job may outlive its worker.
  struct Running {
    explicit Running(Step first) : step(std::move(first)) {}
    void proceed(Clock::time_point until);

    Step step;
    std::atomic<bool> stop = false;
    std::optional<Outcome> outcome;
    bool proceeding = false;
  };

  void start(Step step, bool inSteps);
  void serve();
  /// Carries on with the running job, or else starts the waiting one.
  void work(std::unique_lock<std::mutex>& lock, Clock::time_point until = Clock::time_point::max());

  std::function<void()> wake_;
  Priority priority_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Step waiting_;
  bool waitingInSteps_ = false;
  std::shared_ptr<Running> running_;
  Outcome finished_;
  bool closing_ = false;
  std::thread thread_;
};

/// Runs `job` for each index below `count`, on `threads` threads (0 for all cores). If a job
/// throws, the rest are skipped and the exception reaches the caller.
void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& job, int threads = 0);

}  // namespace rexbox::tasks
