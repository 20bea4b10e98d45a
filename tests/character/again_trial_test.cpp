// An artist changes a character's art at random, several ways at once, after a designer has worked
// on it. The import may ask, but it must never be silently wrong.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "base/geometry/random.hpp"
#include "character/figure.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/recall.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/update/drawing.hpp"
#include "support/characters.hpp"

namespace rexbox::sprite {
namespace {

/// A frame as the artist knows it. `id` is 0 for one that the designer has not seen.
struct DrawnFrame {
  test::Figure figure;
  int id = 0;
};

struct DrawnSheet {
  std::vector<std::pair<std::string, std::vector<DrawnFrame>>> animations;
  int width = 64;
  int height = 64;
  bool mirrored = false;
  double scale = 1;

  Rect onCanvas(const Rect& rect) const { return movedWithArt(rect, {mirrored, scale}, width, {}); }

  SheetFile read(const io::Path& file) const {
    const Rect canvas = onCanvas({0, 0, width, height});
    SheetFile sheet{
        .file = file, .format = Format::Aseprite, .record = recordOfReading({file}, {})};
    for (const auto& [name, frames] : animations) {
      SourceAnimation art{.name = name, .canvasWidth = canvas.width, .canvasHeight = canvas.height};
      for (const DrawnFrame& frame : frames) {
        const io::Image image = *drawFigure(frame.figure, width, height).image;
        art.frames.push_back(frameOf(
            resized(mirrored ? sprite::mirrored(image) : image, canvas.width, canvas.height)));
      }
      sheet.animations.push_back(std::move(art));
    }
    return sheet;
  }
};

class Trial {
 public:
  explicit Trial(int seed) : random_{Random{static_cast<std::uint64_t>(seed)}.next()} {}

  enum class Outcome : std::uint8_t { Right, Asked, Wrong };

  Outcome run() {
    drawFirstSheet();
    EXPECT_TRUE(importInto(character_, sheet_.read(temp_ / "art.aseprite"), {.maxBoxes = 1}));
    workOnIt();
    for (int changes = pick(1, 3); changes > 0; --changes) {
      changeTheArt();
    }
    const Character before = character_;
    CharacterPlan plan(sheet_.read(temp_ / "art.aseprite"));
    recall(plan, character_);
    const io::Result<ImportReport> report = plan.applyTo(character_, {.maxBoxes = 1});
    if (!report) {
      EXPECT_EQ(report.error().cause, io::Cause::Unsure) << report.error().message;
      EXPECT_TRUE(character_.equals(before));
      story += report.error().details;
      return Outcome::Asked;
    }
    return isRight(before, plan.sheet, *report) ? Outcome::Right : Outcome::Wrong;
  }

  std::string story;

 private:
  int pick(int least, int most) { return static_cast<int>(random_.pick(least, most)); }
  int pickFrom(const auto& list) { return pick(0, static_cast<int>(list.size()) - 1); }

  /// A pose that is plainly none of the others.
  test::Figure newPose(const std::vector<DrawnFrame>& others) {
    for (;;) {
      test::Figure pose = others.empty() ? test::Figure{} : others.front().figure;
      pose.reach = pick(0, 18);
      pose.lift = pick(-2, 9);
      pose.stride = pick(0, 6);
      pose.bob = pick(0, 2);
      const auto isNear = [&](const test::Figure& other) {
        return std::abs(other.reach - pose.reach) + std::abs(other.lift - pose.lift) < 4;
      };
      // The check finds frames by their pictures, so no two animations may share one.
      const auto showsIt = [&](const auto& animation) {
        return std::ranges::any_of(animation.second, [&](const DrawnFrame& frame) {
          const test::Figure& other = frame.figure;
          return other.reach == pose.reach && other.lift == pose.lift && other.bob == pose.bob;
        });
      };
      if (std::ranges::none_of(others, isNear, &DrawnFrame::figure) &&
          std::ranges::none_of(sheet_.animations, showsIt) &&
          std::ranges::none_of(deleted_, isNear)) {
        return pose;
      }
    }
  }

  void drawFirstSheet() {
    int id = 0;
    for (const char* name : {"idle", "jab", "kick"}) {
      std::vector<DrawnFrame> frames;
      for (int count = pick(3, 7); count > 0; --count) {
        frames.push_back({newPose(frames), ++id});
      }
      sheet_.animations.emplace_back(name, std::move(frames));
    }
  }

  void workOnIt() {
    for (const auto& [name, drawn] : sheet_.animations) {
      for (int index = 0; index < std::ssize(drawn); ++index) {
        const auto& [figure, id] = drawn[index];
        Frame& frame = test::editFrame(character_, name, index);
        frame.boxes = {{figure.torso(), Kind::Hurt, "torso"}, {figure.fist(), Kind::Hit, "fist"}};
        frame.points = {{"hand", {figure.fist().x + 2, figure.fist().y + 2}}};
        // The duration tells which frame's work this is.
        frame.duration = 1000 + id;
      }
    }
    // A character that an earlier release saved has no record, and is matched by its pixels.
    if (pick(0, 3) == 0) {
      story += "no record; ";
      character_.sources = {};
    }
    const int edited = pickFrom(character_.animations);
    NamedAnimation& animation = character_.animations[edited].edit();
    std::vector<Frame>& frames = animation.sprite.frames;
    const int at = pick(1, static_cast<int>(frames.size()) - 1);
    const int edit = pick(0, 6);
    story += fmt::format("edit {} at {} of {}; ", edit, at + 1, animation.name);
    if (edit == 0) {
      frames.insert(frames.begin() + at, Frame(frames[at]));
    } else if (edit == 1) {
      std::swap(frames[at], frames[at - 1]);
      reordered_ = animation.name;
    } else if (edit == 2) {
      animation.name = "renamed";
    } else if (edit == 3) {
      NamedAnimation part = animation;
      part.name = "part";
      part.sprite.frames.erase(part.sprite.frames.begin(), part.sprite.frames.begin() + at);
      frames.resize(at);
      character_.animations.emplace_back(part);
    } else if (edit == 4) {
      frames.erase(frames.begin() + at);
    }
  }

  void changeAll(auto change) {
    for (auto& [name, frames] : sheet_.animations) {
      for (DrawnFrame& frame : frames) {
        change(frame.figure);
      }
    }
  }

  void changeTheSheet() {
    const int dx = pick(-6, 6);
    const int dy = pick(-4, 4);
    const int change = pick(0, 6);
    constexpr std::array names{"recolour", "hat", "shift", "widen", "heighten", "mirror", "scale"};
    story += fmt::format("{}; ", names[change]);
    if (change == 0) {
      changeAll([](test::Figure& figure) { ++figure.palette; });
    } else if (change == 1) {
      changeAll([](test::Figure& figure) { figure.hasHat = true; });
    } else if (change == 2 && !std::exchange(isShifted_, true)) {
      changeAll([&](test::Figure& figure) {
        figure.x += dx;
        figure.y += dy;
      });
    } else if (change == 3) {
      sheet_.width += 32;
      changeAll([left = 16 * pick(0, 2)](test::Figure& figure) { figure.x += left; });
    } else if (change == 4) {
      sheet_.height += 8;
      changeAll([top = 8 * pick(0, 1)](test::Figure& figure) { figure.y += top; });
    } else if (change == 5) {
      sheet_.mirrored = !sheet_.mirrored;
    } else if (change == 6) {
      sheet_.scale = pick(0, 1) == 0 ? 2 : 1.5;
    }
  }

  void changeTheArt() {
    if (pick(0, 1) == 0) {
      changeTheSheet();
      return;
    }
    auto& [name, frames] = sheet_.animations[pickFrom(sheet_.animations)];
    const int at = pickFrom(frames);
    const int change = pick(0, 7);
    constexpr std::array names{"insert", "delete", "move",    "hold",
                               "nudge",  "redraw", "repaint", "rename"};
    story += fmt::format("{} {} of {}; ", names[change], at + 1, name);
    if (change == 0) {
      frames.insert(frames.begin() + at, {newPose(frames)});
    } else if (change == 1 && frames.size() > 2) {
      deleted_.push_back(frames[at].figure);
      frames.erase(frames.begin() + at);
    } else if (change == 2) {
      const DrawnFrame moved = frames[at];
      frames.erase(frames.begin() + at);
      frames.insert(frames.begin() + pickFrom(frames), moved);
    } else if (change == 3) {
      frames.insert(frames.begin() + at, DrawnFrame(frames[at]));
    } else if (change == 4) {
      frames[at].figure.x += pick(0, 1) == 0 ? -3 : 2;
    } else if (change == 5) {
      frames[at].figure.hasScarf = true;
      frames[at].figure.stride += 1;
    } else if (change == 6) {
      ++frames[at].figure.palette;
    } else if (change == 7) {
      name += " again";
    }
  }

  bool fail(const std::string& why) {
    story += why;
    return false;
  }

  /// The artist's frames that look like one of the character's.
  std::vector<DrawnFrame> drawnAs(const Frame& frame, const SheetFile& read) const {
    const io::Image shown = cropped(*character_.image(frame.image), frame.rect);
    std::vector<DrawnFrame> found;
    for (std::size_t animation = 0; animation < read.animations.size(); ++animation) {
      for (std::size_t index = 0; index < read.animations[animation].frames.size(); ++index) {
        if (*read.animations[animation].frames[index].image == shown) {
          found.push_back(sheet_.animations[animation].second[index]);
        }
      }
    }
    return found;
  }

  /// A frame has the work that was made for its picture, and that work lies where it did on it.
  bool hasItsOwnWork(const Frame& frame, const DrawnFrame& drawn) const {
    const auto liesAt = [&](const Rect& rect, const Rect& wanted) {
      const Rect there = sheet_.onCanvas(wanted).moved(frame.offsetX, frame.offsetY);
      const int slack = sheet_.scale == 1 ? 0 : 1;
      return std::max({std::abs(rect.x - there.x), std::abs(rect.y - there.y),
                       std::abs(rect.right() - there.right()),
                       std::abs(rect.bottom() - there.bottom())}) <= slack;
    };
    const Rect fist = drawn.figure.fist();
    return frame.duration == 1000 + drawn.id && frame.boxes->size() == 2 &&
           liesAt(frame.boxes->front().rect, drawn.figure.torso()) &&
           liesAt(frame.boxes->back().rect, fist) &&
           liesAt({frame.points.at(0).at.x, frame.points.at(0).at.y}, {fist.x + 2, fist.y + 2});
  }

  static std::vector<int> idsIn(const NamedAnimation& animation) {
    std::vector<int> ids(animation.frames().size());
    std::ranges::transform(animation.frames(), ids.begin(), [](const Frame& frame) {
      return static_cast<int>(*frame.duration) - 1000;
    });
    return ids;
  }

  bool isInTheArt(int id) const {
    return std::ranges::any_of(sheet_.animations, [&](const auto& animation) {
      return std::ranges::count(animation.second, id, &DrawnFrame::id) > 0;
    });
  }

  bool isRight(const Character& before, const SheetFile& read, const ImportReport& report) {
    if (character_.animations.size() != before.animations.size()) {
      return fail("an animation has a twin");
    }
    std::size_t lost = 0;
    for (int index = 0; index < before.animationCount(); ++index) {
      const NamedAnimation& animation = *character_.animations[index];
      std::vector<int> kept = idsIn(*before.animations[index]);
      const std::size_t gone = std::erase_if(kept, [&](int id) { return !isInTheArt(id); });
      if (kept.empty()) {
        continue;
      }
      lost += gone;
      std::vector<int> now;
      for (const Frame& frame : animation.frames()) {
        const std::vector<DrawnFrame> drawn = drawnAs(frame, read);
        if (drawn.empty()) {
          return fail(animation.name + " has stale art");
        }
        if (std::ranges::count(drawn, 0, &DrawnFrame::id) > 0) {
          continue;
        }
        if (std::ranges::none_of(
                drawn, [&](const DrawnFrame& each) { return hasItsOwnWork(frame, each); })) {
          // What an artist makes of a held picture's copy is a new frame, as is an edited-out one.
          const int id = drawn.front().id;
          const auto copies = [&](const auto& each) {
            return std::ranges::count(each.second, id, &DrawnFrame::id) > 1;
          };
          if (std::ranges::any_of(sheet_.animations, copies)) {
            continue;
          }
          return fail(fmt::format("frame {} of {} has the wrong work",
                                  &frame - animation.frames().data() + 1, animation.name));
        }
        now.push_back(static_cast<int>(*frame.duration) - 1000);
      }
      for (const int id : kept) {
        if (std::ranges::count(now, id) < std::ranges::count(kept, id)) {
          return fail(animation.name + " has lost a frame that is in the art");
        }
      }
      now.erase(std::ranges::unique(now).begin(), now.end());
      if (animation.name == reordered_ && now.size() == kept.size() && now != kept &&
          !std::ranges::is_sorted(kept)) {
        return fail("the designer's order was lost");
      }
    }
    return report.losses.size() == lost || fail("the losses were not told");
  }

  Random random_;
  test::TempFolder temp_;
  Character character_ = newCharacter(temp_ / "fighter.hitboxes.json");
  DrawnSheet sheet_;
  std::vector<test::Figure> deleted_;
  std::string reordered_;
  bool isShifted_ = false;
};

TEST(ImportingAgain, ADeletedFrameThatIsRedrawnDoesNotComeBackUnaskedWithoutARecord) {
  Trial trial(1251);
  EXPECT_NE(trial.run(), Trial::Outcome::Wrong) << trial.story;
}

TEST(ImportingAgain, RandomChangesAreNeverSilentlyWrongAndRarelyNeedAQuestion) {
  const int trials = test::trialCount(60);
  int asked = 0;
  std::string questions;
  for (int seed = 1; seed <= trials; ++seed) {
    Trial trial(seed);
    const Trial::Outcome outcome = trial.run();
    EXPECT_NE(outcome, Trial::Outcome::Wrong) << "seed " << seed << ": " << trial.story;
    if (outcome == Trial::Outcome::Asked) {
      ++asked;
      questions += fmt::format("seed {}: {}", seed, trial.story);
    }
  }
  fmt::print("{}{} of {} trials needed a question\n", questions, asked, trials);
  EXPECT_LE(10 * asked, trials);
}

}  // namespace
}  // namespace rexbox::sprite
