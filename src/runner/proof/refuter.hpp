#pragma once

#include <unordered_set>

#include "runner/proof/induction.hpp"
#include "runner/proof/proof.hpp"

namespace rexbox::analysis {

/// Builds whole courses around doubtful spawns, and has the exact search judge them.
class Refuter {
 public:
  /// `allowance` limits the work, in steps of the exact search.
  Refuter(const Spawner& spawner, const Crossings& crossings, Induction& induction,
          std::int64_t allowance)
      : spawner_(spawner), crossings_(crossings), induction_(induction), allowance_(allowance) {}

  std::optional<Refutation> refute(const Draws& suspects, bool onTheirOwn);
  bool exhausted() const { return allowance_ <= 0; }

 private:
  void continueUntil(Draws& course, const Draws& suspects, Tick until, bool tight) const;
  std::optional<Refutation> judge(Draws course, Tick until);
  std::optional<Refutation> seekSeed(const Draws& suspects);

  const Spawner& spawner_;
  const Crossings& crossings_;
  Induction& induction_;
  std::int64_t allowance_;
  /// The likenesses of the suspects that have been tried.
  std::unordered_set<std::uint64_t> tried_;
};

}  // namespace rexbox::analysis
