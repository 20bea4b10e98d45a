#include "sprite/update/pairing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "sprite/update/assignment.hpp"
#include "sprite/update/frame_likeness.hpp"

namespace rexbox::sprite {
namespace {

bool isSamePicture(const Drawing& a, const Drawing& b) {
  return a.colors == b.colors && a.place == b.place;
}

/// Pairs frames by the strongest evidence first: the same outline, then a clear likeness, then the
/// same place in the order.
class FramePairer {
 public:
  FramePairer(const Drawings& old, const Drawings& fresh, const std::vector<std::uint64_t>& work,
              Position shift)
      : old_(old),
        fresh_(fresh),
        work_(work),
        shift_(shift),
        likeness_(old, fresh, shift),
        oldOf_(fresh.size(), -1) {}

  void run(ArtMatch& match) {
    pairByOutline();
    while (pairByClearLikeness()) {
    }
    pairHolds();
    pairByOrder();
    checkPairs();
    checkLeftovers();
    match.frames.assign(fresh_.size(), {.shift = shift_});
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      const int old = oldOf_[fresh] >= 0 ? oldOf_[fresh] : repeatedBy(fresh);
      if (old >= 0) {
        match.frames[fresh] = {old, Comparer{}.bestOverlay(old_[old], fresh_[fresh], shift_).shift,
                               isRedrawn(old, fresh), oldOf_[fresh] < 0};
      }
    }
    match.doubt = doubt_;
  }

 private:
  bool isRedrawn(int old, int fresh) const { return old_[old].outline != fresh_[fresh].outline; }
  bool isPaired(int old) const { return std::ranges::count(oldOf_, old) > 0; }

  /// The old frame that an unpaired new frame shows again, as a hold does, or -1.
  int repeatedBy(int fresh) const {
    int nearest = -1;
    for (int other = 0; other < std::ssize(fresh_); ++other) {
      if (oldOf_[other] >= 0 && isSamePicture(fresh_[other], fresh_[fresh]) &&
          (nearest < 0 || std::abs(other - fresh) < std::abs(nearest - fresh))) {
        nearest = other;
      }
    }
    return nearest < 0 ? -1 : oldOf_[nearest];
  }

  Positions unpairedOld() const {
    Positions all(old_.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](int old) { return isPaired(old); });
    return all;
  }

  /// Leaves out those that only repeat a paired frame.
  Positions unpairedFresh() const {
    Positions all(fresh_.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](int fresh) { return oldOf_[fresh] >= 0 || repeatedBy(fresh) >= 0; });
    return all;
  }

  /// Where a new frame would be among the old ones, going by the pairs on either side of it.
  double expectedPlaceOf(int fresh) const {
    int before = fresh - 1;
    while (before >= 0 && oldOf_[before] < 0) {
      --before;
    }
    int after = fresh + 1;
    while (after < std::ssize(fresh_) && oldOf_[after] < 0) {
      ++after;
    }
    const double from = before < 0 ? -1 : oldOf_[before];
    const double to = after < std::ssize(fresh_) ? oldOf_[after] : static_cast<int>(old_.size());
    return from + ((to - from) * (fresh - before) / (after - before));
  }

  /// The cost of a pair with one outline. Place counts most, then colours, and then the order.
  double costAmongEquals(int old, int fresh, bool countsTiming) {
    const Drawing& was = old_[old];
    const Drawing& now = fresh_[fresh];
    const bool moved = now.area > 0 && was.place.moved(shift_.x, shift_.y) != now.place;
    double cost = moved ? 0.6 : 0;
    if (was.pattern != now.pattern) {
      cost +=
          0.2 +
          (0.3 * (likeness_.areNear(old, fresh) ? likeness_.overlayOf(old, fresh).recolored : 1));
    } else if (was.colors != now.colors) {
      cost += 0.1;
    }
    if (countsTiming && was.duration != now.duration) {
      cost += 0.02;
    }
    const double away = (old - expectedPlaceOf(fresh)) / static_cast<double>(old_.size());
    return cost + (0.01 * away * away);
  }

  void pairByOutline() {
    std::map<std::uint64_t, std::pair<Positions, Positions>> byOutline;
    for (int old = 0; old < std::ssize(old_); ++old) {
      byOutline[old_[old].outline].first.push_back(old);
    }
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      byOutline[fresh_[fresh].outline].second.push_back(fresh);
    }
    // Outlines that occur once come first, because they tell where the others belong.
    for (const bool unique : {true, false}) {
      for (const auto& [outline, frames] : byOutline) {
        const auto& [olds, news] = frames;
        if (!olds.empty() && !news.empty() && unique == (olds.size() + news.size() == 2)) {
          pairEquals(olds, news);
        }
      }
    }
  }

  void pairEquals(const Positions& olds, const Positions& news) {
    Table costs;
    for (const int old : olds) {
      costs.emplace_back();
      for (const int fresh : news) {
        // Where a held picture gains or loses a frame, the timing tells which one.
        costs.back().push_back(costAmongEquals(old, fresh, olds.size() != news.size()));
      }
    }
    take(cheapestPairs(costs), olds, news);
  }

  void take(const Positions& rows, const Positions& olds, const Positions& news) {
    for (std::size_t column = 0; column < news.size(); ++column) {
      if (rows[column] >= 0) {
        oldOf_[news[column]] = olds[rows[column]];
      }
    }
  }

  /// Whether each of the two is clearly more like the other than like any other unpaired frame.
  bool isClearPair(int old, int fresh, const Positions& likest, const Positions& news) {
    const auto beatsOld = [&](int rival) {
      // Between two frames with one picture, only the order can decide.
      if (isSamePicture(old_[rival], old_[old])) {
        return std::abs(old - expectedPlaceOf(fresh)) <= std::abs(rival - expectedPlaceOf(fresh));
      }
      return likeness_.supportAgainstOld(old, fresh, rival) >= clearShare;
    };
    const auto beatsFresh = [&](int rival) {
      if (rival == fresh || !likeness_.areNear(old, rival) || oldOf_[rival] >= 0) {
        return true;
      }
      if (isSamePicture(fresh_[rival], fresh_[fresh])) {
        return std::abs(old - expectedPlaceOf(fresh)) <= std::abs(old - expectedPlaceOf(rival));
      }
      return likeness_.costOf(old, rival) > 3 * likeness_.costOf(old, fresh) ||
             likeness_.supportAgainstFresh(old, fresh, rival) >= clearShare;
    };
    return likeness_.overlayOf(old, fresh).onlyOneFills <= maxOutlineChange &&
           likeness_.rivalOf(old, fresh) < 0 && std::ranges::all_of(likest, beatsOld) &&
           std::ranges::all_of(news, beatsFresh);
  }

  /// Returns whether it found a pair, which may make others clear.
  bool pairByClearLikeness() {
    bool found = false;
    Positions olds = unpairedOld();
    const Positions news = unpairedFresh();
    for (const int fresh : news) {
      const Positions likest = likeness_.likestOld(fresh, olds);
      if (!likest.empty() && repeatedBy(fresh) < 0 &&
          isClearPair(likest.front(), fresh, likest, news)) {
        oldOf_[fresh] = likest.front();
        std::erase(olds, likest.front());
        found = true;
      }
    }
    return found;
  }

  /// A picture that was held and is still held keeps all of its frames.
  void pairHolds() {
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      const int repeated = oldOf_[fresh] < 0 ? repeatedBy(fresh) : -1;
      for (const int old : repeated < 0 ? Positions{} : unpairedOld()) {
        if (isSamePicture(old_[old], old_[repeated])) {
          oldOf_[fresh] = old;
          break;
        }
      }
    }
  }

  /// For each new frame, its old frame if the pair is one of the most that keep their order.
  Positions pairsInOrder() const {
    Table worths(old_.size(), std::vector<double>(fresh_.size()));
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      if (const int old = oldOf_[fresh]; old >= 0) {
        worths[old][fresh] = isRedrawn(old, fresh) ? 1 : 1.01;
      }
    }
    return bestPairsInOrder(worths);
  }

  /// Pairs what is left between each two pairs that are in order.
  void pairByOrder() {
    const Positions anchors = pairsInOrder();
    const Positions olds = unpairedOld();
    const Positions news = unpairedFresh();
    int lastOld = -1;
    int lastFresh = -1;
    for (int fresh = 0; fresh <= std::ssize(fresh_); ++fresh) {
      const int old = fresh < std::ssize(fresh_) ? anchors[fresh] : static_cast<int>(old_.size());
      if (old >= 0) {
        const auto between = [](const Positions& all, int from, int to) {
          return Positions(std::ranges::upper_bound(all, from), std::ranges::lower_bound(all, to));
        };
        pairInGap(between(olds, lastOld, old), between(news, lastFresh, fresh));
        lastOld = old;
        lastFresh = fresh;
      }
    }
  }

  void pairInGap(const Positions& olds, const Positions& news) {
    if (olds.empty() || news.empty()) {
      return;
    }
    Table worths;
    for (const int old : olds) {
      worths.emplace_back();
      for (const int fresh : news) {
        // Each pair is worth more than any likeness, so as many as possible are made.
        const bool compares = olds.size() != news.size() && likeness_.areNear(old, fresh);
        worths.back().push_back((2.0 * maxFrames) - (compares ? likeness_.costOf(old, fresh) : 1));
      }
    }
    take(bestPairsInOrder(worths), olds, news);
    if (olds.size() != news.size()) {
      doubt(fmt::format("frames were redrawn near frame {}, and others added or removed",
                        news.front() + 1));
    }
  }

  /// The usual difference in outline between the two frames of a pair.
  double usualRedraw() {
    std::vector<double> changes;
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      if (const int old = oldOf_[fresh]; old >= 0) {
        changes.push_back(isRedrawn(old, fresh) ? likeness_.overlayOf(old, fresh).onlyOneFills : 0);
      }
    }
    std::ranges::sort(changes);
    return changes.empty() ? 0 : changes[(changes.size() - 1) / 2];
  }

  /// A pair that is out of order may be a frame that was moved, or one deleted and another added.
  bool isSureOutOfOrder(int old, int fresh, double usual) {
    const Drawing& was = old_[old];
    if (was.pattern == fresh_[fresh].pattern && !likeness_.hasMoved(old, fresh)) {
      return true;
    }
    double toNearestRival = 1;
    for (const int rival : likeness_.likestOld(fresh)) {
      if (rival == old || isSamePicture(old_[rival], was)) {
        continue;
      }
      if (work_[rival] != work_[old] &&
          likeness_.supportAgainstOld(old, fresh, rival) < clearShare) {
        return false;
      }
      toNearestRival = std::min(toNearestRival, likeness_.overlayOf(rival, fresh).onlyOneFills);
    }
    const double change = likeness_.overlayOf(old, fresh).onlyOneFills;
    return change <= (1.3 * usual) + 0.01 || change <= std::min(0.2, toNearestRival / 2);
  }

  void checkPairs() {
    const Positions inOrder = pairsInOrder();
    const double usual = usualRedraw();
    for (int fresh = 0; fresh < std::ssize(fresh_); ++fresh) {
      const int old = oldOf_[fresh];
      if (old < 0) {
        continue;
      }
      const std::string claim = fmt::format("frame {} may be old frame {}", fresh + 1, old + 1);
      if (inOrder[fresh] < 0 && !isSureOutOfOrder(old, fresh, usual)) {
        doubt(claim + " in another place, or another frame");
      }
      if (old_[old].pattern == fresh_[fresh].pattern) {
        continue;
      }
      if (const int rival = likeness_.rivalOf(old, fresh);
          rival >= 0 && work_[rival] != work_[old]) {
        doubt(fmt::format("{}, but looks more like old frame {}", claim, rival + 1));
      } else if (likeness_.overlayOf(old, fresh).onlyOneFills > usual + 0.25) {
        doubt(claim + ", but looks very different");
      }
    }
  }

  void checkLeftovers() {
    const Positions olds = unpairedOld();
    for (const int fresh : olds.empty() ? Positions{} : unpairedFresh()) {
      const Positions likest = likeness_.likestOld(fresh, olds);
      if (!likest.empty() && likeness_.rivalOf(likest.front(), fresh) < 0) {
        doubt(fmt::format("frame {} may be new, or old frame {} redrawn", fresh + 1,
                          likest.front() + 1));
      }
    }
    // Of a picture that was held, either frame may be the one that has gone.
    for (const int old : olds) {
      for (const int twin : {old - 1, old + 1}) {
        if (twin >= 0 && twin < std::ssize(old_) && isPaired(twin) && work_[twin] != work_[old] &&
            isSamePicture(old_[twin], old_[old]) && old_[twin].duration == old_[old].duration) {
          doubt(fmt::format("old frames {} and {} look the same, and one of them has gone",
                            std::min(old, twin) + 1, std::max(old, twin) + 1));
        }
      }
    }
  }

  /// Keeps the first doubt. There is none to be had if every frame has the same work.
  void doubt(std::string reason) {
    if (doubt_.empty() && std::ranges::count(work_, work_.front()) < std::ssize(work_)) {
      doubt_ = std::move(reason);
    }
  }

  const Drawings& old_;
  const Drawings& fresh_;
  const std::vector<std::uint64_t>& work_;
  Position shift_;
  FrameLikeness likeness_;
  Positions oldOf_;
  std::string doubt_;
};

}  // namespace

void pairFrames(const Drawings& old, const Drawings& fresh, const std::vector<std::uint64_t>& work,
                ArtMatch& match) {
  FramePairer(old, fresh, work, match.shift).run(match);
}

}  // namespace rexbox::sprite
