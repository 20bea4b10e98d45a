#include "sprite/update/frame_order.hpp"

#include <algorithm>

namespace rexbox::sprite {
namespace {

bool isOldFrame(const FramePair& pair) {
  return pair.old >= 0 && !pair.repeats;
}

/// The old frame that is nearest to a new one in a direction, or -1.
int neighbourOf(const ArtMatch& match, int fresh, int step) {
  for (int at = fresh + step; at >= 0 && at < std::ssize(match.frames); at += step) {
    if (isOldFrame(match.frames[at])) {
      return match.frames[at].old;
    }
  }
  return -1;
}

bool takesAddedFrame(const std::vector<Uses>& all, std::size_t user, const ArtMatch& match,
                     int fresh) {
  const int before = neighbourOf(match, fresh, -1);
  const int after = neighbourOf(match, fresh, 1);
  if (before < 0 && after < 0) {
    return user == 0;
  }
  // The first of these sets of neighbours that any animation has decides.
  for (Uses wanted :
       {Uses{before, after}, Uses{match.frames[fresh].old}, Uses{before}, Uses{after}}) {
    std::erase(wanted, -1);
    const auto hasThem = [&](const Uses& uses) {
      return std::ranges::all_of(wanted,
                                 [&](int old) { return std::ranges::count(uses, old) > 0; });
    };
    if (!wanted.empty() && std::ranges::any_of(all, hasThem)) {
      return hasThem(all[user]);
    }
  }
  return false;
}

/// Puts it after the frame that it follows in the art, or else before the one that follows it.
void insertAddedFrame(std::vector<FrameSlot>& slots, int fresh) {
  auto place = slots.end();
  int nearestBefore = -1;
  for (auto slot = slots.begin(); slot != slots.end(); ++slot) {
    if (slot->fresh >= 0 && slot->fresh < fresh && slot->fresh >= nearestBefore) {
      nearestBefore = slot->fresh;
      place = slot + 1;
    }
  }
  if (nearestBefore < 0) {
    place = std::ranges::min_element(slots, {}, &FrameSlot::fresh);
  }
  slots.insert(place, {-1, fresh});
}

}  // namespace

std::vector<FrameSlot> mergeOrder(const std::vector<Uses>& all, std::size_t user,
                                  const ArtMatch& match) {
  const Uses& uses = all[user];
  std::vector<FrameSlot> slots;
  for (int mine = 0; mine < std::ssize(uses); ++mine) {
    const auto now = std::ranges::find_if(match.frames, [&](const FramePair& pair) {
      return isOldFrame(pair) && pair.old == uses[mine];
    });
    if (uses[mine] < 0) {
      slots.push_back({mine, -1});
    } else if (now != match.frames.end()) {
      slots.push_back({mine, static_cast<int>(now - match.frames.begin())});
    }
  }
  if (std::ranges::is_sorted(uses) && std::ranges::count(uses, -1) == 0) {
    std::ranges::stable_sort(slots, {}, &FrameSlot::fresh);
  }
  for (int fresh = 0; fresh < std::ssize(match.frames); ++fresh) {
    if (!isOldFrame(match.frames[fresh]) && takesAddedFrame(all, user, match, fresh)) {
      insertAddedFrame(slots, fresh);
    }
  }
  return slots;
}

}  // namespace rexbox::sprite
