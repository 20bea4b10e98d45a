#pragma once

#include "game/session.hpp"

namespace rexbox::game {

/// Opens the window and plays until it is closed.
[[nodiscard]] io::Failure playInWindow(LivePack live, Launch launch);

}  // namespace rexbox::game
