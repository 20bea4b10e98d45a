#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/io/byte_reader.hpp"
#include "base/io/codecs.hpp"
#include "sprite/formats/aseprite/sprite.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

using io::ByteReader;

std::string takeString(ByteReader& data) {
  return std::string(data.take(data.word()));
}

int takeSigned(ByteReader& data, unsigned length) {
  const std::uint32_t bits = data.number(length);
  return length == 2 ? static_cast<std::int16_t>(bits) : static_cast<std::int32_t>(bits);
}

/// Draws each frame, and lists the tags and slices as Aseprite's JSON would.
class AsepriteFile {
 public:
  explicit AsepriteFile(Reader& reader) : reader_(reader) {}

  void read() {
    ByteReader file(reader_.bytes());
    const int count = readHeader(ByteReader(file.take(128)));
    for (int index = 0; index < count && !reader_.failed(); ++index) {
      reader_.options().progress("Reading frames", index, count);
      readFrame(ByteReader(file.take(file.number(4) - 4)));
    }
    check(!file.overran() && count > 0);
    const json::Value meta =
        json::object({{"frameTags", std::move(tags_)}, {"slices", std::move(slices_)}});
    addSprite(reader_, atlas_, wholeSprite(reader_, atlas_, meta), false);
  }

 private:
  struct Layer {
    std::string name;
    bool shown = true;
    bool isBackground = false;
    int opacity = 255;
    int blendMode = 0;
  };
  struct Cel {
    int x = 0;
    int y = 0;
    int opacity = 255;
    /// Moves it among the layers.
    int lift = 0;
    io::ImageSize size;
    /// In the file's own depth.
    std::shared_ptr<const std::string> pixels;
  };

  bool check(bool sound) {
    if (!sound) {
      reader_.fail(reader_.root(), "the Aseprite file is damaged or cut short",
                   "Save it again from Aseprite.");
    }
    return !reader_.failed();
  }

  void note(const Layer& layer, const std::string& what) {
    addNote(reader_.source().notes, fmt::format("the layer \"{}\" {}", layer.name, what));
  }

  int readHeader(ByteReader header) {
    header.take(6);
    const int count = header.word();
    size_ = {header.word(), header.word()};
    depth_ = header.word() / 8;
    flags_ = header.number(4);
    usualDuration_ = header.word();
    header.take(8);
    transparent_ = header.byte();
    header.take(5);
    const int across = header.byte();
    if (const int down = header.byte(); across * down != 0 && across != down) {
      addNote(reader_.source().notes,
              fmt::format("its pixels of {}:{} were drawn square", across, down));
    }
    if (const auto checked = checkImageSize(size_.width, size_.height); !checked) {
      reader_.fail(reader_.root(), "the sprite is too large", checked.error().message + ".");
    }
    check(size_.width > 0 && size_.height > 0 && (depth_ == 1 || depth_ == 2 || depth_ == 4));
    return count;
  }

  void readFrame(ByteReader frame) {
    check(frame.word() == 0xF1FA);
    frame.take(2);
    const int duration = frame.word();
    frame.take(6);
    cels_.emplace_back();
    while (!frame.rest().empty() && !reader_.failed()) {
      ByteReader chunk(frame.take(frame.number(4) - 4));
      reader_.spend(reader_.root(), 1024);
      readChunk(chunk);
      check(!frame.overran() && !chunk.overran());
    }
    if (reader_.spend(reader_.root(), (std::int64_t{size_.width} * size_.height * 4) + 2048)) {
      atlas_.frames.push_back(
          {{}, frameOf(drawn(cels_.back())), size_.width, size_.height, &reader_.root()});
      atlas_.frames.back().art.duration = duration > 0 ? duration : usualDuration_;
    }
  }

  void readChunk(ByteReader& chunk) {
    const int type = chunk.word();
    const bool followsSlice = std::exchange(lastChunk_, type) == 0x2022;
    switch (type) {
      case 0x0004:
      case 0x0011:
        readOldPalette(chunk, type == 0x0004 ? 255 : 63);
        break;
      case 0x2004:
        readLayer(chunk);
        break;
      case 0x2005:
        readCel(chunk);
        break;
      case 0x2018:
        readTags(chunk);
        break;
      case 0x2019:
        readPalette(chunk);
        break;
      case 0x2020:
        // User data, whose first flag says that it has a text.
        if (followsSlice && (chunk.number(4) & 1U) != 0) {
          slices_.back().set("data", takeString(chunk));
        }
        break;
      case 0x2022:
        readSliceChunk(chunk);
        break;
      default:
        break;
    }
  }

  void readOldPalette(ByteReader& data, int brightest) {
    const auto level = [&] { return static_cast<std::uint8_t>(data.byte() * 255 / brightest); };
    std::size_t index = 0;
    for (int packets = data.word(); packets > 0 && !hasNewPalette_ && !data.overran(); --packets) {
      index += data.byte();
      for (int left = ((data.byte() + 255) % 256) + 1; left > 0; --left) {
        palette_[index++ % palette_.size()] = {level(), level(), level(), 255};
      }
    }
  }

  void readPalette(ByteReader& data) {
    hasNewPalette_ = true;
    data.take(4);
    std::size_t index = data.number(4);
    const std::size_t last = data.number(4);
    data.take(8);
    for (; index <= last && index < palette_.size(); ++index) {
      const bool named = (data.word() & 1) != 0;
      palette_[index] = {data.byte(), data.byte(), data.byte(), data.byte()};
      data.take(named ? data.word() : 0);
    }
  }

  void readLayer(ByteReader& data) {
    constexpr unsigned visible = 1;
    constexpr unsigned background = 8;
    constexpr unsigned reference = 64;
    const unsigned flags = data.number(2);
    const bool isGroup = data.word() == 1;
    groups_.resize(std::min<std::size_t>(data.word(), groups_.size()));
    data.take(4);
    const int blendMode = data.word();
    const int opacity = data.byte();
    data.take(3);
    const Layer parent = groups_.empty() ? Layer{} : groups_.back();
    // The header says whose opacity counts: 1 for images, 2 for groups.
    const bool blends = (flags_ & (isGroup ? 2U : 1U)) != 0;
    layers_.push_back({takeString(data), parent.shown && (flags & (visible | reference)) == visible,
                       (flags & background) != 0, parent.opacity * (blends ? opacity : 255) / 255,
                       blends || !isGroup ? blendMode : 0});
    groups_.push_back(layers_.back());
    if (isGroup && layers_.back().shown && blends && (opacity < 255 || blendMode != 0)) {
      note(layers_.back(),
           "is a group that blends as a whole, but its layers were drawn one by one");
    }
  }

  void readCel(ByteReader& data) {
    enum Kind : std::uint8_t { Raw, Linked, Compressed };
    const int layer = data.word();
    Cel cel{takeSigned(data, 2), takeSigned(data, 2), data.byte()};
    const int kind = data.word();
    cel.lift = takeSigned(data, 2);
    data.take(5);
    if (!check(layer < std::ssize(layers_)) || !layers_[layer].shown) {
      return;
    }
    if (kind > Compressed) {
      note(layers_[layer], "is a tilemap, and was left out. Convert it to a plain layer");
    } else if (kind == Linked) {
      const int frame = data.word();
      if (check(frame < std::ssize(cels_)) && cels_[frame].contains(layer)) {
        Cel linked = cels_[frame][layer];
        linked.lift = cel.lift;
        cels_.back()[layer] = std::move(linked);
      }
    } else {
      cel.size = {data.word(), data.word()};
      const std::int64_t length = std::int64_t{cel.size.width} * cel.size.height * depth_;
      // Deflate shrinks at most 1032-fold.
      if (length == 0 || !check(length / 1032 <= std::ssize(data.rest())) ||
          !reader_.spend(reader_.root(), length)) {
        return;
      }
      std::string pixels = kind == Raw ? std::string(data.take(length))
                                       : std::string(static_cast<std::size_t>(length), '\0');
      data.take(kind == Raw ? 0 : 2);
      if (check(kind == Raw ? !data.overran() : io::inflateInto(pixels, data.rest()))) {
        cel.pixels = std::make_shared<const std::string>(std::move(pixels));
        cels_.back()[layer] = std::move(cel);
      }
    }
  }

  void readTags(ByteReader& data) {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    int left = data.word();
    for (data.take(8); left > 0 && !data.overran() && tags_.size() <= maxEntities; --left) {
      json::Value tag = json::object({{"from", data.word()},
                                      {"to", data.word()},
                                      {"direction", directions[data.byte() % directions.size()]}});
      if (const int repeat = data.word(); repeat > 0) {
        tag.set("repeat", repeat);
      }
      data.take(10);
      tag.set("name", takeString(data));
      tags_.push_back(std::move(tag));
    }
  }

  void readSliceChunk(ByteReader& data) {
    const auto point = [&] {
      return json::object({{"x", takeSigned(data, 4)}, {"y", takeSigned(data, 4)}});
    };
    const auto rect = [&] {
      json::Value value = point();
      value.set("w", data.number(4));
      value.set("h", data.number(4));
      return value;
    };
    std::uint32_t left = data.number(4);
    const std::uint32_t flags = data.number(4);
    data.take(4);
    const std::string name = takeString(data);
    json::Array keys;
    for (; left > 0 && !data.overran() && reader_.spend(reader_.root(), 2048); --left) {
      json::Value& key =
          keys.emplace_back(json::object({{"frame", data.number(4)}, {"bounds", rect()}}));
      if ((flags & 1U) != 0) {
        key.set("center", rect());
      }
      if ((flags & 2U) != 0) {
        key.set("pivot", point());
      }
    }
    slices_.push_back(json::object({{"name", name}, {"keys", std::move(keys)}}));
  }

  io::Color colorAt(const Cel& cel, const Layer& layer, int x, int y) const {
    const auto* pixel = reinterpret_cast<const std::uint8_t*>(cel.pixels->data()) +
                        (((static_cast<std::size_t>(y) * cel.size.width) + x) * depth_);
    if (depth_ == 1) {
      return pixel[0] == transparent_ && !layer.isBackground ? io::Color{} : palette_[pixel[0]];
    }
    return depth_ == 2 ? io::Color{pixel[0], pixel[0], pixel[0], pixel[1]}
                       : io::Color{pixel[0], pixel[1], pixel[2], pixel[3]};
  }

  io::Image drawn(const std::map<int, Cel>& cels) {
    std::map<std::tuple<int, int>, int> order;
    for (const auto& [layer, cel] : cels) {
      order[{layer + cel.lift, cel.lift}] = layer;
    }
    io::Image canvas(size_.width, size_.height);
    const ReadOptions& options = reader_.options();
    for (const auto& [rank, index] : order) {
      const Cel& cel = cels.at(index);
      const Layer& layer = layers_[index];
      const Rect part =
          intersection({cel.x, cel.y, cel.size.width, cel.size.height}, wholeOf(canvas));
      // A linked cel takes no memory, but it does take time.
      for (int y = part.y; y < part.bottom() && reader_.spend(reader_.root(), (part.width / 4) + 1);
           ++y) {
        for (int x = part.x; x < part.right(); ++x) {
          io::blend(canvas.at(x, y), colorAt(cel, layer, x - cel.x, y - cel.y),
                    cel.opacity * layer.opacity / 255);
        }
      }
      if (layer.blendMode != 0) {
        note(
            layer,
            "was drawn in the Normal blend mode. For the exact look, flatten it or export a sheet");
      }
      if (layer.isBackground && !options.background && !options.keepBackground) {
        note(layer, fmt::format("is opaque. Hide it in Aseprite, or remove its colour with {}",
                                options.howTo(ImportChoice::RemoveBackground,
                                              "'" + io::hexOf(canvas.at(0, 0)) + "'")));
      }
    }
    if (options.background) {
      removeBackground(canvas, *options.background, Keying::Everywhere);
    }
    return canvas;
  }

  Reader& reader_;
  io::ImageSize size_;
  /// In bytes.
  int depth_ = 0;
  std::uint32_t flags_ = 0;
  int usualDuration_ = 0;
  std::uint8_t transparent_ = 0;
  std::array<io::Color, 256> palette_{};
  bool hasNewPalette_ = false;
  int lastChunk_ = 0;
  std::vector<Layer> layers_;
  /// The last layer read at each depth of the tree.
  std::vector<Layer> groups_;
  /// By frame, then by layer.
  std::vector<std::map<int, Cel>> cels_;
  json::Array tags_;
  json::Array slices_;
  Atlas atlas_;
};

bool isAsepriteFile(std::string_view bytes, const io::Path& /*file*/) {
  return bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

void readAsepriteFile(Reader& reader) {
  reader.source().format = Format::Aseprite;
  reader.source().description = "Aseprite file";
  AsepriteFile(reader).read();
}

}  // namespace

Importer asepriteFileImporter() {
  return {.title = "Aseprite's files and sheets",
          .endings = {".aseprite", ".ase"},
          .ownsBytes = isAsepriteFile,
          .read = readAsepriteFile};
}

}  // namespace rexbox::sprite
