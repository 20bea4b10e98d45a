#pragma once

#include <GLFW/glfw3.h>

#include <thread>

#include "editor/app/actions.hpp"
#include "editor/character/panels/character_workbench.hpp"
#include "editor/runner/workbench/pack_workbench.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::editor {

class NoGraphics : public Graphics {
 public:
  unsigned textureOf(const std::shared_ptr<const io::Image>& /*image*/) override { return 1; }
  unsigned textureOf(const scene::Scene& /*scene*/) override { return 1; }
  void fontsChanged() override {}
};

/// The whole editor with everything but its window, on a clock of its own.
class HeadlessEditor {
  // Declared first, because the app needs them.
  ImGuiSession session_;
  NoGraphics graphics_;

 public:
  using Type = InputEvent::Type;

  explicit HeadlessEditor(const std::string& reference, ImVec2 windowSize = {1280, 720})
      : app(graphics_, [] {}, 1), size(windowSize) {
    app.settings = {};
    if (!reference.empty()) {
      openDocument(app, documents::findDocument(reference));
    }
    send({});
  }
  ~HeadlessEditor() {
    if (app.bench() != nullptr) {
      app.bench()->recovery.clear();
    }
  }
  HeadlessEditor(const HeadlessEditor&) = delete;
  HeadlessEditor& operator=(const HeadlessEditor&) = delete;

  void send(const InputEvent& event) {
    time += 1.0 / 60;
    app.poll(time);
    app.take(event, size, time);
    // Such work is over before a person would do anything else.
    while (app.dialog() != nullptr && !app.dialog()->visible()) {
      std::this_thread::yield();
      app.poll(time);
      app.take({}, size, time);
    }
  }
  void key(int code, int modifiers = 0) {
    send({Type::Key, code, modifiers, true});
    send({Type::Key, code});
  }
  void type(const std::string& text) {
    for (const char character : text) {
      send({Type::Text, character});
    }
  }
  /// Through the palette.
  void run(const std::string& words) {
    key('K', GLFW_MOD_CONTROL);
    type(words);
    key(GLFW_KEY_ENTER);
  }
  void move(ImVec2 to) { send({.type = Type::Move, .x = to.x, .y = to.y}); }
  void button(bool down, int code = GLFW_MOUSE_BUTTON_LEFT) { send({Type::Button, code, 0, down}); }
  void drag(ImVec2 from, ImVec2 to) {
    move(from);
    button(true);
    move(to);
    button(false);
  }
  /// The `index`th of the controls whose ids end so. Throws if there is none.
  static Bounds control(std::string_view id, std::size_t index = 0) {
    return findControls(id).at(index);
  }
  void click(ImVec2 at) { drag(at, at); }
  void click(std::string_view id, std::size_t index = 0) { click(control(id, index).centre()); }
  /// Runs the editor until a condition holds. False if a minute passes on its clock first.
  template <class Condition>
  bool waitUntil(Condition holds, double step = 0.2) {
    for (const double deadline = time + 60; !holds(); wait(step)) {
      if (time > deadline) {
        return false;
      }
    }
    return true;
  }
  void drop(const io::Path& file) { send({.type = Type::Drop, .paths = {file}}); }
  /// Lets time pass on the editor's clock, and its other threads finish.
  void wait(double seconds = 0) {
    time += seconds;
    do {
      send({});
      std::this_thread::yield();
    } while ((app.bench() != nullptr && (app.bench()->busy() || app.bench()->sourceWatch.busy())) ||
             (app.dialog() != nullptr && app.dialog()->busy()) ||
             (app.start && app.start->library->busy()));
  }

  /// Where a point of the entity is in the window.
  ImVec2 onCanvas(float x, float y) const {
    return app.bench()->camera.view().toScreen(Point{x, y});
  }
  bool showsPack() const { return dynamic_cast<PackWorkbench*>(app.bench()) != nullptr; }
  PackWorkbench& pack() const { return dynamic_cast<PackWorkbench&>(*app.bench()); }
  CharacterWorkbench& character() const { return dynamic_cast<CharacterWorkbench&>(*app.bench()); }
  const Document& document() const { return app.bench()->document; }
  const Draft& draft() const { return document().draft(); }
  std::string dialogTitle() const { return app.dialog() != nullptr ? app.dialog()->title() : ""; }

  App app;
  ImVec2 size;
  double time = 1;
};

}  // namespace rexbox::editor
