#include <gmock/gmock.h>

#include <rexbox/hitboxes.hpp>
#include <sstream>

#include "engines/bouts.hpp"

namespace rexbox::hitboxes {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Character characterCalled(const std::string& name) {
  return test::loaderOf(test::sourceFolder() /
                        test::engineAnswers().at("characters").at(name).get<std::string>());
}

/// The character is gone by the time that the pose is used, as the header allows.
Pose poseCalled(const std::string& name) {
  const Json& answer = test::engineAnswers().at("poses").at(name);
  const Json& call = answer.at("call");
  const Character character = characterCalled(answer.at("character"));
  const std::string animation = call[0];
  return call.size() == 4 ? character.pose(animation, call[1], call[2], call[3])
                          : character.pose(animation, call[1], call[2], call[3], call[4]);
}

/// The table's decimals are exact, and doubles are not.
double toMillionths(double value) {
  return std::round(value * 1e6) / 1e6;
}

template <typename Shape>
Json rectRow(const Shape& shape) {
  return {toMillionths(shape.x), toMillionths(shape.y), shape.width, shape.height};
}

Json boxRow(const Box& box) {
  Json row = rectRow(box);
  row.insert(row.end(), {box.kind, box.name, box.data});
  return row;
}

auto throwsSaying(const std::string& first, const std::string& second) {
  return ThrowsMessage<std::runtime_error>(AllOf(HasSubstr(first), HasSubstr(second)));
}

TEST(CppLoader, PosesAsTheTableSays) {
  for (const auto& [name, answer] : test::engineAnswers().at("poses").items()) {
    SCOPED_TRACE(name);
    const Pose pose = poseCalled(name);
    EXPECT_EQ(Json(pose.frame), answer.at("frame"));
    EXPECT_EQ(Json(pose.finished), answer.at("finished"));
    if (!answer.contains("boxes")) {
      continue;
    }
    Json boxes = Json::array();
    for (const Box& box : pose.boxes) {
      boxes.push_back(boxRow(box));
    }
    EXPECT_EQ(boxes, answer.at("boxes"));
    Json points = Json::object();
    for (const auto& [key, point] : pose.points) {
      points[key] = {toMillionths(point.x), toMillionths(point.y)};
    }
    EXPECT_EQ(points, answer.at("points"));
    const Json art{{"image", pose.art.image},
                   {"source", rectRow(pose.art.source)},
                   {"target", rectRow(pose.art.target)},
                   {"mirrored", pose.art.mirrored}};
    EXPECT_EQ(art, answer.at("art"));
  }
}

TEST(CppLoader, FindsTheOverlapsOfTheTable) {
  for (const Json& answer : test::engineAnswers().at("overlaps")) {
    const Pose a = poseCalled(answer.at("a"));
    const Pose b = poseCalled(answer.at("b"));
    Json expected;
    for (const Json& pair : answer.at("pairs")) {
      expected.push_back({boxRow(a.boxes.at(pair[0])), boxRow(b.boxes.at(pair[1]))});
    }
    Json found;
    for (const auto& [first, second] :
         overlaps(a, b, answer.value("kindA", ""), answer.value("kindB", ""))) {
      found.push_back({boxRow(first), boxRow(second)});
    }
    EXPECT_EQ(found, expected) << answer;
  }
}

TEST(CppLoader, ListsAnimationsAndImages) {
  const Character imp = characterCalled("imp");
  EXPECT_THAT(imp.animations(), ElementsAre("idle", "épée 🗡", "__proto__", "constructor"));
  EXPECT_THAT(imp.images(), ElementsAre("imp.png", "more art/50% #2.png"));
  EXPECT_EQ(imp.duration("idle"), 199.75);
}

TEST(CppLoader, NamesWhatItRefuses) {
  for (const Json& refused : test::engineAnswers().at("refused")) {
    const auto read = [&] {
      std::istringstream stream(refused.at("text").get<std::string>());
      return Character(stream, "bad.json");
    };
    EXPECT_THAT(read, throwsSaying("bad.json", refused.at("says"))) << refused;
  }
  const test::TempFolder folder;
  EXPECT_THAT([&] { test::loaderOf(folder / "gone.json"); },
              throwsSaying("gone.json", "cannot be read"));
  EXPECT_THAT([&] { test::loaderOf(folder.path()); },
              throwsSaying(folder.path().filename().string(), "cannot be read"));
  EXPECT_THAT([] { characterCalled("imp").pose("fly", 0, 0, 0); },
              throwsSaying("imp.hitboxes.json", "no animation \"fly\""));
}

}  // namespace
}  // namespace rexbox::hitboxes
