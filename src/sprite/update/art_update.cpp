#include "sprite/update/art_update.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sprite/update/drawing.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::sprite {
namespace {

bool outlastsPolicy(const BoxDef& box, BoxPolicy policy, const AnimationInfo& info) {
  if (policy == BoxPolicy::Replace) {
    return !box.data.isNull();
  }
  return policy == BoxPolicy::Keep || box.locked || box.kind != info.defaultKind ||
         (info.boxesHaveData && (!box.name.empty() || !box.data.isNull()));
}

}  // namespace

ArtUpdate::ArtUpdate(const Model& before, std::vector<EntityRef> users,
                     const SourceAnimation& fresh, const std::string& name, BoxPolicy policy)
    : before_(before), users_(std::move(users)), earlier_(earlierArtOf(before, users_, fresh)) {
  versions = {.name = name,
              .old = picturesIn(before, earlier_.frames),
              .fresh = fresh.frames,
              .oldCanvas = {earlier_.canvasWidth, earlier_.canvasHeight},
              .newCanvas = {fresh.canvasWidth, fresh.canvasHeight}};
  for (std::size_t user = 0; user < users_.size(); ++user) {
    uses_.push_back(usesOf(earlier_, spriteOf(user).frames));
  }
  oldCorner_ = cornerOf(earlier_, spriteOf(0));
  collectWork(policy);
}

const Sprite& ArtUpdate::spriteOf(std::size_t user) const {
  return before_.findAnimation(users_[user])->sprite;
}

/// Gives each old frame the boxes and points of the first frame that shows it, and a fingerprint of
/// the work on all that do.
void ArtUpdate::collectWork(BoxPolicy policy) {
  std::vector<std::string> texts(earlier_.frames.size());
  for (std::size_t user = 0; user < users_.size(); ++user) {
    const Sprite& sprite = spriteOf(user);
    const AnimationInfo info = before_.infoOf(users_[user]);
    for (int index = 0; index < std::ssize(sprite.frames); ++index) {
      const int old = uses_[user][index];
      if (old < 0) {
        continue;
      }
      const Frame& frame = sprite.frames[index];
      const Frame& inArt = earlier_.frames[old];
      const auto onArt = [&](const Rect& rect) {
        return movedWithArt(sourceBoxOf(rect), {.scale = sprite.scale}, 0,
                            inArt.offset() - frame.offset());
      };
      const bool isFirst = texts[old].empty();
      const bool isRetimed = frame.duration != inArt.duration;
      texts[old] += fmt::format("\n{} {}", user, isRetimed ? frame.duration.value_or(0) : 0);
      SourceBoxes marks;
      for (const BoxDef& box : info.collides ? shownBoxes(before_, users_[user], index) : Boxes{}) {
        if (outlastsPolicy(box, policy, info) && !box.rect.empty()) {
          marks.push_back(onArt(box.rect));
          marks.back().name = box.name;
          marks.back().kind = box.kind;
          texts[old] += json::oneLine(box.data);
        }
      }
      for (const auto& [name, at] : frame.points) {
        marks.push_back(onArt({at.x, at.y}));
        marks.back().name = name;
      }
      for (const SourceBox& mark : marks) {
        texts[old] += fmt::format(" {} {} {} {} {} {}", mark.x, mark.y, mark.width, mark.height,
                                  mark.name, static_cast<int>(mark.kind.value_or(Kind::Hit)));
      }
      texts[old] += fmt::format("{} {}", fmt::join(frame.events, " "), json::oneLine(frame.data));
      if (isFirst) {
        versions.old[old].boxes = std::move(marks);
      }
    }
  }
  std::ranges::transform(texts, std::back_inserter(versions.work), io::fingerprintOf);
}

Position ArtUpdate::designersShiftOf(std::size_t user, std::size_t position) const {
  const int old = uses_[user][position];
  const AnimationInfo info = before_.infoOf(users_[user]);
  if (old < 0 || (!info.hasPadding && !info.isPlacedFreely)) {
    return {};
  }
  Position corner = oldCorner_;
  if (info.isPlacedFreely) {
    // All of its frames may have been moved, so this is where an import stands them.
    const double scale = spriteOf(user).scale;
    const auto spare =
        extentOf(before_, users_[user]).height - roundHalfUp(earlier_.canvasHeight / scale);
    corner = {0, static_cast<int>(roundHalfUp(static_cast<double>(spare) * scale))};
  }
  return spriteOf(user).frames[position].offset() - earlier_.frames[old].offset() - corner;
}

bool ArtUpdate::isUntouched() const {
  for (std::size_t position = 0; position < uses_.front().size(); ++position) {
    if (designersShiftOf(0, position) != Position{}) {
      return false;
    }
  }
  return users_.size() == 1 && earlier_.asImported == fingerprintOfWork(before_, users_.front());
}

bool ArtUpdate::replacesAllFrames() const {
  for (std::size_t user = 0; user < users_.size(); ++user) {
    if (std::ranges::count(uses_[user], -1) > 0 || mergeOrder(uses_, user, match).empty()) {
      return false;
    }
  }
  return true;
}

Position ArtUpdate::onNewCanvas(Position point, Position shift) const {
  const Rect moved = movedWithArt(Rect{point.x - oldCorner().x, point.y - oldCorner().y},
                                  match.change, earlier_.canvasWidth, shift);
  return {moved.x, moved.y};
}

/// Moves the boxes and points of a frame that still has its old offsets.
void ArtUpdate::moveWork(Frame& frame, const FramePair& pair, double oldScale, double newScale,
                         Position corner) const {
  const Frame& inArt = earlier_.frames[pair.old];
  const auto moved = [&](const Rect& rect) {
    SourceBox box =
        movedWithArt(sourceBoxOf(rect), {.scale = oldScale}, 0, inArt.offset() - frame.offset());
    box = movedWithArt(box, match.change, earlier_.canvasWidth, pair.shift + corner);
    return rectOf(movedWithArt(box, {.scale = 1 / newScale}, 0, {}));
  };
  if (frame.boxes) {
    for (BoxDef& box : *frame.boxes) {
      box.rect = moved(box.rect);
    }
  }
  for (NamedPoint& point : frame.points) {
    const Rect place = moved({point.at.x, point.at.y});
    point.at = {place.x, place.y};
  }
}

/// Takes the art's new duration, unless the designer has set one. Returns false if both have.
bool ArtUpdate::mergeTiming(Frame& frame, int old, std::optional<double> inArt) const {
  const AnimationInfo info = before_.infoOf(users_.front());
  const std::optional<double> was = earlier_.frames[old].duration;
  if (!inArt || inArt == was) {
    return true;
  }
  const double usual = was.value_or(info.frameDuration);
  if (frame.duration.value_or(usual) == usual || frame.duration == inArt) {
    frame.duration = inArt;
    frame.artDuration.reset();
    return true;
  }
  if (info.framesOwnTiming) {
    frame.artDuration = inArt;
  }
  return false;
}

Carried ArtUpdate::carry(std::size_t user, const Sprite& stored, Position corner) const {
  const Sprite& mine = spriteOf(user);
  const Uses& uses = uses_[user];
  const std::vector<FrameSlot> slots = mergeOrder(uses_, user, match);
  Carried carried{*before_.findAnimation(users_[user])};
  carried.animation.sprite = {stored.scale, {}, mine.origin};
  std::vector<Frame>& frames = carried.animation.sprite.frames;
  std::vector<int> retimed;
  // A frame that the designer moved against the others stays so, and so does a new one after it.
  Position place = corner;
  const auto placeAs = [&](std::size_t position) {
    const auto [dx, dy] = designersShiftOf(user, position);
    const auto scaled = [&](int length) {
      return static_cast<int>(roundHalfUp(length * match.change.scale));
    };
    place = {corner.x + scaled(match.change.mirrored ? -dx : dx), corner.y + scaled(dy)};
  };
  placeAs(0);
  for (const auto [position, fresh] : slots) {
    const auto index = static_cast<int>(frames.size());
    carried.fresh.push_back(fresh);
    if (fresh < 0) {
      frames.push_back(mine.frames[position]);
      carried.shifts.emplace_back();
      continue;
    }
    const FramePair& pair = match.frames[fresh];
    const Frame& art = stored.frames[fresh];
    const auto inArt = versions.fresh[fresh].duration ? art.duration : std::nullopt;
    // A frame that repeats a picture copies the work on that picture.
    const auto model = position >= 0 ? position : std::ranges::find(uses, pair.old) - uses.begin();
    Frame frame;
    if (pair.old >= 0 && model < std::ssize(uses)) {
      frame = mine.frames[model];
      placeAs(model);
      moveWork(frame, pair, mine.scale, stored.scale, place);
    } else {
      carried.added.push_back(index);
      frame.duration = (frames.empty() ? mine.frames.front() : frames.back()).duration;
    }
    if (position < 0 && inArt) {
      frame.duration = inArt;
      frame.artDuration.reset();
    } else if (position >= 0 && !mergeTiming(frame, pair.old, inArt)) {
      retimed.push_back(index);
    }
    carried.shifts.push_back(place - corner);
    frame.image = art.image;
    frame.rect = art.rect;
    frame.offsetX = versions.fresh[fresh].offsetX + place.x;
    frame.offsetY = versions.fresh[fresh].offsetY + place.y;
    frames.push_back(std::move(frame));
  }
  // Boxes that all frames share go the way that most frames went.
  const auto anchor = std::ranges::find_if(uses, [](int old) { return old >= 0; });
  if (carried.animation.boxes && anchor != uses.end()) {
    Frame holder = mine.frames[anchor - uses.begin()];
    holder.boxes = carried.animation.boxes;
    moveWork(holder, {*anchor, match.shift}, mine.scale, stored.scale, corner);
    carried.animation.boxes = holder.boxes;
  }
  describe(user, slots, carried);
  if (!retimed.empty()) {
    carried.notes.push_back(listOfFrames(retimed) +
                            ": your duration was kept, though the art's has changed");
  }
  return carried;
}

}  // namespace rexbox::sprite
