#pragma once

#include "base/tasks/progress.hpp"
#include "base/tasks/worker.hpp"

namespace rexbox::editor {

/// A dialog's work in the background, with a bar that shows how far it is. Starting again, or the
/// end of the dialog, cancels it.
class WatchedJob {
 public:
  explicit WatchedJob(std::function<void()> wake)
      : worker_(std::move(wake), tasks::Priority::Normal) {}

  void start(std::function<tasks::Worker::Outcome(const tasks::Progress&)> job);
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

}  // namespace rexbox::editor
