#include "editor/app/app.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/app/actions.hpp"

namespace rexbox::editor {
namespace {

constexpr double pollSeconds = 0.4;
/// The layout needs this much room, so a small window caps the scale.
constexpr float minWidth = 1024;
constexpr float minHeight = 576;

}  // namespace

App::App(Graphics& drawing, std::function<void()> wake, float scale)
    : Shell(drawing, std::move(wake)), displayScale(scale), savedSettings_(settings) {
  menus = menusOf(*this);
}

std::string App::windowTitle() const {
  if (bench() == nullptr) {
    return "Rexbox Editor";
  }
  return fmt::format("{}{} - Rexbox Editor", bench()->document.modified() ? "*" : "",
                     bench()->opened.name());
}

void App::setBench(std::unique_ptr<Workbench> next) {
  bench_ = std::move(next);
  menus = menusOf(*this);
  start.reset();
}

void App::rescale(ImVec2 size) {
  const float room = std::floor(std::min(size.x / minWidth, size.y / minHeight) * 20) / 20;
  const float scale = std::max(std::min(displayScale * settings.scale, room), Settings::minScale);
  if (scale != appliedScale_ || glyphsAreMissing()) {
    appliedScale_ = scale;
    applyTheme(scale);
    graphics.fontsChanged();
  }
}

void App::frame(const InputEvent& event, ImVec2 size, double time) {
  ImGuiIO& io = ImGui::GetIO();
  const double elapsed = lastFrame_ == 0 ? 0 : time - lastFrame_;
  now = lastFrame_ = time;
  io.DisplaySize = size;
  io.DeltaTime = std::max(real(elapsed), 1e-5F);
  typing_ = io.WantTextInput;
  rescale(size);
  feedEvent(event);
  ImGui::NewFrame();
  keepTextureFilters();

  folder = bench() != nullptr ? bench()->shown.model().folder : "";
  if (bench() != nullptr && dialog() != nullptr) {
    bench()->animationStart.reset();
    bench()->pausePreview();
  }
  if (bench() != nullptr) {
    bench()->advancePreview(elapsed);
  }
  handle(event);
  advice.clear();
  if (now >= noticeUntil_) {
    notice.clear();
  }
  if (bench() != nullptr) {
    bench()->update();
    bench()->draw();
  } else {
    drawStartScreen(*this);
  }
  drawMenuBar(*this);
  if (const auto shown =
          std::find_if(dialogs_.rbegin(), dialogs_.rend(), std::mem_fn(&Dialog::visible));
      shown != dialogs_.rend()) {
    (*shown)->show();
  }
  finishFrame();
  ImGui::Render();
}

void App::finishFrame() {
  if (std::erase_if(dialogs_, [](const auto& each) { return each->closed(); }) > 0) {
    closePopups(0);
    releaseActiveItem();
  }
  if (std::exchange(cancelling_, false)) {
    bench()->document.cancel();
  }
  // A gesture lasts as long as the drag, the typing, the held arrow or the dialog that makes it.
  const bool nudging =
      held(GLFW_KEY_LEFT) || held(GLFW_KEY_RIGHT) || held(GLFW_KEY_UP) || held(GLFW_KEY_DOWN);
  if (bench() != nullptr && !ImGui::IsAnyItemActive() && !bench()->tool.pressed() && !nudging &&
      dialogs_.empty()) {
    bench()->document.commit();
  }
  for (const auto& action : std::exchange(actions_, {})) {
    attempt(action);
  }
}

bool App::pollFiles() {
  if (settings != savedSettings_ && (finished || !ImGui::IsAnyMouseDown())) {
    savedSettings_ = settings;
    if (const auto saved = saveSettings(settings); !saved) {
      notify(saved.error().message, ink::warning);
      return true;
    }
  }
  if (bench() == nullptr) {
    return false;
  }
  if (const auto updated = bench()->recovery.update(bench()->opened, now); !updated) {
    notify("No recovery data could be kept: " + updated.error().message, ink::error);
    return true;
  }
  // A reload must not pull the document from under a drag or a dialog.
  return dialogs_.empty() && !ImGui::IsAnyMouseDown() &&
         (followDisk(*this) || followSources(*this) || bench()->pollOwnFiles());
}

bool App::poll(double time) {
  now = time;
  tasks::holdWholeJobs(ImGui::IsAnyMouseDown());
  bool news = false;
  const bool done = attempt([&] {
    news = bench() != nullptr ? bench()->deliver() : start && start->library->deliver();
    if (bench() != nullptr) {
      bench()->sourceWatch.deliver();
    }
    const bool delivered = dialog() != nullptr && dialog()->deliver();
    dialogDelivered_ = dialogDelivered_ || delivered;
    news = news || delivered;
    if (now >= nextPoll_ || finished) {
      nextPoll_ = now + pollSeconds;
      news = pollFiles() || news;
    }
  });
  return news || !done;
}

double App::nextFrameAt() const {
  if ((bench() != nullptr && bench()->animated()) ||
      (dialog() != nullptr && dialog()->animated()) || glyphsAreMissing()) {
    return 0;
  }
  const double tipAt = lastInput_ + tooltipDelay + 0.05;
  if (lastFrame_ < tipAt) {
    return tipAt;
  }
  return notice.empty() ? HUGE_VAL : noticeUntil_;
}

}  // namespace rexbox::editor
