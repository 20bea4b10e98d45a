#pragma once

#include "base/tasks/worker.hpp"
#include "editor/core/document.hpp"
#include "sprite/formats/import_plan.hpp"

namespace rexbox::editor {

/// Watches the files that a document's art came from, and reads them again in the background.
class SourceWatch {
 public:
  explicit SourceWatch(std::function<void()> wake = {}) : worker_(std::move(wake)) {}

  /// Call it regularly, while the user is not in the middle of an edit. Art that changes becomes an
  /// undo step, unless the user should see the report first. Returns a line for the status bar if
  /// there is news.
  std::string poll(Document& document, const sprite::PlanReader& read);
  bool deliver() { return worker_.deliver(); }
  bool busy() const { return worker_.busy(); }

  /// Whether the sources have newer art, which waits for the command Update art.
  bool hasNewerArt() const { return hasNewerArt_; }

 private:
  /// What reading the sources again has shown.
  struct Reading {
    std::uint64_t revision = 0;
    std::set<io::Path> watched;
    std::string stamp;
    /// The name of a source that has changed. Empty if none has.
    std::string changed;
    /// Null if the update would ask, lose work, add an animation or change frame data.
    std::shared_ptr<const sprite::Model> updated;
  };

  void startReading(const Document& document, const sprite::PlanReader& read, bool mayUpdate);
  std::string take(const Reading& reading, Document& document);

  /// As they were at the last reading. Absent before the first. A repaint changes only the images.
  std::optional<sprite::Shared<sprite::ArtSources>> sources_;
  decltype(sprite::Model::images) images_;
  std::set<io::Path> watched_;
  /// The state of the watched files at the last reading, and at the last poll.
  std::string stampRead_;
  std::string stampSeen_;
  std::optional<Reading> finished_;
  bool hasNewerArt_ = false;
  tasks::Worker worker_;
};

}  // namespace rexbox::editor
