#include <rapidcheck.h>

#include "editor/core/box_edits.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/edits/course_edits.hpp"
#include "editor/runner/model/edits/motion_edits.hpp"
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
          [=](Draft& draft) { changeBoxes(draft, [&](sprite::BoxDef& box) { box.kind = kind; }); },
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

/// The same for paths, patterns and levels.
std::vector<Edit> courseEditsFor(int number) {
  const int small = (number % 21) - 10;
  const auto ofPath = [](const std::function<void(sim::Path&, int)>& edit, int choice) -> Edit {
    return [=](Draft& draft) {
      if (!showsTrex(draft)) {
        sim::Path& path = editType(draft).motion;
        path = path.empty() ? presetPath(static_cast<MotionPreset>(choice % 4), packOf(draft), 0)
                            : path;
        edit(path, choice % static_cast<int>(path.points.size()));
      }
    };
  };
  const auto ofPattern = [=](const std::function<void(pack::Pack&, int)>& edit) -> Edit {
    return [=](Draft& draft) {
      if (pack::Pack& pack = packOf(draft); !pack.types.empty()) {
        edit(pack, pack.patterns.empty() ? addPattern(pack, 0, 0)
                                         : number % static_cast<int>(pack.patterns.size()));
      }
    };
  };
  const auto ofLevel = [=](const std::function<void(pack::Pack&, int)>& edit) -> Edit {
    return [=](Draft& draft) {
      pack::Pack& pack = packOf(draft);
      edit(pack, pack.levels.empty() ? addLevel(pack, 9)
                                     : 1 + (number % static_cast<int>(pack.levels.size())));
    };
  };
  return {
      ofPath([=](sim::Path& path, int point) { movePoint(path, point, {number, {small, number}}); },
             number),
      ofPath([](sim::Path& path, int point) { addPointAfter(path, point); }, number),
      ofPath(removePoint, number),
      ofPath([](sim::Path& path,
                int point) { setClock(path, static_cast<sim::PathClock>(point % 2), 900); },
             number),
      ofPath([](sim::Path& path, int point) { setLoop(path, point % 2 == 0); }, number),
      ofPattern([](pack::Pack& pack, int pattern) { duplicatePattern(pack, pattern); }),
      ofPattern([=](pack::Pack& pack, int pattern) {
        renamePattern(pack, pattern, small > 0 ? "arc" : "ROCK");
      }),
      ofPattern(removePattern),
      ofPattern([](pack::Pack& pack, int pattern) { addPart(pack, pattern, 0); }),
      ofPattern([=](pack::Pack& pack, int pattern) { movePart(pack, pattern, 0, small, small); }),
      ofPattern([](pack::Pack& pack, int pattern) { removePart(pack, pattern, 0); }),
      [=](Draft& draft) { addLevel(packOf(draft), number % 500); },
      [=](Draft& draft) { setFinish(packOf(draft), number % 3 * 200); },
      ofLevel([=](pack::Pack& pack, int level) { moveLevel(pack, level, number % 600); }),
      ofLevel(removeLevel),
      ofLevel([=](pack::Pack& pack, int level) {
        if (countSpawnables(pack) > 0) {
          setWeight(pack, level, number % countSpawnables(pack), number % 3);
        }
      }),
      ofLevel([](pack::Pack& pack, int level) { setMusic(pack, level, {}); }),
      ofLevel([](pack::Pack& pack, int level) { setSceneryIn(pack, level, *classic().scenery); })};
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
    const std::vector<Edit> edits = choice % 7 < 3 ? courseEditsFor(place) : editsFor(place);
    document.edit("Edit", edits[choice % edits.size()]);
  }
}

template <class Property>
void checkForEachPack(Property property) {
  const pack::Pack format2 = test::loadGood(test::fixture("formats/2/pack"));
  for (const pack::Pack& original :
       {classic(), test::modOfClassic("{}"), test::loadGood("candy"), format2,
        pack::deriveMod(format2, format2.folder / "unsaved", "Mod")}) {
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
    for (const json::Diagnostic& found : loaded.diagnostics) {
      RC_ASSERT(!found.code.ends_with("out-of-order") && found.code != "unknown-type" &&
                found.code != "duplicate-type");
    }
    RC_ASSERT(json::format(pack::flatten(*loaded.pack)) ==
              json::format(pack::flatten(packOf(document))));
  });
}

}  // namespace
}  // namespace rexbox::editor
