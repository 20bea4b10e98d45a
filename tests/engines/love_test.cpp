#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/io/text.hpp"
#include "engines/bouts.hpp"
#include "support/desktop.hpp"

namespace rexbox {
namespace {

/// As a Lua expression, so that the expected values do not pass through the loader's JSON reader.
std::string luaOf(const nlohmann::json& value) {
  std::string lua;
  if (value.is_string()) {
    for (const unsigned char byte : value.get<std::string>()) {
      lua += fmt::format("\\{}", int{byte});
    }
    return '"' + lua + '"';
  }
  if (!value.is_structured()) {
    return value.is_null() ? "require('rexbox').null" : value.dump();
  }
  for (const auto& [key, item] : value.items()) {
    lua += (value.is_object() ? "[" + luaOf(key) + "]=" : "") + luaOf(item) + ",";
  }
  return "{" + lua + "}";
}

class Love : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::isInstalled("love")) {
      GTEST_SKIP() << "LÖVE is not installed";
    }
  }

  void copyIn(const std::string& source, const std::string& target) const {
    std::filesystem::create_directories((game / target).parent_path());
    std::filesystem::copy(test::sourceFolder() / source, game / target,
                          std::filesystem::copy_options::recursive);
  }

  std::vector<std::string> commandOn(const test::Desktop& desktop) const {
    return {"env", "DISPLAY=" + desktop.display(), "love", game.path().string()};
  }

  const test::TempFolder game;
};

TEST_F(Love, LoaderAnswersAndDrawsAsTheTableSays) {
  copyIn("data/engines/love/rexbox.lua", "rexbox.lua");
  copyIn("tests/engines/love", "");
  const test::Bouts bouts(game);
  game.write("answers.lua", "return " + luaOf(bouts.table));
  const test::Desktop desktop;
  const test::Output output = test::run(commandOn(desktop));
  EXPECT_EQ(output.exitCode, 0) << output.err;
  bouts.expectSeenIn(output.out);
  EXPECT_THAT(output.out, testing::EndsWith(fmt::format(
                              "{} poses, {} overlaps and {} refusals were checked\n",
                              bouts.table.at("poses").size(), bouts.table.at("overlaps").size(),
                              bouts.table.at("refused").size())));
}

TEST_F(Love, ExportedExampleFightsAndFollowsTheFile) {
  const test::Output exported =
      test::runRexbox({"export", "fighter", "--format", "love", "-o", game.path().string()});
  ASSERT_EQ(exported.exitCode, 0) << exported.err;
  std::filesystem::rename(game / "main.lua", game / "example.lua");
  copyIn("tests/engines/love/watch.lua", "watch.lua");
  game.write("main.lua", "require('watch') require('example')");

  const test::Desktop desktop;
  test::Process love(commandOn(desktop));
  std::size_t seen = 0;
  const auto shows = [&](const std::string& text) {
    test::eventually(
        [&] { return love.output().out.find(text, seen) != std::string::npos || !love.running(); });
    const test::Output output = love.output();
    seen = output.out.find(text, seen);
    return testing::AssertionResult(seen != std::string::npos) << output.out << output.err;
  };
  ASSERT_TRUE(shows("F: jab"));
  // Without a window manager, keys go to the window under the pointer.
  desktop.xdotool({"mousemove", "640", "360", "key", "f"});
  ASSERT_TRUE(shows("Player 1: fist meets head for 4"));
  const std::string file = "fighter.hitboxes.json";
  game.write("next.json",
             io::replaceAll(test::contentOf(game / file), "\"damage\": 4", "\"damage\": 40"));
  std::filesystem::rename(game / "next.json", game / file);
  ASSERT_TRUE(shows("Reloaded " + file));
  desktop.xdotool({"key", "j"});
  ASSERT_TRUE(shows("Player 2: fist meets head for 40"));
  EXPECT_TRUE(love.running()) << love.output().err;
}

}  // namespace
}  // namespace rexbox
