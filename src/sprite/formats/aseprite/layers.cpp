#include "sprite/formats/aseprite/layers.hpp"

#include "base/io/text.hpp"
#include "sprite/import/masks.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {

LayerUse useOfLayer(const std::string& name, const std::string& group,
                    const std::function<bool()>& isMask) {
  const std::optional<Kind> own = roleFrom(name);
  const std::optional<Kind> role = own ? own : roleFrom(group);
  if (!own && mentions(name, {"pivot", "origin", "anchor"}) && isMask()) {
    return {namesTheOrigin(name) ? LayerUse::Kind::Origin : LayerUse::Kind::Point, {.name = name}};
  }
  // A character may wear a mask or carry a box, and those are no flat shapes with a role.
  const bool saysBoxes = namesBoxes(name) || namesBoxes(group);
  const bool isOnlyRole =
      wordsOf(name).size() == 1 && mentions(name, {"hit", "hurt", "push", "collision", "collider"});
  if ((saysBoxes && role) || (isOnlyRole && isMask())) {
    return {LayerUse::Kind::Shapes, {.name = name, .kind = role}};
  }
  return {};
}

void addLayerMarks(AtlasFrame& frame, const LayerUse& use, const SourceFrame& cel,
                   const std::string& text) {
  const Rect marked = visibleBounds(cel);
  if (marked.empty()) {
    return;
  }
  // As with a slice, a mark of one pixel has the position that Aseprite shows for it.
  const int x = marked.x + (marked.width / 2);
  const int y = marked.y + (marked.height / 2);
  if (use.kind == LayerUse::Kind::Origin) {
    frame.pivot = {x, y};
  } else if (use.kind == LayerUse::Kind::Point) {
    frame.art.boxes.push_back(sourcePointOf(use.model.name, {x, y}));
  } else {
    SourceBox model = use.model;
    readBoxExtras(text, model);
    std::ranges::copy(boxesOfMask(cel, model), std::back_inserter(frame.art.boxes));
  }
}

void addCelEvents(SourceFrame& frame, const std::string& text) {
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(",;\n", start), text.size());
    std::string name = io::printable(text.substr(start, end - start));
    name.erase(0, name.find_first_not_of(' '));
    // Unity's importer of Aseprite files wants this before each.
    addEvent(frame, name.starts_with("event:") ? name.substr(6) : name);
    start = end + 1;
  }
}

}  // namespace rexbox::sprite
