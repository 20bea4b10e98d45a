#include "platform/window.hpp"

#include <glad/gl.h>
#include <gmock/gmock.h>

#include <csignal>

#include "game/app.hpp"
#include "platform/glyphs.hpp"
#include "platform/renderer.hpp"
#include "runner/replay/replay.hpp"
#include "runner/scene/text.hpp"
#include "runner/scene/world.hpp"
#include "support/desktop.hpp"

namespace rexbox::test {
namespace {

/// Whether every opaque pixel of a frame is on the screen as a crisp square.
bool shows(const io::Image& screen, const scene::View& view, const pack::Pack& played,
           const sprite::Frame& frame, int x, int y) {
  const io::Image& art = *played.image(frame.image);
  const auto scale = static_cast<int>(view.scale);
  for (int row = 0; row < frame.rect.height * scale; ++row) {
    for (int column = 0; column < frame.rect.width * scale; ++column) {
      const io::Color wanted =
          art.at(frame.rect.x + (column / scale), frame.rect.y + (row / scale));
      if (wanted.a == 255 &&
          wanted != screen.at(static_cast<int>(view.originX) + (x * scale) + column,
                              static_cast<int>(view.originY) + (y * scale) + row)) {
        return false;
      }
    }
  }
  return true;
}

TEST(GameWindow, OpensFromTheProgramThatOnlyPlays) {
  const pack::Pack moon = loadGood("moon");
  Desktop desktop(1900, 720);
  const auto game = desktop.launch("rexbox-play", {"moon", "--mute"});
  EXPECT_TRUE(eventually([&] { return desktop.screenshot().at(2, 2) == moon.scenery->sky; }));
}

TEST(GameWindow, PlaysRealKeysRecordsThemAndDrawsAndSoundsTheResult) {
  const pack::Pack classic = loadGood("classic");
  Desktop desktop(1900, 720);
  const io::Path mix = desktop.home() / "mix.wav";
  const io::Path config = desktop.home().write(
      "alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + mix.string() + "\n");
  const io::Path recording = desktop.home() / "run.json";
  const auto game = desktop.launch("rexbox", {"--seed", "3", "--record", recording},
                                   {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string()});
  const auto showsPose = [&](sim::Pose pose, int width) {
    return shows(desktop.screenshot(), scene::fitField(width, 450), classic,
                 classic.trex->animation(pose).sprite.frames[0], 50, 93);
  };
  ASSERT_TRUE(eventually([&] { return showsPose(sim::Pose::Waiting, 1200); }));
  EXPECT_EQ(desktop.screenshot().at(2, 2), classic.scenery->sky);

  desktop.xdotool({"key", "--delay", "0", "space", "Down"});
  ASSERT_TRUE(eventually([&] { return io::isFile(recording); }));
  json::Diagnostics diagnostics;
  const auto recorded = pack::openReplay(recording, "", diagnostics);
  ASSERT_TRUE(recorded);
  const auto& changes = recorded->replay.inputs.changes();
  EXPECT_TRUE(changes.at(0).input.jump);
  EXPECT_TRUE(std::ranges::any_of(changes, [](const auto& change) { return change.input.duck; }));
  EXPECT_EQ(recorded->replay.ticks, 270U);
  EXPECT_TRUE(pack::endsAsRecorded(recorded->replay, pack::play(recorded->replay, recorded->game)));
  EXPECT_TRUE(eventually([&] { return showsPose(sim::Pose::Crashed, 1200); }));

  desktop.xdotool({"windowsize", desktop.window(), "1800", "450"});
  EXPECT_TRUE(eventually([&] { return showsPose(sim::Pose::Crashed, 1800); }));
  EXPECT_TRUE(eventually([&] {
    return io::isFile(mix) &&
           contentOf(mix).find_first_of("\x10\x11\x12", 100) != std::string::npos;
  }));
  desktop.xdotool({"key", "b", "q"});
  const Output output = game->wait();
  EXPECT_EQ(output.exitCode, 0);
  EXPECT_THAT(output.out, testing::HasSubstr(
                              "\"head\" of T-rex RUNNING (72, 93, 17 x 16) touched box \"trunk\""));
}

TEST(GameWindow, WithoutASoundDeviceItWatchesAReplayInSilence) {
  const pack::Pack classic = loadGood("classic");
  Desktop desktop;
  const io::Path replay =
      desktop.home().write("run.json", R"({"format": 1, "pack": "classic", "seed": 1, "ticks": 9,
    "inputs": [], "stage": {"speed": 6, "obstacles": [{"type": 1, "x": 354, "y": 90}]}})");
  const auto game =
      desktop.launch("rexbox", {"replay", replay, "--watch"}, {"ALSOFT_DRIVERS=none"});
  EXPECT_TRUE(eventually([&] {
    return shows(desktop.screenshot(), scene::fitField(1200, 450), classic,
                 classic.type(1).single.sprite.frames[0], 300, 90);
  }));
  game->signal(SIGTERM);
  EXPECT_EQ(game->wait().exitCode, 0);
}

TEST(GameWindow, OpensItsSoundDeviceAgainAfterLosingIt) {
  Desktop desktop;
  // The first write to this device fails, which disconnects it.
  const io::Path mix = desktop.home() / "mix.wav";
  std::filesystem::create_symlink("/dev/full", mix);
  const io::Path config = desktop.home().write(
      "alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + mix.string() + "\n");
  const auto game = desktop.launch(
      "rexbox", {"--autoplay"},
      {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string(), "ALSOFT_LOGLEVEL=1"});
  ASSERT_TRUE(
      eventually([&] { return game->output().err.find("Error writing") != std::string::npos; }));
  std::filesystem::remove(mix);
  EXPECT_TRUE(eventually([&] {
    return io::isFile(mix) &&
           contentOf(mix).find_first_of("\x10\x11\x12", 100) != std::string::npos;
  }));
}

TEST(GameWindow, MusicReachesTheDeviceAndLoops) {
  Desktop desktop;
  const io::Path mix = desktop.home() / "mix.wav";
  const io::Path config = desktop.home().write(
      "alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + mix.string() + "\n");
  // Half a second of music, and nothing else that sounds.
  const io::Path mod = desktop.home().writeModInFormat(
      2, "mod", R"("music": "tune.ogg", "rules": {"clearTime": 1e9}, "sounds": {"score": null})");
  desktop.home().write("mod/tune.ogg", contentOf(fixture("formats/2/pack/tune.ogg")));
  const auto game = desktop.launch("rexbox", {mod.string(), "--autoplay"},
                                   {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string()});
  EXPECT_TRUE(eventually([&] {
    const std::string bytes = io::isFile(mix) ? contentOf(mix) : "";
    int loud = 0;
    for (std::size_t high = 101; high < bytes.size(); high += 2) {
      loud += std::abs(static_cast<signed char>(bytes[high])) > 4 ? 1 : 0;
    }
    return loud > 3 * 48'000;
  }));
}

TEST(GameText, OtherAlphabetsComeFromASystemFont) {
  const auto shapeOf = [](const char* text) {
    scene::Scene scene{scene::fitField(1200, 300)};
    scene::Painter painter(scene);
    scene::drawText(painter, text, 0, 0, {0, 0, 0, 255});
    return std::pair(*scene.quads.at(0).image, scene.quads.at(0).source);
  };
  scene::useFallbackFont(platform::systemGlyph);
  for (const char* letter : {"Ж", "ł", "ệ"}) {
    EXPECT_TRUE(shapeOf(letter) != shapeOf("?") && shapeOf(letter) != shapeOf("Я")) << letter;
  }
  EXPECT_TRUE(shapeOf("\U0010FFFD") == shapeOf("?"));
}

TEST(GameWindow, KeepsTheRecordingWhenItsWindowIsDestroyed) {
  Desktop desktop;
  const io::Path recording = desktop.home() / "run.json";
  const auto game = desktop.launch("rexbox", {"--autoplay", "--record", recording});
  const io::Color sky = loadGood("classic").scenery->sky;
  ASSERT_TRUE(eventually([&] { return desktop.screenshot().at(2, 2) == sky; }));
  const io::Image first = desktop.screenshot();
  ASSERT_TRUE(eventually([&] { return desktop.screenshot() != first; }));
  desktop.xdotool({"windowkill", desktop.window()});
  game->wait();
  EXPECT_GT(parseJson(contentOf(recording))["ticks"].integer(), 0);
}

TEST(GameWindow, WithoutADisplayOrOpenGlItNamesWhatWorks) {
  const Desktop desktop;
  for (const std::string& setting :
       {std::string("DISPLAY="), std::string("MESA_GL_VERSION_OVERRIDE=2.1")}) {
    for (const char* program : {"rexbox", "rexbox-editor"}) {
      const Output output = run({"env", "DISPLAY=" + desktop.display(),
                                 "LSAN_OPTIONS=detect_leaks=0", setting, binFolder() / program});
      EXPECT_EQ(output.exitCode, 1);
      EXPECT_THAT(output.err,
                  testing::AllOf(testing::HasSubstr("OpenGL 3.3"), testing::HasSubstr("validate")));
    }
  }
}

// The sanitizer would report what Mesa keeps until exit.
#ifndef REXBOX_SANITIZE
TEST(Renderer, DrawsAWholeFrameInOneCallEvenFromAnImageLargerThanItsAtlas) {
  const Desktop desktop;
  setenv("DISPLAY", desktop.display().c_str(), 1);
  const auto window = platform::Window::open("Test", "rexbox", {600, 150});
  ASSERT_TRUE(window);
  static int calls = 0;
  static const PFNGLDRAWARRAYSPROC draw = glad_glDrawArrays;
  glad_glDrawArrays = [](GLenum mode, GLint first, GLsizei count) {
    ++calls;
    draw(mode, first, count);
  };
  game::App app(*game::LivePack::open("jungle"), {.boxes = true});
  scene::Scene scene = app.draw(600, 150);
  auto wide = std::make_shared<io::Image>(io::maxImageSide, 2);
  std::ranges::fill(wide->pixels, io::Color{9, 8, 7, 255});
  scene.quads.push_back({{0, 140, 600, 10}, wide, {0, 0, wide->width, 2}});
  platform::Renderer renderer;
  renderer.draw(scene);
  io::Color corner;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &corner);
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(corner, wide->pixels[0]);
}
#endif

}  // namespace
}  // namespace rexbox::test
