#include <gmock/gmock.h>

#include "editor/core/box_tool.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/boxes.hpp"
#include "support/support.hpp"

namespace rexbox::editor {
namespace {

using namespace sprite;

/// A client of the sprite model that is no runner: one character with two moves.
struct Knight final : Model {
  std::array<Animation, 2> moves{Animation{.boxes = Boxes{}}};

  std::pair<std::string, std::string> namesOf(EntityRef entity) const override {
    return {"knight", entity.animation == 0 ? "idle" : "slash"};
  }
  AnimationInfo infoOf(EntityRef /*entity*/) const override { return {4, 3, Kind::Hurt, 100}; }
  const Animation* findAnimation(EntityRef entity) const override {
    return &moves.at(entity.animation);
  }
  Animation& editAnimation(EntityRef entity) override { return moves.at(entity.animation); }
  void dropIfEmpty(EntityRef /*entity*/) override {}
  EntityRef nearest(EntityRef entity) const override { return {-1, std::min(entity.animation, 1)}; }
  Rect outerBoxOf(EntityRef entity, int /*frame*/) const override {
    return extentOf(*this, entity);
  }
  io::Color backdrop() const override { return {}; }
  std::vector<const Sprite*> allSprites() const override {
    return {&moves[0].sprite, &moves[1].sprite};
  }
  std::unique_ptr<Model> clone() const override { return std::make_unique<Knight>(*this); }
  void assign(const Model& other) override { *this = static_cast<const Knight&>(other); }
  bool equals(const Model& other) const override {
    return moves == static_cast<const Knight&>(other).moves;
  }
};

SourceAnimation firstAnimationIn(const io::Path& file) {
  return readSheet(test::contentOf(file), file, {})->animations.at(0);
}

TEST(AnotherModel, IsImportedFittedEditedAndExportedWithoutTheRunner) {
  const test::TempFolder temp;
  const EntityRef slash{-1, 1};
  const io::Path png =
      temp.write("slash.png", io::encodePng(test::imageFromRows({"....", ".##.", ".##."})));
  Knight knight;
  knight.folder = temp.path();
  knight.moves[1].sprite = *ArtStore(knight, png).add(firstAnimationIn(png), {}, "slash");
  fitEntity(knight, slash);
  ASSERT_EQ(shownBoxes(knight, slash, 0), (Boxes{{{1, 1, 2, 2}, Kind::Hurt}}));

  Document document(knight);
  document.show(slash);
  BoxTool tool;
  tool.press(document, {{2, 2}, 0.1F});
  tool.drag(document, {{3, 2}, 0.1F});
  tool.release(document);
  const ExportedEntity exported{"knight", {{slash, "slash", json::Object{}}}};
  ASSERT_TRUE(
      writeExport(*renderSheets(document.committed(), {exported}, writeAseprite, "aseprite"),
                  temp.path(), false));

  takeBoxes(knight, slash, firstAnimationIn(temp / "knight.aseprite.json"));
  EXPECT_EQ(shownBoxes(knight, slash, 0), (Boxes{{{2, 1, 2, 2}, Kind::Hurt}}));
  document.undo();
  EXPECT_EQ(document.draft().boxes().at(0).rect.x, 1);
}

}  // namespace
}  // namespace rexbox::editor
