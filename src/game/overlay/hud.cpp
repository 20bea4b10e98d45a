#include "game/overlay/hud.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/draw/palette.hpp"
#include "game/overlay/menu.hpp"
#include "runner/scene/text.hpp"

namespace rexbox::game {
namespace {

constexpr float centreX = sim::fieldWidth / 2.0F;
constexpr float maxSignBottom = 96;

float leftOf(const scene::Painter& painter) {
  return std::max(std::round(painter.visible().x), 0.0F) + 10;
}

struct Hint {
  std::string button;
  std::string effect;
};

class Hud {
 public:
  Hud(scene::Painter& painter, const Session& session, const scene::Lighting& lighting)
      : painter_(painter),
        session_(session),
        pack_(session.attempt().run().playable->pack),
        keys_(session.settings.bindings),
        lighting_(lighting),
        top_(painter.skyTop()) {}

  void drawWaiting() {
    float y = signTop();
    heading(cutTo(pack_.name, std::min(220.0F, room() / 2)), y);
    y += 26;
    const std::optional<std::int64_t> rival = session_.scoreToBeat();
    const std::string about =
        rival ? fmt::format("A challenge! Race the ghost, and beat its score of {}.", *rival)
              : pack_.description;
    for (const std::string& line : scene::wrapText(about, std::min(420.0F, room()), 2)) {
      drawOnPlate(line, y, 1);
      y += scene::lineHeight;
    }
    std::vector<Hint> hints{{keys_.hint(Action::Jump), "jump"}, {keys_.hint(Action::Duck), "duck"}};
    if (pack_.trex->canAttack()) {
      hints.push_back({keys_.hint(Action::Attack), "attack"});
    }
    if (!session_.onlyThisPack()) {
      hints.push_back({keys_.hint(Action::Packs), "packs"});
    }
    drawHints(hints, y + 8);
  }

  void drawPaused() {
    heading("PAUSED", signTop() + 8);
    drawHints({{keys_.hint(Action::Pause), "resume"}}, signTop() + 42);
  }

  void drawOver() {
    const scene::Run& run = session_.attempt().run();
    const bool crashed = run.state.crashed();
    float y = std::max(signTop() - 8, top_ + 22);
    if (!crashed || !drawSign(run.scenery().gameOver, y)) {
      const char* withoutCrash = run.state.finished() ? "YOU MADE IT!" : "THE END";
      heading(crashed ? "GAME OVER" : withoutCrash, y);
      y += 28;
    }
    drawSummary(summariseRun(session_), y);
    // In a low window the sign would push the keys onto the course.
    if (const sprite::Sprite& sign = run.scenery().restart;
        !sign.empty() && y + scene::sizeOf(sign, 0).bottom() < maxSignBottom) {
      drawSign(sign, y);
    }
    std::vector<Hint> hints{
        {keys_.hint(Action::Restart), session_.watching() ? "watch again" : "run again"}};
    if (session_.attempt().earnsScore() && !session_.scoreToBeat()) {
      hints.push_back({keys_.hint(Action::Rematch), "race your ghost"});
    }
    if (session_.levelToPractise() > 0) {
      hints.push_back({keys_.hint(Action::Practise), "practise this level"});
    }
    drawHints(hints, y);
  }

  void drawStatus(float tagsFrom) {
    const Attempt& attempt = session_.attempt();
    const pack::Mode mode = attempt.run().playable->mode;
    const bool over = attempt.phase() == Attempt::Phase::Over;
    const std::optional<std::int64_t> rival = session_.scoreToBeat();
    const bool won = rival && attempt.earnsScore() && sim::score(attempt.run().state) > *rival;
    const std::array<std::pair<bool, std::string>, 9> tags{
        {{session_.onDailyCourse(), "daily course " + dateOf(attempt.replay().seed)},
         {rival.has_value(),
          fmt::format("{} {}", won ? "YOU BEAT" : "to beat:", rival.value_or(0))},
         {session_.watching(), "replay"},
         {attempt.practising(), "practice"},
         {session_.autoplay && !session_.watching(), "autoplay"},
         {mode.slow, "slow"},
         {mode.audioCues, "cues"},
         {session_.settings.mute, "muted"},
         {(over || attempt.ghost() != nullptr) && attempt.replay().isSeeded() &&
              !session_.onDailyCourse() && !attempt.practising(),
          fmt::format("seed {}", attempt.replay().seed)}}};
    std::vector<std::string> shown;
    for (const auto& [on, tag] : tags) {
      if (on) {
        shown.push_back(tag);
      }
    }
    // In a narrow view the tags go lower, to stay clear of the score.
    const bool isNarrow = room() < 500;
    const float y = std::round(painter_.visible().y) + (isNarrow ? 24 : 8);
    scene::drawText(painter_, fmt::format("{}", fmt::join(shown, "  ·  ")),
                    isNarrow ? leftOf(painter_) : tagsFrom, y,
                    scene::withAlpha(lighting_.ink, 0.75F));
  }

 private:
  /// Signs stand higher in a taller window, to stay clear of the course.
  float signTop() const { return std::round(22 + (top_ / 2)); }

  /// The plate is in the sky's colour, so it shows only where scenery would be behind the text.
  void drawOnPlate(const std::string& text, float y, float size) {
    const float width = scene::textWidth(text, size) + 8;
    painter_.fill({std::round(centreX - (width / 2)), y - size, width, scene::lineHeight * size},
                  scene::withAlpha(lighting_.sky, 0.8F));
    scene::drawCentredText(painter_, text, centreX, y, lighting_.ink, size);
  }

  void heading(const std::string& text, float y) { drawOnPlate(text, y, 2); }

  /// Draws the summary at `y`, and moves `y` below it.
  void drawSummary(const RunSummary& summary, float& y) {
    constexpr float badgePadding = 5;
    for (const auto& [badge, text] :
         {std::pair{std::string(), summary.cause}, {summary.record, summary.comparison}}) {
      const float cap = badge.empty() ? 0 : scene::textWidth(badge) + (2 * badgePadding);
      const float indent = badge.empty() ? 0 : cap + badgePadding;
      for (const std::string& line : scene::wrapText(text, room() - indent, 1)) {
        const float width = indent + scene::textWidth(line);
        const float x = std::round(centreX - (width / 2));
        painter_.fill({x - 4, y - 2, width + 8, 14}, scene::withAlpha(lighting_.sky, 0.8F));
        painter_.fill({x, y - 1, cap, 12}, theme::accent);
        scene::drawText(painter_, badge, x + badgePadding, y, theme::panel);
        scene::drawText(painter_, line, x + indent, y, lighting_.ink);
        y += 14;
      }
    }
    y += 4;
  }

  /// Draws a sign at `y`, and moves `y` below it. Returns false if the sign has no art.
  bool drawSign(const sprite::Sprite& sprite, float& y) {
    if (sprite.empty()) {
      return false;
    }
    const scene::Area size = scene::sizeOf(sprite, 0);
    painter_.frame(pack_, sprite, 0, std::round(centreX - (size.right() / 2)), y,
                   {.inversion = lighting_.light.inversion});
    y += std::round(size.bottom()) + 8;
    return true;
  }

  float room() const { return sim::fieldWidth - (2 * leftOf(painter_)); }

  /// On a touch screen only the first hint is shown, as the effect of a tap.
  void drawHints(std::vector<Hint> hints, float y) {
    hints.push_back({"Esc", session_.inEditor() ? "menu, and back to the editor" : "menu"});
    if (session_.touch) {
      hints = {{"Tap", hints.front().effect}};
    }
    constexpr float keyPadding = 4;
    constexpr float spacing = 12;
    float width = 6 - spacing;
    for (const Hint& hint : hints) {
      width += scene::textWidth(hint.button) + scene::textWidth(hint.effect) + (3 * keyPadding) +
               spacing;
    }
    float x = std::round(centreX - (width / 2));
    painter_.fill({x - 2, y - 2, width + 2, 17}, scene::withAlpha(lighting_.sky, 0.8F));
    for (const Hint& hint : hints) {
      const float cap = scene::textWidth(hint.button) + (2 * keyPadding);
      painter_.fill({x + 1, y, cap - 2, 13}, lighting_.ink);
      painter_.fill({x, y + 1, cap, 11}, lighting_.ink);
      scene::drawText(painter_, hint.button, x + keyPadding, y + 1, lighting_.sky);
      scene::drawText(painter_, hint.effect, x + cap + keyPadding, y + 1, lighting_.ink);
      x += cap + keyPadding + scene::textWidth(hint.effect) + spacing;
    }
  }

  scene::Painter& painter_;
  const Session& session_;
  const pack::Pack& pack_;
  const Bindings& keys_;
  const scene::Lighting& lighting_;
  float top_;
};

}  // namespace

void drawHud(scene::Painter& painter, const Session& session, const scene::Lighting& lighting,
             bool paused, float tagsFrom) {
  Hud hud(painter, session, lighting);
  hud.drawStatus(tagsFrom);
  if (session.attempt().phase() == Attempt::Phase::Waiting) {
    hud.drawWaiting();
  } else if (session.attempt().phase() == Attempt::Phase::Over) {
    hud.drawOver();
  } else if (paused) {
    hud.drawPaused();
  }
}

void drawBanner(scene::Painter& painter, const std::string& message, io::Color color) {
  const std::vector<std::string> lines =
      scene::wrapText(message, sim::fieldWidth - (2 * leftOf(painter)), 3);
  const float height = (static_cast<float>(lines.size()) * scene::lineHeight) + 6;
  const scene::Area& all = painter.visible();
  // Under the course if there is room, and otherwise over the sky, where it hides no obstacle.
  const bool fitsBelow = all.bottom() - height >= sim::groundLine + 2;
  float y = fitsBelow ? std::floor(all.bottom() - height) : all.y;
  painter.fill({all.x, y, all.width, height + 1}, theme::panel);
  for (const std::string& line : lines) {
    scene::drawText(painter, line, leftOf(painter), y + 4, color);
    y += scene::lineHeight;
  }
}

}  // namespace rexbox::game
