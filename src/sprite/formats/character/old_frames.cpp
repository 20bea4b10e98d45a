#include "sprite/formats/character/old_frames.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "sprite/import/flip.hpp"

namespace rexbox::sprite {
namespace {

std::string transformationOf(const std::vector<SourceFrame>& old,
                             const std::vector<SourceFrame>& fresh) {
  const Rect was = visibleBounds({.frames = old});
  const Rect now = visibleBounds({.frames = fresh});
  if (was.empty() || now.empty()) {
    return {};
  }
  const double across = 1.0 * now.width / was.width;
  const double down = 1.0 * now.height / was.height;
  if (std::min(across, down) > 1.2 || std::max(across, down) < 1 / 1.2) {
    return fmt::format("at about {:.0f}% of its old size", 50 * (across + down));
  }
  SourceAnimation mirrored{.frames = old};
  flip(mirrored);
  const auto shared = [&](const std::vector<SourceFrame>& frames) {
    std::set<std::uint64_t> pictures;
    std::ranges::for_each(frames,
                          [&](const auto& frame) { pictures.insert(fingerprintOf(frame)); });
    return std::ranges::count_if(
        fresh, [&](const auto& frame) { return pictures.contains(fingerprintOf(frame)); });
  };
  return shared(mirrored.frames) > shared(old) ? "mirrored" : "";
}

std::set<std::string> namesOn(const Frame& frame) {
  std::set<std::string> names;
  for (const BoxDef& box : *frame.boxes) {
    names.insert(box.kind == Kind::Hurt ? "" : box.name);
  }
  std::ranges::for_each(frame.points, [&](const NamedPoint& point) { names.insert(point.name); });
  names.erase("");
  return names;
}

}  // namespace

std::vector<SourceFrame> picturesOf(const Character& character, const std::vector<Frame>& cuts) {
  std::vector<SourceFrame> frames;
  for (const Frame& frame : cuts) {
    const auto image = character.image(frame.image);
    frames.push_back(image && wholeOf(*image).contains(frame.rect)
                         ? SourceFrame{image, frame.rect, frame.offsetX, frame.offsetY}
                         : frameOf(io::Image(1, 1)));
    frames.back().duration = frame.duration;
  }
  return frames;
}

std::string listOfFrames(std::vector<int> frames) {
  std::ranges::for_each(frames, [](int& frame) { ++frame; });
  return fmt::format("frame{} {}", frames.size() == 1 ? "" : "s", fmt::join(frames, ", "));
}

OldFrames::OldFrames(const Character& character, const NamedAnimation& animation,
                     const std::vector<const NamedAnimation*>& parts,
                     const std::vector<SourceFrame>& fresh)
    : frames_(animation.frames()),
      positions_(frames_.size()),
      matches_(fresh.size()),
      copies_(fresh.size()) {
  if (frames_.empty()) {
    return;
  }
  std::iota(positions_.begin(), positions_.end(), 0);
  for (const NamedAnimation* part : parts) {
    for (const Frame& frame : part->frames()) {
      if (frame.image == animation.frames().front().image &&
          std::ranges::none_of(frames_, std::bind_front(showsSameCut, frame))) {
        // An import lays frames out in their order, which tells where this one came from.
        const auto next = std::ranges::find_if(frames_, [&](const Frame& each) {
          return std::pair(each.rect.y, each.rect.x) > std::pair(frame.rect.y, frame.rect.x);
        });
        positions_.insert(positions_.begin() + (next - frames_.begin()), -1);
        frames_.insert(next, frame);
      }
    }
  }
  const std::vector<SourceFrame> pictures = picturesOf(character, frames_);
  matches_ = matchFrames(pictures, fresh);
  transformation_ = transformationOf(pictures, fresh);
  for (int old = 0; old < std::ssize(frames_); ++old) {
    if (positions_[old] < 0 || std::ranges::count(matches_, old, &FrameMatch::old) > 0) {
      continue;
    }
    const auto twin = std::ranges::find_if(matches_, [&](const FrameMatch& each) {
      return each.old >= 0 && showsSameCut(frames_[each.old], frames_[old]);
    });
    if (twin == matches_.end()) {
      lost_.push_back(positions_[old]);
    } else if (frames_[twin->old] != frames_[old]) {
      copies_[twin - matches_.begin()].push_back(frames_[old]);
    }
  }
}

const Frame* OldFrames::frameFor(int fresh) const {
  return matches_[fresh].old < 0 ? nullptr : &frames_[matches_[fresh].old];
}

bool OldFrames::reordered() const {
  std::vector<FrameMatch> known = matches_;
  std::erase_if(known, [](const FrameMatch& each) { return each.old < 0; });
  return !std::ranges::is_sorted(known, {}, &FrameMatch::old);
}

std::vector<std::string> gapsAt(const NamedAnimation& animation, int frame) {
  std::vector<std::string> gaps;
  if (frame > 0 && frame + 1 < std::ssize(animation.frames())) {
    std::ranges::set_intersection(namesOn(animation.frames()[frame - 1]),
                                  namesOn(animation.frames()[frame + 1]), std::back_inserter(gaps));
    std::erase_if(gaps, [own = namesOn(animation.frames()[frame])](const auto& name) {
      return own.contains(name);
    });
  }
  return gaps;
}

}  // namespace rexbox::sprite
