#pragma once

#include <gmock/gmock.h>

#include "editor/app/headless_editor.hpp"
#include "support/support.hpp"

namespace rexbox::editor {

inline constexpr int control = GLFW_MOD_CONTROL;

class Panels : public testing::Test {
 protected:
  void find(const std::string& name) {
    editor.key('F', control);
    editor.type(name);
    editor.key(GLFW_KEY_ENTER);
  }

  test::TempFolder temp;
  io::Path folder = temp.writeMod("mod", "{}");
  HeadlessEditor editor{folder.string()};
};

}  // namespace rexbox::editor
