#include "editor/ui/shell/dialog.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/shapes.hpp"

namespace rexbox::editor {
namespace {

class Question : public Dialog {
 public:
  Question(Shell& owner, std::string title, std::string text, std::vector<Choice> choices)
      : Dialog(owner, std::move(title), text.size() > 300 || choices.size() > 3 ? 700 : 480),
        text_(std::move(text)),
        choices_(std::move(choices)) {}

 private:
  void draw() override {
    const float width = ImGui::GetContentRegionAvail().x;
    const float height = ImGui::CalcTextSize(text_.c_str(), nullptr, false, width).y;
    ImGui::BeginChild("text", {width, std::min(height + 1, ImGui::GetIO().DisplaySize.y * 0.6F)});
    paragraph(text_);
    ImGui::EndChild();
    std::vector<Choice> choices = choices_;
    for (Choice& choice : choices) {
      choice = closing(choice.label, choice.action);
    }
    buttons(choices);
  }

  std::string text_;
  std::vector<Choice> choices_;
};

}  // namespace

void Dialog::show() {
  const std::string name = fmt::format("##dialog{}", static_cast<const void*>(this));
  if (!ImGui::IsPopupOpen(name.c_str())) {
    ImGui::OpenPopup(name.c_str());
    age_ = 0;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(width_), screen.x - px(16));
  if (besideCanvas) {
    ImGui::SetNextWindowPos({screen.x - px(6), px(40)}, ImGuiCond_Always, {1, 0});
  } else {
    ImGui::SetNextWindowPos(rounded(screen * 0.5F), ImGuiCond_Always, {0.5F, 0.5F});
  }
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - px(16)});
  ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg].w = besideCanvas ? 0 : 0.62F;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(22, 20));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool open = ImGui::BeginPopupModal(
      name.c_str(), nullptr,
      ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);
  if (open) {
    finishFading();
    label(fitted(title_, ImGui::GetContentRegionAvail().x, Font::Heading), ink::text,
          Font::Heading);
    gap(2);
    draw();
    ++age_;
    ImGui::EndPopup();
  }
}

void Dialog::focusFirst() const {
  // The first frame only measures the window.
  if (age_ == 1) {
    ImGui::SetKeyboardFocusHere();
  }
}

void Dialog::buttons(const std::vector<Choice>& choices, bool defaultEnabled) const {
  const auto widthOf = [](const Choice& choice) {
    return std::max(buttonWidth(choice.label), px(84));
  };
  float total = -ImGui::GetStyle().ItemSpacing.x;
  for (const Choice& choice : choices) {
    total += widthOf(choice) + ImGui::GetStyle().ItemSpacing.x;
  }
  gap(6);
  ImGui::Dummy({});
  alignRight(total);
  const float rightEdge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const bool entered =
      shell.pressed(GLFW_KEY_ENTER) && (enterSubmits || !shell.typing()) && age_ > 0;
  const Choice* pressed = entered && defaultEnabled ? &choices.back() : nullptr;
  for (const Choice& choice : choices) {
    const bool isDefault = &choice == &choices.back();
    if (ImGui::GetCursorScreenPos().x + widthOf(choice) > rightEdge + 1) {
      ImGui::NewLine();
    }
    if (button(choice.label, {.look = isDefault ? ButtonLook::Primary : ButtonLook::Normal,
                              .width = widthOf(choice),
                              .enabled = !isDefault || defaultEnabled})) {
      pressed = &choice;
    }
    ImGui::SameLine();
  }
  if (pressed != nullptr) {
    shell.attempt(pressed->action);
  }
}

void Dialog::closeThen(Action action) {
  close();
  shell.later(std::move(action));
}

Choice Dialog::closing(std::string label, Action then) {
  return {std::move(label), [this, then = std::move(then)] { closeThen(then); }};
}

void Dialog::showProblem(const std::string& problem) {
  if (!problem.empty()) {
    paragraph(problem, ink::error);
  }
}

void ask(Shell& shell, std::string title, std::string text, std::vector<Choice> choices) {
  shell.open<Question>(shell, std::move(title), std::move(text), std::move(choices));
}

void tell(Shell& shell, std::string title, std::string text) {
  ask(shell, std::move(title), std::move(text), {{"OK"}});
}

}  // namespace rexbox::editor
