#include <fmt/format.h>

#include <algorithm>

#include "editor/app/actions.hpp"
#include "editor/app/app.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/shell/commands.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "platform/page.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/scene/snapshot.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

constexpr const char* exampleCharacter = "fighter";

StartScreen gatherStart(const App& app) {
  StartScreen start{.library = std::make_unique<Library>(app.settings, app.wakeUp),
                    .recoveries = recoveriesInReach()};
  start.example = sprite::loadCharacter(sprite::bundledCharacter(exampleCharacter)).character;
  for (const pack::CatalogEntry& entry : pack::knownPacks()) {
    if (entry.bundled) {
      start.bundled.push_back({entry.folder.string(), pack::loadPack(entry.folder.string()).pack});
    }
  }
  std::erase_if(start.bundled, [](const PackCard& card) { return !card.pack; });
  return start;
}

/// True if it was chosen.
bool drawStartCard(const std::string& id, const std::string& title, ImVec2 size,
                   const std::function<void(const Bounds&)>& drawPicture) {
  const bool clicked = ImGui::InvisibleButton(id.c_str(), size);
  const Bounds bounds = Bounds::ofItem();
  fill(bounds, ImGui::IsItemHovered() ? ink::hover : ink::panel, px(10));
  drawPicture({bounds.min + px(6, 6), {bounds.max.x - px(6), bounds.max.y - px(36)}});
  drawText({bounds.min.x + px(12), bounds.max.y - px(18)}, {0, 0.5F},
           fitted(title, size.x - px(24), Font::Strong), ink::text, Font::Strong);
  return takeFocus(id.c_str(), Control::Button).pressed || clicked;
}

void drawPackCard(App& app, PackCard& card, ImVec2 size) {
  const auto drawPicture = [&](const Bounds& picture) {
    const io::ImageSize pixels{static_cast<int>(picture.width()),
                               static_cast<int>(picture.height())};
    if (!card.picture || io::ImageSize{card.picture->width, card.picture->height} != pixels) {
      card.picture = std::make_shared<io::Image>(scene::snapshotOf(*card.pack, pixels));
    }
    drawImage(app.graphics, card.picture, {0, 0, pixels.width, pixels.height}, picture);
  };
  if (drawStartCard(card.reference, card.pack->name, size, drawPicture)) {
    app.later([&app, folder = card.reference] {
      openDocument(app, {&pack::packFormat(), folder, true});
    });
  }
  tooltip(card.pack->description);
}

void drawCharacterCard(App& app, const sprite::Character& example, ImVec2 size) {
  const auto drawPicture = [&](const Bounds& picture) {
    const int animation = std::max(0, example.indexOf("kick"));
    Painter{app.graphics, example}.thumbnail(picture, sprite::animationRef(animation),
                                             tellingFrameOf(*example.animations[animation]), true);
  };
  if (drawStartCard(exampleCharacter, "A fighter", size, drawPicture)) {
    app.later([&app, file = example.file()] {
      openDocument(app, {&sprite::characterFormat(), file, true});
    });
  }
  tooltip("A character for a game of your own, with attacks, points and data.");
}

void drawRecoveryRow(App& app, const RecoveryFile& recovery) {
  inlineLabel(fitted(fmt::format("{} has unsaved work from an editor that stopped.", recovery.name),
                     ImGui::GetContentRegionAvail().x - px(190)),
              ink::warning);
  alignRight(buttonWidth("Discard") + buttonWidth("Recover") + px(8));
  if (button("Discard")) {
    const Action discard = [&app, recovery] {
      discardRecovery(recovery);
      app.start.reset();
    };
    ask(app, "Discard the unsaved work?", "It cannot be brought back.",
        {{"Discard", discard}, {"Keep it"}});
  }
  ImGui::SameLine();
  if (button("Recover", {.look = ButtonLook::Primary})) {
    app.later([&app, recovery] { recover(app, recovery); });
  }
}

void drawStartContent(App& app, StartScreen& start) {
  label("Rexbox Editor", ink::text, Font::Title);
  label("Draw hitboxes, frame by frame: for a mod of the runner, or a character in any 2D game.",
        ink::muted);
  gap(12);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(9, 10));
  commandButton(app, "new-mod", "New mod",
                {.icon = icon::plus, .look = ButtonLook::Primary, .width = px(150)});
  ImGui::SameLine();
  commandButton(app, "new-character", "New character", {.icon = icon::person, .width = px(150)});
  ImGui::SameLine();
  if (platform::onPage) {
    commandButton(app, "open", "Open a zip", {.icon = icon::file, .width = px(140)});
    ImGui::SameLine();
    commandButton(app, "open-folder", "Open a folder", {.icon = icon::folder, .width = px(150)});
  } else {
    commandButton(app, "open", "Open", {.icon = icon::folder, .width = px(110)});
  }
  ImGui::SameLine(0, px(16));
  inlineLabel("or drop files on this window", ink::faint);
  ImGui::PopStyleVar();
  gap(10);
  for (const RecoveryFile& recovery : start.recoveries) {
    ImGui::PushID(recovery.store.c_str());
    drawRecoveryRow(app, recovery);
    ImGui::PopID();
  }
  gap(4);
  label("Start from an example", ink::text, Font::Strong);
  gap(0);
  constexpr int perRow = 7;
  const float width =
      std::floor((ImGui::GetContentRegionAvail().x - (px(10) * (perRow - 1))) / perRow);
  for (std::size_t index = 0; index < start.bundled.size(); ++index) {
    if (index % perRow != 0) {
      ImGui::SameLine(0, px(10));
    }
    drawPackCard(app, start.bundled[index], {width, px(116)});
  }
  if (start.example && !start.example->animations.empty()) {
    ImGui::SameLine(0, px(10));
    drawCharacterCard(app, *start.example, {width, px(116)});
  }
  gap(14);
  drawLibrary(app, *start.library);
}

}  // namespace

void drawStartScreen(App& app) {
  if (!app.start) {
    app.start = gatherStart(app);
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(960), screen.x - px(32));
  const float top = std::max(px(48), std::round((screen.y - px(660)) / 2));
  ImGui::SetNextWindowPos({std::round((screen.x - width) / 2), top});
  ImGui::SetNextWindowSize({width, screen.y - top});
  ImGui::Begin("start", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground);
  drawStartContent(app, *app.start);
  ImGui::End();
}

}  // namespace rexbox::editor
