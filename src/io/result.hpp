#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace rexbox::io {

/// A failure in words fit for the user: what, where and what to do.
struct Error {
  std::string message;
};

/// Holds the error, if there was one.
using Failure = std::optional<Error>;

/// A value, or why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<0>(content_); }
  const T& operator*() const { return std::get<0>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace rexbox::io
