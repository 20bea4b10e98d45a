#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "runner/pack/model/fields.hpp"
#include "runner/pack/validate/checks.hpp"
#include "runner/scene/world.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

int oneOf(int count) {
  return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

template <class Owner>
void pushToExtremes(pack::Section section, const std::vector<pack::Field<Owner>>& fields,
                    Owner& owner) {
  for (const pack::Field<Owner>& field : fields) {
    const pack::FieldInfo info = pack::fieldInfo(section, field.key);
    if (const int choice = oneOf(8); choice < 2 && field.isNumber()) {
      field.set(owner, choice == 0 ? info.minimum : info.maximum);
    }
  }
}

// Most useful under the sanitizers, which catch the overflow that a release build would hide.
TEST(Extremes, NumbersAtTheEndsOfTheirRangesPlayAndDrawWithinBounds) {
  const pack::Pack candy = loadGood("candy");
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    pack::Pack mod = candy;
    mod.rules.clearTime = 0;
    pushToExtremes(pack::Section::Rules, pack::fieldsOf<sim::Rules>(), mod.rules);
    pushToExtremes(pack::Section::Trex, pack::fieldsOf<pack::TrexDef>(), mod.trex.edit());
    for (auto& shared : mod.types) {
      pack::ObstacleDef& type = shared.edit();
      pushToExtremes(pack::Section::Obstacle, pack::fieldsOf<pack::ObstacleDef>(), type);
      type.weight = std::min(type.weight, 50);
      if (constexpr int far = sprite::maxCoordinate; oneOf(4) == 0) {
        type.single.boxes->push_back({{-far, -far * oneOf(2), far, far}, allKinds[oneOf(4)]});
      }
    }
    pack::checkPack(mod);
    const auto playable =
        std::make_shared<scene::CompiledPack>(mod, pack::Mode{seed % 2 == 0, seed % 3 == 0});
    scene::Run run(playable, sim::start(playable->game, seed));
    Random keys{seed};
    for (int tick = 0; tick < 300; ++tick) {
      run.advance({keys.pick(0, 1) == 0, keys.pick(0, 4) == 0});
    }
    RC_ASSERT(sim::score(run.state) >= 0);
    RC_ASSERT(run.state.player.runner.y <= mod.trex->ground());
    RC_ASSERT(scene::drawWorld(run, scene::fitField(600, 150), {.boxes = true}).quads.size() <
              500'000U);
  }));
}

}  // namespace
}  // namespace rexbox::test
