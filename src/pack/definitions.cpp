#include "pack/definitions.hpp"

namespace rexbox::pack {

const char* nameOf(Pose pose) {
  constexpr std::array names{"RUNNING", "JUMPING", "DUCKING", "WAITING", "CRASHED"};
  return names[static_cast<std::size_t>(pose)];
}

const char* nameOf(sim::Kind kind) {
  constexpr std::array names{"hit", "hurt", "push", "pickup"};
  return names[static_cast<std::size_t>(kind)];
}

const char* nameOf(sim::OuterBox outerBox) {
  return outerBox == sim::OuterBox::Inset ? "inset" : "fit";
}

const char* nameOf(sim::Grouping grouping) {
  return grouping == sim::Grouping::Stretch ? "stretch" : "repeat";
}

}  // namespace rexbox::pack
