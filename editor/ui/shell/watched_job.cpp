#include "editor/ui/shell/watched_job.hpp"

#include "editor/ui/shell/shell.hpp"

namespace rexbox::editor {
namespace {

class ProgressDialog : public Dialog {
 public:
  ProgressDialog(Shell& owner, std::string title, WatchedJob::Job job)
      : Dialog(owner, std::move(title), 440), job_(owner.wakeUp) {
    job_.start(std::move(job));
  }

  bool deliver() override {
    const bool delivered = !closed() && job_.deliver();
    if (delivered) {
      close();
    }
    return delivered;
  }
  bool busy() const override { return !closed() && job_.busy(); }
  bool visible() const override { return shell.now >= showsAt_; }

 private:
  void draw() override {
    job_.draw(shell.now);
    buttons({closing("Cancel")});
    if (!job_.busy()) {
      close();
    }
  }

  double showsAt_ = shell.now + 0.15;
  WatchedJob job_;
};

}  // namespace

void runWithProgress(Shell& shell, std::string title, WatchedJob::Job job) {
  shell.later([&shell, title = std::move(title), job = std::move(job)] {
    shell.open<ProgressDialog>(shell, title, job);
  });
}

void WatchedJob::start(Job job) {
  worker_.abandon();
  report("Working", -1);
  worker_.submit([this, job = std::move(job)](const std::atomic<bool>& /*stop*/) {
    return job({[&](const std::string& stage, std::size_t done, std::size_t total) {
      report(stage, total > 1 ? real(done) / real(total) : -1);
    }});
  });
}

void WatchedJob::report(const std::string& stage, float share) {
  const std::lock_guard lock(mutex_);
  stage_ = stage;
  share_ = share;
}

void WatchedJob::draw(double now) const {
  const std::lock_guard lock(mutex_);
  const float width = ImGui::GetContentRegionAvail().x;
  label(fitted(stage_ + "…", width), ink::muted);
  ImGui::Dummy({width, px(6)});
  const Bounds track = Bounds::ofItem();
  const float start = share_ < 0 ? 0.4F * real(1 + std::sin(3 * now)) : 0;
  fill(track, ink::well, px(3));
  fill(Bounds::at(track.min + ImVec2{start * width, 0},
                  {(share_ < 0 ? 0.2F : share_) * width, px(6)}),
       ink::accentLight, px(3));
}

}  // namespace rexbox::editor
