#include "editor/ui/shell/commands.hpp"

#include <set>

#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

TEST_F(Panels, ASignIsMatchedByWhatItTypesOnAnyKeyboard) {
  const auto zoomsBy = [&](int code, char32_t character, int modifiers = 0) {
    const float before = editor.pack().camera.view().zoom;
    editor.send({InputEvent::Type::Key, code, modifiers, true, false, character});
    editor.send({InputEvent::Type::Key, code});
    return editor.pack().camera.view().zoom - before;
  };
  editor.key('N');
  EXPECT_GT(zoomsBy(GLFW_KEY_RIGHT_BRACKET, '+'), 0);
  EXPECT_LT(zoomsBy(GLFW_KEY_SLASH, '-'), 0);
  EXPECT_GT(zoomsBy(GLFW_KEY_EQUAL, '+', GLFW_MOD_SHIFT), 0);
  EXPECT_EQ(zoomsBy(GLFW_KEY_MINUS, U'ß'), 0);
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, CommandsHaveDistinctIdsAndShortcuts) {
  std::set<std::string> ids;
  std::set<std::pair<int, int>> keys;
  for (const Menu& menu : editor.app.menus) {
    for (const Command& command : menu.commands) {
      EXPECT_TRUE(command.id.empty() || ids.insert(command.id).second) << command.label;
      for (const auto [key, modifiers] : command.shortcuts) {
        EXPECT_TRUE(keys.emplace(key, modifiers).second) << command.label;
      }
    }
  }
}

/// Opens the menu of each control in each view and presses it. A panel that names a command which
/// does not exist throws.
void pressEveryControl(HeadlessEditor& editor, const std::vector<const char*>& views) {
  for (const char* view : views) {
    SCOPED_TRACE(view);
    const auto show = [&] {
      runCommand(editor.app, view);
      editor.send({});
      editor.send({});
    };
    show();
    const std::vector<Bounds> controls = findControls("");
    EXPECT_GT(controls.size(), 10U);
    for (const Bounds& each : controls) {
      editor.move(each.centre());
      for (const int button : {GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_LEFT}) {
        editor.button(true, button);
        editor.button(false, button);
        editor.key(GLFW_KEY_ESCAPE);
      }
      editor.app.game.reset();
      ASSERT_NO_THROW(show());
    }
  }
}

TEST_F(Panels, EveryControlOfAPackCanBePressed) {
  find("ptero");
  pressEveryControl(editor, {"edit-boxes", "set-height", "set-motion", "probe", "course", "world"});
}

TEST_F(Panels, EveryControlOfACharacterCanBePressed) {
  openDocument(editor.app, documents::findDocument("fighter"));
  editor.send({});
  pressEveryControl(editor, {"edit-boxes", "edit-points", "spar", "frame-data"});
}

}  // namespace
}  // namespace rexbox::editor
