#include "sprite/update/frame_likeness.hpp"

#include <algorithm>
#include <numeric>

namespace rexbox::sprite {
namespace {

/// Of two pairs that look equally good, the one that has not moved is the likelier.
double settled(double share, bool firstMoved, bool secondMoved) {
  if (firstMoved == secondMoved || std::max(share, 1 - share) >= clearShare) {
    return share;
  }
  return firstMoved ? 0 : 1;
}

}  // namespace

FrameLikeness::FrameLikeness(const Drawings& old, const Drawings& fresh, Position shift)
    : old_(old), fresh_(fresh), shift_(shift) {
  // Long animations are compared more coarsely, so that they take seconds at most.
  if (old.size() * fresh.size() > 1000) {
    comparer_.samples = old.size() * fresh.size() > 10'000 ? 24 : 48;
  }
}

const Overlay& FrameLikeness::overlayOf(int old, int fresh) {
  const auto [entry, isNew] = overlays_.try_emplace({old, fresh});
  if (isNew) {
    entry->second = comparer_.bestOverlay(old_[old], fresh_[fresh], shift_);
  }
  return entry->second;
}

double FrameLikeness::costOf(int old, int fresh) {
  return overlayOf(old, fresh).difference() + (hasMoved(old, fresh) ? 0.03 : 0);
}

bool FrameLikeness::areNear(int old, int fresh) const {
  constexpr int reach = 24;
  const auto grown = static_cast<int>(std::ssize(fresh_) - std::ssize(old_));
  return fresh - old >= std::min(grown, 0) - reach && fresh - old <= std::max(grown, 0) + reach;
}

Positions FrameLikeness::likestOld(int fresh, Positions among) {
  std::erase_if(among, [&](int old) { return !areNear(old, fresh); });
  std::ranges::stable_sort(among, {}, [&](int old) { return costOf(old, fresh); });
  among.resize(std::min<std::size_t>(among.size(), 4));
  return among;
}

Positions FrameLikeness::likestOld(int fresh) {
  Positions all(old_.size());
  std::iota(all.begin(), all.end(), 0);
  return likestOld(fresh, all);
}

double FrameLikeness::supportAgainstOld(int old, int fresh, int rival) {
  const auto votes = comparer_.vote(fresh_[fresh], old_[old], overlayOf(old, fresh).shift,
                                    old_[rival], overlayOf(rival, fresh).shift);
  return settled(votes.shareOfFirst(), hasMoved(old, fresh), hasMoved(rival, fresh));
}

double FrameLikeness::supportAgainstFresh(int old, int fresh, int rival) {
  const auto back = [&](int each) { return Position{} - overlayOf(old, each).shift; };
  const auto votes =
      comparer_.vote(old_[old], fresh_[fresh], back(fresh), fresh_[rival], back(rival));
  return settled(votes.shareOfFirst(), hasMoved(old, fresh), hasMoved(old, rival));
}

int FrameLikeness::rivalOf(int old, int fresh) {
  for (const int rival : likestOld(fresh)) {
    if (rival != old && costOf(rival, fresh) < costOf(old, fresh) &&
        1 - supportAgainstOld(old, fresh, rival) >= clearShare) {
      return rival;
    }
  }
  return -1;
}

}  // namespace rexbox::sprite
