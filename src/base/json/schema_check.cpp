#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/json/diagnostic.hpp"
#include "base/json/schema.hpp"

namespace rexbox::json {
namespace {

// Enough for any real file, while a file of nothing but faults stays cheap.
constexpr std::size_t maxDiagnostics = 50'000;

std::string shown(const Value& value) {
  constexpr std::size_t maxLength = 40;
  const bool brief = !value.isArray() && !value.isObject() && value.text().size() <= maxLength;
  return brief ? scalarText(value) : value.typeName();
}

bool hasType(const Value& value, std::string_view type) {
  return (type == "integer" && value.isWhole()) || (type == "number" && value.isNumber()) ||
         (type == "object" && value.isObject()) || (type == "array" && value.isArray()) ||
         (type == "string" && value.isString()) || (type == "boolean" && value.isBool()) ||
         (type == "null" && value.isNull());
}

std::string wantedTypes(const Schema& schema) {
  static const std::map<std::string, std::string> words{{"integer", "a whole number"},
                                                        {"number", "a number"},
                                                        {"object", "an object"},
                                                        {"array", "a list"},
                                                        {"string", "text"},
                                                        {"boolean", "true or false"},
                                                        {"null", "null"}};
  std::string wanted;
  for (const std::string& type : schema.types) {
    wanted += (wanted.empty() ? "" : " or ") + words.at(type);
  }
  return wanted;
}

bool hasFormat(std::string_view text, std::string_view format) {
  const auto madeOf = [](std::string_view part, const char* letters) {
    return part.find_first_not_of(letters) == std::string_view::npos;
  };
  constexpr const char* hex = "0123456789abcdefABCDEF";
  if (format == "colour") {
    return text.size() == 7 && text[0] == '#' && madeOf(text.substr(1), hex);
  }
  if (format == "hash") {
    return text.size() == 16 && madeOf(text, hex);
  }
  if (format == "group-size") {
    return !text.empty() && text.size() <= 2 && madeOf(text, "0123456789") && text[0] != '0' &&
           text != "1";
  }
  // A name may hold all that format 1 allows. Other unprintable characters are replaced on display.
  const auto control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  return format != "name" || (!text.empty() && std::ranges::none_of(text, control));
}

/// Why a value is rejected. The complaint continues a sentence that begins with the value's name.
struct Rejection {
  std::string code;
  std::string complaint;
  std::string remedy;
};

Rejection wrongType(const Value& value, const Schema& schema) {
  const std::string complaint =
      fmt::format("must be {}, not {}", wantedTypes(schema), shown(value));
  if (value.isNumber() && std::ranges::count(schema.types, "integer") > 0) {
    return {"not-whole", complaint, fmt::format("Round it to {:.0f}.", value.number())};
  }
  if (schema.minimum && value.text().find_first_of("0123456789") != std::string::npos) {
    return {"wrong-type", complaint, "Write the number without quotes."};
  }
  return {"wrong-type", complaint, fmt::format("Write {} here.", wantedTypes(schema))};
}

std::optional<Rejection> checkRange(const Value& value, const Schema& schema) {
  // A seed just past 64 bits has the same double as the largest one, but is held as a double.
  const bool tooWide = value.number() == 0x1p64 && scalarText(value).find('e') != std::string::npos;
  if (!schema.minimum ||
      (value.number() >= *schema.minimum && value.number() <= *schema.maximum && !tooWide)) {
    return std::nullopt;
  }
  const std::string range = fmt::format("from {} to {}", scalarText(schema.source["minimum"]),
                                        scalarText(schema.source["maximum"]));
  const std::string complaint = fmt::format("is {}, but must be {}", shown(value), range);
  if (value.number() < *schema.minimum && schema.source.mentions("x-code")) {
    return Rejection{schema.source["x-code"].text(), complaint, schema.source["x-remedy"].text()};
  }
  return Rejection{"out-of-range", complaint, fmt::format("Use a value {}.", range)};
}

std::optional<Rejection> checkText(const Value& value, const Schema& schema, int format) {
  if (!hasFormat(value.text(), schema.format)) {
    return Rejection{"bad-value", "cannot be " + shown(value), schema.source["x-remedy"].text()};
  }
  const auto chosen = [&](const std::string& choice) { return sameName(choice, value.text()); };
  if (!schema.choices.empty() && std::ranges::none_of(schema.choices, chosen)) {
    const std::string guess = closestName(value.text(), schema.choices);
    return Rejection{"bad-value",
                     fmt::format("cannot be {}{}", shown(value),
                                 guess.empty() ? "" : fmt::format("; did you mean \"{}\"?", guess)),
                     fmt::format("Use one of \"{}\".", fmt::join(schema.choices, "\", \""))};
  }
  if (const int since = schema.firstFormatOfChoice(value.text()); since > format) {
    return Rejection{"bad-value", fmt::format("cannot be {} in format {}", shown(value), format),
                     fmt::format("Raise \"format\" to {}. A pack has it in pack.json.", since)};
  }
  return std::nullopt;
}

std::optional<Rejection> checkLength(const Value& list, const Schema& schema) {
  const std::size_t size = list.items().size();
  const std::size_t maxItems = schema.maxItems.value_or(size);
  if (size >= schema.minItems && size <= maxItems) {
    return std::nullopt;
  }
  if (schema.items.size() > 1) {
    return Rejection{"wrong-length",
                     fmt::format("has {} values, but needs {}", size, schema.minItems),
                     schema.source["x-remedy"].text()};
  }
  if (size < schema.minItems) {
    return Rejection{"wrong-length", "is empty", "Give it at least one item."};
  }
  return Rejection{"limit", fmt::format("has {} items, over the limit of {}", size, maxItems),
                   fmt::format("Keep at most {}.", maxItems)};
}

/// Checks a value without looking at its items or members.
std::optional<Rejection> checkValue(const Value& value, const Schema& schema, int format) {
  const auto accepts = [&](const std::string& type) { return hasType(value, type); };
  if (!schema.types.empty() && std::ranges::none_of(schema.types, accepts)) {
    return wrongType(value, schema);
  }
  if (value.isNumber()) {
    return checkRange(value, schema);
  }
  if (value.isString()) {
    return checkText(value, schema, format);
  }
  return value.isArray() ? checkLength(value, schema) : std::nullopt;
}

class Checker {
 public:
  Checker(const Document& document, Diagnostics& diagnostics, int format)
      : document_(document), diagnostics_(diagnostics), format_(format) {}

  /// `name` is the key that the value, or the list that it is in, stands under.
  void visit(Value& value, const Schema& schema, std::string_view name, bool inList) {
    if (const std::optional<Rejection> rejection = checkValue(value, schema, format_)) {
      const std::string subject =
          name.empty() ? "the file" : fmt::format("{}`{}`", inList ? "an item of " : "", name);
      report(value.offset, Severity::Error, rejection->code, subject + " " + rejection->complaint,
             rejection->remedy);
      value.rejected = true;
    } else if (value.isObject()) {
      visitMembers(value, schema);
    } else if (value.isArray()) {
      visitItems(value, schema, name);
    }
  }

 private:
  void visitItems(Value& list, const Schema& schema, std::string_view name) {
    const bool positional = schema.items.size() > 1;
    std::size_t index = 0;
    for (Value& item : list.editItems()) {
      const Schema& wanted =
          schema.items.empty() ? anything_ : *schema.items[positional ? index : 0];
      visit(item, wanted, positional ? wanted.source["title"].text() : name, !positional);
      ++index;
    }
  }

  void visitMembers(Value& object, const Schema& schema) {
    std::unordered_set<std::string> seen;
    for (Member& member : object.editMembers()) {
      const Schema* wanted = schema.anyValue ? schema.anyValue.get() : schema.property(member.key);
      if (!seen.insert(folded(member.key)).second) {
        report(member.keyOffset, Severity::Error, "duplicate-key",
               fmt::format("`{}` appears twice in this object", member.key),
               "Keep one of them. Keys match ignoring case and underscores.");
        member.value.rejected = true;
      } else if (schema.anyKey && !hasFormat(member.key, schema.anyKey->format)) {
        report(member.keyOffset, Severity::Error, "bad-value",
               fmt::format("`{}` cannot be a key here", member.key),
               schema.anyKey->source["x-remedy"].text());
        member.value.rejected = true;
      } else if (const int since = schema.firstFormatOf(member.key); since > format_) {
        report(member.keyOffset, Severity::Warning, "unknown-key",
               fmt::format("`{}` needs format {}, and has no effect in this format {} pack",
                           member.key, since, format_),
               fmt::format("Set \"format\": {} in pack.json.", since));
        member.value.rejected = true;
        wanted = nullptr;
      } else if (wanted == nullptr && !schema.keys.empty()) {
        reportUnknown(member, schema);
      }
      visit(member.value, wanted != nullptr ? *wanted : anything_, member.key, false);
    }
    for (const std::string& key : schema.required) {
      if (!object.mentions(key)) {
        report(object.offset, Severity::Error, "missing-field", fmt::format("`{}` is missing", key),
               fmt::format("Add \"{}\". {}", key, schema[key].source["description"].text()));
      }
    }
  }

  void reportUnknown(const Member& member, const Schema& schema) {
    if (diagnostics_.size() > maxDiagnostics) {
      return;
    }
    const std::string guess = closestName(member.key, schema.keys);
    report(member.keyOffset, Severity::Warning, "unknown-key",
           fmt::format("unknown key `{}`{}", member.key,
                       guess.empty() ? "" : fmt::format("; did you mean `{}`?", guess)),
           guess.empty() ? "Remove it, or silence \"unknown-key\". It is kept but has no effect."
                         : fmt::format("Rename it to \"{}\". As it is, it has no effect.", guess));
  }

  void report(std::uint32_t offset, Severity severity, std::string code, std::string message,
              std::string remedy) {
    if (diagnostics_.size() < maxDiagnostics) {
      diagnostics_.push_back(
          document_.at(offset, severity, std::move(code), std::move(message), std::move(remedy)));
    } else if (!overflowed_) {
      overflowed_ = true;
      diagnostics_.push_back(document_.at(offset, Severity::Error, "limit",
                                          "there are too many findings to list the rest",
                                          "Fix those above and validate again."));
    }
  }

  const Document& document_;
  Diagnostics& diagnostics_;
  int format_;
  const Schema anything_{};
  bool overflowed_ = false;
};

}  // namespace

void check(Document& document, const Schema& schema, Diagnostics& diagnostics, int format) {
  Checker(document, diagnostics, format).visit(document.root, schema, "", false);
}

bool checkVersioned(Document& document, const Schema& schema, Diagnostics& diagnostics) {
  const Value& format = document.root["format"];
  const double newest = *schema["format"].maximum;
  if (format.isWhole() && format.number() > newest) {
    diagnostics.push_back(document.at(
        format.offset, Severity::Error, "newer-format",
        fmt::format("this is format {}, from a newer Rexbox; this one reads up to format {}",
                    scalarText(format), newest),
        "Update Rexbox."));
    return false;
  }
  check(document, schema, diagnostics,
        format.integer() > 0 ? format.integer() : static_cast<int>(newest));
  return true;
}

}  // namespace rexbox::json
