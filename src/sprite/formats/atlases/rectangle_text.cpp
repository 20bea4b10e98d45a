// Rectangles that are listed in plain text, as "walk1 = 0 0 72 97" or "0,0,28,44;28,0,28,44".

#include "base/json/text.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/reader.hpp"

namespace rexbox::sprite {
namespace {

struct TextLine {
  /// The last before its numbers.
  std::string word;
  std::vector<double> numbers;
};

TextLine fieldsOf(std::string_view text) {
  constexpr std::string_view separators = " \t\r,;=:";
  TextLine line;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    const std::string field(text.substr(start, end - start));
    if (const std::optional<double> number = numberIn(field)) {
      line.numbers.push_back(*number);
    } else if (line.numbers.empty()) {
      line.word = field;
    }
    start = text.find_first_not_of(separators, end);
  }
  return line;
}

json::Value rectangleAt(const std::vector<double>& numbers, std::size_t first) {
  return json::object({{"x", numbers[first]},
                       {"y", numbers[first + 1]},
                       {"w", numbers[first + 2]},
                       {"h", numbers[first + 3]}});
}

/// Null unless the line is some rectangles, or a name with one rectangle. That may be followed by a
/// count of frames and a speed.
json::Value entryOf(const TextLine& line) {
  const std::size_t count = line.numbers.size();
  if (!line.word.empty() && count >= 4 && count <= 6) {
    json::Value named = rectangleAt(line.numbers, 0);
    named.set("name", line.word);
    named.set("frames", count > 4 ? line.numbers[4] : 1);
    return named;
  }
  if (count == 0 || count % 4 != 0) {
    return {};
  }
  json::Array frames;
  for (std::size_t first = 0; first < count; first += 4) {
    frames.push_back(rectangleAt(line.numbers, first));
  }
  return json::object({{"name", line.word}, {"frames", std::move(frames)}});
}

}  // namespace

json::Value rectanglesInText(std::string_view bytes) {
  const std::string text =
      bytes.size() > maxBytesOfListInText ? "" : json::toUtf8(bytes).value_or("");
  json::Array entries;
  std::size_t otherLines = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const TextLine line = fieldsOf(std::string_view(text).substr(start, end - start));
    if (text[start] == '#' || (line.word.empty() && line.numbers.empty())) {
      continue;
    }
    json::Value entry = entryOf(line);
    if (entry.isNull()) {
      // Such a line may name the sheet.
      entry = json::object({{"image", line.word}});
      ++otherLines;
    }
    entries.push_back(std::move(entry));
  }
  const bool isList = entries.size() >= 2 + otherLines && 4 * otherLines <= entries.size();
  return isList ? json::Value(std::move(entries)) : json::Value();
}

}  // namespace rexbox::sprite
