// Dialogs that ask for one thing: a name, or one document among several.

#include "documents/describe.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

class NameDialog : public Dialog {
 public:
  NameDialog(Shell& owner, std::string title, std::string name,
             std::function<void(const std::string&)> named)
      : Dialog(owner, std::move(title), 440), name_(std::move(name)), named_(std::move(named)) {}

 private:
  void draw() override {
    formRow("Name", 60);
    focusFirst();
    textField("##name", name_);
    buttons({closing("Cancel"), closing("OK", std::bind_front(named_, name_))},
            name_.find_first_not_of(' ') != std::string::npos);
  }

  std::string name_;
  std::function<void(const std::string&)> named_;
};

class DocumentChoice : public Dialog {
 public:
  DocumentChoice(Shell& owner, std::string title, std::vector<io::Path> places,
                 std::function<void(const io::Path&)> chosen, Choice other)
      : Dialog(owner, std::move(title), 560),
        places_(std::move(places)),
        chosen_(std::move(chosen)),
        other_(std::move(other)) {
    std::ranges::transform(places_, std::back_inserter(names_), documents::nameAt);
  }

 private:
  void drawRow(int index, float height) {
    if (listRow(names_[index].c_str(), false, height)) {
      closeThen(std::bind_front(chosen_, places_[index]));
    }
    const Bounds row = Bounds::ofItem();
    drawTextLeft(row, 10, fitted(names_[index], px(220)), ink::text);
    drawTextRight(row, 10,
                  fitted(platform::forUser(places_[index].string()), px(260), Font::Small, true),
                  ink::faint, Font::Small);
  }

  void draw() override {
    const float height = px(32);
    ImGui::BeginChild("documents", {0, height * real(std::min<std::size_t>(places_.size(), 10))});
    forEachRow(places_.size(), height, [&](int index) { drawRow(index, height); });
    ImGui::EndChild();
    buttons({closing(other_.label, other_.action), closing("Cancel")});
  }

  std::vector<io::Path> places_;
  std::vector<std::string> names_;
  std::function<void(const io::Path&)> chosen_;
  Choice other_;
};

}  // namespace

void askForName(Shell& shell, std::string title, std::string name,
                std::function<void(const std::string&)> named) {
  shell.open<NameDialog>(shell, std::move(title), std::move(name), std::move(named));
}

void chooseDocument(Shell& shell, std::string title, std::vector<io::Path> places,
                    std::function<void(const io::Path&)> chosen, Choice other) {
  shell.open<DocumentChoice>(shell, std::move(title), std::move(places), std::move(chosen),
                             std::move(other));
}

}  // namespace rexbox::editor
