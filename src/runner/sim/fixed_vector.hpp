#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <span>

namespace rexbox::sim {

/// A list that never allocates, and whose copies cost only what it holds.
template <class T, std::size_t Capacity>
class FixedVector {
 public:
  FixedVector() = default;
  FixedVector(const FixedVector& other) : size_(other.size_) {
    std::copy(other.begin(), other.end(), begin());
  }
  FixedVector& operator=(const FixedVector& other) {
    if (this != &other) {
      size_ = other.size_;
      std::copy(other.begin(), other.end(), begin());
    }
    return *this;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size_; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }

  T& add(const T& item) {
    assert(!full());
    return items_[size_++] = item;
  }
  void clear() { size_ = 0; }
  void assign(std::span<const T> items) {
    clear();
    for (const T& item : items) {
      add(item);
    }
  }
  template <class Predicate>
  void removeIf(Predicate unwanted) {
    size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
  }
  bool operator==(const FixedVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::size_t size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace rexbox::sim
