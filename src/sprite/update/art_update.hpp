#pragma once

#include "sprite/import/report.hpp"
#include "sprite/update/frame_order.hpp"

namespace rexbox::sprite {

/// Work that went with a frame which the art no longer has.
struct Loss {
  /// In the model as it was before.
  const Frame* frame = nullptr;
  std::string text;
};

/// An animation with its new art in place and its work carried over.
struct Carried {
  /// It has no frames if the new art has none of those that it showed.
  Animation animation;
  /// For each frame, its position in the new art, or -1 if it shows other art.
  std::vector<int> fresh;
  /// The frames that the art has added. They have no boxes or points yet.
  std::vector<int> added;
  /// For each frame, how far the designer has moved it against the others.
  std::vector<Position> shifts;
  std::vector<std::string> notes;
  std::vector<Loss> losses;
};

/// New art for an animation that has art already, in a pack or in a character.
class ArtUpdate {
 public:
  /// `users` are the animations of `before` that show the old art. The first is the one that
  /// `fresh` goes to, and is called `name`. Boxes that the policy replaces do not count as work.
  ArtUpdate(const Model& before, std::vector<EntityRef> users, const SourceAnimation& fresh,
            const std::string& name, BoxPolicy policy);

  const std::vector<EntityRef>& users() const { return users_; }
  const SourcedAnimation& earlier() const { return earlier_; }
  /// Where the old art's canvas lies on the first user's.
  Position oldCorner() const { return oldCorner_; }
  /// Whether an import made all of its boxes and timing, so that there is nothing to protect.
  bool isUntouched() const;
  /// Whether nothing will need the old image afterwards.
  bool replacesAllFrames() const;
  /// Where a point of the first user's canvas is on the new art's, if the art moved by `shift`.
  Position onNewCanvas(Position point, Position shift) const;

  /// `stored` has the new art's frames, and `corner` is where their canvas goes on the user's.
  Carried carry(std::size_t user, const Sprite& stored, Position corner) const;

  ArtVersions versions;
  ArtMatch match;
  /// False if it only gives evidence about its sheet, or if its doubt is not worth a question.
  bool mayAsk = true;
  /// Whether the match is the user's.
  bool isAnswered = false;

 private:
  const Sprite& spriteOf(std::size_t user) const;
  /// How far the designer has moved one of a user's frames from its place on that canvas.
  Position designersShiftOf(std::size_t user, std::size_t position) const;
  void collectWork(BoxPolicy policy);
  void moveWork(Frame& frame, const FramePair& pair, double oldScale, double newScale,
                Position corner) const;
  bool mergeTiming(Frame& frame, int old, std::optional<double> inArt) const;
  /// In update_notes.cpp.
  void describe(std::size_t user, const std::vector<FrameSlot>& slots, Carried& carried) const;

  const Model& before_;
  std::vector<EntityRef> users_;
  SourcedAnimation earlier_;
  Position oldCorner_;
  /// For each user.
  std::vector<Uses> uses_;
};

/// Matches the updates of one sheet or folder, and offers each match to `options.decide`. Fails
/// with Cause::Unsure if a doubt about hand-made work is left. An untouched update keeps its doubt.
io::Result<void> matchUpdates(const std::vector<ArtUpdate*>& updates, const ImportOptions& options);

/// "frame 2" or "frames 2, 5"
std::string listOfFrames(std::vector<int> frames);

}  // namespace rexbox::sprite
