#include <bit>
#include <cmath>

#include "sprite/formats/aseprite/document.hpp"

namespace rexbox::sprite {
namespace {

enum class PropertyType : std::uint8_t {
  Unknown,
  Bool,
  Int8,
  UInt8,
  Int16,
  UInt16,
  Int32,
  UInt32,
  Int64,
  UInt64,
  Fixed,
  Float,
  Double,
  String,
  PointValue,
  SizeValue,
  RectValue,
  List,
  Nested,
  Uuid
};

std::uint64_t take64(io::ByteReader& data) {
  const std::uint64_t low = data.number(4);
  return low | (std::uint64_t{data.number(4)} << 32U);
}

json::Value takeNumbers(io::ByteReader& data, std::initializer_list<const char*> keys) {
  json::Value object;
  for (const char* key : keys) {
    object.set(key, static_cast<std::int32_t>(data.number(4)));
  }
  return object;
}

json::Value finite(double number) {
  return std::isfinite(number) ? json::plainNumber(number) : json::Value();
}

json::Value takeProperty(io::ByteReader& data, int type, int depth);

/// The items of a list, or the members of an object.
json::Value takeProperties(io::ByteReader& data, bool isList, int depth) {
  constexpr std::uint32_t maxProperties = 4096;
  json::Value all = isList ? json::Value(json::Array{}) : json::Object{};
  std::uint32_t left = std::min(data.number(4), maxProperties);
  const int commonType = isList ? data.word() : 0;
  for (; left > 0 && !data.overran(); --left) {
    const std::string key = isList ? "" : takeAsepriteString(data);
    json::Value value = takeProperty(data, commonType != 0 ? commonType : data.word(), depth + 1);
    if (isList) {
      all.editItems().push_back(std::move(value));
    } else {
      all.set(key, std::move(value));
    }
  }
  return all;
}

json::Value takeProperty(io::ByteReader& data, int type, int depth) {
  constexpr int maxDepth = 32;
  using enum PropertyType;
  const auto known =
      static_cast<PropertyType>(depth < maxDepth && type <= static_cast<int>(Uuid) ? type : 0);
  switch (known) {
    case Bool:
      return data.byte() != 0;
    case Int8:
      return int{static_cast<std::int8_t>(data.byte())};
    case UInt8:
      return int{data.byte()};
    case Int16:
      return int{static_cast<std::int16_t>(data.word())};
    case UInt16:
      return data.word();
    case Int32:
      return static_cast<std::int32_t>(data.number(4));
    case UInt32:
      return data.number(4);
    case Int64:
      return static_cast<std::int64_t>(take64(data));
    case UInt64:
      return take64(data);
    case Fixed:
      return finite(static_cast<std::int32_t>(data.number(4)) / 65'536.0);
    case Float:
      return finite(std::bit_cast<float>(data.number(4)));
    case Double:
      return finite(std::bit_cast<double>(take64(data)));
    case String:
      return takeAsepriteString(data);
    case PointValue:
      return takeNumbers(data, {"x", "y"});
    case SizeValue:
      return takeNumbers(data, {"width", "height"});
    case RectValue:
      return takeNumbers(data, {"x", "y", "width", "height"});
    case List:
    case Nested:
      return takeProperties(data, known == List, depth);
    case Uuid:
      data.take(16);
      return {};
    default:
      // Its length is unknown, so nothing after it can be read.
      data.take(data.rest().size() + 1);
      return {};
  }
}

}  // namespace

std::string takeAsepriteString(io::ByteReader& data) {
  return std::string(data.take(data.word()));
}

json::Value takeAsepriteUserData(io::ByteReader& data) {
  constexpr unsigned hasText = 1;
  constexpr unsigned hasColor = 2;
  constexpr unsigned hasProperties = 4;
  const std::uint32_t flags = data.number(4);
  json::Value all =
      json::object({{"data", (flags & hasText) != 0 ? takeAsepriteString(data) : ""}});
  data.take((flags & hasColor) != 0 ? 4 : 0);
  if ((flags & hasProperties) == 0) {
    return all;
  }
  // Properties of a kind that is not known yet must not make the file count as damaged.
  io::ByteReader maps(data.rest());
  maps.take(4);
  for (std::uint32_t left = maps.number(4); left > 0 && !maps.overran(); --left) {
    // The other keys are those of extensions.
    const bool isUsers = maps.number(4) == 0;
    json::Value properties = takeProperties(maps, false, 0);
    if (isUsers && !maps.overran()) {
      all.set("properties", std::move(properties));
    }
  }
  return all;
}

}  // namespace rexbox::sprite
