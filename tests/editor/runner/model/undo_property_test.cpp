#include <rapidcheck.h>

#include "editor/core/box_edits.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::editor {
namespace {

/// Every kind of edit, made to vary by a number.
std::vector<Edit> editsFor(int number) {
  const int small = (number % 21) - 10;
  const Kind kind = allKinds[number % 4];
  return {[=](Draft& draft) { addBox(draft, {small, number % 30, number % 17, 9}, kind); },
          [=](Draft& draft) { moveBoxes(draft, small, number % 3 == 0 ? 1'000'000 : 1); },
          [=](Draft& draft) { setRole(draft, kind); },
          [=](Draft& draft) { reorderBox(draft, number % 3, number % 4); },
          [=](Draft& draft) { moveFrame(draft, number % 2, number % 3); },
          [=](Draft& draft) { setFrameDuration(draft, 1 + number); },
          [=](Draft& draft) { renameType(draft, number % 2 == 0 ? "cactusSmall" : "ROCK"); },
          [=](Draft& draft) { packOf(draft).rules.speed = 1 + (number / 100.0); },
          [](Draft& draft) { addType(draft, "ROCK"); },
          [](Draft& draft) { pasteBoxes(draft, copyBoxes(draft)); },
          [](Draft& draft) { setOuterBox(draft, sim::OuterBox::Fit); },
          duplicateBoxes,
          deleteBoxes,
          toggleLock,
          borrowBoxes,
          ownBoxes,
          useBoxesPerFrame,
          shareBoxes,
          copyBoxesToAllFrames,
          clearFrameBoxes,
          useSharedBoxes,
          duplicateFrame,
          removeFrame,
          removeArt,
          duplicateType,
          removeType,
          revertToParent,
          revertBoxes,
          restoreRemovedTypes};
}

/// Each pair of numbers chooses a place in the pack and an edit to make there.
using Script = std::vector<std::pair<int, int>>;

Script anyScript() {
  const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 100'000));
  return *rc::gen::resize(40, rc::gen::container<Script>(rc::gen::pair(number, number)));
}

void perform(Document& document, const Script& script) {
  for (const auto& [place, choice] : script) {
    const int type = (place % 6) - 1;
    if (choice % 3 != 0) {
      document.show(type < 0 ? pack::trexIn(sim::allPoses[place % 5])
                             : pack::groupOf(type, 1 + ((place / 7) % 3)));
    }
    document.showFrame((place / 11) % 3);
    document.selectBoxes({place % 2, 2 + (place % 3)});
    const std::vector<Edit> edits = editsFor(place);
    document.edit("Edit", edits[choice % edits.size()]);
  }
}

template <class Property>
void checkForEachPack(Property property) {
  for (const pack::Pack& original :
       {classic(), test::modOfClassic("{}"), test::loadGood("candy")}) {
    const rc::detail::TestParams parameters{.seed = 4, .maxSuccess = 25};
    const auto result = rc::detail::checkTestable([&] { property(original); },
                                                  rc::detail::TestMetadata{}, parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << original.name << message.str();
  }
}

TEST(AnySequenceOfEdits, UndoesAndRedoesToTheSameBytes) {
  checkForEachPack([](const pack::Pack& original) {
    const auto before = pack::renderPack(original);
    Document document(original);
    perform(document, anyScript());
    const auto after = pack::renderPack(packOf(document));
    while (document.canUndo()) {
      document.undo();
    }
    RC_ASSERT(pack::renderPack(packOf(document)) == before);
    while (document.canRedo()) {
      document.redo();
    }
    RC_ASSERT(pack::renderPack(packOf(document)) == after);
  });
}

TEST(AnySequenceOfEdits, ReadsBackAsTheSamePack) {
  checkForEachPack([](const pack::Pack& original) {
    Document document(original);
    perform(document, anyScript());
    const pack::Loaded loaded = pack::loadPack(original.folder, pack::renderPack(packOf(document)));
    RC_ASSERT(loaded.pack.has_value());
    RC_ASSERT(json::format(pack::flatten(*loaded.pack)) ==
              json::format(pack::flatten(packOf(document))));
  });
}

}  // namespace
}  // namespace rexbox::editor
