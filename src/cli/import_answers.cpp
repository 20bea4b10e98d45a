#include <fmt/core.h>

#include <charconv>

#include "cli/import_call.hpp"
#include "sprite/update/match_art.hpp"

namespace rexbox::cli {
namespace {

/// "NAME=VALUE", or a value alone.
std::pair<std::string, std::string> nameAndValue(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos) {
    return {{}, text};
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

/// Whole numbers between commas, where "new" counts as 0 if it is allowed. Empty for other text.
std::vector<int> listOfNumbers(std::string_view text, bool allowsNew) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view word = text.substr(start, text.find(',', start) - start);
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const bool isNumber = error == std::errc{} && end == word.data() + word.size() &&
                          number >= (allowsNew ? 1 : -sprite::maxCoordinate) &&
                          number <= sprite::maxCoordinate;
    if (!isNumber && !(allowsNew && word == "new")) {
      return {};
    }
    numbers.push_back(number);
    start += word.size() + 1;
  }
  return numbers;
}

/// Each new frame's old frame, counted from 0, or -1.
io::Result<std::vector<int>> oldFramesBy(const std::string& how,
                                         const sprite::ArtVersions& versions,
                                         const sprite::ArtMatch& guess) {
  std::vector<int> oldOf(versions.fresh.size(), -1);
  if (how == "guess") {
    std::ranges::transform(guess.frames, oldOf.begin(), &sprite::FramePair::old);
  } else if (how == "order") {
    oldOf = pairsByPosition(versions);
  } else if (how != "none") {
    const std::vector<int> numbers = listOfNumbers(how, true);
    if (numbers.size() != oldOf.size() || std::ranges::max(numbers) > std::ssize(versions.old)) {
      return io::Error{
          fmt::format("--pair for {} takes a list of {}, each from 1 to {} or \"new\".",
                      versions.name, oldOf.size(), versions.old.size())};
    }
    std::ranges::transform(numbers, oldOf.begin(), [](int number) { return number - 1; });
  }
  return oldOf;
}

}  // namespace

io::Result<ImportAnswers> ImportAnswers::parse(const ImportCall& call) {
  ImportAnswers answers;
  for (const std::string& text : call.pairs) {
    const auto [name, how] = nameAndValue(text);
    if (how != "guess" && how != "order" && how != "none" && listOfNumbers(how, true).empty()) {
      return io::Error{fmt::format(
          "--pair takes a list such as punch=1,2,new,3, or guess, order or none, not \"{}\".",
          text)};
    }
    answers.pairs_[name] = how;
    answers.unused_.insert(name);
  }
  for (const std::string& text : call.shifts) {
    const auto [name, value] = nameAndValue(text);
    const std::vector<int> numbers = listOfNumbers(value, false);
    if (numbers.size() != 2) {
      return io::Error{
          fmt::format("--shift takes two numbers, as in punch=-8,0, not \"{}\".", text)};
    }
    answers.shifts_[name] = {numbers[0], numbers[1]};
    answers.unused_.insert(name);
  }
  answers.unused_.erase("");
  return answers;
}

std::optional<sprite::ArtMatch> ImportAnswers::decide(const sprite::ArtVersions& versions,
                                                      const sprite::ArtMatch& guess,
                                                      bool isUnsure) {
  unused_.erase(versions.name);
  const auto pairs = pairs_.find(pairs_.contains(versions.name) || !isUnsure ? versions.name : "");
  const auto shift = shifts_.find(shifts_.contains(versions.name) ? versions.name : "");
  // A shift does not say which frame is which, unless the art was not recognised at all.
  const bool isSettled = !isUnsure || !guess.recognised;
  if (pairs == pairs_.end() && (shift == shifts_.end() || !isSettled)) {
    return std::nullopt;
  }
  const auto oldOf = oldFramesBy(pairs == pairs_.end() ? "guess" : pairs->second, versions, guess);
  if (!oldOf) {
    problem_ = oldOf.error().message;
    return guess;
  }
  sprite::ArtMatch match = withPairs(versions, guess, *oldOf);
  if (shift != shifts_.end()) {
    match.shift = match.sheetShift = shift->second;
    for (sprite::FramePair& pair : match.frames) {
      pair.shift = shift->second;
    }
  }
  return match;
}

io::Result<void> ImportAnswers::check() const {
  if (!problem_.empty()) {
    return io::Error{problem_};
  }
  if (!unused_.empty()) {
    return io::Error{
        fmt::format("--pair or --shift names \"{}\", but this import updates nothing of that name.",
                    *unused_.begin())};
  }
  return {};
}

}  // namespace rexbox::cli
