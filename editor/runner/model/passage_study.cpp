#include "editor/runner/model/passage_study.hpp"

namespace rexbox::editor {

void PassageStudy::update(const Document& document, int spawnable, std::optional<double> speed) {
  const pack::Pack& pack = packOf(document);
  const std::pair subject(spawnable, pack.types.size());
  // What was found must never name a type that is gone.
  if (std::exchange(subject_, subject) != subject) {
    worker_.abandon();
    passage_.reset();
    asked_ = {0, std::nullopt};
  }
  if (const std::pair question(document.revision(), speed);
      spawnable >= 0 && std::exchange(asked_, question) != question) {
    worker_.submitInSteps([this, pack = pack, spawnable, speed](const std::atomic<bool>& /*stop*/) {
      return std::optional<tasks::Worker::Outcome>(
          [this, found = passageOf(pack, spawnable, speed)] { passage_ = found; });
    });
  }
}

}  // namespace rexbox::editor
