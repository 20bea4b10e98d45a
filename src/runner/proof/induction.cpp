#include "runner/proof/induction.hpp"

#include <utility>

#include "base/tasks/checkpoint.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxInARow = 5;
/// This long after the run settles, spawns are allowed on every tick. Otherwise fixed gaps would
/// put them on every Nth tick for ever, and the claims would never settle.
constexpr Tick anyTickDelay = 600;
constexpr Tick maxSettlingTicks = 30'000;
constexpr Tick ticksRemembered = 1000;
/// A claim's cost in ticks played. It also bounds the memory that claims take.
constexpr int costOfClaim = 60;
constexpr int looksPerTickPlayed = 8;

}  // namespace

Induction::Induction(const Spawner& spawner, Budget& budget, Cross cross, Tick lead, bool anyTick)
    : spawner_(spawner),
      budget_(budget),
      cross_(std::move(cross)),
      lead_(lead),
      anyTickFrom_(
          std::max(spawner.firstSpawn(), anyTick ? 0 : spawner.timetable().last() + anyTickDelay)),
      claims_{{.next = {spawner.firstSpawn(), spawner.firstSpawn()}}},
      horizon_(spawner.firstSpawn() < never ? spawner.firstSpawn() : 0) {}

Induction::Arrivals& Induction::arrivalsOn(Tick tick) {
  const auto [entry, isNew] = arrivals_.try_emplace(tick);
  if (!isNew) {
    return entry->second;
  }
  std::vector<std::uint32_t>& due = entry->second.claims;
  for (std::uint32_t index = firstDue_[tick]; index < firstMade_[tick]; ++index) {
    if (const Claim& each = claims_[index]; each.next.first <= tick && tick <= each.next.last) {
      due.push_back(index);
      if (each.home > claims_[due.front()].home) {
        std::swap(due.front(), due.back());
      }
    }
  }
  budget_.left -= (firstMade_[tick] - firstDue_[tick]) / looksPerTickPlayed;
  return entry->second;
}

void Induction::sort(Arrivals& arrivals) {
  if (!arrivals.sorted && !arrivals.claims.empty()) {
    std::ranges::sort(arrivals.claims.begin() + 1, arrivals.claims.end(), std::greater{},
                      [&](std::uint32_t index) { return std::pair(claims_[index].home, index); });
    budget_.left -= std::ssize(arrivals.claims);
  }
  arrivals.sorted = true;
}

void Induction::claim(const Draws& draws, Tick home) {
  Ticks next = draws.empty() ? Ticks{tick_ + 1, tick_ + 1} : spawner_.next(draws.back());
  if (next.first >= never) {
    return;
  }
  if (!draws.empty()) {
    minWait_ = std::min(minWait_, next.first - tick_);
    maxOverlap_ = std::max(maxOverlap_, spawner_.of(draws.back()).gone(tick_) - next.first);
  }
  // Where nothing spawns any more, a wide gap ends the course.
  if (next.last >= never) {
    next.last = spawner_.timetable().last();
  }
  horizon_ = std::max(horizon_, next.last);
  home = std::max(home, tick_ - lead_);
  // A claim stays true with a later tick, so keep the latest: a value that only rises must settle.
  if (draws.size() == 1 && tick_ >= spawner_.timetable().last() + anyTickDelay) {
    Tick& latest = latestHomes_.try_emplace(draws.front().variant, home - tick_).first->second;
    latest = std::max(latest, home - tick_);
    home = tick_ + latest;
  }
  claims_.push_back({static_cast<std::uint32_t>(draws_.size()),
                     static_cast<std::uint32_t>(draws.size()), home, next});
  draws_.insert(draws_.end(), draws.begin(), draws.end());
  budget_.left -= costOfClaim;
}

/// Makes claims for all the courses that end in a row of spawns. One crossing serves those that
/// leave the T-rex home in time. For each of the others, the row grows by what came before.
void Induction::cover(const Draws& draws, const Doubt& doubt) {
  if (stopped_ || budget_.spent() || (draws.size() > 1 && !rows_.insert(draws).second)) {
    return;
  }
  earliest_ = std::min(earliest_, draws.front().tick);
  Arrivals& arrivals = arrivalsOn(draws.front().tick);
  std::vector<Draws> longer;
  Tick tooLate = never;
  Tick home = never;
  for (std::size_t index = 0; index < arrivals.claims.size() && home == never; ++index) {
    if (index == 1) {
      sort(arrivals);
    }
    const Claim& before = claims_[arrivals.claims[index]];
    if (!spawner_.variedEnough(drawsOf(before), draws)) {
      continue;
    }
    home = before.home < tooLate ? cross_(draws, before.home) : never;
    if (home < never) {
      break;
    }
    const bool hopeless = before.drawCount == 0 || (tooLate == never && cross_(draws, 0) == never);
    tooLate = before.home;
    Draws& row = longer.emplace_back(drawsOf(before).begin(), drawsOf(before).end());
    row.insert(row.end(), draws.begin(), draws.end());
    budget_.left -= costOfClaim;
    if (hopeless || row.size() > maxInARow) {
      stopped_ = !budget_.spent() && !doubt(hopeless ? draws : row, hopeless);
      claim({draws.back()}, 0);
      return;
    }
  }
  if (home < never) {
    claim(draws, home);
  }
  for (const Draws& row : longer) {
    cover(row, doubt);
  }
}

bool Induction::repeatsLastTick() const {
  const auto oneTickOn = [&](const Claim& before, const Claim& now) {
    return now.home == before.home + 1 && now.next.first == before.next.first + 1 &&
           now.next.last == before.next.last + 1 &&
           std::ranges::equal(drawsOf(before), drawsOf(now),
                              [](Draw a, Draw b) { return b == Draw{a.variant, a.tick + 1}; });
  };
  const auto made = [&](Tick tick) { return claims_.begin() + firstMade_[tick]; };
  return std::equal(made(tick_ - 1), made(tick_), made(tick_), claims_.end(), oneTickOn);
}

Gap Induction::run(const Doubt& doubt) {
  const Timetable& timetable = spawner_.timetable();
  const bool settles = timetable.finish() == never && !timetable.cutShort();
  const Tick end =
      settles ? std::max(timetable.last(), spawner_.firstSpawn() % never) + maxSettlingTicks
              : timetable.last();
  // The latest tick that any non-repeating claim leads to.
  Tick unsettled = never;
  bool covered = false;
  Draws single(1);
  for (tick_ = 1; !covered; ++tick_) {
    tasks::checkpoint();
    std::uint32_t due = firstDue_.back();
    firstMade_.push_back(static_cast<std::uint32_t>(claims_.size()));
    while (due < claims_.size() && claims_[due].next.last < tick_) {
      ++due;
    }
    firstDue_.push_back(due);
    arrivals_.erase(arrivals_.begin(), arrivals_.lower_bound(tick_ - ticksRemembered));
    rows_.clear();
    earliest_ = tick_;
    const int variants =
        arrivalsOn(tick_).claims.empty() ? 0 : static_cast<int>(spawner_.itineraries().size());
    for (single[0] = {0, tick_}; single[0].variant < variants; ++single[0].variant) {
      if (spawner_.allows(single[0])) {
        cover(single, doubt);
      }
    }
    if (tick_ >= anyTickFrom_) {
      claim({}, 0);
    }
    if (stopped_ || budget_.spent()) {
      return stopped_ ? Gap::Doubt : Gap::OutOfBudget;
    }
    if (tick_ <= timetable.last() + lead_ || !repeatsLastTick()) {
      unsettled = std::max(horizon_, tick_);
    }
    covered = settles ? earliest_ > unsettled : tick_ == timetable.finish();
    if (!covered && tick_ >= end) {
      return Gap::Endless;
    }
  }
  const std::size_t together = static_cast<std::size_t>(maxOverlap_ / minWait_) + 2;
  return together * spawner_.game().maxParts() > sim::maxObstacles ? Gap::Crowded : Gap::None;
}

Draws Induction::courseTo(const Draws& draws, bool tight) {
  constexpr int maxTries = 200'000;
  // The course is built backwards, with its earliest spawn last. Dead ends are backtracked.
  Draws course(draws.rbegin(), draws.rend());
  std::vector<std::size_t> tried{0};
  for (int tries = 0; course.back().tick != spawner_.firstSpawn(); ++tries) {
    Arrivals& arrivals = arrivalsOn(course.back().tick);
    sort(arrivals);
    const std::size_t count = arrivals.claims.size();
    if (tries > maxTries || (tried.back() == count && tried.size() == 1)) {
      return {};
    }
    if (tried.back() == count) {
      tried.pop_back();
      course.pop_back();
      continue;
    }
    const std::size_t choice = tried.back()++;
    const std::span<const Draw> before =
        drawsOf(claims_[arrivals.claims[tight ? choice : count - 1 - choice]]);
    const auto repeats = std::min<std::ptrdiff_t>(std::ssize(course),
                                                  spawner_.game().rules().maxObstacleDuplication);
    if (!before.empty() && spawner_.leadsTo(before.back(), course.back().tick) &&
        spawner_.variedEnough(before.last(1), Draws(course.rbegin(), course.rbegin() + repeats))) {
      course.push_back(before.back());
      tried.push_back(0);
    }
  }
  std::ranges::reverse(course);
  return course;
}

}  // namespace rexbox::analysis
