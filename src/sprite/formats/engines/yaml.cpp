#include <fmt/core.h>

#include "sprite/formats/engines/engines.hpp"

#ifndef REXBOX_MORE_FORMATS

namespace rexbox::sprite {

io::Result<DocumentPtr> parseYaml(const std::string& /*bytes*/, const io::Path& file) {
  return io::Error{file.string() + ": this Rexbox was built without YAML. Import the images."};
}

}  // namespace rexbox::sprite

#else

#include <yaml.h>

namespace rexbox::sprite {
namespace {

/// Builds a tree from libyaml's events. Aliases are not followed, so a file cannot multiply itself.
class YamlReader : io::NonCopyable {
 public:
  explicit YamlReader(const std::string& text) {
    if (yaml_parser_initialize(&parser_) == 0) {
      throw std::bad_alloc();
    }
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
  }
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  json::Value firstDocument() {
    while (advance() &&
           (event_.type == YAML_STREAM_START_EVENT || event_.type == YAML_DOCUMENT_START_EVENT)) {
    }
    return node(0);
  }

  std::string fault;
  std::uint32_t faultOffset = 0;

 private:
  bool advance() {
    yaml_event_delete(&event_);
    if (fault.empty() && yaml_parser_parse(&parser_, &event_) == 0) {
      fault = parser_.problem != nullptr ? parser_.problem : "out of memory";
      faultOffset = static_cast<std::uint32_t>(parser_.problem_mark.index);
    }
    return fault.empty();
  }

  /// The node that starts with the present event.
  json::Value node(std::size_t depth) {
    const auto offset = static_cast<std::uint32_t>(event_.start_mark.index);
    json::Value value;
    if (depth > json::maxNesting) {
      fault = "it is nested too deeply";
      faultOffset = offset;
    } else if (event_.type == YAML_SCALAR_EVENT) {
      value = std::string_view(reinterpret_cast<const char*>(event_.data.scalar.value),
                               event_.data.scalar.length);
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      json::Array& items = value.editItems();
      while (advance() && event_.type != YAML_SEQUENCE_END_EVENT) {
        items.push_back(node(depth + 1));
      }
    } else if (event_.type == YAML_MAPPING_START_EVENT) {
      json::Object& members = value.editMembers();
      while (advance() && event_.type != YAML_MAPPING_END_EVENT) {
        std::string key = node(depth + 1).text();
        advance();
        members.push_back({std::move(key), node(depth + 1)});
      }
    }
    value.offset = offset;
    return value;
  }

  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

}  // namespace

io::Result<DocumentPtr> parseYaml(const std::string& bytes, const io::Path& file) {
  const io::Result<std::shared_ptr<json::Document> > document = textDocumentOf(bytes, file);
  if (!document) {
    return document.error();
  }
  YamlReader reader((*document)->text());
  (*document)->root = reader.firstDocument();
  if (!reader.fault.empty()) {
    return errorAt(**document, reader.faultOffset,
                   fmt::format("the YAML is broken ({})", reader.fault),
                   "Save it again in Unity, with Asset Serialization set to Force Text.");
  }
  return DocumentPtr(*document);
}

}  // namespace rexbox::sprite

#endif
