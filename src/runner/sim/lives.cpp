#include "runner/sim/contacts.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::sim {

[[gnu::noinline]] void settleLives(const Game& game, double speed, Player& player) {
  Lives& lives = player.lives;
  bool isSafe = lives.grace > 0;
  lives.grace = std::max(0, lives.grace - 1);
  lives.spare += player.events.livesGained;
  if (lives.spare > game.maxSpareLives()) {
    lives = {game.maxSpareLives(), game.rules().grace};
    isSafe = true;
  }
  const bool isRescued = player.ending == Ending::Fell && game.rules().fallCosts == FallCost::Life;
  if ((player.ending != Ending::Hit && !isRescued) || (!isSafe && lives.spare == 0)) {
    return;
  }
  if (!isSafe) {
    lives = {lives.spare - 1, game.rules().grace};
    player.events.hurt = true;
  }
  player.ending = Ending::None;
  if (isRescued) {
    player.runner.y = game.trex().ground();
    player.runner.airJumps = 0;
    launch(player.runner, jumpVelocity(game.trex(), speed));
  }
}

}  // namespace rexbox::sim
