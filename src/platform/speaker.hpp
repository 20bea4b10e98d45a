#pragma once

#include <chrono>
#include <memory>

#include "base/io/sound.hpp"
#include "base/tasks/worker.hpp"

namespace rexbox::platform {

/// Plays short sounds. Without a sound device it is silent, and each sound makes it look again.
class Speaker : io::NonCopyable {
 public:
  /// Opens the device in the background, because some sound servers take their time.
  Speaker();
  ~Speaker();

  /// Whether the search for a device has ended. Until then, sounds are dropped.
  bool settled();
  void play(const io::Sound& sound);

 private:
  class Device;
  void open();

  std::shared_ptr<Device> device_;
  std::chrono::steady_clock::time_point opened_;
  tasks::Worker opener_{nullptr, tasks::Priority::Normal};
};

}  // namespace rexbox::platform
