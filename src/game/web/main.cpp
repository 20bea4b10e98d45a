#include <emscripten/bind.h>

#include "base/io/text.hpp"
#include "game/challenge.hpp"
#include "game/loop.hpp"
#include "platform/web/host.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/share/share.hpp"

namespace rexbox::game {

using emscripten::val;

namespace {

/// The game on a page. Its public functions are what page.js may ask of it.
class GamePage {
 public:
  /// `reference` is the page's own pack, or empty for the bundled ones.
  GamePage(const std::string& reference, bool touch) {
    tasks::allowThreads(false);
    auto window = platform::Window::open("", "", {});
    auto live =
        window ? LivePack::open(reference.empty() ? lastPack() : reference) : window.error();
    if (!live) {
      platform::host().call<void>("fail", live.error().message);
      return;
    }
    window_ = std::move(*window);
    app_.emplace(std::move(*live), Launch{.onlyThisPack = !reference.empty()});
    // A browser allows the full screen only after a user's gesture.
    session().settings.fullScreen = false;
    session().touch = touch;
    ownPack_ = reference;
    app_->pageItems = [this] { return menuItems(); };
    loop_.emplace(*app_, *window_);
    window_->run([this](const auto& events) { return loop_->frame(events); });
  }

  /// Changes whenever `about` does.
  std::string packId() { return playing().folder.string(); }

  val about() {
    val about = val::object();
    about.set("name", io::printable(playing().name));
    about.set("author", io::printable(playing().author));
    about.set("picture", io::toBase64(exchange::pictureOf(playing())));
    return about;
  }

  bool canAttack() { return playing().trex->canAttack(); }
  bool canPractise() { return session().levelToPractise() > 0; }
  void practise() { session().practise(); }

  bool inChallenge() { return session().inChallenge(); }

  /// Whoever opens the link has only the packs of this page, and not one that was dropped on it.
  bool canChallenge() {
    const Attempt& attempt = session().attempt();
    return attempt.phase() == Attempt::Phase::Over && attempt.earnsScore() &&
           (playing().folder == ownPack_ || pack::isBundled(playing().folder));
  }

  bool isOver() { return session().attempt().phase() == Attempt::Phase::Over; }

  val challenge() {
    pack::Replay run = session().attempt().replay();
    pack::seal(run, session().attempt().run().playable->game);
    return answer(encodeChallenge(run));
  }

  /// Starts the challenge of a link. Returns an error message, or nothing on success.
  std::string accept(const std::string& text) {
    const io::Result<pack::Replay> rival = decodeChallenge(text);
    if (!rival) {
      return rival.error().message;
    }
    if (session().acceptChallenge(*rival)) {
      return "";
    }
    for (const auto& entry :
         session().onlyThisPack() ? std::vector<pack::CatalogEntry>{} : pack::knownPacks()) {
      if (auto live = LivePack::open(entry.id);
          live && pack::hashOf(pack::compile(live->pack(), rival->mode)) == rival->packHash) {
        session().switchPack(std::move(*live));
        session().acceptChallenge(*rival);
        return "";
      }
    }
    return "This challenge was run on another pack, or on another version of this one.";
  }

  val trace(const std::string& text) {
    json::Diagnostics diagnostics;
    const std::optional<pack::Replay> replay = pack::parseReplay(text, "replay", diagnostics);
    if (!replay) {
      return answer(io::Error{json::headline(*json::firstError(diagnostics))});
    }
    const sim::Game game = pack::compile(playing(), replay->mode);
    if (const auto checked = pack::checkPlayable(*replay, game); !checked) {
      return answer(checked.error());
    }
    std::string lines;
    pack::play(*replay, game, [&](const sim::State& state) {
      lines += io::printable(pack::traceLine(game, state)) + '\n';
    });
    return answer(lines);
  }

 private:
  Session& session() { return app_->session(); }
  const pack::Pack& playing() { return session().live().pack(); }

  static std::string lastPack() {
    json::Notices ignored;
    const std::string last = loadSettings(ignored).lastPack;
    return !last.empty() && pack::findPack(last) ? last : pack::defaultPack;
  }

  std::vector<MenuItem> menuItems() {
    const auto onPage = [](const char* action) {
      return [action] { platform::host()["actions"].call<void>(action); };
    };
    std::vector<MenuItem> items;
    if (canChallenge()) {
      items.push_back({"Challenge a friend", "", "Copies what a friend needs to race this run.",
                       onPage("challenge")});
    }
    if (session().attempt().phase() != Attempt::Phase::Running) {
      items.push_back({"Enter a challenge", "", "Paste the code or link that a friend has sent.",
                       onPage("paste")});
    }
    return items;
  }

  static val answer(const io::Result<std::string>& result) {
    val answer = val::object();
    answer.set(result ? "text" : "error", result ? *result : result.error().message);
    return answer;
  }

  std::unique_ptr<platform::Window> window_;
  io::Path ownPack_;
  std::optional<App> app_;
  std::optional<GameLoop> loop_;
};

EMSCRIPTEN_BINDINGS(game) {
  emscripten::class_<GamePage>("GamePage")
      .constructor<std::string, bool>()
      .function("packId", &GamePage::packId)
      .function("about", &GamePage::about)
      .function("canAttack", &GamePage::canAttack)
      .function("canPractise", &GamePage::canPractise)
      .function("practise", &GamePage::practise)
      .function("isOver", &GamePage::isOver)
      .function("inChallenge", &GamePage::inChallenge)
      .function("canChallenge", &GamePage::canChallenge)
      .function("challenge", &GamePage::challenge)
      .function("accept", &GamePage::accept)
      .function("trace", &GamePage::trace);
}

}  // namespace

}  // namespace rexbox::game
