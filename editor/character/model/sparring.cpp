#include "editor/character/model/sparring.hpp"

namespace rexbox::editor {

void Sparring::update(const Document& document) {
  const int animation = shownIndex(document.draft());
  if (revision_ == document.revision() && animation_ == animation && used_ == setup) {
    return;
  }
  revision_ = document.revision();
  animation_ = animation;
  own_ = characterOf(document);
  const sprite::Character& opponent = setup.other ? *setup.other : own_;
  setup.animation = std::min(setup.animation, opponent.animationCount() - 1);
  used_ = setup;
  facing_ = facingOf(own_) * (setup.turned ? -1 : 1);
  otherFacing_ = setup.other ? facingOf(opponent) * (setup.otherTurned ? -1 : 1) : facing_;
  range_ = rangeOf(first(), second());
  distance_ = setup.distance.value_or(range_ ? *range_ * 3 / 4 : (own_.width + opponent.width) / 3);
  moments_ = spar(first(), second(), distance_);
}

const Moment& Sparring::momentFor(int frame, std::optional<double> milliseconds) const {
  // The best is a moment of that frame: the last to have begun, or else the one with most meetings.
  const auto rank = [&](const Moment& each) {
    auto merit = static_cast<double>(each.meetings.size());
    if (milliseconds) {
      merit = each.start <= *milliseconds ? each.start : -1;
    }
    return std::pair(each.firstFrame == frame, merit);
  };
  return *std::ranges::max_element(moments_, {}, rank);
}

}  // namespace rexbox::editor
