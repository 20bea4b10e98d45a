#include <gtest/gtest.h>

#include <random>

#include "editor/app/headless_editor.hpp"
#include "editor/ui/shell/commands.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

/// One click, drag, command or piece of typing. A dialog that could touch files is closed.
void actAtRandom(HeadlessEditor& editor, std::mt19937& random) {
  const auto below = [&](std::size_t end) { return static_cast<std::size_t>(random() % end); };
  const auto anywhere = [&] {
    return ImVec2{real(below(static_cast<std::size_t>(editor.size.x))),
                  real(40 + below(static_cast<std::size_t>(editor.size.y) - 40))};
  };
  const std::size_t action = below(10);
  if (action < 5) {
    const ImVec2 from = anywhere();
    editor.drag(from, action < 3 ? from : anywhere());
  } else if (action < 9 && editor.app.dialog() == nullptr) {
    const std::vector<Command>& commands =
        editor.app.menus[1 + below(editor.app.menus.size() - 1)].commands;
    if (const Command& command = commands[below(commands.size())]; !command.id.empty()) {
      runCommand(editor.app, command.id);
    }
    editor.send({});
  } else {
    editor.type(std::to_string(static_cast<int>(below(300)) - 20));
    editor.key(below(2) == 0 ? GLFW_KEY_ENTER : GLFW_KEY_ESCAPE);
  }
  const std::string title = editor.dialogTitle();
  if (!title.empty() && !title.starts_with("Fit") && !title.starts_with("Mark")) {
    editor.key(GLFW_KEY_ESCAPE);
  }
}

TEST(RandomUse, LeavesAPackThatOpensAndUndoesCompletely) {
  // Fixed, unless --gtest_random_seed asks for another.
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  for (const char* name : {"classic", "candy", "ember"}) {
    HeadlessEditor editor(name);
    const pack::Pack original = packOf(editor.document());
    for (int step = 0; step < 200 || (editor.document().steps().size() < 4 && step < 2000);
         ++step) {
      actAtRandom(editor, random);
    }
    editor.key(GLFW_KEY_ESCAPE);
    const pack::Loaded loaded =
        pack::loadPack(original.folder, pack::renderPack(packOf(editor.document())));
    EXPECT_TRUE(loaded.pack) << json::describe(loaded.diagnostics);
    EXPECT_GT(editor.document().steps().size(), 3U);
    editor.pack().document.goTo(0);
    EXPECT_TRUE(packOf(editor.document()) == original);
  }
}

TEST(RandomUse, LeavesACharacterThatOpensAndUndoesCompletely) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  HeadlessEditor editor("fighter");
  const sprite::Character original = characterOf(editor.document());
  for (int step = 0; step < 1000; ++step) {
    actAtRandom(editor, random);
    if (!hasAnimations(editor.draft())) {
      editor.key('Z', GLFW_MOD_CONTROL);
    }
  }
  editor.key(GLFW_KEY_ESCAPE);
  const sprite::Character& edited = characterOf(editor.document());
  const sprite::LoadedCharacter loaded =
      sprite::loadCharacter(original.file(), renderCharacter(edited));
  ASSERT_EQ(json::firstError(loaded.diagnostics()), nullptr)
      << json::describe(loaded.diagnostics());
  EXPECT_TRUE(loaded.character->animations == edited.animations);
  EXPECT_GT(editor.document().steps().size(), 20U);
  editor.character().document.goTo(0);
  EXPECT_TRUE(edited.equals(original));
}

}  // namespace
}  // namespace rexbox::editor
