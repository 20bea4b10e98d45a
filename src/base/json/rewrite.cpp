#include <algorithm>
#include <utility>

#include "base/json/document.hpp"
#include "base/json/pairing.hpp"
#include "base/json/text.hpp"

namespace rexbox::json {
namespace {

constexpr const char* lineBreaks = "\r\n";

std::size_t childCount(const Value& value) {
  return value.items().size() + value.members().size();
}

const Value& childAt(const Value& value, std::size_t index) {
  return value.isArray() ? value.items()[index] : value.members()[index].value;
}

std::vector<std::string_view> commentsIn(std::string_view text) {
  std::vector<std::string_view> comments;
  for (std::size_t at = 0; at < text.size();) {
    if (const std::size_t end = endOfComment(text, at); end > at) {
      comments.push_back(text.substr(at, end - at));
      at = end;
    } else {
      at = text[at] == '"' ? endOfString(text, at) : at + 1;
    }
  }
  return comments;
}

Pairing pairChildren(const Value& old, const Value& wanted) {
  Pairing pairing(childCount(old), childCount(wanted));
  const auto match = [&](auto keyOf) {
    pairing.matchKeys([&](std::size_t index) { return keyOf(old, index); },
                      [&](std::size_t index) { return keyOf(wanted, index); });
  };
  if (old.isObject()) {
    match([](const Value& object, std::size_t index) { return "." + object.members()[index].key; });
    return pairing;
  }
  // An item that was built on a copy of the old one still has its offset.
  match([](const Value& list, std::size_t index) {
    return std::to_string(list.items()[index].offset);
  });
  match(
      [](const Value& list, std::size_t index) { return formatNested(list.items()[index], true); });
  pairing.matchPlaces();
  return pairing;
}

/// The text of an item or member, in the order of these fields, around its value and its comma.
struct Slot {
  /// The space and the comments above the item.
  std::string_view lead;
  /// A member's key and colon.
  std::string_view key;
  std::string_view beforeComma;
  /// The comments on the rest of its line.
  std::string_view trail;
  std::string_view whole;
};

/// The text between a pair of brackets.
struct Contents {
  /// The comments on the opening bracket's line.
  std::string_view head;
  std::vector<Slot> slots;
  std::string_view tail;
  bool trailingComma = false;
};

class Rewriter {
 public:
  explicit Rewriter(const Document& document) : text_(document.text()), root_(document.root) {
    if (const std::size_t at = text_.find_first_of(lineBreaks); at != std::string_view::npos) {
      newline_ = text_.substr(at, text_.substr(at, 2) == "\r\n" ? 2 : 1);
    }
    if (!root_.members().empty() && !indentAt(root_.members().front().keyOffset).empty()) {
      indentStep_ = indentAt(root_.members().front().keyOffset);
    }
  }

  std::string run(const Value& wanted) {
    append(text_.substr(0, root_.offset));
    write(root_, wanted, false);
    append(text_.substr(endOf(root_)));
    return std::move(out_);
  }

 private:
  std::string_view between(std::size_t from, std::size_t to) const {
    return text_.substr(from, to - from);
  }

  /// The first offset from `at` that is neither one of `blanks` nor in a comment.
  std::size_t skip(std::size_t at, const char* blanks) const {
    while (true) {
      at = std::min(text_.find_first_not_of(blanks, at), text_.size());
      const std::size_t end = endOfComment(text_, at);
      if (end == at) {
        return at;
      }
      at = end;
    }
  }

  std::size_t endOf(const Value& value) const {
    if (value.isString()) {
      return endOfString(text_, value.offset);
    }
    if (!value.isArray() && !value.isObject()) {
      return std::min(text_.find_first_of(" \t\r\n,]}/", value.offset), text_.size());
    }
    const std::size_t count = childCount(value);
    return skip(count == 0 ? value.offset + 1 : endOf(childAt(value, count - 1)), " \t\r\n,") + 1;
  }

  /// What follows `at` on its line, if that is nothing but comments.
  std::string_view commentsAfter(std::size_t at) const {
    const std::size_t end = skip(at, " \t");
    const bool endsLine = text_.substr(end, 1).find_first_of(lineBreaks) == 0;
    return between(at, endsLine ? end : at);
  }

  /// The indentation of a line, if `at` is near its start. Looking further would be quadratic.
  std::string_view indentAt(std::size_t at) const {
    constexpr std::size_t maxLookBack = 400;
    const std::size_t from = at - std::min(at, maxLookBack);
    const std::size_t found = between(from, at).find_last_of(lineBreaks);
    const std::size_t start = from + found + 1;
    return found == std::string_view::npos ? ""
                                           : between(start, text_.find_first_not_of(" \t", start));
  }

  Contents contentsOf(const Value& container) const {
    Contents contents{commentsAfter(container.offset + 1)};
    std::size_t at = container.offset + 1 + contents.head.size();
    for (std::size_t index = 0; index < childCount(container); ++index) {
      const Value& child = childAt(container, index);
      const std::size_t start =
          container.isArray() ? child.offset : container.members()[index].keyOffset;
      const std::size_t end = endOf(child);
      const std::size_t next = skip(end, " \t\r\n");
      contents.trailingComma = text_[next] == ',';
      const std::size_t after = contents.trailingComma ? next + 1 : end;
      const std::string_view trail = commentsAfter(after);
      contents.slots.push_back({between(at, start), between(start, child.offset),
                                between(end, contents.trailingComma ? next : end), trail,
                                between(at, after + trail.size())});
      at = after + trail.size();
    }
    contents.tail = between(at, endOf(container) - 1);
    return contents;
  }

  /// The value as Rexbox lays it out, with this file's indentation.
  std::string formatted(const Value& value, std::string_view indent, bool inList,
                        bool atTop) const {
    const std::string plain = atTop ? format(value) : formatNested(value, inList) + '\n';
    std::string result;
    for (std::size_t at = 0; at < plain.size(); at = plain.find('\n', at) + 1) {
      if (at > 0) {
        result.append(newline_).append(indent);
      }
      for (; plain[at] == ' '; at += 2) {
        result += indentStep_;
      }
      result.append(plain, at, plain.find('\n', at) - at);
    }
    return result;
  }

  /// Appends text, on a new line if the output ends in a `//` comment.
  void append(std::string_view text) {
    if (text.empty()) {
      return;
    }
    if (inComment_ && text.find_first_of(lineBreaks) != 0) {
      out_ += newline_;
    }
    inComment_ = false;
    out_ += text;
  }

  /// Appends text that ran to the end of its line, and so may end in a `//` comment.
  void appendComments(std::string_view text) {
    append(text);
    const std::vector<std::string_view> comments = commentsIn(text);
    inComment_ = inComment_ || (!comments.empty() && comments.back().starts_with("//"));
  }

  void write(const Value& old, const Value& wanted, bool inList) {
    const std::string_view text = between(old.offset, endOf(old));
    if (old == wanted) {
      append(text);
      return;
    }
    const std::string_view indent = indentAt(old.offset);
    if ((old.isArray() && wanted.isArray()) || (old.isObject() && wanted.isObject())) {
      const Pairing pairing = pairChildren(old, wanted);
      // What Rexbox laid out itself is laid out afresh as it grows or shrinks.
      if (pairing.keepsShape() || text != formatted(old, indent, inList, &old == &root_)) {
        writeChildren(old, wanted, pairing);
        return;
      }
    }
    for (const std::string_view comment : commentsIn(text)) {
      appendComments(comment);
      append(inComment_ ? std::string(newline_).append(indent).append(indentStep_) : " ");
    }
    append(formatted(wanted, indent, inList, &old == &root_));
  }

  /// The space that the container puts before a first or a later child.
  std::string usualLead(const Value& container, const Contents& contents, bool first) const {
    const std::vector<Slot>& slots = contents.slots;
    if (slots.empty()) {
      return std::string(newline_).append(indentAt(container.offset)).append(indentStep_);
    }
    const std::string_view model = (first ? slots.front() : slots.back()).lead;
    const std::size_t line = model.find_last_of(lineBreaks) + 1;
    const std::string space(model.substr(line, model.find_first_not_of(" \t", line) - line));
    if (line > 0) {
      return std::string(newline_) + space;
    }
    return !first && slots.size() == 1 ? " " : space;
  }

  void writeChildren(const Value& old, const Value& wanted, const Pairing& pairing) {
    const Contents contents = contentsOf(old);
    const std::string firstLead = usualLead(old, contents, true);
    const std::string laterLead = usualLead(old, contents, false);
    const auto keepCommentsOfRemoved = [&](std::size_t from) {
      for (; from < contents.slots.size() && pairing.newOf(from) == Pairing::none; ++from) {
        for (const std::string_view comment : commentsIn(contents.slots[from].whole)) {
          append(laterLead);
          appendComments(comment);
        }
      }
    };
    append(text_.substr(old.offset, 1));
    appendComments(contents.head);
    keepCommentsOfRemoved(0);
    for (std::size_t index = 0; index < childCount(wanted); ++index) {
      const std::string& usual = index == 0 ? firstLead : laterLead;
      const char* comma = index + 1 < childCount(wanted) || contents.trailingComma ? "," : "";
      const int before = pairing.oldOf(index);
      if (before == Pairing::none) {
        const std::size_t line = usual.find_last_of(lineBreaks) + 1;
        const std::string_view indent =
            line > 0 ? std::string_view(usual).substr(line) : indentAt(old.offset);
        const std::string key =
            old.isObject() ? scalarText(wanted.members()[index].key) + ": " : "";
        append(usual + key + formatted(childAt(wanted, index), indent, old.isArray(), false) +
               comma);
        continue;
      }
      const Slot& slot = contents.slots[before];
      const bool keepsLead =
          (before == 0) == (index == 0) || slot.lead.find('/') != std::string_view::npos;
      append(keepsLead ? slot.lead : usual);
      append(slot.key);
      write(childAt(old, before), childAt(wanted, index), old.isArray());
      append(slot.beforeComma);
      append(comma);
      appendComments(slot.trail);
      keepCommentsOfRemoved(before + 1);
    }
    append(contents.tail);
    append(old.isArray() ? "]" : "}");
  }

  std::string_view text_;
  const Value& root_;
  std::string_view newline_ = "\n";
  std::string_view indentStep_ = "  ";
  std::string out_;
  bool inComment_ = false;
};

}  // namespace

std::string rewrite(const Document& document, const Value& wanted) {
  return wanted == document.root ? document.bytes
                                 : encodedLike(Rewriter(document).run(wanted), document.bytes);
}

}  // namespace rexbox::json
