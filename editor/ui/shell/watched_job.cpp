#include "editor/ui/shell/watched_job.hpp"

#include <stdexcept>

#include "editor/ui/widgets/shapes.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace rexbox::editor {

void WatchedJob::start(std::function<tasks::Worker::Outcome(const tasks::Progress&)> job) {
  worker_.abandon();
  report("Working", -1);
  worker_.submit([this, job = std::move(job)](const std::atomic<bool>& stop) {
    return job({[&](const std::string& stage, std::size_t done, std::size_t total) {
      if (stop) {
        throw std::runtime_error("cancelled");
      }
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
