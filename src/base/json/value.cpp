#include "base/json/value.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rexbox::json {
namespace {

char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class T, class Variant>
const T& heldOrEmpty(const Variant& variant) {
  static const T empty;
  const T* held = std::get_if<T>(&variant);
  return held != nullptr ? *held : empty;
}

template <class Members>
auto findMember(Members& members, std::string_view key) {
  return std::ranges::find_if(members,
                              [&](const Member& member) { return sameName(member.key, key); });
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag) : data_(flag) {}
Value::Value(int number) : data_(std::int64_t{number}) {}
Value::Value(std::uint32_t number) : data_(std::int64_t{number}) {}
Value::Value(std::int64_t number) : data_(number) {}
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::uint64_t number) : data_(number) {
  if (number <= std::numeric_limits<std::int64_t>::max()) {
    data_ = static_cast<std::int64_t>(number);
  }
}
Value::Value(Array items) : data_(std::move(items)) {}
Value::Value(Object members) : data_(std::move(members)) {}

bool Value::isNumber() const {
  return std::holds_alternative<std::int64_t>(data_) || std::holds_alternative<double>(data_) ||
         std::holds_alternative<std::uint64_t>(data_);
}

bool Value::isWhole() const {
  return isNumber() && number() == std::floor(number());
}

const char* Value::typeName() const {
  if (isNumber()) {
    return "a number";
  }
  if (isString()) {
    return "text";
  }
  if (isArray() || isObject()) {
    return isArray() ? "a list" : "an object";
  }
  return isBool() ? "true or false" : "null";
}

bool Value::flag() const {
  return isBool() && std::get<bool>(data_);
}

double Value::number() const {
  if (const auto* whole = std::get_if<std::int64_t>(&data_)) {
    return static_cast<double>(*whole);
  }
  if (const auto* large = std::get_if<std::uint64_t>(&data_)) {
    return static_cast<double>(*large);
  }
  const auto* real = std::get_if<double>(&data_);
  return real != nullptr ? *real : 0;
}

int Value::integer() const {
  using Limits = std::numeric_limits<int>;
  return static_cast<int>(std::clamp<double>(number(), Limits::min(), Limits::max()));
}

std::uint64_t Value::unsignedInteger() const {
  if (const auto* large = std::get_if<std::uint64_t>(&data_)) {
    return *large;
  }
  if (const auto* whole = std::get_if<std::int64_t>(&data_)) {
    return static_cast<std::uint64_t>(std::max<std::int64_t>(*whole, 0));
  }
  return number() >= 0x1p64 ? ~0ULL : static_cast<std::uint64_t>(std::max(number(), 0.0));
}

const std::string& Value::text() const {
  return heldOrEmpty<std::string>(data_);
}
const Array& Value::items() const {
  return heldOrEmpty<Array>(data_);
}
const Object& Value::members() const {
  return heldOrEmpty<Object>(data_);
}

std::vector<std::string> Value::texts() const {
  if (isString()) {
    return {text()};
  }
  std::vector<std::string> all(items().size());
  std::ranges::transform(items(), all.begin(), &Value::text);
  return all;
}

Array& Value::editItems() {
  return isArray() ? std::get<Array>(data_) : data_.emplace<Array>();
}
Object& Value::editMembers() {
  return isObject() ? std::get<Object>(data_) : data_.emplace<Object>();
}

const Value* Value::find(std::string_view key) const {
  const auto found = findMember(members(), key);
  return found == members().end() || found->value.rejected ? nullptr : &found->value;
}

bool Value::mentions(std::string_view key) const {
  return findMember(members(), key) != members().end();
}

const Value& Value::operator[](std::string_view key) const {
  static const Value absent;
  const Value* found = find(key);
  return found != nullptr ? *found : absent;
}

void Value::set(std::string_view key, Value value) {
  Object& all = editMembers();
  if (const auto found = findMember(all, key); found == all.end()) {
    all.push_back({std::string(key), std::move(value)});
  } else if (found->value != value) {
    found->value = std::move(value);
  }
}

void Value::erase(std::string_view key) {
  std::erase_if(editMembers(), [&](const Member& member) { return sameName(member.key, key); });
}

bool Value::operator==(const Value& other) const {
  if (rejected != other.rejected) {
    return false;
  }
  if (data_.index() != other.data_.index()) {
    return isNumber() && other.isNumber() && number() == other.number();
  }
  if (isNumber()) {
    return number() == other.number() && unsignedInteger() == other.unsignedInteger();
  }
  return flag() == other.flag() && text() == other.text() && items() == other.items() &&
         members() == other.members();
}

Value object(std::initializer_list<Member> members) {
  return Object(members);
}

Value plainNumber(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 0x1p53;
  return whole ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

std::string folded(std::string_view name) {
  std::string result(name);
  std::erase(result, '_');
  std::ranges::transform(result, result.begin(), lowered);
  return result;
}

bool sameName(std::string_view a, std::string_view b) {
  for (std::size_t i = 0, j = 0;; ++i, ++j) {
    while (i < a.size() && a[i] == '_') {
      ++i;
    }
    while (j < b.size() && b[j] == '_') {
      ++j;
    }
    if (i == a.size() || j == b.size()) {
      return i == a.size() && j == b.size();
    }
    if (lowered(a[i]) != lowered(b[j])) {
      return false;
    }
  }
}

}  // namespace rexbox::json
