// What an image's name says of its frames.

#include "base/io/pattern.hpp"
#include "sprite/formats/images/images.hpp"

namespace rexbox::sprite {
namespace {

const io::Pattern& stripInName() {
  static const io::Pattern strip(R"([ _(\[-]*strip_?(\d{1,4})[)\]]?)", io::Pattern::Case::Ignored);
  return strip;
}

}  // namespace

bool namesAStrip(const std::string& name) {
  return stripInName().findIn(name).has_value();
}

std::optional<SheetCut> cutInName(std::string& title, const io::Image& image) {
  static const io::Pattern sizeInName(R"([ _(\[-]*(\d{1,5}) ?(?:x|×) ?(\d{1,5})(?: ?px)?[)\]]?)",
                                      io::Pattern::Case::Ignored);
  std::optional<SheetCut> cut;
  if (const auto strip = stripInName().findIn(title)) {
    const int count = std::stoi(strip->groups[1]);
    if (count == 0 || (image.width % count != 0 && image.width < minCellSize * count)) {
      return std::nullopt;
    }
    cut = {Lattice{{0, 1.0 * image.width / count}, {0, 1.0 * image.height}}};
    for (int column = 0; column < count; ++column) {
      cut->cells.push_back({cut->lattice->cellAt(column, 0), {column, 0}});
    }
    title = strip->remainder();
  } else if (const auto size = sizeInName.findIn(title)) {
    int width = std::stoi(size->groups[1]);
    int height = std::stoi(size->groups[2]);
    if (width == 0 || height == 0 || image.width % width != 0 || image.height % height != 0) {
      return std::nullopt;
    }
    // Such small numbers count the cells.
    if (std::min(width, height) < minCellSize) {
      width = image.width / width;
      height = image.height / height;
    }
    // The size of the whole says nothing of its frames.
    if (width == image.width && height == image.height) {
      title = size->remainder();
      return std::nullopt;
    }
    if (std::min(width, height) < minCellSize) {
      return std::nullopt;
    }
    cut = cutByLattice(image, {{0, 1.0 * width}, {0, 1.0 * height}}, maxEntities + 1);
    title = size->remainder();
  }
  return cut;
}

}  // namespace rexbox::sprite
