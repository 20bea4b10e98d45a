#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <optional>

#include "base/json/document.hpp"
#include "base/json/schema.hpp"
#include "base/json/text.hpp"

namespace rexbox::json {
namespace {

struct SyntaxFault {
  std::string message;
  std::string remedy;
  std::string code = "syntax";
  std::size_t offset = 0;
};

/// Names the likely cause of a syntax error whose token starts `rest`.
SyntaxFault explain(std::string_view rest, const std::string& reason) {
  const auto says = [&](const char* words) { return reason.find(words) != std::string::npos; };
  if (says("ill-formed UTF-8")) {
    return {"this text is not UTF-8", "Save the file as UTF-8 or UTF-16."};
  }
  if (says("after backslash") || says("must be followed by 4 hex")) {
    return {"a single backslash in this text starts an escape that JSON does not have",
            R"(Write / or \\ in paths.)"};
  }
  if (says("number overflow")) {
    return {"this number is too large", "Use a smaller number."};
  }
  if (says("invalid string")) {
    return {"this text has no closing quote, or holds a line break or tab",
            "End it with \" on the same line."};
  }
  if (rest.starts_with("'") || rest.starts_with("“") || rest.starts_with("”") ||
      rest.starts_with("„") || rest.starts_with("‘")) {
    return {"JSON needs straight double quotes", "Replace these quotes with \"."};
  }
  if (rest.starts_with("\xC2\xA0")) {
    return {"this is a no-break space, which JSON does not allow", "Retype it as a space."};
  }
  if (rest.starts_with("/*")) {
    return {"this comment never ends", "Close it with */."};
  }
  if (rest.empty()) {
    return {"the file ends too early", "Close every { and [, or restore the missing part."};
  }
  if (says("; expected string literal")) {
    return {"expected a key in double quotes",
            "Write it like \"width\": 17. A decimal "
            "number takes a point, as in 0.6."};
  }
  if (says("; expected ':'")) {
    return {"expected a colon after the key", "Write it like \"width\": 17."};
  }
  if (says("; expected '}'") || says("; expected ']'")) {
    return {fmt::format("expected a comma or {} before this", says("; expected '}'") ? '}' : ']'),
            "Add the missing comma or bracket."};
  }
  if (says("; expected end of input")) {
    return {"there is more after the end of the JSON", "Remove it, or a stray bracket above."};
  }
  return {"expected a value",
          "Write a number such as 0.5, text in double quotes, true, false, null, [...] or {...}."};
}

/// Builds the tree from nlohmann's events, following along in the text to learn each position.
class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  TreeBuilder(std::string_view text, Value& root) : text_(text), root_(root) {}

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(number_integer_t number) override { return add(number); }
  bool number_unsigned(number_unsigned_t number) override { return add(number); }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add(number);
  }
  bool string(string_t& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Object{}); }
  bool start_array(std::size_t /*size*/) override { return add(Array{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    open_.back()->editMembers().push_back({std::move(name), {}, takeToken()});
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    const std::size_t start = std::min(nextToken(), position == 0 ? 0 : position - 1);
    fault = explain(text_.substr(start), error.what());
    fault->offset = start == text_.size() ? cursor_ : start;
    return false;
  }

  std::optional<SyntaxFault> fault;

 private:
  std::size_t nextToken() const {
    return std::min(text_.find_first_not_of(" \t\r\n,:", cursor_), text_.size());
  }

  std::uint32_t takeToken() {
    const std::size_t start = nextToken();
    if (text_[start] == '"') {
      cursor_ = endOfString(text_, start);
    } else if (std::string_view("[]{}").find(text_[start]) != std::string_view::npos) {
      cursor_ = start + 1;
    } else {
      cursor_ = std::min(text_.find_first_not_of("0123456789+-.Eaeflnrstu", start), text_.size());
    }
    return static_cast<std::uint32_t>(start);
  }

  bool add(Value value) {
    value.offset = takeToken();
    Value* slot = &root_;
    if (!open_.empty()) {
      slot = open_.back()->isArray() ? &open_.back()->editItems().emplace_back()
                                     : &open_.back()->editMembers().back().value;
    }
    *slot = std::move(value);
    if (slot->isArray() || slot->isObject()) {
      open_.push_back(slot);
    }
    ++values_;
    if (open_.size() > maxNesting) {
      fault = {fmt::format("nesting is deeper than the limit of {} levels", maxNesting),
               "Flatten the data.", "limit", slot->offset};
    } else if (values_ > maxValues) {
      fault = {fmt::format("there are more than {} values", maxValues), "Make it smaller.", "limit",
               slot->offset};
    }
    return !fault;
  }

  bool close() {
    takeToken();
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  Value& root_;
  std::size_t cursor_ = 0;
  std::size_t values_ = 0;
  std::vector<Value*> open_;
};

Diagnostic tooLarge(const io::Path& path, std::uintmax_t maxBytes) {
  return {Severity::Error, "limit",
          fmt::format("the file is larger than the limit of {} MiB", maxBytes >> 20U),
          "Make it smaller.", io::forDisplay(path)};
}

}  // namespace

std::shared_ptr<Document> parse(std::string bytes, const io::Path& path, Diagnostics& diagnostics,
                                std::uintmax_t maxBytes) {
  if (bytes.size() > maxBytes) {
    diagnostics.push_back(tooLarge(path, maxBytes));
    return nullptr;
  }
  std::optional<std::string> text = toUtf8(bytes);
  if (!text) {
    diagnostics.push_back({Severity::Error, "syntax", "this UTF-16 text is damaged",
                           "Save the file as UTF-8.", io::forDisplay(path)});
    return nullptr;
  }
  auto document = std::make_shared<Document>();
  const std::string strict = blankExtensions(*text);
  document->path = path;
  document->bytes = std::move(bytes);
  document->setText(std::move(*text));

  TreeBuilder builder(strict, document->root);
  if (strict.find_first_not_of(" \t\r\n") == std::string::npos) {
    builder.fault = {"the file is empty", "Put a JSON object in it, at least {}."};
  } else if (document->bytes.find('\0') < 2) {
    builder.fault = {"the file is not text, or is UTF-16 without a byte order mark",
                     "Save the file as UTF-8."};
  } else {
    nlohmann::json::sax_parse(strict, &builder);
  }
  if (const auto& fault = builder.fault) {
    document->root = {};
    diagnostics.push_back(document->at(static_cast<std::uint32_t>(fault->offset), Severity::Error,
                                       fault->code, fault->message, fault->remedy));
    return nullptr;
  }
  return document;
}

std::shared_ptr<Document> parseRead(io::Result<std::string> bytes, const io::Path& path,
                                    Diagnostics& diagnostics, std::uintmax_t maxBytes) {
  if (bytes) {
    return parse(std::move(*bytes), path, diagnostics, maxBytes);
  }
  const auto& [message, cause, details] = bytes.error();
  if (cause == io::Cause::TooLarge) {
    diagnostics.push_back(tooLarge(path, maxBytes));
  } else if (cause == io::Cause::Outside) {
    diagnostics.push_back({Severity::Error, "path-outside-pack", message,
                           "Replace the link with a copy of the file.", io::forDisplay(path)});
  } else {
    diagnostics.push_back({Severity::Error, "unreadable-file", message,
                           details.empty() ? "Check the path and its permissions." : details,
                           io::forDisplay(path)});
  }
  return nullptr;
}

std::shared_ptr<Document> read(const io::Path& path, Diagnostics& diagnostics,
                               std::uintmax_t maxBytes) {
  return parseRead(io::readFile(path, maxBytes), path, diagnostics, maxBytes);
}

Value valueOfText(const std::string& text) {
  Diagnostics faults;
  const auto document = parse(text, {}, faults);
  if (document) {
    check(*document, {}, faults);
  }
  return document && faults.empty() ? document->root : text;
}

}  // namespace rexbox::json
