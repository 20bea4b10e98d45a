#include "sprite/update/neighbours.hpp"

#include <algorithm>

#include "sprite/fit/figures.hpp"

namespace rexbox::sprite {
namespace {

/// The box in `others` that is on the same track as `boxes[index]`, or null.
const BoxDef* counterpartIn(const Boxes& others, const Boxes& boxes, std::size_t index) {
  const auto isAlike = std::bind_front(isOfOneSort, boxes[index]);
  auto earlier = std::count_if(boxes.begin(), boxes.begin() + static_cast<int>(index), isAlike);
  for (const BoxDef& other : others) {
    if (isAlike(other) && earlier-- == 0) {
      return &other;
    }
  }
  return nullptr;
}

/// An added frame between two others, which are the same at either end of the animation.
struct Between {
  const Frame& before;
  const Frame& after;
  /// From 0 at the one to 1 at the other.
  double share = 0;
  /// Whether an attack goes on. At an end of the animation, it does only if every frame attacks.
  bool attacks = true;

  int of(int from, int to) const {
    return from + static_cast<int>(roundHalfUp((to - from) * share));
  }

  Rect of(const Rect& from, const Rect& to) const {
    const int left = of(from.x, to.x);
    const int top = of(from.y, to.y);
    return {left, top, std::max(1, of(from.right(), to.right()) - left),
            std::max(1, of(from.bottom(), to.bottom()) - top)};
  }
};

void addBoxes(Frame& frame, const Between& between, const Mask& art, Kind bodyKind, bool withBody) {
  const Boxes own = frame.boxes.value_or(Boxes{});
  const Boxes& boxes = *between.before.boxes;
  frame.boxes = own;
  for (std::size_t index = 0; index < boxes.size() && frame.boxes->size() < maxBoxes; ++index) {
    BoxDef box = boxes[index];
    const BoxDef* later = counterpartIn(*between.after.boxes, boxes, index);
    const bool isAttack = box.kind == Kind::Hit && bodyKind != Kind::Hit;
    const bool isBody = box.kind == bodyKind && box.name.empty();
    if (later == nullptr || (isAttack && !between.attacks) || (isBody && !withBody) ||
        std::ranges::any_of(own, std::bind_front(isOfOneSort, box))) {
      continue;
    }
    // A limb does not always pass through the middle, and may still be where a neighbour has it.
    const Rect middle = between.of(box.rect, later->rect);
    const Rect nearer = art.countIn(box.rect) >= art.countIn(later->rect) ? box.rect : later->rect;
    box.rect = 2 * art.countIn(middle) >= art.countIn(nearer) ? middle : nearer;
    box.locked = false;
    frame.boxes->push_back(std::move(box));
  }
}

/// What both neighbours say, such as that a move can be cancelled, holds between them too.
void addData(Frame& frame, const Between& between) {
  for (const json::Member& member : between.before.data.members()) {
    if (&between.before != &between.after && !frame.data.mentions(member.key) &&
        between.after.data[member.key] == member.value) {
      frame.data.set(member.key, member.value);
    }
  }
}

void addPoints(Frame& frame, const Between& between) {
  for (const auto& [name, at] : between.before.points) {
    const auto later = std::ranges::find(between.after.points, name, &NamedPoint::name);
    if (later != between.after.points.end() &&
        std::ranges::count(frame.points, name, &NamedPoint::name) == 0) {
      frame.points.push_back(
          {name, {between.of(at.x, later->at.x), between.of(at.y, later->at.y)}});
    }
  }
}

}  // namespace

bool isOfOneSort(const BoxDef& a, const BoxDef& b) {
  return a.name == b.name && (!a.name.empty() || a.kind == b.kind);
}

void takeTracksOfNeighbours(Model& model, EntityRef entity, const std::vector<int>& added,
                            bool withBody) {
  for (const int index : added) {
    const Mask art = maskOf(Silhouette(model, entity, index));
    std::vector<Frame>& frames = model.editAnimation(entity).sprite.frames;
    const auto neighbour = [&](int step) {
      int at = index;
      while (std::ranges::count(added, at) > 0) {
        at += step;
      }
      return at < std::ssize(frames) ? at : -1;
    };
    const int before = neighbour(-1) >= 0 ? neighbour(-1) : neighbour(1);
    const int after = neighbour(1) >= 0 ? neighbour(1) : before;
    if (before < 0) {
      return;
    }
    const double share = before == after ? 0 : 1.0 * (index - before) / (after - before);
    const auto isNewOrAttacks = [&](const Frame& frame) {
      return std::ranges::count(added, &frame - frames.data()) > 0 ||
             (frame.boxes && std::ranges::count(*frame.boxes, Kind::Hit, &BoxDef::kind) > 0);
    };
    const Between between{frames[before], frames[after], share,
                          before != after || std::ranges::all_of(frames, isNewOrAttacks)};
    if (between.before.boxes && between.after.boxes) {
      addBoxes(frames[index], between, art, model.infoOf(entity).defaultKind, withBody);
    }
    addPoints(frames[index], between);
    addData(frames[index], between);
  }
}

}  // namespace rexbox::sprite
