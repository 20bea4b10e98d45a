#pragma once

#include <atomic>
#include <functional>

#include "base/io/result.hpp"

namespace rexbox::tasks {

/// Ends an abandoned job. It is not a std::exception, so that no handler takes it for a failure.
struct Abandoned {};

/// Long work calls this every few milliseconds. In a job that nobody waits for any more it throws
/// Abandoned, and on a page it may first give the browser a turn. Elsewhere it does nothing.
void checkpoint();

/// Ties this thread's checkpoints to a flag for as long as it lives.
class Watching : io::NonCopyable {
 public:
  explicit Watching(const std::atomic<bool>* stop);
  ~Watching();

  /// The flag that is in force, or null.
  static const std::atomic<bool>* current();

 private:
  const std::atomic<bool>* outer_;
};

// What a page has in place of threads. Defined in web/, and for other systems in desktop/.

/// Whether `runPausably` can pause. A browser needs WebAssembly's promise integration for that.
bool canPause();
/// Returns when `body` ends or first pauses. The rest of it then runs between the browser's frames.
void runPausably(const std::function<void()>& body);
/// Pauses the body that `runPausably` started, if it has used up its turn.
void pauseIfDue();

}  // namespace rexbox::tasks
