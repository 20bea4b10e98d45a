#include <fmt/format.h>

#include "sprite/formats/formats.hpp"

#ifndef REXBOX_MORE_FORMATS

namespace rexbox::sprite {

io::Result<DocumentPtr> parseXml(const std::string& /*bytes*/, const io::Path& file) {
  return io::Error{file.string() + ": this Rexbox was built without XML. Export the file as JSON."};
}

}  // namespace rexbox::sprite

#else

#include <pugixml.hpp>

namespace rexbox::sprite {
namespace {

json::Value valueOf(pugi::xml_node element, std::size_t depth) {
  const auto offset =
      static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 1) - 1);
  json::Array children;
  for (const pugi::xml_node child : element.children()) {
    // No format that we read has anything of ours deeper than this.
    if (child.type() == pugi::node_element && depth < json::maxNesting) {
      children.push_back(valueOf(child, depth + 1));
    }
  }
  json::Object members{{"#tag", element.name()}, {"#text", element.text().get()}};
  members.push_back({"#children", std::move(children)});
  for (const pugi::xml_attribute attribute : element.attributes()) {
    members.push_back({attribute.name(), attribute.value()});
    members.back().value.offset = offset;
  }
  json::Value value(std::move(members));
  value.offset = offset;
  return value;
}

}  // namespace

io::Result<DocumentPtr> parseXml(const std::string& bytes, const io::Path& file) {
  constexpr std::ptrdiff_t maxElements = 500'000;
  if (bytes.size() > json::maxFileBytes || std::ranges::count(bytes, '<') > maxElements) {
    return io::Error{fmt::format("{}: it is over the limit of {} MiB and {} elements. Split it.",
                                 file.string(), json::maxFileBytes >> 20U, maxElements)};
  }
  const auto document = std::make_shared<json::Document>();
  document->path = file;
  document->bytes = bytes;
  pugi::xml_document xml;
  const pugi::xml_parse_result result = xml.load_buffer(bytes.data(), bytes.size());
  // In another encoding its offsets are not the file's, so no place is given.
  if (result.encoding == pugi::encoding_utf8) {
    document->setText(bytes);
  }
  if (!result) {
    return errorAt(*document, static_cast<std::uint32_t>(result.offset),
                   fmt::format("the XML is broken ({})", result.description()),
                   "Export the file again, or correct it here.");
  }
  document->root = valueOf(xml.document_element(), 0);
  if (const std::string& tag = document->root["#tag"].text();
      tag == "tileset" || tag == "map" || tag == "template") {
    document->root = tiledFromXml(document->root);
  }
  return DocumentPtr(document);
}

}  // namespace rexbox::sprite

#endif
