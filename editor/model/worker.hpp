#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace rexbox::editor {

/// A thread for work of which only the latest request matters.
class Worker {
 public:
  /// Runs on the owner's thread, in `deliver`.
  using Outcome = std::function<void()>;
  /// Runs on the worker's thread. It may give up once `stop` is set.
  using Job = std::function<Outcome(const std::atomic<bool>& stop)>;

  /// `wake` is called on the worker's thread when there is something to deliver.
  explicit Worker(std::function<void()> wake);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Replaces any job that is still waiting. A running one finishes, so a drag sees results.
  void submit(Job job);
  /// Forgets every job, including the outcome of one that is running.
  void abandon();
  /// Runs the newest outcome. False if there is none.
  bool deliver();
  /// Whether an outcome is still to come.
  bool busy() const;

 private:
  void serve();

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Job waiting_;
  Outcome finished_;
  bool running_ = false;
  bool closing_ = false;
  std::atomic<bool> stop_ = false;
  std::thread thread_;
};

}  // namespace rexbox::editor
