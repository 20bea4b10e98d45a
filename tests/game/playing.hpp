#pragma once

#include <gmock/gmock.h>

#include "base/io/folders.hpp"
#include "game/app.hpp"
#include "support/support.hpp"

namespace rexbox::test {

using Phase = game::Attempt::Phase;

/// Seed 3 of classic ends at tick 270 with 41 points, unless the player jumps at the right time.
class Playing : public testing::Test {
 protected:
  Playing() {
    std::filesystem::remove_all(io::userDataFolder());
    std::filesystem::remove_all(io::userConfigFolder());
  }

  void launch(const std::string& reference = "classic", game::Launch options = {.seed = 3}) {
    app.emplace(*game::LivePack::open(reference), std::move(options));
  }
  void tap(std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) {
      app->press(button, true);
      app->press(button, false);
    }
  }
  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      app->advance(1.0 / 60);
    }
  }
  game::Session& session() { return app->session(); }
  const game::Attempt& attempt() { return session().attempt(); }
  std::uint32_t ticks() { return attempt().run().state.course.tick; }

  std::optional<game::App> app;
  TempFolder folder;
};

}  // namespace rexbox::test
