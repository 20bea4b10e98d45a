#include "game/app.hpp"

#include <cmath>

#include "base/io/text.hpp"
#include "game/overlay/hud.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::game {
namespace {

using Phase = Attempt::Phase;

// A jump that was meant for the obstacle must not dismiss the crash.
constexpr std::uint32_t ticksBeforeJumpRestarts = 1200 * sim::ticksPerSecond / 1000;
constexpr double doubleClickSeconds = 0.6;
constexpr std::uint32_t ticksBeforeAutoplayRestarts = 3 * sim::ticksPerSecond;
constexpr std::uint32_t celebrationTicks = 10 * sim::ticksPerSecond;
constexpr std::uint32_t collapseTicks = 3 * sim::ticksPerSecond;
// After a stall the game resumes rather than racing to catch up.
constexpr double maxFrameSeconds = 0.25;
constexpr double refreshSeconds = 0.1;
constexpr float fingerPoints = 44;

/// The view for text and menus. It is larger on an upright screen, where the field is small.
scene::View viewForText(scene::View view) {
  if (const float growth = view.scale * 0.6F; view.height > view.width * 3 / 4) {
    view.scale += growth;
    view.originX -= std::round(growth * sim::fieldWidth / 2);
    view.originY -= std::round(growth * sim::groundLine);
  }
  return view;
}

/// Adds quads that were laid out in another view of the same target.
void overlay(scene::Scene& scene, scene::Scene top) {
  const float zoom = top.view.scale / scene.view.scale;
  const float x = (top.view.originX - scene.view.originX) / scene.view.scale;
  const float y = (top.view.originY - scene.view.originY) / scene.view.scale;
  for (scene::Quad& quad : top.quads) {
    const scene::Area& area = quad.area;
    quad.area = {x + (area.x * zoom), y + (area.y * zoom), area.width * zoom, area.height * zoom};
    scene.quads.push_back(std::move(quad));
  }
}

bool opensMenu(const std::string& button) {
  return button == "Esc" || button == "Pad start";
}

}  // namespace

App::App(LivePack live, Launch launch) : session_(std::move(live), std::move(launch)) {}

void App::handle(const platform::InputEvent& event) {
  using Type = platform::InputEvent::Type;
  const bool inList = !menus_.empty() && !rebinding_;
  if (event.type == Type::Key || event.type == Type::Button || event.type == Type::Pad) {
    session_.touch = event.touch || (session_.touch && !event.down);
    if (event.type == Type::Button && event.touch) {
      touch(event);
    } else {
      press(buttonName(event), event.down, event.repeat);
    }
  } else if (event.type == Type::Move) {
    pointerX_ = (event.x - view_.originX) / view_.scale;
    pointerY_ = (event.y - view_.originY) / view_.scale;
    if (finger_) {
      moveFinger(*finger_);
    } else if (inList) {
      menus_.back().point(view_.visible(), pointerX_, pointerY_);
    }
  } else if (event.type == Type::Wheel && inList) {
    menus_.back().move(event.y < 0 ? 1 : -1);
  } else if (event.type == Type::Blur && !session_.autoplay && !session_.watching()) {
    paused_ = paused_ || session_.attempt().phase() == Phase::Running;
    // A page that is hidden may never be shown again.
    session_.saveRecord();
  } else if (event.type == Type::Drop && !event.paths.empty() && !session_.inEditor()) {
    drop(event.paths.front());
  }
  quitting_ = quitting_ || event.type == Type::Close;
}

void App::press(const std::string& button, bool down, bool repeat) {
  const std::optional<Action> action = session_.settings.bindings.actionOf(button);
  if (!down) {
    for (auto& [heldAction, held] : held_) {
      held.set(button, false);
    }
  } else if (!menus_.empty()) {
    pressInMenu(button, repeat);
  } else if (opensMenu(button) && !repeat) {
    open(mainMenu());
  } else if (action && !repeat) {
    hold(*action, button);
  }
}

void App::hold(Action action, const std::string& button) {
  perform(action);
  held_[action].set(button, true);
}

void App::chooseInMenu() {
  secondsSinceChoice_ = 0;
  // A copy, because it may close its own menu.
  if (const std::function<void()> choose = menus_.back().selected().choose) {
    choose();
  }
  if (!menus_.empty()) {
    menus_.front().rebuild();
    menus_.back().rebuild();
  }
}

void App::rebind(Action action, const std::string& button) {
  Bindings& bindings = session_.settings.bindings;
  if (const std::optional<Action> swapped = bindings.rebind(action, button)) {
    session_.notices.push_back(std::string(allActions()[static_cast<std::size_t>(*swapped)].label) +
                               " is now on " + bindings.hint(*swapped) + ".");
  }
  saveBindings(bindings, session_.notices);
  menus_.back().rebuild();
}

void App::pressInMenu(const std::string& button, bool repeat) {
  Menu& menu = menus_.back();
  const bool up = button == "Up" || button == "Pad up";
  if (!rebinding_ && (up || button == "Down" || button == "Pad down")) {
    menu.move(up ? -1 : 1);
  } else if (repeat || button.empty() ||
             (rebinding_ && button == "Mouse left" && secondsSinceChoice_ < doubleClickSeconds)) {
    return;
  } else if (rebinding_) {
    if (!opensMenu(button)) {
      rebind(*rebinding_, button);
    }
    rebinding_.reset();
  } else if (button == "Enter" || button == "Space" || button == "Pad A" ||
             (button == "Mouse left" && menu.point(view_.visible(), pointerX_, pointerY_))) {
    chooseInMenu();
  } else if (opensMenu(button) || button == "Pad B" || button == "Mouse right" || button == "Tab") {
    menus_.pop_back();
  } else if (session_.settings.bindings.actionOf(button) == Action::Quit) {
    quitting_ = true;
  }
}

void App::perform(Action action) {
  Attempt& attempt = session_.attempt();
  const Phase phase = attempt.phase();
  switch (action) {
    case Action::Jump:
    case Action::Restart:
      paused_ = false;
      if (phase == Phase::Waiting) {
        attempt.start();
      } else if (phase == Phase::Over &&
                 (action == Action::Restart || attempt.idleTicks() >= ticksBeforeJumpRestarts)) {
        runAgain();
      }
      break;
    case Action::Duck:
    case Action::Attack:
      break;
    case Action::Practise:
      session_.practise();
      break;
    case Action::Pause:
      paused_ = !paused_ && phase == Phase::Running;
      break;
    case Action::Rematch:
      if (phase == Phase::Over) {
        session_.race(attempt.replay().seed);
        session_.attempt().start();
      }
      break;
    case Action::Packs:
      if (!session_.onlyThisPack()) {
        open(packMenu());
      }
      break;
    case Action::Boxes:
      session_.boxes = !session_.boxes;
      if (session_.boxes && phase == Phase::Over) {
        io::printLine(stdout, "{}", attempt.ending());
      }
      break;
    case Action::Autoplay:
      session_.autoplay = !session_.autoplay;
      break;
    case Action::Mute:
      session_.toggle(&Settings::mute);
      break;
    case Action::FullScreen:
      session_.toggle(&Settings::fullScreen);
      break;
    case Action::Quit:
      quitting_ = true;
      break;
  }
}

void App::runAgain() {
  session_.restart();
  if (session_.attempt().phase() == Phase::Waiting) {
    session_.attempt().start();
  }
}

void App::open(Menu menu) {
  // Closing the menu then leaves a pause, so that the player can get ready.
  paused_ = session_.attempt().phase() == Phase::Running;
  menus_.push_back(std::move(menu));
}

void App::openPack(const std::string& reference) {
  auto live = LivePack::open(reference);
  if (!live) {
    io::printText(stderr, live.error().details);
    notice_ = "Cannot play that: " + platform::forUser(live.error().message);
    noticeSeconds_ = 10;
    return;
  }
  menus_.clear();
  rebinding_.reset();
  paused_ = false;
  noticeSeconds_ = 0;
  // A page has no command line on which to name a pack.
  if (const io::Path& folder = live->pack().folder; platform::onPage && pack::isBundled(folder)) {
    saveLastPack(folder.filename().string(), session_.notices);
  }
  session_.switchPack(std::move(*live));
}

void App::drop(const io::Path& path) {
  if (const auto opened = io::guarded([&] { openPack(path.string()); }); !opened) {
    session_.notices.push_back("Cannot play that: " + opened.error().message);
  }
}

void App::tick() {
  if (Attempt& attempt = session_.attempt(); session_.autoplay && !session_.watching()) {
    if (attempt.phase() == Phase::Waiting) {
      attempt.start();
    } else if (attempt.phase() == Phase::Over &&
               attempt.idleTicks() > ticksBeforeAutoplayRestarts) {
      runAgain();
    }
  }
  const bool wasRunning = session_.attempt().phase() == Phase::Running;
  session_.tick({held_[Action::Jump].takeTick(), held_[Action::Duck].takeTick(),
                 held_[Action::Attack].takeTick()});
  if (wasRunning && session_.attempt().phase() == Phase::Over && session_.boxes) {
    io::printLine(stdout, "{}", session_.attempt().ending());
  }
}

void App::advance(double seconds) {
  sinceRefresh_ += seconds;
  noticeSeconds_ -= seconds;
  secondsSinceChoice_ += seconds;
  if (sinceRefresh_ >= refreshSeconds) {
    sinceRefresh_ = 0;
    if (const auto refreshed = io::guarded([&] { session_.refreshPack(); }); !refreshed) {
      session_.notices.push_back("The pack was not reloaded: " + refreshed.error().message);
    }
  }
  if (halted()) {
    for (auto& [action, held] : held_) {
      held.skipTaps();
    }
  } else {
    owedTicks_ += std::min(seconds, maxFrameSeconds) * sim::ticksPerSecond;
    for (; owedTicks_ >= 1; owedTicks_ -= 1) {
      tick();
    }
  }
  announce();
}

void App::announce() {
  for (const std::string& notice : std::exchange(session_.notices, {})) {
    io::printLine(stderr, "{}", notice);
    notice_ = platform::forUser(notice);
    noticeSeconds_ = 2 + (static_cast<double>(notice.size()) / 20);
  }
  std::fflush(stdout);
}

scene::Music App::music() const {
  const Attempt& attempt = session_.attempt();
  scene::Music music = attempt.phase() == Phase::Running ? attempt.run().music() : scene::Music{};
  // Music plays on while its menu item is selected, so that the volume can be set by ear.
  const bool heard = !halted() || (!menus_.empty() && menus_.back().selected().playsMusic);
  const int percent = heard && !session_.settings.mute ? session_.settings.musicVolume : 0;
  music.volume *= static_cast<float>(percent) / 100;
  return music;
}

bool App::animating() const {
  const Attempt& attempt = session_.attempt();
  const bool celebrating = attempt.run().state.finished() && attempt.idleTicks() < celebrationTicks;
  const scene::Run& run = attempt.run();
  const bool collapses =
      run.state.player.ending == sim::Ending::Fell ||
      run.playable->pack.trex->animation(sim::Pose::Crashed).sprite.frames.size() > 1;
  const bool collapsing = run.state.crashed() && collapses && attempt.idleTicks() < collapseTicks;
  return !halted() && (attempt.phase() == Phase::Running || celebrating || collapsing);
}

scene::Scene App::draw(int width, int height) {
  const scene::View field = scene::fitField(width, height);
  view_ = viewForText(field);
  const Attempt& attempt = session_.attempt();
  scene::WorldOptions options{
      .blend = attempt.phase() == Phase::Running ? static_cast<float>(owedTicks_) : 1,
      .boxes = session_.boxes,
      .calm = session_.settings.calm,
      .ticksSinceEnd = attempt.phase() == Phase::Over ? attempt.idleTicks() : 0,
      .highScore = session_.best().score,
      .ghost = session_.settings.hideGhost && !session_.inChallenge() ? nullptr : attempt.ghost(),
      .score = false};
  if (attempt.phase() == Phase::Waiting) {
    options.waitingTicks = attempt.idleTicks();
  }
  scene::Scene scene = scene::drawWorld(attempt.run(), field, options);
  scene::Scene text{view_};
  scene::Painter painter(text);
  const scene::Lighting lighting = scene::lightingOf(attempt.run(), options);
  const float tagsFrom = drawScore(painter, attempt.run(), lighting, options);
  if (menus_.empty()) {
    drawHud(painter, session_, lighting, paused_, tagsFrom);
  } else {
    menus_.back().fingerHeight = session_.touch ? fingerPoints * displayScale / view_.scale : 0;
    menus_.back().draw(painter, rebinding_ ? "press a key or button" : "");
  }
  if (!session_.live().problem().empty()) {
    drawBanner(painter, session_.live().problem() + " Playing the last good version.",
               theme::fault);
  } else if (noticeSeconds_ > 0) {
    drawBanner(painter, notice_, theme::text);
  } else if (session_.boxes && attempt.phase() == Phase::Over && menus_.empty()) {
    drawBanner(painter, attempt.ending(), theme::text);
  }
  overlay(scene, std::move(text));
  return scene;
}

}  // namespace rexbox::game
