#include <algorithm>
#include <cmath>

#include "base/io/pattern.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/slicing/cut.hpp"

namespace rexbox::sprite {
namespace {

constexpr const char* extrasMark = "rexbox";

/// Null unless the text is ours.
json::Value parseExtras(const std::string& text) {
  json::Diagnostics ignored;
  const auto document = text.starts_with('{') ? json::parse(text, {}, ignored) : nullptr;
  return document && document->root[extrasMark].integer() == 1 ? document->root : json::Value{};
}

json::Value dataIn(const std::string& text) {
  constexpr std::size_t longest = 2000;
  if (const json::Value whole = json::valueOfText(text); whole.isObject() || text.empty()) {
    return whole.members().empty() ? json::Value() : whole;
  }
  static const io::Pattern pair(R"(^\s*(\w[\w.-]*)\s*[=:]\s*([^,;\n]*[^,;\s])\s*(?:[,;\n]|$))");
  json::Value data;
  std::string rest = text;
  while (const auto match = rest.size() < longest ? pair.findIn(rest) : std::nullopt) {
    data.set(match->groups[1], json::valueOfText(match->groups[2]));
    rest = match->after;
  }
  return rest.empty() ? data : json::object({{"note", text}});
}

/// Makes the entity's own rectangle the canvas, and trims away the sheet's padding around it.
void narrowTo(const Rect& body, SourceAnimation& candidate) {
  candidate.canvasWidth = body.width;
  candidate.canvasHeight = body.height;
  if (candidate.pivot) {
    candidate.pivot = {candidate.pivot->x - body.x, candidate.pivot->y - body.y};
  }
  for (SourceFrame& frame : candidate.frames) {
    const int dx = frame.rect.x - frame.offsetX;
    const int dy = frame.rect.y - frame.offsetY;
    const Rect kept = enclosing(intersection(frame.rect, body.moved(dx, dy)),
                                visibleBounds(*frame.image, frame.rect));
    if (!kept.empty()) {
      frame.rect = kept;
    }
    frame.offsetX = frame.rect.x - dx;
    frame.offsetY = frame.rect.y - dy;
    moveFrame(frame, -body.x, -body.y);
  }
}

}  // namespace

int wholeMilliseconds(double duration) {
  return static_cast<int>(std::clamp(std::round(duration), 1.0, 1e9));
}

std::string extrasOf(const SourceAnimation& candidate, const Rect& body,
                     const json::Value& tuning) {
  json::Array durations;
  for (const SourceFrame& frame : candidate.frames) {
    durations.push_back(json::plainNumber(*frame.duration));
  }
  json::Value extras = candidate.extras;
  extras.editMembers().insert(extras.members().begin(), {extrasMark, 1});
  extras.set("art", candidate.hasArt);
  extras.set("scale", json::plainNumber(candidate.scale));
  extras.set("body", json::Array{body.x, body.y, body.width, body.height});
  extras.set("durations", std::move(durations));
  extras.set("tuning", tuning);
  return oneLine(extras);
}

void readExtras(const std::string& text, SourceAnimation& candidate) {
  const json::Value extras = parseExtras(text);
  const json::Array& body = extras["body"].items();
  if (body.size() != 4 || extras["scale"].number() <= 0) {
    return;
  }
  candidate.extras = extras;
  candidate.hasBoxes = true;
  candidate.repeats = extras["loop"] == json::Value(false) ? 1 : 0;
  candidate.hasArt = extras["art"].flag();
  candidate.scale = extras["scale"].number();

  const auto side = [&](std::size_t at, int least) {
    return std::clamp(body[at].integer(), least, io::maxImageSide);
  };
  narrowTo({side(0, 0), side(1, 0), side(2, 1), side(3, 1)}, candidate);

  // A duration that was changed in the other program wins over the exact one.
  const json::Array& durations = extras["durations"].items();
  for (std::size_t at = 0; at < std::min(durations.size(), candidate.frames.size()); ++at) {
    std::optional<double>& duration = candidate.frames[at].duration;
    if (!duration || *duration == wholeMilliseconds(durations[at].number())) {
      duration = durations[at].number();
    }
    const json::Value& marked = extras["frames"][std::to_string(at)];
    for (const std::string& event : marked["events"].texts()) {
      addEvent(candidate.frames[at], event);
    }
    if (!marked["data"].members().empty()) {
      candidate.frames[at].data = marked["data"];
    }
  }
}

std::string boxExtras(const SourceBox& box) {
  json::Value extras = json::object({{extrasMark, 1}, {"name", box.name}, {"locked", box.locked}});
  if (!box.role.empty()) {
    extras.set("role", box.role);
  }
  if (!box.data.isNull()) {
    extras.set("data", box.data);
  }
  if (!box.kind && box.role.empty()) {
    extras.set("point", true);
  }
  return oneLine(extras);
}

bool readBoxExtras(const std::string& text, SourceBox& box) {
  const json::Value extras = parseExtras(text);
  if (extras.isNull()) {
    box.data = dataIn(text);
    return false;
  }
  box.name = extras["name"].text();
  box.locked = extras["locked"].flag();
  box.role = extras["role"].text();
  if (!box.role.empty()) {
    box.kind.reset();
  }
  box.data = extras["data"].members().empty() ? json::Value() : extras["data"];
  return extras["point"].flag();
}

}  // namespace rexbox::sprite
