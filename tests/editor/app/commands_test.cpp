#include "editor/ui/shell/commands.hpp"

#include <regex>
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

TEST_F(Panels, EveryCommandThatAPanelNamesExists) {
  const std::regex call(
      R"((?:commandIcon|commandButton|commandOf|runCommand)\([\w.]+,([^,;)]*)|commandPopup\([\w.\s]+, "\w+",([^;]*))");
  const std::regex quoted(R"re("(\w[^"]*)")re");
  const std::vector<Menu> packMenus = editor.app.menus;
  openDocument(editor.app, documents::findDocument("fighter"));
  editor.send({});
  const auto forPacks = [&](const std::string& id) {
    return std::ranges::any_of(packMenus, [&](const Menu& menu) {
      return std::ranges::count(menu.commands, id, &Command::id) > 0;
    });
  };
  int named = 0;
  for (const auto& [file, text] : test::snapshotOf(test::sourceFolder() / "editor")) {
    for (std::sregex_iterator use(text.begin(), text.end(), call), end; use != end; ++use) {
      const std::string ids = use->str(1) + use->str(2);
      for (std::sregex_iterator id(ids.begin(), ids.end(), quoted); id != end; ++id, ++named) {
        EXPECT_TRUE((!file.starts_with("character") && forPacks(id->str(1))) ||
                    (!file.starts_with("runner") && findCommand(editor.app, id->str(1)) != nullptr))
            << file << ": " << id->str(1);
      }
    }
  }
  EXPECT_GT(named, 60);
}

}  // namespace
}  // namespace rexbox::editor
