#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace rexbox::tasks {

/// Told how far long work has come, on any thread. It cancels the work by throwing.
struct Progress {
  std::function<void(const std::string& stage, std::size_t done, std::size_t total)> listener;

  void operator()(const std::string& stage, std::size_t done, std::size_t total) const {
    if (listener) {
      listener(stage, done, total);
    }
  }
};

}  // namespace rexbox::tasks
