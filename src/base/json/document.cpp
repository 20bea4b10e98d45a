#include "base/json/document.hpp"

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::json {
namespace {

constexpr std::uint32_t checkpointBytes = 256;

bool startsCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
}

int charactersIn(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, startsCharacter));
}

std::string escapedForPointer(const std::string& key) {
  return io::replaceAll(io::replaceAll(key, "~", "~0"), "/", "~1");
}

std::string pointerTo(const Value& value, std::uint32_t offset) {
  const Array& items = value.items();
  const auto item = std::ranges::upper_bound(items, offset, {}, &Value::offset);
  if (item != items.begin()) {
    return "/" + std::to_string(item - items.begin() - 1) + pointerTo(*(item - 1), offset);
  }
  const Object& members = value.members();
  const auto member = std::ranges::upper_bound(members, offset, {}, &Member::keyOffset);
  if (member != members.begin()) {
    return "/" + escapedForPointer((member - 1)->key) + pointerTo((member - 1)->value, offset);
  }
  return {};
}

/// A minified file is one huge line, so only the part around the place is shown.
void addExcerpt(Diagnostic& diagnostic, std::string_view text, std::size_t lineStart,
                std::size_t offset) {
  constexpr std::size_t reach = 80;
  constexpr std::size_t reachToEndCharacter = 90;
  std::size_t from = offset - std::min(offset - lineStart, reach);
  while (from < offset && !startsCharacter(text[from])) {
    ++from;
  }
  std::size_t to = offset;
  const auto lineGoesOn = [&] { return to < text.size() && text[to] != '\n' && text[to] != '\r'; };
  while (lineGoesOn() && (to < offset + reach ||
                          (!startsCharacter(text[to]) && to < offset + reachToEndCharacter))) {
    ++to;
  }
  const std::string lead = from > lineStart ? "..." : "";
  diagnostic.excerpt =
      lead + io::printable(text.substr(from, to - from)) + (lineGoesOn() ? "..." : "");
  diagnostic.caret = static_cast<int>(lead.size()) + charactersIn(text.substr(from, offset - from));
}

}  // namespace

void Document::setText(std::string utf8) {
  text_ = std::move(utf8);
  lineStarts_ = {0};
  checkpoints_.clear();
  int characters = 0;
  for (std::uint32_t index = 0; index <= text_.size(); ++index) {
    if (index % checkpointBytes == 0) {
      checkpoints_.push_back(characters);
    }
    const char letter = text_[index];
    characters += startsCharacter(letter) ? 1 : 0;
    if (letter == '\n' || (letter == '\r' && text_[index + 1] != '\n')) {
      lineStarts_.push_back(index + 1);
    }
  }
}

int Document::charactersBefore(std::uint32_t offset) const {
  const std::uint32_t rest = offset % checkpointBytes;
  return checkpoints_[offset / checkpointBytes] +
         charactersIn(std::string_view(text_).substr(offset - rest, rest));
}

Diagnostic Document::at(std::uint32_t offset, Severity severity, std::string code,
                        std::string message, std::string remedy) const {
  Diagnostic diagnostic{severity, std::move(code), std::move(message), std::move(remedy),
                        io::forDisplay(path)};
  if (lineStarts_.empty()) {
    return diagnostic;
  }
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  const auto line = std::upper_bound(lineStarts_.begin(), lineStarts_.end(), offset) - 1;
  diagnostic.line = static_cast<int>(line - lineStarts_.begin()) + 1;
  diagnostic.column = charactersBefore(offset) - charactersBefore(*line) + 1;
  diagnostic.pointer = pointerTo(root, offset);
  addExcerpt(diagnostic, text_, *line, offset);
  return diagnostic;
}

}  // namespace rexbox::json
