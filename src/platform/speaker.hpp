#pragma once

#include <future>
#include <memory>

#include "io/sound.hpp"

namespace rexbox::platform {

/// Plays short sounds. Without a sound device it is silent.
class Speaker {
 public:
  /// Opens the device in the background, because some sound servers take their time.
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const io::Sound& sound);

 private:
  class Device;
  std::future<std::unique_ptr<Device>> opening_;
  std::unique_ptr<Device> device_;
};

}  // namespace rexbox::platform
