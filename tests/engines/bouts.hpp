#pragma once

#include <rexbox/hitboxes.hpp>

#include "engines/answers.hpp"

namespace rexbox::test {

hitboxes::Character loaderOf(const io::Path& file);

/// A seeded character whose frames are as awkward for a clock as can be. Its image is imp.png.
nlohmann::json randomCharacter(unsigned seed);

/// The table of answers with seeded random characters and bouts added, for which the C++ player
/// gives the answers. $REXBOX_TRIALS changes their number.
class Bouts {
 public:
  /// Puts every character of the table into the folder.
  explicit Bouts(const TempFolder& folder);

  /// What the C++ player sees after each step.
  std::vector<std::string> play(const nlohmann::json& bout) const;
  /// Leaves out the bouts with steps in milliseconds or with rollback.
  void keepWholeTicks();
  /// Checks an engine's output, which has a line "BOUT: SEEN" for each step.
  void expectSeenIn(const std::string& output) const;

  nlohmann::json table = engineAnswers();

 private:
  std::map<std::string, hitboxes::Character> characters_;
};

}  // namespace rexbox::test
