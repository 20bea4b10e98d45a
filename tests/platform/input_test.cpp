#include "platform/input.hpp"

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

namespace rexbox::platform {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::set<int> heldOn(RawPad& pad, const std::vector<unsigned char>& buttons,
                     const std::vector<unsigned char>& hats, float stick) {
  std::set<int> held;
  pad.read(buttons, hats, std::array{0.0F, stick}, held);
  return held;
}

TEST(RawPad, GivesItsButtonsHatAndStick) {
  RawPad pad;
  EXPECT_THAT(heldOn(pad, {1, 0}, {}, 0), ElementsAre(GLFW_GAMEPAD_BUTTON_A));
  EXPECT_THAT(heldOn(pad, {0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, {}, 0),
              ElementsAre(GLFW_GAMEPAD_BUTTON_START));
  EXPECT_THAT(heldOn(pad, {0}, {GLFW_HAT_LEFT_DOWN}, 0),
              ElementsAre(GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_GAMEPAD_BUTTON_DPAD_LEFT));
  EXPECT_THAT(heldOn(pad, {0}, {}, -1), ElementsAre(GLFW_GAMEPAD_BUTTON_DPAD_UP));
}

TEST(RawPad, IgnoresAnAxisThatRestsAtItsEnd) {
  RawPad pedal;
  EXPECT_THAT(heldOn(pedal, {0}, {}, 1), IsEmpty());
}

TEST(Keys, LettersFollowALatinLayoutAndOtherwiseTheirPlace) {
  EXPECT_EQ(keyByLetter(GLFW_KEY_Y, 'z'), GLFW_KEY_Z);
  EXPECT_EQ(keyByLetter(GLFW_KEY_Z, U'я'), GLFW_KEY_Z);
}

}  // namespace
}  // namespace rexbox::platform
