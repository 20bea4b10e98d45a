#pragma once

#include "base/tasks/worker.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "editor/runner/model/passage.hpp"

namespace rexbox::editor {

/// Keeps the passage of one type or pattern up to date, on another thread.
class PassageStudy {
 public:
  explicit PassageStudy(std::function<void()> wake) : worker_(std::move(wake)) {}

  /// A `spawnable` of -1 clears the passage.
  void update(const Document& document, int spawnable, std::optional<double> speed);
  bool deliver() {
    bool delivered = true;
    if (!io::guarded([&] { delivered = worker_.deliver(); })) {
      passage_.reset();
    }
    return delivered;
  }
  bool busy() const { return worker_.busy(); }
  /// May be slightly out of date during an edit.
  const std::optional<Passage>& passage() const { return passage_; }

 private:
  std::pair<int, std::size_t> subject_{-1, 0};
  std::pair<std::uint64_t, std::optional<double>> asked_;
  std::optional<Passage> passage_;
  tasks::Worker worker_;
};

}  // namespace rexbox::editor
