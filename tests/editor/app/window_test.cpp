#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <sstream>

#include "base/draw/palette.hpp"
#include "editor/app/headless_editor.hpp"
#include "runner/replay/replay.hpp"
#include "support/desktop.hpp"

namespace rexbox::editor {
namespace {

using testing::HasSubstr;

/// The real program under Xvfb, given input as fast as xdotool can send it.
class EditorWindow : public testing::Test {
 protected:
  void launch(const std::vector<std::string>& arguments, const std::string& firstTitle) {
    process = desktop.launch("rexbox-editor", arguments);
    ASSERT_TRUE(titleBecomes(firstTitle));
  }
  void input(const std::string& words) const {
    std::istringstream stream(words);
    desktop.xdotool({std::istream_iterator<std::string>(stream), {}});
  }
  void enter(const std::string& text) const {
    desktop.xdotool({"type", "--delay", "0", text});
    input("key Return");
  }
  bool titleBecomes(const std::string& start) const {
    return test::eventually(
        [&] { return desktop.xdotool({"getwindowname", desktop.window()}).starts_with(start); });
  }
  bool exits() const {
    return test::eventually([&] { return !process->running(); }) && process->wait().exitCode == 0;
  }
  std::ptrdiff_t pixelsOf(ImU32 color) const {
    return std::ranges::count(desktop.screenshot().pixels, color, packed);
  }
  bool hasRecoveryFile() const {
    const std::vector<io::Path> stores = io::listFolder(desktop.home() / "state/rexbox/recovery");
    // While the journal is there the write is not committed, and a kill would roll it back.
    return !stores.empty() && io::isFile(stores.front() / "data/recovery.json") &&
           !io::isFolder(stores.front() / "data/.rexbox-saving");
  }
  static Rect headOf(const io::Path& folder) {
    return test::loadGood(folder.string()).trex->animation(sim::Pose::Running).boxes->front().rect;
  }

  test::Desktop desktop;
  io::Path copy = desktop.home().copyPack("classic");
  std::unique_ptr<test::Process> process;
};

/// Jumps the first obstacle on the last tick that clears it.
pack::Replay narrowEscape(const sim::Game& game) {
  pack::Replay replay{.pack = "classic", .seed = 1, .ticks = 300};
  for (std::uint32_t tick = replay.ticks; tick > 0 && pack::play(replay, game).over(); --tick) {
    replay.inputs.hold(tick, {.jump = true});
  }
  return replay;
}

TEST_F(EditorWindow, ABoxDraggedAndSavedCrashesAReplayThatSurvived) {
  const pack::Replay replay = narrowEscape(pack::compile(test::loadGood(copy.string())));
  const io::Path file = desktop.home().write("run.json", json::format(pack::toJson(replay)));
  const auto outcome = [&] {
    return test::runRexbox({"replay", file.string(), "--pack", copy.string()}).out;
  };
  ASSERT_THAT(outcome(), testing::ContainsRegex("[Ss]urvived"));

  // A twin without a window tells where the box is on the screen.
  HeadlessEditor twin(copy.string());
  twin.pack().document.show(pack::groupOf(1));
  twin.wait();
  const ImVec2 from = twin.onCanvas(3, 30);
  const ImVec2 to = twin.onCanvas(3, 18);

  launch({copy.string()}, "Classic");
  input("key ctrl+f");
  enter("cactus_large");
  input(fmt::format("mousemove {} {} mousedown 1 mousemove {} {} mouseup 1", from.x, from.y, to.x,
                    to.y));
  ASSERT_TRUE(titleBecomes("*Classic"));
  input("key ctrl+s");
  ASSERT_TRUE(titleBecomes("Classic"));

  const sprite::BoxDef moved = test::loadGood(copy.string()).type(1).single.boxes->front();
  EXPECT_EQ(moved.rect, (Rect{0, 0, 7, 38}));
  EXPECT_THAT(outcome(), testing::AllOf(testing::ContainsRegex("[Cc]rashed"),
                                        HasSubstr("CACTUS_LARGE"), HasSubstr(moved.name)));
}

TEST_F(EditorWindow, FromTheStartScreenAPngBecomesAnAnimatedObstacleInANewMod) {
  launch({}, "Rexbox Editor");
  input("key ctrl+n");
  enter("Night bats");
  ASSERT_TRUE(titleBecomes("Night bats"));
  input("key ctrl+t");
  enter((test::sourceFolder() / "assets/classic/pterodactyl.png").string());
  enter("BAT");
  input("key shift+e period ctrl+a Delete ctrl+s ctrl+q");
  ASSERT_TRUE(exits());

  const pack::Pack mod = test::loadGood((desktop.home() / "data/rexbox/packs/night-bats").string());
  const std::vector<sprite::Frame>& frames = mod.type(mod.findType("BAT")).single.sprite.frames;
  ASSERT_EQ(frames.size(), 2U);
  EXPECT_FALSE(frames[0].boxes.value().empty());
  EXPECT_TRUE(frames[1].boxes.value().empty());
  EXPECT_TRUE(io::isFile(mod.folder / frames[0].image));
}

TEST_F(EditorWindow, ThePlaytestFreezesOnACrashAndItsBoxCanBeEdited) {
  launch({copy.string()}, "Classic");
  EXPECT_TRUE(test::eventually([&] { return pixelsOf(colorOf(Kind::Hurt)) > 1000; }));
  EXPECT_EQ(pixelsOf(packed(scene::contactColor)), 0);
  input("key i p");
  ASSERT_TRUE(test::eventually([&] { return pixelsOf(packed(scene::contactColor)) > 100; }));
  input("key c c Left ctrl+s ctrl+q");
  ASSERT_TRUE(exits());
  EXPECT_EQ(headOf(copy).x, 21);
}

TEST_F(EditorWindow, PlusZoomsOnGermanSpanishAndItalianKeyboards) {
  for (const char* layout : {"de", "es", "it"}) {
    ASSERT_EQ(test::run({"setxkbmap", "-display", desktop.display(), layout}).exitCode, 0);
    launch({copy.string()}, "Classic");
    ASSERT_TRUE(test::eventually([&] { return pixelsOf(colorOf(Kind::Hurt)) > 1000; }));
    const std::ptrdiff_t outlines = pixelsOf(colorOf(Kind::Hurt));
    // By their places, which are those of / and ] on a US keyboard.
    input("key 61 61 61 61");
    ASSERT_TRUE(test::eventually([&] { return pixelsOf(colorOf(Kind::Hurt)) < outlines * 3 / 4; }));
    input("key n 35 35 35 35 35");
    EXPECT_TRUE(test::eventually([&] { return pixelsOf(colorOf(Kind::Hurt)) > outlines * 3 / 4; }));
    input("key ctrl+q");
    ASSERT_TRUE(exits()) << layout;
  }
}

TEST_F(EditorWindow, WorkIsRecoveredAfterAKill) {
  launch({copy.string()}, "Classic");
  input("key n shift+Right");
  ASSERT_TRUE(test::eventually([&] { return hasRecoveryFile(); }));
  process->signal(SIGKILL);
  process->wait();
  EXPECT_EQ(headOf(copy).x, 22);

  launch({copy.string()}, "Classic");
  input("key Return ctrl+s ctrl+q");
  ASSERT_TRUE(exits());
  EXPECT_EQ(headOf(copy).x, 32);
  EXPECT_FALSE(hasRecoveryFile());
}

TEST_F(EditorWindow, ClosingAnEditedBundledPackAsksAndSavesAMod) {
  std::filesystem::remove_all(copy);  // A folder of that name would be opened instead.
  launch({"classic"}, "Classic");
  input("key n Down ctrl+q Escape Down ctrl+q Return");
  enter("Lower head");
  ASSERT_TRUE(exits());
  EXPECT_EQ(headOf(desktop.home() / "data/rexbox/packs/lower-head").y, 2);
  EXPECT_EQ(headOf("classic").y, 0);
}

TEST_F(EditorWindow, UsesTheDesktopsFileDialogAndItsOwnIfThatFails) {
  const io::Path art = test::sourceFolder() / "assets/classic/restart.png";
  const io::Path said = desktop.home() / "said";
  const io::Path dialog = desktop.home().write(
      "bin/zenity",
      fmt::format("#!/bin/sh\n[ -e '{0}' ] && exit 5\necho \"$*\" >'{0}'\necho '{1}'\n",
                  said.string(), art.string()));
  std::filesystem::permissions(dialog, std::filesystem::perms::owner_all);
  process = desktop.launch("rexbox-editor", {copy.string()},
                           {"REXBOX_FILE_DIALOG=", "PATH=" + dialog.parent_path().string()});
  ASSERT_TRUE(titleBecomes("Classic"));
  // The one that only waits for the desktop's is small.
  const auto aLargeDialogShows = [&] {
    return test::eventually([&] { return pixelsOf(rgb(0x22242F)) > 100'000; });
  };
  input("key ctrl+t");
  ASSERT_TRUE(aLargeDialogShows());
  input("key Return");
  ASSERT_TRUE(titleBecomes("*Classic"));
  EXPECT_THAT(test::contentOf(said), testing::AllOf(HasSubstr("--multiple"), HasSubstr("*.png")));
  input("key ctrl+s ctrl+t");
  ASSERT_TRUE(titleBecomes("Classic"));
  ASSERT_TRUE(aLargeDialogShows());
  enter(art.string());
  input("key Return ctrl+s ctrl+q");
  ASSERT_TRUE(exits());
  EXPECT_EQ(test::loadGood(copy).types.size(), 5U);
}

TEST(EditorProgram, NamesTheCommandsThatNeedNoDisplay) {
  const test::Output output =
      test::run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR",
                 (test::binFolder() / "rexbox-editor").string()});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.err, HasSubstr("validate"));
}

TEST(EditorProgram, WithoutADisplayPointsAtTheFaultInABrokenPack) {
  const test::TempFolder temp;
  const test::Output output = test::run({"env", "-u", "DISPLAY", "-u", "XDG_RUNTIME_DIR",
                                         (test::binFolder() / "rexbox-editor").string(),
                                         temp.writeMod("mod", "{\n  oops").string()});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.err, HasSubstr("obstacles.json:2:"));
}

}  // namespace
}  // namespace rexbox::editor
