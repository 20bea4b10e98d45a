#pragma once

#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <utility>

namespace rexbox::io {

/// The base of whatever owns a resource or is known by its address.
struct NonCopyable {
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
};

/// The kinds of failure that callers treat differently.
enum class Cause : std::uint8_t {
  Other,
  /// There is no plain file at the path.
  NoFile,
  /// The path leaves its folder; see `confine`.
  Outside,
  TooLarge,
  /// A file holds something that the writer has not seen, and was left as it is.
  WouldOverwrite,
  /// An import cannot tell where the user's work belongs, and has changed nothing.
  Unsure,
};

/// A failure in words fit for the user: what, where and what to do.
struct Error {
  std::string message;
  Cause cause = Cause::Other;
  /// Whole lines that follow the message in a terminal.
  std::string details;
};

template <class T>
class Result;

/// Success, or why the work failed. Like every result, it is true on success.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_; }
  const Error& error() const { return error_.value(); }
  /// The error's message, or nothing after success.
  std::string problem() const { return error_ ? error_->message : ""; }

 private:
  std::optional<Error> error_;
};

/// A value, or why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return error_; }
  Result<void> withoutValue() const { return *this ? Result<void>() : error(); }

 private:
  // A variant of the two would take much longer to compile.
  std::optional<T> value_;
  Error error_;
};

/// Runs work that the user's data can make throw, above all by exhausting memory.
template <class Work>
Result<void> guarded(Work&& work) {
  try {
    work();
    return {};
  } catch (const std::bad_alloc&) {
    return Error{"out of memory", Cause::TooLarge};
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace rexbox::io
