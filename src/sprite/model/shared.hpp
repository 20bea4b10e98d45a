#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace rexbox::sprite {

/// A value whose copies share storage until one is edited, which makes a model cheap to snapshot.
template <class T>
class Shared {
 public:
  Shared() : stored_(std::make_shared<Stored>()) {}
  Shared(T value) : stored_(std::make_shared<Stored>(std::move(value))) {}
  Shared(const Shared& other) : stored_(other.stored_) {
    stored_->copied.store(true, std::memory_order_relaxed);
  }
  Shared& operator=(Shared other) noexcept {
    std::swap(stored_, other.stored_);
    return *this;
  }
  Shared(Shared&&) noexcept = default;
  ~Shared() = default;

  const T& operator*() const { return stored_->value; }
  const T* operator->() const { return &**this; }

  /// Do not keep the reference across a copy of the owner.
  T& edit() {
    if (stored_->copied) {
      stored_ = std::make_shared<Stored>(stored_->value);
    }
    return stored_->value;
  }

  bool operator==(const Shared& other) const {
    return stored_ == other.stored_ || **this == *other;
  }

 private:
  struct Stored {
    Stored() = default;
    explicit Stored(T first) : value(std::move(first)) {}

    T value;
    /// Never cleared: a count of owners could fall while another thread's reads are unfinished.
    std::atomic<bool> copied = false;
  };

  std::shared_ptr<Stored> stored_;
};

}  // namespace rexbox::sprite
