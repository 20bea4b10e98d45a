#include "editor/character/model/frame_marks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/character/model/character_edits.hpp"

namespace rexbox::editor {
namespace {

/// The position of the first such character that is in no quotes or brackets, or the text's end.
std::size_t findOutside(std::string_view text, char wanted) {
  int depth = 0;
  bool isQuoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char each = text[at];
    if (isQuoted && each == '\\') {
      ++at;
    } else if (each == '"') {
      isQuoted = !isQuoted;
    } else if (!isQuoted && (each == '[' || each == '{')) {
      ++depth;
    } else if (!isQuoted && (each == ']' || each == '}')) {
      --depth;
    } else if (!isQuoted && depth <= 0 && each == wanted) {
      return at;
    }
  }
  return text.size();
}

std::string withoutSpaces(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) {
    return {};
  }
  return std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

bool needsQuotes(const std::string& text) {
  return text.find_first_of(",=\"[]{}") != std::string::npos || withoutSpaces(text) != text;
}

std::string nameToEdit(const std::string& name) {
  return needsQuotes(name) ? json::oneLine(name) : name;
}

std::string nameIn(std::string_view text) {
  const std::string name = withoutSpaces(text);
  return sprite::usableName(name.starts_with('"') ? json::valueOfText(name).text() : name, "");
}

sprite::Frame parseMarks(std::string_view text) {
  sprite::Frame marks;
  while (!text.empty()) {
    const std::string_view item = text.substr(0, findOutside(text, ','));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    const std::size_t equals = findOutside(item, '=');
    const std::string name = nameIn(item.substr(0, equals));
    if (name.empty()) {
      continue;
    }
    if (equals < item.size()) {
      setKey(marks.data, name, json::valueOfText(withoutSpaces(item.substr(equals + 1))));
    } else if (marks.events.size() < sprite::maxEvents) {
      marks.events.push_back(name);
    }
  }
  return marks;
}

sprite::Frame selectedMarks(const Draft& draft) {
  const Selection& selection = draft.selection;
  if (!selection.hasRange()) {
    return shownFrame(draft);
  }
  sprite::Frame common{.data = shownFrame(draft).data};
  for (int at = selection.firstFrame(); at <= selection.lastFrame(); ++at) {
    std::erase_if(common.data.editMembers(), [&](const json::Member& member) {
      return std::ranges::count(shownAnimation(draft).frames()[at].data.members(), member) == 0;
    });
  }
  return common;
}

}  // namespace

std::string selectedMarksText(const Draft& draft) {
  return marksText(selectedMarks(draft));
}

std::string marksText(const sprite::Frame& frame) {
  std::vector<std::string> items(frame.events.size());
  std::ranges::transform(frame.events, items.begin(), nameToEdit);
  for (const auto& [key, value, offset] : frame.data.members()) {
    const bool isQuoted = value.isString() && needsQuotes(value.text());
    items.push_back(nameToEdit(key) + "=" + (isQuoted ? json::oneLine(value) : textToEdit(value)));
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

void setMarks(Draft& draft, const std::string& text) {
  const sprite::Frame marks = parseMarks(text);
  const json::Value before = selectedMarks(draft).data;
  std::vector<sprite::Frame>& frames = editShownAnimation(draft).sprite.frames;
  for (int at = draft.selection.firstFrame(); at <= draft.selection.lastFrame(); ++at) {
    for (const json::Member& old : before.members()) {
      if (!marks.data.mentions(old.key)) {
        removeKey(frames[at].data, old.key);
      }
    }
    for (const json::Member& member : marks.data.members()) {
      setKey(frames[at].data, member.key, member.value);
    }
  }
  std::vector<std::string>& events = frames[draft.selection.firstFrame()].events;
  if (!draft.selection.hasRange()) {
    events.clear();
  }
  events.insert(events.end(), marks.events.begin(), marks.events.end());
  events.resize(std::min(events.size(), sprite::maxEvents));
}

}  // namespace rexbox::editor
