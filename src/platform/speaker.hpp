#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include "base/io/sound.hpp"
#include "base/tasks/worker.hpp"

namespace rexbox::platform {

/// Plays short sounds, and one piece of music. Without a sound device it is silent, and each sound
/// makes it look again.
class Speaker : io::NonCopyable {
 public:
  /// Opens the device in the background, because some sound servers take their time.
  Speaker();
  ~Speaker();

  /// Whether the search for a device has ended. Until then, sounds are dropped.
  bool settled();
  void play(const io::Sound& sound);
  /// Call it on every frame. The piece loops, volume 0 pauses it, and null stops it.
  void playMusic(const std::shared_ptr<const io::Sound>& piece, float volume);

 private:
  class Device;
  void open();
  /// Remembers `piece`, and returns whether its content differs from the music that was playing.
  bool changesMusic(const std::shared_ptr<const io::Sound>& piece) {
    const auto last = std::exchange(music_, piece);
    return last != piece && (!last || !piece || last->encoded != piece->encoded);
  }

  std::shared_ptr<const io::Sound> music_;
  std::shared_ptr<Device> device_;
  std::chrono::steady_clock::time_point opened_;
  tasks::Worker opener_{nullptr, tasks::Priority::Normal};
};

}  // namespace rexbox::platform
