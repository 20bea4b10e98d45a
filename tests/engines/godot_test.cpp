#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "base/io/text.hpp"
#include "engines/bouts.hpp"
#include "support/process.hpp"

namespace rexbox {
namespace {

using testing::HasSubstr;
using testing::Not;

class Godot : public testing::Test {
 protected:
  void SetUp() override {
    const char* given = std::getenv("REXBOX_GODOT");
    program = given == nullptr ? "godot" : given;
    if (given == nullptr && !test::isInstalled(program)) {
      GTEST_SKIP() << "Godot 4 is not on the PATH, and REXBOX_GODOT does not name it";
    }
  }

  void exportTo(const std::string& character, const std::string& folder) const {
    const test::Output output =
        test::runRexbox({"export", character, "--format", "godot", "-o", game / folder});
    ASSERT_EQ(output.exitCode, 0) << output.err;
  }

  /// Runs a script of tests/engines/godot as the main scene, and returns all that is printed.
  std::string play(const std::string& script) const {
    game.write(script, test::contentOf(test::sourceFolder() / "tests/engines/godot" / script));
    game.write("example.tscn", io::replaceAll(test::contentOf(test::sourceFolder() /
                                                              "data/engines/godot/example.tscn"),
                                              "example.gd", script));
    EXPECT_EQ(test::run({program, "--headless", "--path", game.path(), "--import"}).exitCode, 0);
    const test::Output output = test::run({program, "--headless", "--path", game.path()});
    EXPECT_EQ(output.exitCode, 0);
    EXPECT_THAT(output.out + output.err, Not(HasSubstr("ERROR")));
    return output.out;
  }

  std::string program;
  const test::TempFolder game;
};

TEST_F(Godot, ScenesAnswerAsTheTableSays) {
  const test::TempFolder sources;
  test::Bouts bouts(sources);
  bouts.keepWholeTicks();
  game.write("project.godot",
             "config_version=5\n[application]\nrun/main_scene=\"res://example.tscn\"\n");
  for (const auto& [name, file] : bouts.table.at("characters").items()) {
    exportTo(sources / file, "scenes/" + name);
  }
  game.write("answers.json", bouts.table.dump());
  const std::string output = play("answers.gd");
  EXPECT_THAT(output, HasSubstr("All were played"));
  EXPECT_THAT(output, Not(HasSubstr("wrong")));
  bouts.expectSeenIn(output);
}

TEST_F(Godot, ExportedExampleFights) {
  exportTo("fighter", "");
  EXPECT_THAT(play("watch.gd"),
              HasSubstr("Player 1: fist meets head for 4\nPlayer 2: foot meets body for 9\n"));
}

}  // namespace
}  // namespace rexbox
