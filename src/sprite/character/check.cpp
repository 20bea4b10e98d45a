#include "sprite/character/check.hpp"

#include <fmt/core.h>

#include <set>

#include "base/tasks/checkpoint.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::sprite {
namespace {

/// The share of a box that must lie over opaque pixels. An attack's box is often generous, and the
/// others need only touch the art.
double shareOnArt(Kind kind) {
  if (kind == Kind::Hurt) {
    return 0.2;
  }
  return kind == Kind::Hit ? 0.05 : 0;
}

bool liesOnArt(const BoxDef& box, const Frame& frame, const io::Image& image) {
  const Rect part = intersection(
      box.rect.moved(frame.rect.x - frame.offsetX, frame.rect.y - frame.offsetY), frame.rect);
  double wanted = shareOnArt(box.kind) * static_cast<double>(box.rect.area());
  for (int y = part.y; y < part.bottom(); ++y) {
    for (int x = part.x; x < part.right(); ++x) {
      if (image.opaqueAt(x, y) && --wanted < 0) {
        return true;
      }
    }
  }
  return false;
}

class CharacterChecker {
 public:
  explicit CharacterChecker(const Character& character) : character_(character) {}

  std::vector<CharacterFinding> check() {
    std::set<std::string> names;
    for (animation_ = 0; animation_ < character_.animationCount(); ++animation_) {
      frame_ = 0;
      if (!names.insert(animation().name).second) {
        add(animation().origin, -1,
            {json::Severity::Error, "duplicate-name",
             fmt::format("there is already an animation called `{}`", animation().name),
             "Rename one of them."});
      }
      const FrameData timing = frameDataOf(animation());
      for (; frame_ < std::ssize(animation().frames()); ++frame_) {
        tasks::checkpoint();
        checkFrame(animation().frames()[frame_]);
        checkTiming(animation().frames()[frame_], timing);
      }
    }
    return std::move(findings_);
  }

 private:
  const NamedAnimation& animation() const { return *character_.animations[animation_]; }
  std::string place() const { return labelOfFrame(animation(), frame_); }

  void add(const Origin& origin, int box, json::Diagnostic diagnostic) {
    if (diagnostic.severity == json::Severity::Warning &&
        std::ranges::count(character_.silence, diagnostic.code) +
                std::ranges::count(animation().silence, diagnostic.code) >
            0) {
      return;
    }
    findings_.push_back(
        {located(character_, origin, std::move(diagnostic)), animation_, frame_, box});
  }

  void checkTiming(const Frame& frame, const FrameData& timing) {
    if (attacks(frame) && !timing.shows(frame_)) {
      add(frame.origin, -1,
          {json::Severity::Warning, "hit-between-ticks",
           fmt::format(
               "{} has a hit box, but is so brief that a game at 60 ticks a second never shows it",
               place()),
           "Make the frame last at least 17 ms."});
    }
  }

  void checkFrame(const Frame& frame) {
    const ImageAsset& image = character_.images->at(frame.image);
    const bool inImage =
        image.pixels && Rect{0, 0, image.size.width, image.size.height}.contains(frame.rect);
    if (!image.pixels && reported_.insert(frame.image).second) {
      add({frame.origin.document,
           frame.origin.document ? &(*frame.origin.value)["image"] : nullptr},
          -1,
          {json::Severity::Error, image.problem.code, image.problem.message, image.problem.remedy});
    } else if (image.pixels && !inImage) {
      add(frame.origin, -1,
          {json::Severity::Error, "frame-outside-image",
           fmt::format("{} reaches ({}, {}), outside its image of {} x {}", place(),
                       frame.rect.right(), frame.rect.bottom(), image.size.width,
                       image.size.height),
           "Import the art again, or correct the frame."});
    }
    if (std::ranges::count(*frame.boxes, Kind::Hurt, &BoxDef::kind) == 0) {
      add(frame.origin, -1,
          {json::Severity::Warning, "no-hurt-box",
           fmt::format("{} has no hurt box, so nothing can hit it", place()),
           "Draw or fit one. If it is meant to be invulnerable, silence \"no-hurt-box\"."});
    }
    for (int index = 0; inImage && index < std::ssize(*frame.boxes); ++index) {
      const BoxDef& box = (*frame.boxes)[index];
      // A shared box stays where it is while the figure jumps or falls.
      if (!isShared(character_, box.name) && !liesOnArt(box, frame, *image.pixels)) {
        add(box.origin.document ? box.origin : frame.origin, index,
            {json::Severity::Warning, "box-off-art",
             fmt::format("{} on {} has drifted off the art", labelOfBox(character_, box), place()),
             "Move it or fit it. If it is meant to be there, silence \"box-off-art\"."});
      }
    }
  }

  const Character& character_;
  int animation_ = 0;
  int frame_ = 0;
  std::set<std::string> reported_;
  std::vector<CharacterFinding> findings_;
};

}  // namespace

json::Diagnostic located(const Character& character, const Origin& origin,
                         json::Diagnostic diagnostic) {
  if (!origin.document) {
    diagnostic.file = io::forDisplay(character.file());
    return diagnostic;
  }
  return origin.document->at(origin.value->offset, diagnostic.severity, diagnostic.code,
                             diagnostic.message, diagnostic.remedy);
}

std::string labelOfFrame(const NamedAnimation& animation, int frame) {
  return fmt::format("frame {} of `{}`", frame + 1, animation.name);
}

std::string labelOfBox(const Character& character, const BoxDef& box) {
  return fmt::format("the {} box{}", character.roleName(box.kind),
                     box.name.empty() ? "" : fmt::format(" `{}`", box.name));
}

std::vector<CharacterFinding> checkCharacter(const Character& character) {
  return CharacterChecker(character).check();
}

}  // namespace rexbox::sprite
