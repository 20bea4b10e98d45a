#pragma once

#include "base/tasks/progress.hpp"
#include "base/tasks/worker.hpp"

namespace rexbox::editor {

class Shell;

/// A dialog's work in the background, with a bar that shows how far it is. Starting again, or the
/// end of the dialog, cancels it.
class WatchedJob {
 public:
  using Job = std::function<tasks::Worker::Outcome(const tasks::Progress&)>;

  explicit WatchedJob(std::function<void()> wake)
      : worker_(std::move(wake), tasks::Priority::Normal) {}

  void start(Job job);
  bool deliver() { return worker_.deliver(); }
  bool busy() const { return worker_.busy(); }
  void draw(double now) const;

 private:
  void report(const std::string& stage, float share);

  mutable std::mutex mutex_;
  std::string stage_;
  /// Negative where it is not known.
  float share_ = -1;
  tasks::Worker worker_;
};

/// Runs a job behind a dialog with its progress and a button that cancels it.
void runWithProgress(Shell& shell, std::string title, WatchedJob::Job job);

}  // namespace rexbox::editor
