#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rexbox::json {

class Value;
struct Member;
using Array = std::vector<Value>;
/// An object's members, in the order of the file.
using Object = std::vector<Member>;

/// A JSON value that remembers where in its file it stood. nlohmann_json parses and prints; its own
/// tree is not used because it keeps no positions and merges duplicate keys.
class Value {
 public:
  // All out of line: Member is incomplete here, and the variant's code is slow to compile.
  Value();
  Value(bool flag);
  Value(int number);
  Value(std::uint32_t number);
  Value(std::int64_t number);
  Value(std::uint64_t number);
  Value(double number);
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(Array items);
  Value(Object members);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  bool isNull() const { return std::holds_alternative<std::monostate>(data_); }
  bool isBool() const { return std::holds_alternative<bool>(data_); }
  bool isNumber() const;
  /// True of 17 and 17.0.
  bool isWhole() const;
  bool isString() const { return std::holds_alternative<std::string>(data_); }
  bool isArray() const { return std::holds_alternative<Array>(data_); }
  bool isObject() const { return std::holds_alternative<Object>(data_); }
  /// "a number", "a list" and so on, for messages.
  const char* typeName() const;

  // Reading a value as another type gives false, 0 or something empty.
  bool flag() const;
  double number() const;
  /// Truncates, and saturates at the ends of int.
  int integer() const;
  /// Exact for all 64 bits, as seeds need.
  std::uint64_t unsignedInteger() const;
  const std::string& text() const;
  const Array& items() const;
  const Object& members() const;
  /// The text of each item. Text on its own counts as a list of one.
  std::vector<std::string> texts() const;

  // Changing a value as another type replaces it with an empty list or object first.
  Array& editItems();
  Object& editMembers();

  /// Keys match ignoring case and underscores. Null if absent or rejected.
  const Value* find(std::string_view key) const;
  /// Whether the key is there at all, rejected or not.
  bool mentions(std::string_view key) const;
  /// Like find, but a null value if absent, so that look-ups can be chained.
  const Value& operator[](std::string_view key) const;
  /// Replaces in place, keeping the key's spelling, or else appends.
  void set(std::string_view key, Value value);
  void erase(std::string_view key);

  /// Compares content: 17 equals 17.0, and positions do not count.
  bool operator==(const Value& other) const;

  /// Bytes from the start of the text.
  std::uint32_t offset = 0;
  /// Set by schema checking on a value that has been reported and must not be used.
  bool rejected = false;

 private:
  friend std::string scalarText(const Value& value);
  std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, Array,
               Object>
      data_;
};

struct Member {
  std::string key;
  Value value;
  std::uint32_t keyOffset = 0;

  bool operator==(const Member& other) const { return key == other.key && value == other.value; }
};

/// `object({{"x", 1}, {"name", "head"}})`
Value object(std::initializer_list<Member> members);
/// A number that prints without a fraction if it is whole: 6, not 6.0.
Value plainNumber(double number);

/// Lower case without underscores: the form in which keys and type names are compared.
std::string folded(std::string_view name);
bool sameName(std::string_view a, std::string_view b);

/// Anything but a list or object, as JSON text.
std::string scalarText(const Value& value);
/// Indented JSON text, ending in a newline. A box, a frame or a list of numbers takes one line.
std::string format(const Value& value);
/// Formats a value that stands inside another: unindented, and without the last newline.
std::string formatNested(const Value& value, bool inList);

/// JSON text without spaces or line breaks.
std::string oneLine(const Value& value);

}  // namespace rexbox::json
