#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "base/tasks/checkpoint.hpp"

namespace rexbox::tasks {

/// Reports how far long work has come, on any thread. Each report is also a checkpoint.
struct Progress {
  std::function<void(const std::string& stage, std::size_t done, std::size_t total)> listener;

  void operator()(const std::string& stage, std::size_t done, std::size_t total) const {
    checkpoint();
    if (listener) {
      listener(stage, done, total);
    }
  }
};

}  // namespace rexbox::tasks
