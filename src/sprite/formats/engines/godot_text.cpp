#include <fmt/core.h>

#include <cctype>
#include <cstdlib>

#include "sprite/formats/engines/engines.hpp"

// No packaged library reads Godot's text resources.
namespace rexbox::sprite {
namespace {

class GodotParser {
 public:
  explicit GodotParser(std::string_view text) : text_(text) {}

  json::Array sections() {
    json::Array all;
    while (skipSpace(), at_ < text_.size() && fault.empty()) {
      if (take('[')) {
        all.push_back(heading());
      } else if (all.empty()) {
        refuse("a section in square brackets");
      } else {
        all.back().editMembers().push_back(assignment());
      }
    }
    return all;
  }

  /// What was expected where the text broke off, or nothing.
  std::string fault;
  std::uint32_t faultOffset = 0;

 private:
  std::uint32_t offset() const { return static_cast<std::uint32_t>(at_); }
  char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  void refuse(const std::string& expected) {
    if (fault.empty()) {
      fault = expected;
      faultOffset = offset();
    }
    at_ = text_.size();
  }

  void skipSpace() {
    while (next() == ';' || std::isspace(static_cast<unsigned char>(next())) != 0) {
      at_ = next() == ';' ? std::min(text_.find('\n', at_), text_.size()) : at_ + 1;
    }
  }

  bool take(char sign) {
    skipSpace();
    const bool isThere = at_ < text_.size() && next() == sign;
    at_ += isThere ? 1 : 0;
    return isThere;
  }

  /// Takes the closing sign of a list if it comes next, and a comma before it.
  bool closes(char sign) {
    take(',');
    if (skipSpace(), at_ >= text_.size()) {
      refuse(fmt::format("`{}`", sign));
    }
    return !fault.empty() || take(sign);
  }

  std::string wordUpTo(std::string_view stops) {
    skipSpace();
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_of(stops, at_), text_.size());
    if (at_ == start) {
      refuse("a name or a value");
    }
    return std::string(text_.substr(start, at_ - start));
  }

  /// After the opening quote.
  std::string quoted() {
    std::string text;
    for (; at_ < text_.size() && next() != '"'; ++at_) {
      at_ += next() == '\\' ? 1 : 0;
      text += next();
    }
    if (!take('"')) {
      refuse("a closing quote");
    }
    return text;
  }

  json::Member assignment() {
    const std::string key = take('"') ? quoted() : wordUpTo(" \t\r\n=");
    if (!take('=')) {
      refuse("`=`");
    }
    return {key, value(0)};
  }

  json::Value heading() {
    const std::uint32_t start = offset() - 1;
    json::Value section = json::object({{"#tag", wordUpTo(" \t\r\n]")}});
    json::Object fields;
    while (!closes(']')) {
      fields.push_back(assignment());
    }
    section.set("#head", std::move(fields));
    section.offset = start;
    return section;
  }

  json::Array itemsUpTo(char sign, std::size_t depth) {
    json::Array items;
    while (!closes(sign)) {
      items.push_back(value(depth + 1));
      // An inline object has "name": value among its arguments.
      take(':');
    }
    return items;
  }

  json::Value dictionary(std::size_t depth) {
    json::Array keysAndValues = itemsUpTo('}', depth);
    json::Object members;
    for (std::size_t at = 0; at + 1 < keysAndValues.size(); at += 2) {
      members.push_back({keysAndValues[at].text(), std::move(keysAndValues[at + 1])});
    }
    return members;
  }

  json::Value wordOrCall(std::size_t depth) {
    const std::string word = wordUpTo(" \t\r\n,:()[]{}\"=");
    // The brackets of Array[int]([1]) hold only its type.
    if ((word == "Array" || word == "Dictionary") && take('[')) {
      itemsUpTo(']', depth);
    }
    if (next() == '(' && take('(')) {
      json::Value call = json::object({{"#call", word}});
      call.set("#arguments", itemsUpTo(')', depth));
      return call;
    }
    if (word == "true" || word == "false" || word == "null") {
      return word == "null" ? json::Value() : json::Value(word == "true");
    }
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    return *end == 0 && std::abs(number) < 1e15 ? json::plainNumber(number) : json::Value(word);
  }

  json::Value value(std::size_t depth) {
    constexpr std::size_t maxValues = 4'000'000;
    if (depth > json::maxNesting || ++values_ > maxValues) {
      refuse("fewer values, or fewer within one another");
      return {};
    }
    // These mark the text that follows as a name or a path.
    static_cast<void>(take('&') || take('^') || take('@'));
    const std::uint32_t start = offset();
    json::Value found;
    if (take('"')) {
      found = quoted();
    } else if (take('[')) {
      found = itemsUpTo(']', depth);
    } else if (take('{')) {
      found = dictionary(depth);
    } else {
      found = wordOrCall(depth);
    }
    found.offset = start;
    return found;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

io::Result<DocumentPtr> parseGodotText(const std::string& bytes, const io::Path& file) {
  const io::Result<std::shared_ptr<json::Document>> document = textDocumentOf(bytes, file);
  if (!document) {
    return document.error();
  }
  GodotParser parser((*document)->text());
  (*document)->root = parser.sections();
  if (!parser.fault.empty()) {
    return errorAt(**document, parser.faultOffset,
                   fmt::format("the Godot file is broken: expected {}", parser.fault),
                   "Save it again in Godot, or correct it here.");
  }
  return DocumentPtr(*document);
}

}  // namespace rexbox::sprite
