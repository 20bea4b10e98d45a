#include <fmt/format.h>

#include "editor/character/panels/panels.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

constexpr float sparColumn = 84;

void chooseOpponent(CharacterWorkbench& bench) {
  Sparring::Setup& setup = bench.sparring.setup;
  std::vector<std::string> titles{"Itself, mirrored", "Another character…"};
  if (setup.other) {
    titles.push_back(setup.other->name);
  }
  int chosen = setup.other ? 2 : 0;
  formRow("Against", sparColumn);
  if (!dropdown("##against", titles, chosen)) {
    return;
  }
  if (chosen == 0) {
    setup = {.turned = setup.turned};
  } else {
    runCommand(bench.shell, "choose-opponent");
  }
}

void drawSparSetup(CharacterWorkbench& bench) {
  Sparring& sparring = bench.sparring;
  chooseOpponent(bench);
  std::vector<std::string> animations;
  for (const auto& animation : sparring.second().character->animations) {
    animations.push_back(animation->name);
  }
  formRow("Doing", sparColumn);
  dropdown("##doing", animations, sparring.setup.animation);
  formRow("Distance", sparColumn);
  if (int distance = sparring.distance();
      numberField("##distance", distance, {.maximum = sprite::maxCoordinate, .unit = "px"})) {
    sparring.setup.distance = distance;
  }
  tooltip("Between the two origins, when both animations start.");
  formRow("Turn round", sparColumn);
  const char* why = "The way that art faces is guessed from its hit boxes.";
  toggleSwitch(sparring.setup.other ? "Mine" : "Both", sparring.setup.turned);
  tooltip(why);
  if (sparring.setup.other) {
    ImGui::SameLine(0, px(16));
    toggleSwitch("Theirs", sparring.setup.otherTurned);
    tooltip(why);
  }
}

void drawSparFigure(const char* name, std::optional<int> pixels, const char* otherwise,
                    const char* meaning) {
  const std::string text = pixels ? fmt::format("{} px", *pixels) : otherwise;
  ImGui::BeginGroup();
  label(name, ink::muted);
  labelAtRight(text, pixels ? ink::text : ink::faint);
  ImGui::EndGroup();
  tooltip(meaning);
}

void drawSparFrame(CharacterWorkbench& bench, int frame, float height) {
  const Sparring& sparring = bench.sparring;
  const Moment& moment = sparring.momentFor(frame, {});
  if (listRow("row", frame == bench.shown.selection.frame, height)) {
    bench.animationStart.reset();
    bench.document.showFrame(frame);
  }
  const Bounds row = Bounds::ofItem();
  const int pushed = moment.distance - (frame == 0 ? sparring.distance()
                                                   : sparring.momentFor(frame - 1, {}).distance);
  const std::string push = pushed > 0 ? fmt::format("pushes {} px", pushed) : "";
  const std::string text =
      moment.meetings.empty() ? "nothing meets" : describeMeetings(sparring, moment);
  drawText({row.min.x + px(24), row.centre().y}, {1, 0.5F}, std::to_string(frame + 1), ink::muted,
           Font::Small);
  drawTextLeft(row, 36, fitted(text, row.width() - sizeOfText(push, Font::Small).x - px(50)),
               moment.meetings.empty() ? ink::faint : ink::warning);
  drawTextRight(row, 8, push, colorOf(Kind::Push), Font::Small);
  tooltip(fmt::format("Against the opponent's frame {}: {}", moment.secondFrame + 1, text));
}

}  // namespace

std::string describeMeetings(const Sparring& sparring, const Moment& moment) {
  const auto titleIn = [](const sprite::Fighter& fighter, int frame, int index) {
    const sprite::BoxDef& box = (*fighter.doing().frames()[frame].boxes)[index];
    return box.name.empty()
               ? fmt::format("{} box {}", fighter.character->roleName(box.kind), index + 1)
               : box.name;
  };
  std::string text;
  int last = -1;
  for (const auto& [first, second] : moment.meetings) {
    if (first == last) {
      text += ", ";
    } else {
      text += (text.empty() ? "" : "; ") + titleIn(sparring.first(), moment.firstFrame, first) +
              " meets their ";
    }
    last = first;
    text += titleIn(sparring.second(), moment.secondFrame, second);
  }
  return text;
}

void sparAgainst(CharacterWorkbench& bench, const io::Path& file) {
  sprite::LoadedCharacter loaded = sprite::loadCharacter(file);
  const json::Diagnostics found = loaded.diagnostics();
  const json::Diagnostic* error = json::firstError(found);
  if (error != nullptr || loaded.character->animations.empty()) {
    tell(bench.shell, "It cannot be the opponent",
         error != nullptr ? json::describe(*error)
                          : file.filename().string() + " has no animations.");
    return;
  }
  bench.sparring.setup = {
      .other = std::make_shared<const sprite::Character>(std::move(*loaded.character)),
      .turned = bench.sparring.setup.turned};
  bench.showView(CharacterView::Spar);
  bench.camera.reset();
}

void drawSparFields(CharacterWorkbench& bench) {
  drawSparSetup(bench);
  section("This animation");
  drawSparFigure("Reach", reachOf(bench.sparring.first()), "no hit box",
                 "From the origin to the end of its farthest hit box.");
  drawSparFigure(
      "Range against this opponent", bench.sparring.range(), "never hits",
      "The greatest distance from which a hit box meets one of the opponent's hurt boxes.");
  section("Frame by frame");
  const float height = px(26);
  ImGui::BeginChild("frames");
  followRow(bench.shown.selection.frame, height);
  forEachRow(bench.shown.frameCount(), height,
             [&](int frame) { drawSparFrame(bench, frame, height); });
  ImGui::EndChild();
}

}  // namespace rexbox::editor
