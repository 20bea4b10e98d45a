// A game's own JSON, XML or text, which lists where its frames lie on a sheet. No two games agree
// on the words, so only rectangles and names are read, and the sheet has to bear them out.

#include <fmt/core.h>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

using MemberKeys = std::initializer_list<std::string_view>;

/// A null value if it has none of these keys, in any case.
const json::Value& memberOf(const json::Value& owner, MemberKeys keys) {
  static const json::Value none;
  const auto found = std::ranges::find_if(owner.members(), [&](const json::Member& member) {
    return std::ranges::count(keys, io::lowerCase(member.key)) > 0;
  });
  return found == owner.members().end() ? none : found->value;
}

std::optional<int> pixelsIn(const json::Value& owner, MemberKeys keys) {
  const std::optional<double> number = numberIn(memberOf(owner, keys));
  return number && std::abs(*number) <= io::maxImageSide ? std::optional(static_cast<int>(*number))
                                                         : std::nullopt;
}

/// The rectangle that a value is, or that it has as its source.
std::optional<Rect> listedRectOf(const json::Value& value) {
  const json::Value& inner = memberOf(value, {"source", "src", "rect", "region", "clip"});
  const json::Value& owner = inner.isObject() ? inner : value;
  const std::optional<int> x = pixelsIn(owner, {"x"});
  const std::optional<int> y = pixelsIn(owner, {"y"});
  const std::optional<int> width = pixelsIn(owner, {"w", "width"});
  const std::optional<int> height = pixelsIn(owner, {"h", "height"});
  // A negative size asks some engines to mirror the frame.
  return x && y && width && height
             ? std::optional(Rect{*x, *y, std::abs(*width), std::abs(*height)})
             : std::nullopt;
}

const std::string& listedNameOf(const json::Value& value) {
  return memberOf(value, {"name", "title"}).text();
}

struct RectList {
  std::string name;
  std::vector<Rect> rects;
};

/// What a tree lists, and the images that it names.
class RectLists {
 public:
  explicit RectLists(const json::Value& root) { search(root, ""); }

  std::vector<RectList> lists;
  /// Each rectangle that has a name of its own, and is one frame.
  std::vector<RectList> singles;
  std::vector<std::string> images;

 private:
  /// The rectangles without names in one list are an animation.
  void search(const json::Value& value, std::string name) {
    if (!listedNameOf(value).empty()) {
      name = listedNameOf(value);
    }
    // It is copied for each list and each frame below.
    constexpr std::size_t maxName = 256;
    if (name.size() > maxName) {
      name.clear();
    }
    RectList unnamed{name};
    for (const json::Value& item : value.items()) {
      if (!namesBoxes(item["#tag"].text()) && !take(item, listedNameOf(item), &unnamed)) {
        search(item, name);
      }
    }
    if (!unnamed.rects.empty()) {
      lists.push_back(std::move(unnamed));
    }
    for (const json::Member& member : value.members()) {
      const bool onlyHolds = member.key.starts_with('#') ||
                             mentions(member.key, {"frames", "animations", "anims", "sprites"});
      if (namesBoxes(member.key)) {
        continue;
      }
      if (mentions(io::Path(member.value.text()).extension().string(),
                   {"png", "bmp", "gif", "jpg", "webp"})) {
        images.push_back(member.value.text());
      } else if (!take(member.value, member.key, nullptr)) {
        search(member.value, onlyHolds ? name : member.key);
      }
    }
  }

  /// False if it is no rectangle. What lies within one, such as its boxes, is not searched.
  bool take(const json::Value& value, const std::string& name, RectList* unnamed) {
    const std::optional<Rect> rect = listedRectOf(value);
    if (!rect || rect->empty() || count_ > maxFrames) {
      return rect.has_value();
    }
    const int frames = std::max(1, pixelsIn(value, {"frames", "count", "framecount"}).value_or(1));
    count_ += frames;
    if (frames > 1) {
      RectList& strip = lists.emplace_back(RectList{name});
      for (int frame = 0; frame < frames; ++frame) {
        strip.rects.push_back(rect->moved(frame * rect->width, 0));
      }
    } else if (name.empty() && unnamed != nullptr) {
      unnamed->rects.push_back(*rect);
    } else {
      singles.push_back({name, {*rect}});
    }
    return true;
  }

  std::size_t count_ = 0;
};

/// Whether a rectangle holds a figure, and cuts through little of it. A hit box cuts more, and a
/// tile leaves next to nothing clear.
bool framesAFigure(const io::Image& image, const Rect& rect) {
  if (!wholeOf(image).contains(rect)) {
    return false;
  }
  const auto joins = [&](int x, int y, int dx, int dy) {
    return image.opaqueAt(x, y) && image.opaqueAt(x + dx, y + dy) ? 1 : 0;
  };
  int cuts = 0;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    cuts += joins(rect.x, y, -1, 0) + joins(rect.right() - 1, y, 1, 0);
  }
  for (int x = rect.x; x < rect.right(); ++x) {
    cuts += joins(x, rect.y, 0, -1) + joins(x, rect.bottom() - 1, 0, 1);
  }
  const Rect art = visibleBounds(image, rect);
  return 8 * cuts < rect.width + rect.height && !art.empty() && !isOpaque(cropped(image, art));
}

bool areFramesOf(const io::Image& image, const RectLists& found) {
  std::size_t all = 0;
  std::size_t figures = 0;
  // A small file could otherwise have a large sheet read without end.
  std::int64_t pixelsLeft = 64 * wholeOf(image).area();
  for (const auto* lists : {&found.lists, &found.singles}) {
    for (const RectList& list : *lists) {
      all += list.rects.size();
      for (const Rect& rect : list.rects) {
        pixelsLeft -= intersection(rect, wholeOf(image)).area();
        figures += pixelsLeft > 0 && framesAFigure(image, rect) ? 1 : 0;
      }
    }
  }
  // On a tight sheet, some frames reach into their neighbours.
  return 2 * figures >= all;
}

std::optional<io::Path> findSheet(Reader& reader, std::vector<std::string> names) {
  if (!reader.options().image.empty()) {
    return reader.options().image;
  }
  names.push_back(reader.source().file.stem().string() + ".png");
  for (const std::string& name : names) {
    if (const std::optional<io::Path> file = reader.findNear(name)) {
      return file;
    }
  }
  const io::Path& beside = reader.options().onlyImage;
  return beside.empty() ? std::nullopt : std::optional(beside);
}

bool listsRectangles(const json::Value& root) {
  const RectLists found(root);
  return !found.lists.empty() || found.singles.size() > 1;
}

bool isListInText(std::string_view bytes, const io::Path& /*file*/) {
  return startAsText(bytes).find_first_of("{[<") != 0 && !rectanglesInText(bytes).isNull();
}

void readRectangleLists(Reader& reader) {
  SheetFile& source = reader.source();
  const RectLists found(reader.root().isNull() ? rectanglesInText(reader.bytes()) : reader.root());
  const std::optional<io::Path> file = findSheet(reader, found.images);
  if (!file && !found.images.empty()) {
    reader.image(json::object({{"image", found.images.front()}}), true);
  }
  io::Result<io::Image> pixels = file ? io::readImage(*file) : io::Error{};
  io::Pictures sheet;
  if (pixels) {
    sheet.push_back({std::move(*pixels)});
    clearBackdrop(sheet, Holds::Figures, reader.options(), source.notes);
  }
  if (sheet.empty() || !areFramesOf(sheet.front().image, found)) {
    reader.fail(unknownFile(reader.bytes(), source.file));
    return;
  }
  source.format = Format::Atlas;
  source.description = "a list of rectangles on " + file->filename().string();
  source.parts.insert(io::resolved(*file));
  const auto image = std::make_shared<const io::Image>(std::move(sheet.front().image));
  const auto liesOnSheet = [&](const Rect& rect) { return overlap(rect, wholeOf(*image)); };
  const auto addFrames = [&](Atlas& atlas, const RectList& list) {
    for (const Rect& rect : list.rects) {
      const Rect inside = intersection(rect, wholeOf(*image));
      if (!inside.empty() && reader.spend(reader.root(), inside.area() * 4)) {
        atlas.frames.push_back({list.name, frameOf(cropped(*image, inside)), inside.width,
                                inside.height, &reader.root()});
      }
    }
  };
  for (const RectList& list : found.lists) {
    // One file may describe several sheets.
    if (!std::ranges::all_of(list.rects, liesOnSheet)) {
      addNote(source.notes,
              fmt::format("left out \"{}\", which does not fit the sheet", list.name));
      continue;
    }
    Atlas atlas;
    addFrames(atlas, list);
    std::string name = list.name.empty() ? titleOf(source.file) : list.name;
    if (list.name.empty() && found.lists.size() > 1) {
      name += fmt::format(" {}", source.animations.size() + 1);
    }
    if (!atlas.frames.empty()) {
      reader.add(reader.root(), atlas.animation(reader, name, atlas.all()));
    }
  }
  Atlas named;
  for (const RectList& single : found.singles) {
    addFrames(named, single);
  }
  named.addByName(reader, named.all());
  if (!source.animations.empty()) {
    source.animations.front().doubt =
        "its format is the game's own, and its rectangles were taken for frames; if they are "
        "something else, import the image alone";
  }
}

}  // namespace

Importer rectangleListImporter() {
  return {.endings = {".json", ".xml"},
          .ownsBytes = isListInText,
          .ownsTree = listsRectangles,
          .read = readRectangleLists};
}

}  // namespace rexbox::sprite
