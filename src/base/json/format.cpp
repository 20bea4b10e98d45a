#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/io/text.hpp"
#include "base/json/value.hpp"

namespace rexbox::json {
namespace {

bool isScalar(const Value& value) {
  return value.items().empty() && value.members().empty();
}

bool fitsOneLine(const Value& value, bool inList) {
  return std::ranges::all_of(value.items(), isScalar) &&
         std::ranges::all_of(value.members(), isScalar, &Member::value) &&
         (inList || value.members().size() <= 1);
}

enum class Place : std::uint8_t { Top, InObject, InList };

void print(std::string& out, const Value& value, std::size_t depth, Place place) {
  if (!value.isArray() && !value.isObject()) {
    out += scalarText(value);
    return;
  }
  const std::size_t count = value.items().size() + value.members().size();
  const bool oneLine =
      count == 0 || (place != Place::Top && fitsOneLine(value, place == Place::InList));
  const auto breakLine = [&](std::size_t level) { out.append("\n").append(2 * level, ' '); };
  out += value.isArray() ? '[' : '{';
  for (std::size_t index = 0; index < count; ++index) {
    if (index > 0) {
      out += oneLine ? ", " : ",";
    }
    if (!oneLine) {
      breakLine(depth + 1);
    }
    if (value.isArray()) {
      print(out, value.items()[index], depth + 1, Place::InList);
    } else {
      out.append(scalarText(value.members()[index].key)).append(": ");
      print(out, value.members()[index].value, depth + 1, Place::InObject);
    }
  }
  if (!oneLine) {
    breakLine(depth);
  }
  out += value.isArray() ? ']' : '}';
}

}  // namespace

std::string scalarText(const Value& value) {
  nlohmann::json scalar;
  if (const auto* whole = std::get_if<std::int64_t>(&value.data_)) {
    return std::to_string(*whole);
  }
  if (const auto* large = std::get_if<std::uint64_t>(&value.data_)) {
    scalar = *large;
  } else if (value.isNumber()) {
    scalar = value.number();
  } else if (value.isString()) {
    scalar = value.text();
  } else if (value.isBool()) {
    scalar = value.flag();
  }
  // File names need not be UTF-8, and must not stop a report.
  const std::string text = scalar.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return io::replaceUnprintable(
      text, [](char32_t code) { return fmt::format("\\u{:04x}", static_cast<unsigned>(code)); });
}

std::string format(const Value& value) {
  std::string out;
  print(out, value, 0, Place::Top);
  return out + '\n';
}

std::string formatNested(const Value& value, bool inList) {
  std::string out;
  print(out, value, 0, inList ? Place::InList : Place::InObject);
  return out;
}

std::string oneLine(const Value& value) {
  std::vector<std::string> parts;
  for (const Value& item : value.items()) {
    parts.push_back(oneLine(item));
  }
  for (const Member& member : value.members()) {
    parts.push_back(scalarText(member.key) + ":" + oneLine(member.value));
  }
  if (value.isArray()) {
    return fmt::format("[{}]", fmt::join(parts, ","));
  }
  return value.isObject() ? fmt::format("{{{}}}", fmt::join(parts, ",")) : scalarText(value);
}

}  // namespace rexbox::json
