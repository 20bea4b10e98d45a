#include "sprite/formats/character/setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "base/io/text.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "sprite/formats/character/marks.hpp"
#include "sprite/update/change.hpp"
#include "sprite/update/earlier_art.hpp"
#include "sprite/update/neighbours.hpp"

namespace rexbox::sprite {
namespace {

/// Which of its artist's pictures each frame shows, however the designer has arranged them.
struct PictureOrder {
  std::vector<int> uses;
  int count = 0;

  /// Whether the frames are just the pictures in turn.
  bool isPlain() const {
    return std::ssize(uses) == count && std::ranges::is_sorted(uses) &&
           std::ranges::adjacent_find(uses) == uses.end();
  }
};

PictureOrder orderOfAppearance(const NamedAnimation& animation) {
  PictureOrder order;
  const Frame* last = nullptr;
  for (const Frame& frame : animation.frames()) {
    const bool isHold = last != nullptr && frame.showsSameCut(*last);
    order.count += isHold ? 0 : 1;
    order.uses.push_back(order.count - 1);
    last = &frame;
  }
  return order;
}

/// The ways to count an animation's pictures, best first.
std::vector<PictureOrder> ordersOf(const Character& character, const NamedAnimation& animation) {
  std::vector<PictureOrder> orders;
  if (const SourcedAnimation* record = recordOf(character, animation.sprite)) {
    const PictureOrder order{usesOf(*record, animation.frames()),
                             static_cast<int>(record->frames.size())};
    if (std::ranges::count(order.uses, -1) == 0) {
      orders.push_back(order);
    }
  }
  orders.push_back(orderOfAppearance(animation));
  return orders;
}

struct FramePairing {
  const Frame* own = nullptr;
  /// Null if the model has left this picture out.
  const Frame* model = nullptr;
};

/// The frames that the animation is to have. It takes the model's holds and order unless it has its
/// own. None if the two have different numbers of pictures.
std::vector<FramePairing> pairFrames(const Character& model, const NamedAnimation& from,
                                     const Character& character, const NamedAnimation& to) {
  std::vector<FramePairing> pairs;
  for (const PictureOrder& theirs : ordersOf(model, from)) {
    for (const PictureOrder& mine : ordersOf(character, to)) {
      if (!pairs.empty() || theirs.count != mine.count) {
        continue;
      }
      const bool isAlike = theirs.uses == mine.uses;
      for (std::size_t at = 0; (isAlike || mine.isPlain()) && at < theirs.uses.size(); ++at) {
        pairs.push_back({&to.frames()[isAlike ? at : theirs.uses[at]], &from.frames()[at]});
      }
      for (std::size_t at = 0; !isAlike && !mine.isPlain() && at < mine.uses.size(); ++at) {
        const auto same = std::ranges::find(theirs.uses, mine.uses[at]) - theirs.uses.begin();
        pairs.push_back(
            {&to.frames()[at], same < std::ssize(theirs.uses) ? &from.frames()[same] : nullptr});
      }
    }
  }
  return pairs;
}

void takeKeys(json::Value& data, const json::Value& from) {
  for (const json::Member& member : from.members()) {
    data.set(member.key, member.value);
  }
}

class SetupCopier {
 public:
  SetupCopier(const Character& model, const Character& character)
      : result(character), model_(model), before_(character) {}

  void run() {
    std::map<std::string, const NamedAnimation*> byName;
    for (const Shared<NamedAnimation>& animation : model_.animations) {
      byName.emplace(json::folded(animation->name), &*animation);
    }
    for (int index = 0; index < before_.animationCount(); ++index) {
      const NamedAnimation& own = *before_.animations[index];
      const int exact = model_.indexOf(own.name);
      const NamedAnimation* namesake =
          exact >= 0 ? &*model_.animations[exact] : byName[json::folded(own.name)];
      if (namesake == nullptr) {
        report.notes.push_back(fmt::format("{} was left alone: {} has no animation of that name",
                                           own.name, model_.name));
      } else if (auto pairs = pairFrames(model_, *namesake, before_, own); !pairs.empty()) {
        matches_.push_back({index, namesake, std::move(pairs)});
      } else {
        report.notes.push_back(fmt::format("{} was left alone: it has {}, and that of {} has {}",
                                           own.name,
                                           io::counted(orderOfAppearance(own).count, "picture"),
                                           model_.name, orderOfAppearance(*namesake).count));
      }
    }
    placeOrigin();
    std::ranges::for_each(matches_, [&](const Match& match) { copyAnimation(match); });
    // What the character has for itself as a whole, such as its health, is what sets it apart.
    for (const json::Member& member : model_.data.members()) {
      if (!result.data.mentions(member.key)) {
        result.data.set(member.key, member.value);
        report.notes.push_back(
            fmt::format("the character took {} = {}", member.key, json::oneLine(member.value)));
      }
    }
    for (const std::string& name : model_.sharedBoxes) {
      if (!isShared(before_, name)) {
        result.sharedBoxes.push_back(name);
        putEverywhere(result, placed(*findBox(model_.animations.front()->frames().front(), name)));
        report.notes.push_back(fmt::format("every animation took the shared box {}", name));
      }
    }
    for (const std::string& name : before_.sharedBoxes) {
      putEverywhere(result, *findBox(before_.animations.front()->frames().front(), name));
    }
  }

  Character result;
  ImportReport report;

 private:
  struct Match {
    int index = 0;
    const NamedAnimation* namesake = nullptr;
    std::vector<FramePairing> pairs;
  };

  /// How far a picture is from the model's, if it has the same outline.
  std::optional<Position> shiftOfRecolor(const FramePairing& pair) const {
    if (pair.model == nullptr) {
      return std::nullopt;
    }
    const Drawing own(pictureIn(before_, *pair.own));
    const Drawing theirs(pictureIn(model_, *pair.model));
    if (own.outline != theirs.outline || own.area == 0) {
      return std::nullopt;
    }
    return Position{own.place.x - theirs.place.x, own.place.y - theirs.place.y};
  }

  /// A recoloured figure stands on its origin as the model does. Any other keeps its own origin.
  void placeOrigin() {
    ShiftVotes votes;
    for (const Match& match : matches_) {
      for (const FramePairing& pair : match.pairs) {
        if (const std::optional<Position> shift = shiftOfRecolor(pair)) {
          votes[*shift] += 1;
        }
      }
    }
    if (!votes.empty()) {
      result.origin = model_.origin + winnerOf(votes);
    }
    shift_ = result.origin - model_.origin;
  }

  BoxDef placed(BoxDef box) {
    box.rect = box.rect.moved(shift_.x, shift_.y);
    box.origin = {};
    if (const Role* role = model_.ownRole(box.kind)) {
      box.kind = declareRole(result, role->name, role->color).value_or(Kind::Hurt);
    }
    return box;
  }

  void copyBoxes(const Frame& from, Frame& to, bool isRecolor) {
    const auto isOwnBody = [&](const BoxDef& box) { return !isRecolor && box.kind == Kind::Hurt; };
    Boxes& boxes = *to.boxes;
    Boxes taken;
    for (const BoxDef& box : *from.boxes) {
      const auto namesake = std::ranges::find(boxes, box.name, &BoxDef::name);
      const bool hasNamesake = !box.name.empty() && namesake != boxes.end();
      if (hasNamesake && (namesake->locked || isOwnBody(box))) {
        takeKeys(namesake->data, box.data);
      } else if (!isOwnBody(box)) {
        taken.push_back(placed(box));
      }
    }
    std::erase_if(boxes, [&](const BoxDef& own) {
      const bool isReplaced = std::ranges::any_of(taken, std::bind_front(isOfOneSort, own));
      return !own.locked &&
             (isReplaced || (isRecolor && own.kind == Kind::Hurt && own.data.isNull()));
    });
    boxes.insert(boxes.end(), taken.begin(), taken.end());
    boxes.resize(std::min(boxes.size(), maxBoxes));
  }

  Frame copyFrame(const FramePairing& pair, std::optional<Position> recolorShift) {
    Frame frame = *pair.own;
    if (pair.model == nullptr) {
      return frame;
    }
    const Frame& from = *pair.model;
    if (recolorShift) {
      shiftFrame(frame, shift_.x - recolorShift->x, shift_.y - recolorShift->y);
    }
    copyBoxes(from, frame, recolorShift.has_value());
    for (const auto& [name, at] : from.points) {
      std::erase_if(frame.points, [&, wanted = name](const NamedPoint& each) {
        return json::sameName(each.name, wanted);
      });
      frame.points.push_back({name, at + shift_});
    }
    mergeEvents(frame, {}, from.events);
    takeKeys(frame.data, from.data);
    setDuration(frame, *from.duration);
    return frame;
  }

  void copyAnimation(const Match& match) {
    std::vector<Frame> frames;
    bool isRecolor = true;
    for (const FramePairing& pair : match.pairs) {
      const std::optional<Position> recolorShift = shiftOfRecolor(pair);
      isRecolor = isRecolor && recolorShift;
      frames.push_back(copyFrame(pair, recolorShift));
    }
    NamedAnimation& animation = result.animations[match.index].edit();
    animation.sprite.frames = std::move(frames);
    animation.loops = match.namesake->loops;
    takeKeys(animation.data, match.namesake->data);
    if (animation.silence.empty()) {
      animation.silence = match.namesake->silence;
    }
    Imported item{animation.name, animationRef(match.index), false,
                  static_cast<int>(animation.frames().size()), BoxOutcome::FromFile};
    item.summary = fmt::format("{}: took the setup", animation.name);
    if (!isRecolor) {
      item.notes.emplace_back("its figure is another, so it kept its hurt boxes; check the rest");
    }
    report.items.push_back(std::move(item));
  }

  const Character& model_;
  const Character& before_;
  std::vector<Match> matches_;
  /// From the model's canvas to the character's.
  Position shift_;
};

}  // namespace

io::Result<ImportReport> copySetup(const Character& model, Character& character) {
  SetupCopier copier(model, character);
  copier.run();
  if (copier.report.items.empty()) {
    return io::Error{fmt::format(
        "no animation of {} has the name and the number of pictures of one of {}. Rename those "
        "that belong together.",
        character.name, model.name)};
  }
  ImportReport report = std::move(copier.report);
  character = Character(std::move(copier.result));
  return report;
}

}  // namespace rexbox::sprite
