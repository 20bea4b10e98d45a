#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "support/support.hpp"

namespace rexbox::test {

/// The table that every loader is held to. Each of its refused files comes with its whole text.
inline const nlohmann::json& engineAnswers() {
  static const nlohmann::json answers = [] {
    const io::Path folder = sourceFolder() / "tests/engines";
    nlohmann::json table = nlohmann::json::parse(contentOf(folder / "answers.json"));
    for (nlohmann::json& refused : table.at("refused")) {
      if (refused.contains("from")) {
        const std::string from = refused.at("from");
        std::string text = contentOf(folder / "imp.hitboxes.json");
        refused["text"] =
            text.replace(text.find(from), from.size(), refused.at("to").get<std::string>());
      }
    }
    return table;
  }();
  return answers;
}

}  // namespace rexbox::test
