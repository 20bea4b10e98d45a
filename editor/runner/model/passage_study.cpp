#include "editor/runner/model/passage_study.hpp"

namespace rexbox::editor {

void PassageStudy::update(const Document& document, int spawnable, std::optional<double> speed) {
  const pack::Pack& pack = packOf(document);
  const std::pair subject(spawnable, pack.types.size());
  // The passage must never name a type that is gone.
  if (subject != subject_) {
    subject_ = subject;
    worker_.abandon();
    passage_.reset();
    asked_ = {0, std::nullopt};
  }
  const std::pair question(document.revision(), speed);
  if (spawnable >= 0 && question != asked_) {
    asked_ = question;
    worker_.submitInSteps([this, pack = pack, spawnable, speed](const std::atomic<bool>& /*stop*/) {
      return std::optional<tasks::Worker::Outcome>(
          [this, found = passageOf(pack, spawnable, speed)] { passage_ = found; });
    });
  }
}

}  // namespace rexbox::editor
