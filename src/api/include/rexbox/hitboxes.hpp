#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A Rexbox character in any engine. It needs C++17 and nlohmann/json, and nothing to link.
//   const rexbox::hitboxes::Character knight(stream, "knight.hitboxes.json");
//   rexbox::hitboxes::Player hero(knight, "slash", 100, 200), foe(knight, "idle", 150, 200, -1);
//   hero.tick(1, [](const std::string& event) { ... });
//   hero.hits(foe, [](const rexbox::hitboxes::Hit& landed) { ... });
//   draw(hero.pose().art);
// Positions are pixels, with y down. Text is UTF-8. Errors are std::runtime_error.
namespace rexbox::hitboxes {

struct Point {
  double x = 0;
  double y = 0;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  /// "hit", "hurt", "push", "pickup" or a role that the file declares.
  std::string kind;
  /// May be empty or repeated.
  std::string name;
  nlohmann::json data = nlohmann::json::object();
};

/// Draw `source` of `image` into `target`, flipped within it if `mirrored`.
struct Art {
  /// Relative to the character's file, with forward slashes.
  std::string image;
  Rect source;
  Rect target;
  bool mirrored = false;
};

/// One frame, placed in the world. It owns all that it holds, so it may outlive its character.
struct Pose {
  /// Counts from 0.
  std::size_t frame = 0;
  /// Never true of a loop.
  bool finished = false;
  std::vector<Box> boxes;
  std::map<std::string, Point> points;
  Art art;
  std::vector<std::string> events;
  nlohmann::json data = nlohmann::json::object();
};

/// When each frame of an animation shows.
struct Timeline {
  /// A clock counts whole units. Ticks, milliseconds and the usual refresh rates all come out even
  /// in them, so that adding up steps never drifts.
  static constexpr std::int64_t unitsPerMs = 720'720;
  static constexpr std::int64_t unitsPerTick = unitsPerMs * 1000 / 60;

  static double msOf(std::int64_t clock) { return static_cast<double>(clock) / unitsPerMs; }

  /// How many frames have ended by then, counting every round of a loop. The last frame of any
  /// other animation never ends.
  std::int64_t framesPassed(double ms) const {
    const double time = loop ? std::fmod(std::fmax(ms, 0.0), ends.back()) : ms;
    const std::int64_t rounds = loop ? std::llround((std::fmax(ms, 0.0) - time) / ends.back()) : 0;
    return (rounds * count()) +
           (std::upper_bound(ends.begin(), ends.end() - 1, time) - ends.begin());
  }
  bool isFinished(double ms) const { return !loop && ms >= ends.back(); }
  std::int64_t count() const { return static_cast<std::int64_t>(ends.size()); }

  /// The first tick, counted from 0, on which a frame has ended for the first time.
  std::int64_t tickAfter(std::size_t frame) const {
    auto tick = static_cast<std::int64_t>(ends[frame] * 60 / 1000);
    while (msOf(tick * unitsPerTick) < ends[frame]) {
      ++tick;
    }
    return tick;
  }

  /// In milliseconds from the start.
  std::vector<double> ends;
  bool loop = false;
};

class Character {
 public:
  /// Reads a NAME.hitboxes.json from a file, an archive or memory. `fileName` is for messages.
  Character(std::istream& stream, std::string fileName) : fileName_(std::move(fileName)) {
    if (!stream) {
      fail("cannot be read");
    }
    try {
      read(nlohmann::json::parse(stream));
    } catch (const nlohmann::json::exception& error) {
      refuse(error.what());
    } catch (const std::ios_base::failure&) {
      // A folder opens like a file, and fails only when read.
      fail("cannot be read");
    }
  }

  /// Their names, in the file's order.
  std::vector<std::string> animations() const {
    std::vector<std::string> names;
    names.reserve(animations_.size());
    for (const Animation& animation : animations_) {
      names.push_back(animation.name);
    }
    return names;
  }

  /// Every `Art::image` once, to load ahead of drawing.
  std::vector<std::string> images() const { return images_; }

  /// In milliseconds.
  double duration(std::string_view animation) const {
    return named(animation).timeline.ends.back();
  }
  bool loops(std::string_view animation) const { return named(animation).timeline.loop; }

  /// The designer's own object for the character, and for an animation.
  const nlohmann::json& data() const { return data_; }
  const nlohmann::json& data(std::string_view animation) const { return named(animation).data; }

  /// The character `ms` into an animation, with its origin at (x, y). A `facing` of -1 mirrors it
  /// about the origin. A loop wraps round; any other animation holds its last frame.
  Pose pose(std::string_view animation, double ms, double x, double y, int facing = 1,
            double scale = 1) const {
    const Animation& playing = named(animation);
    Pose placed = playing.frameAfter(playing.timeline.framesPassed(ms));
    placed.finished = playing.timeline.isFinished(ms);
    placed.art.mirrored = facing < 0;
    placed.art.target = place(placed.art.target, x, y, facing, scale);
    for (Box& box : placed.boxes) {
      const Rect rect = place({box.x, box.y, box.width, box.height}, x, y, facing, scale);
      box.x = rect.x;
      box.y = rect.y;
      box.width = rect.width;
      box.height = rect.height;
    }
    for (auto& entry : placed.points) {
      const Rect rect = place({entry.second.x, entry.second.y, 0, 0}, x, y, facing, scale);
      entry.second = {rect.x, rect.y};
    }
    return placed;
  }

 private:
  friend class Player;

  struct Animation {
    std::string name;
    Timeline timeline;
    nlohmann::json data;
    /// In the canvas's coordinates.
    std::vector<Pose> frames;
    /// For each frame, for how many before it the swing has gone on. -1 without a hit box.
    std::vector<std::int64_t> swingAges;

    std::size_t indexAfter(std::int64_t passed) const {
      return static_cast<std::size_t>(passed % timeline.count());
    }
    const Pose& frameAfter(std::int64_t passed) const { return frames[indexAfter(passed)]; }
  };

  Rect place(const Rect& drawn, double x, double y, int facing, double scale) const {
    const double left = facing < 0 ? origin_.x - drawn.x - drawn.width : drawn.x - origin_.x;
    return {x + (left * scale), y + ((drawn.y - origin_.y) * scale), drawn.width * scale,
            drawn.height * scale};
  }

  [[noreturn]] void fail(const std::string& problem) const {
    throw std::runtime_error(fileName_ + " " + problem);
  }

  [[noreturn]] void refuse(const std::string& reason) const {
    fail("is not a Rexbox character: " + reason);
  }

  const Animation& named(std::string_view name) const {
    for (const Animation& animation : animations_) {
      if (animation.name == name) {
        return animation;
      }
    }
    fail("has no animation \"" + std::string(name) + "\"");
  }

  static double number(const nlohmann::json& object, const char* key) {
    return object.at(key).get<double>();
  }

  static std::string text(const nlohmann::json& object, const char* key) {
    return object.at(key).get<std::string>();
  }

  static const nlohmann::json::array_t& list(const nlohmann::json& object, const char* key) {
    return object.at(key).get_ref<const nlohmann::json::array_t&>();
  }

  static Point point(const nlohmann::json& pair) {
    return {pair.at(0).get<double>(), pair.at(1).get<double>()};
  }

  static Pose readFrame(const nlohmann::json& frame) {
    Pose drawn;
    const double width = number(frame, "width");
    const double height = number(frame, "height");
    drawn.art.image = text(frame, "image");
    drawn.art.source = {number(frame, "x"), number(frame, "y"), width, height};
    drawn.art.target = {number(frame, "offsetX"), number(frame, "offsetY"), width, height};
    for (const nlohmann::json& box : list(frame, "collisionBoxes")) {
      drawn.boxes.push_back({number(box, "x"), number(box, "y"), number(box, "width"),
                             number(box, "height"), text(box, "kind"), box.value("name", ""),
                             box.value("data", nlohmann::json::object())});
    }
    for (const auto& entry : frame.at("points").items()) {
      drawn.points[entry.key()] = point(entry.value());
    }
    drawn.events = frame.value("events", drawn.events);
    drawn.data = frame.value("data", drawn.data);
    return drawn;
  }

  void read(const nlohmann::json& root) {
    if (number(root, "format") > 1) {
      fail("has format " + root.at("format").dump() + ", but this loader reads only format 1");
    }
    origin_ = point(root.at("origin"));
    data_ = root.value("data", data_);
    for (const nlohmann::json& source : list(root, "animations")) {
      Animation animation{text(source, "name"),
                          {{}, source.at("loop").get<bool>()},
                          source.value("data", nlohmann::json::object()),
                          {},
                          {}};
      double end = 0;
      std::int64_t swingAge = -1;
      for (const nlohmann::json& frame : list(source, "frames")) {
        if (number(frame, "duration") <= 0) {
          refuse("a duration in \"" + animation.name + "\" is not above 0");
        }
        end += number(frame, "duration");
        Pose drawn = readFrame(frame);
        drawn.frame = animation.frames.size();
        if (std::find(images_.begin(), images_.end(), drawn.art.image) == images_.end()) {
          images_.push_back(drawn.art.image);
        }
        const auto isHit = [](const Box& box) { return box.kind == "hit"; };
        swingAge = std::any_of(drawn.boxes.begin(), drawn.boxes.end(), isHit) ? swingAge + 1 : -1;
        animation.swingAges.push_back(swingAge);
        animation.frames.push_back(std::move(drawn));
        animation.timeline.ends.push_back(end);
      }
      if (animation.frames.empty()) {
        refuse("\"" + animation.name + "\" has no frames");
      }
      animations_.push_back(std::move(animation));
    }
  }

  std::string fileName_;
  Point origin_;
  nlohmann::json data_ = nlohmann::json::object();
  std::vector<Animation> animations_;
  std::vector<std::string> images_;
};

namespace detail {

/// At fractional positions, rounding can push touching edges this far into each other.
constexpr double rounding = 1e-9;

/// The part that two rectangles or boxes share. Its sides are negative if they are apart.
template <class Shape>
Rect common(const Shape& a, const Shape& b) {
  const double x = std::fmax(a.x, b.x);
  const double y = std::fmax(a.y, b.y);
  return {x, y, std::fmin(a.x + a.width, b.x + b.width) - x,
          std::fmin(a.y + a.height, b.y + b.height) - y};
}

inline bool hasArea(const Rect& rect) {
  return rect.width > rounding && rect.height > rounding;
}

}  // namespace detail

/// The pairs of a box of `a` and a box of `b` that overlap, in the order of a's boxes and then b's.
/// Edges that only touch do not overlap. An empty kind stands for any.
inline std::vector<std::pair<Box, Box>> overlaps(const Pose& a, const Pose& b,
                                                 std::string_view kindA = {},
                                                 std::string_view kindB = {}) {
  std::vector<std::pair<Box, Box>> pairs;
  for (const Box& first : a.boxes) {
    for (const Box& second : b.boxes) {
      if ((kindA.empty() || first.kind == kindA) && (kindB.empty() || second.kind == kindB) &&
          detail::hasArea(detail::common(first, second))) {
        pairs.emplace_back(first, second);
      }
    }
  }
  return pairs;
}

/// A hit that has landed. The boxes are the characters' own, with their names and data.
struct Hit {
  const Box& hit;
  const Box& hurt;
  /// Where they meet, in the world.
  Rect overlap;
};

/// One character in the world, playing an animation. Only `pose` allocates.
class Player {
 public:
  /// All that changes. Copy it to save the game, and assign it to roll back.
  struct State {
    double x = 0;
    double y = 0;
    /// -1 mirrors it about the origin.
    int facing = 1;
    double scale = 1;
    /// Tells it from the other players. Set it if the states of two machines must be equal.
    std::int64_t id = 0;

    std::size_t animation = 0;
    /// The time in the animation, and before the last step. That is -1 until it has begun.
    std::int64_t clock = 0;
    std::int64_t before = -1;
    bool isNew = true;
    /// The frames that earlier animations have shown, so that each swing has a number of its own.
    std::int64_t earlierFrames = 0;

    struct Struck {
      std::int64_t attacker = -1;
      std::int64_t swing = -1;
    };
    /// The latest swing of each of the last players to hit it, newest first.
    std::array<Struck, 8> struck;
  };

  /// The character must outlive the player.
  Player(const Character& character, std::string_view animation, double x = 0, double y = 0,
         int facing = 1)
      : character_(&character) {
    static std::atomic<std::int64_t> players{0};
    state.x = x;
    state.y = y;
    state.facing = facing;
    state.id = ++players;
    state.animation = indexOf(animation);
  }
  Player(Character&&, std::string_view, double = 0, double = 0, int = 1) = delete;

  /// Starts an animation, even if it is the one that is playing.
  void play(std::string_view animation) {
    const std::size_t index = indexOf(animation);
    state.earlierFrames += passedAt(state.clock) + 1;
    state.animation = index;
    state.clock = 0;
    state.before = -1;
    state.isNew = true;
  }

  /// Goes on by ticks of 1/60 s, and calls `onEvent(name)` for each event on the way.
  template <class OnEvent>
  void tick(std::int64_t ticks, OnEvent&& onEvent) {
    step(ticks * Timeline::unitsPerTick, onEvent);
  }
  void tick(std::int64_t ticks = 1) {
    tick(ticks, [](const std::string&) {});
  }

  /// The same in milliseconds.
  template <class OnEvent>
  void advance(double ms, OnEvent&& onEvent) {
    step(std::llround(ms * Timeline::unitsPerMs), onEvent);
  }
  void advance(double ms) {
    advance(ms, [](const std::string&) {});
  }

  /// Calls `onHit(const Hit&)` for each swing that has met the target during the last step, and had
  /// not before. A swing is a run of frames that have hit boxes.
  template <class OnHit>
  void hits(Player& target, OnHit&& onHit) const {
    // The copies stay as they are if `onHit` starts another animation.
    const Player attacker = *this;
    const Player defender = target;
    const State& own = attacker.state;
    std::int64_t next = attacker.passedAt(own.before) + 1;
    std::int64_t at = own.before;
    do {
      // A slow step is looked at tick by tick, as quick ones would have been.
      at = std::min(own.clock, (at + Timeline::unitsPerTick) / Timeline::unitsPerTick *
                                   Timeline::unitsPerTick);
      const std::int64_t theirs = std::max(
          {defender.state.clock - (own.clock - at), defender.state.before, std::int64_t{0}});
      const std::int64_t last = attacker.passedAt(at);
      // The frame on show is tried again, unless it is only held after the animation's end.
      if (next > last && !attacker.playing().timeline.isFinished(Timeline::msOf(at))) {
        next = last;
      }
      for (; next <= last; ++next) {
        attacker.strike(next, defender, defender.passedAt(theirs), target.state, onHit);
      }
    } while (at < own.clock);
  }

  /// Moves two players apart sideways if their push boxes overlap, and returns by how much. `share`
  /// is the part of the way that this one goes.
  double separate(Player& other, double share = 0.5) {
    const bool isLeft = state.x < other.state.x || (state.x == other.state.x && state.facing > 0);
    bool meet = false;
    double way = 0;
    for (const Box& own : frame().boxes) {
      for (const Box& theirs : other.frame().boxes) {
        const Rect a = place(own);
        const Rect b = other.place(theirs);
        const Rect both = detail::common(a, b);
        if (own.kind == "push" && theirs.kind == "push" && both.height > detail::rounding) {
          meet = meet || detail::hasArea(both);
          way = std::fmax(way, isLeft ? a.x + a.width - b.x : b.x + b.width - a.x);
        }
      }
    }
    if (!meet) {
      return 0;
    }
    state.x += (isLeft ? -way : way) * share;
    other.state.x += (isLeft ? way : -way) * (1 - share);
    return way;
  }

  const std::string& animation() const { return playing().name; }
  double ms() const { return Timeline::msOf(state.clock); }
  bool finished() const { return playing().timeline.isFinished(ms()); }
  Pose pose() const {
    return character_->pose(animation(), ms(), state.x, state.y, state.facing, state.scale);
  }

  /// The frame on show as it is drawn on the canvas, which `place` takes into the world.
  const Pose& frame() const { return playing().frameAfter(passedAt(state.clock)); }
  template <class Shape>
  Rect place(const Shape& drawn) const {
    return character_->place({drawn.x, drawn.y, drawn.width, drawn.height}, state.x, state.y,
                             state.facing, state.scale);
  }

  State state;

 private:
  const Character::Animation& playing() const {
    return character_->animations_.at(state.animation);
  }

  std::size_t indexOf(std::string_view animation) const {
    return static_cast<std::size_t>(&character_->named(animation) - character_->animations_.data());
  }

  std::int64_t passedAt(std::int64_t clock) const {
    return clock < 0 ? -1 : playing().timeline.framesPassed(Timeline::msOf(clock));
  }

  template <class OnEvent>
  void step(std::int64_t units, OnEvent& onEvent) {
    state.before = state.isNew ? -1 : state.clock;
    state.isNew = false;
    state.clock += std::max(units, std::int64_t{0});
    const Character::Animation& stepped = playing();
    const std::int64_t last = passedAt(state.clock);
    for (std::int64_t passed = passedAt(state.before) + 1; passed <= last; ++passed) {
      for (const std::string& event : stepped.frameAfter(passed).events) {
        onEvent(event);
      }
    }
  }

  /// Tries one frame against one of the defender's, unless its swing has landed already.
  template <class OnHit>
  void strike(std::int64_t passed, const Player& defender, std::int64_t theirs, State& memory,
              OnHit& onHit) const {
    const std::int64_t age = playing().swingAges[playing().indexAfter(passed)];
    const std::int64_t swing = state.earlierFrames + passed - age;
    // Without an entry for this attacker, that is the oldest.
    auto* const entry =
        std::find_if(memory.struck.data(), &memory.struck.back(),
                     [&](const State::Struck& each) { return each.attacker == state.id; });
    if (age < 0 || memory.id == state.id ||
        (entry->attacker == state.id && entry->swing >= swing)) {
      return;
    }
    for (const Box& hit : playing().frameAfter(passed).boxes) {
      for (const Box& hurt : defender.playing().frameAfter(theirs).boxes) {
        const Rect overlap = detail::common(place(hit), defender.place(hurt));
        if (detail::hasArea(overlap) && hit.kind == "hit" && hurt.kind == "hurt") {
          std::rotate(memory.struck.data(), entry, entry + 1);
          memory.struck.front() = {state.id, swing};
          onHit(Hit{hit, hurt, overlap});
          return;
        }
      }
    }
  }

  const Character* character_;
};

}  // namespace rexbox::hitboxes
