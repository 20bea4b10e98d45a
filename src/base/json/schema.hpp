#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json/document.hpp"

namespace rexbox::json {

/// The part of JSON Schema that Rexbox's own schemas use, ready for checking. The validator reads
/// the very schemas that are shipped, so ranges, defaults and explanations exist once.
///
/// Extra keywords: `x-code` and `x-remedy` reword a range fault, `x-unit` names the unit,
/// `x-format` says which built-in test stands for a `pattern`, `x-since` gives the first format
/// that has a key, and `x-values-since` that of some of an `enum`'s values.
struct Schema {
  /// The schema's own JSON without its nested objects, for titles and defaults.
  Value source;
  std::vector<std::string> types;
  std::vector<std::string> choices;
  /// An object that gives the first format of each choice that came after format 1.
  Value choicesSince;
  std::optional<double> minimum;
  std::optional<double> maximum;
  std::size_t minItems = 0;
  std::optional<std::size_t> maxItems;
  std::string format;
  std::vector<std::string> keys;
  /// `properties` and `since` have one entry for each of `keys`.
  std::vector<std::shared_ptr<const Schema>> properties;
  std::vector<int> since;
  std::vector<std::string> required;
  /// The schemas of each key and value, for an object whose keys are data.
  std::shared_ptr<const Schema> anyKey;
  std::shared_ptr<const Schema> anyValue;
  /// Either one schema for all items, or one for each position.
  std::vector<std::shared_ptr<const Schema>> items;

  /// The text must be a valid schema: it is the program's own.
  static std::shared_ptr<const Schema> compile(std::string_view text);

  /// Null if the key is unknown.
  const Schema* property(std::string_view key) const;
  /// The format that introduced a key. 0 if every format has the key, or if it is unknown.
  int firstFormatOf(std::string_view key) const;
  /// The same for one of the choices.
  int firstFormatOfChoice(std::string_view choice) const { return choicesSince[choice].integer(); }
  /// The key must be known.
  const Schema& operator[](std::string_view key) const { return *property(key); }
  /// The object's value for a known key, or else the schema's default.
  const Value& valueIn(const Value& object, std::string_view key) const;
};

/// Reports every fault, and marks the faulty values as rejected. Keys and choices match ignoring
/// case and underscores, and an unknown key is only a warning. A key from a later `format` is a
/// warning too, and its value is marked as rejected.
void check(Document& document, const Schema& schema, Diagnostics& diagnostics,
           int format = std::numeric_limits<int>::max());

/// The lowest format that has every key and choice in use.
int formatNeeded(const Value& value, const Schema& schema);
/// Renames the keys that had no effect in an earlier format, so that they have none in a later one.
void keepDormant(Value& value, const Schema& schema);

/// Checks a file that has a `format` number. Returns false, without checking the rest, if that
/// format is newer than the schema allows.
bool checkVersioned(Document& document, const Schema& schema, Diagnostics& diagnostics);

}  // namespace rexbox::json
