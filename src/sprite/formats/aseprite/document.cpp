#include "sprite/formats/aseprite/document.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/io/codecs.hpp"

namespace rexbox::sprite {
namespace {

using io::ByteReader;

enum AsepriteChunk : std::uint16_t {
  OldPaletteChunk = 0x0004,
  OldDimPaletteChunk = 0x0011,
  LayerChunk = 0x2004,
  CelChunk = 0x2005,
  CelExtraChunk = 0x2006,
  TagsChunk = 0x2018,
  PaletteChunk = 0x2019,
  UserDataChunk = 0x2020,
  SliceChunk = 0x2022
};

int takeSigned(ByteReader& data, unsigned length) {
  const std::uint32_t bits = data.number(length);
  return length == 2 ? static_cast<std::int16_t>(bits) : static_cast<std::int32_t>(bits);
}

bool checkAseprite(Reader& reader, bool isSound) {
  if (!isSound) {
    reader.fail(reader.root(), "the Aseprite file is damaged or cut short",
                "Save it again from Aseprite.");
  }
  return !reader.failed();
}

class AsepriteParser {
 public:
  explicit AsepriteParser(Reader& reader) : reader_(reader) {}

  AsepriteDocument read() {
    ByteReader file(reader_.bytes());
    const int count = readHeader(ByteReader(file.take(128)));
    for (int index = 0; index < count && !reader_.failed(); ++index) {
      readFrame(ByteReader(file.take(file.number(4) - 4)));
    }
    check(!file.overran() && count > 0);
    document_.meta =
        json::object({{"frameTags", std::move(tags_)}, {"slices", std::move(slices_)}});
    return std::move(document_);
  }

 private:
  bool check(bool isSound) { return checkAseprite(reader_, isSound); }

  int readHeader(ByteReader header) {
    header.take(6);
    const int count = header.word();
    document_.size = {header.word(), header.word()};
    document_.depth = header.word() / 8;
    flags_ = header.number(4);
    usualDuration_ = header.word();
    header.take(8);
    document_.transparent = header.byte();
    header.take(5);
    const int across = header.byte();
    if (const int down = header.byte(); across * down != 0 && across != down) {
      addNote(reader_.source().notes,
              fmt::format("its pixels of {}:{} were drawn square", across, down));
    }
    if (const auto checked = checkImageSize(document_.size.width, document_.size.height);
        !checked) {
      reader_.fail(reader_.root(), "the sprite is too large", checked.error().message + ".");
    }
    check(document_.size.width > 0 && document_.size.height > 0 &&
          (document_.depth == 1 || document_.depth == 2 || document_.depth == 4));
    return count;
  }

  void readFrame(ByteReader frame) {
    check(frame.word() == 0xF1FA);
    frame.take(2);
    const int duration = frame.word();
    frame.take(6);
    document_.frames.push_back({duration > 0 ? duration : usualDuration_});
    lastChunk_ = 0;
    while (!frame.rest().empty() && !reader_.failed()) {
      ByteReader chunk(frame.take(frame.number(4) - 4));
      reader_.spend(reader_.root(), 1024);
      readChunk(chunk);
      check(!frame.overran() && !chunk.overran());
    }
  }

  void readChunk(ByteReader& chunk) {
    const int type = chunk.word();
    switch (type) {
      case OldPaletteChunk:
      case OldDimPaletteChunk:
        readOldPalette(chunk, type == OldPaletteChunk ? 255 : 63);
        break;
      case LayerChunk:
        readLayer(chunk);
        break;
      case CelChunk:
        readCel(chunk);
        break;
      case TagsChunk:
        readTags(chunk);
        break;
      case PaletteChunk:
        readPalette(chunk);
        break;
      case UserDataChunk:
        readUserData(chunk);
        break;
      case SliceChunk:
        readSliceChunk(chunk);
        break;
      default:
        break;
    }
    if (type != CelExtraChunk) {
      lastChunk_ = type;
    }
  }

  /// It belongs to the chunk before it.
  void readUserData(ByteReader& data) {
    if (lastChunk_ == SliceChunk && reader_.spend(reader_.root(), 64 * std::ssize(data.rest()))) {
      const json::Value userData = takeAsepriteUserData(data);
      for (const json::Member& member : userData.members()) {
        slices_.back().set(member.key, member.value);
      }
    } else if (lastChunk_ == CelChunk && lastCel_ != nullptr) {
      lastCel_->text = takeAsepriteUserData(data)["data"].text();
    }
  }

  void readOldPalette(ByteReader& data, int brightest) {
    const auto level = [&] { return static_cast<std::uint8_t>(data.byte() * 255 / brightest); };
    std::size_t index = 0;
    for (int packets = data.word(); packets > 0 && !hasNewPalette_ && !data.overran(); --packets) {
      index += data.byte();
      for (int left = ((data.byte() + 255) % 256) + 1; left > 0; --left) {
        document_.palette[index++ % document_.palette.size()] = {level(), level(), level(), 255};
      }
    }
  }

  void readPalette(ByteReader& data) {
    hasNewPalette_ = true;
    data.take(4);
    std::size_t index = data.number(4);
    const std::size_t last = data.number(4);
    data.take(8);
    for (; index <= last && index < document_.palette.size(); ++index) {
      const bool named = (data.word() & 1) != 0;
      document_.palette[index] = {data.byte(), data.byte(), data.byte(), data.byte()};
      data.take(named ? data.word() : 0);
    }
  }

  void readLayer(ByteReader& data) {
    constexpr unsigned visible = 1;
    constexpr unsigned background = 8;
    constexpr unsigned reference = 64;
    enum Type : std::uint8_t { Plain, Group, Tilemap };
    const unsigned flags = data.number(2);
    const int type = data.word();
    groups_.resize(std::min<std::size_t>(data.word(), groups_.size()));
    data.take(4);
    const int blendMode = data.word();
    const int opacity = data.byte();
    data.take(3);
    const AsepriteLayer parent = groups_.empty() ? AsepriteLayer{} : groups_.back();
    // The header says whose opacity counts: 1 for images, 2 for groups.
    const bool blends = (flags_ & (type == Group ? 2U : 1U)) != 0;
    groups_.push_back({.name = takeAsepriteString(data),
                       .group = parent.name,
                       .isGroup = type == Group,
                       .shown = parent.shown && (flags & (visible | reference)) == visible,
                       .isBackground = (flags & background) != 0,
                       .isReference = (flags & reference) != 0,
                       .isTilemap = type == Tilemap,
                       .opacity = parent.opacity * (blends ? opacity : 255) / 255,
                       .blendMode = blends || type != Group ? blendMode : 0});
    const AsepriteLayer& layer = document_.layers.emplace_back(groups_.back());
    if (layer.isGroup && layer.shown && blends && (opacity < 255 || blendMode != 0)) {
      addNote(reader_.source().notes,
              fmt::format("the layer \"{}\" is a group that blends as a whole, but its layers were "
                          "drawn one by one",
                          layer.name));
    }
  }

  void readCel(ByteReader& data) {
    enum Storage : std::uint8_t { Raw, Linked, Deflated };
    const int layer = data.word();
    Rect place{takeSigned(data, 2), takeSigned(data, 2)};
    AsepriteCel cel{.opacity = data.byte()};
    const int storage = data.word();
    const int lift = takeSigned(data, 2);
    data.take(5);
    lastCel_ = nullptr;
    if (!check(layer < std::ssize(document_.layers))) {
      return;
    }
    if (storage > Deflated) {
      document_.layers[layer].isTilemap = true;
    } else if (storage == Linked) {
      const int frame = data.word();
      if (check(frame < std::ssize(document_.frames)) &&
          document_.frames[frame].cels.contains(layer)) {
        cel = document_.frames[frame].cels[layer];
      }
    } else {
      place.width = data.word();
      place.height = data.word();
      const std::int64_t length = place.area() * document_.depth;
      data.take(storage == Raw ? 0 : 2);
      // Deflate shrinks at most 1032-fold.
      if (length > 0 && check(length / (storage == Raw ? 1 : 1032) <= std::ssize(data.rest()))) {
        cel.pixels = std::make_shared<AsepritePixels>(
            AsepritePixels{place, data.rest(), storage == Deflated});
      }
    }
    if (cel.pixels) {
      cel.lift = lift;
      lastCel_ = &(document_.frames.back().cels[layer] = std::move(cel));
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
      tag.set("name", takeAsepriteString(data));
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
    const std::string name = takeAsepriteString(data);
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

  Reader& reader_;
  AsepriteDocument document_;
  std::uint32_t flags_ = 0;
  int usualDuration_ = 0;
  bool hasNewPalette_ = false;
  int lastChunk_ = 0;
  AsepriteCel* lastCel_ = nullptr;
  /// The last layer read at each depth of the tree.
  std::vector<AsepriteLayer> groups_;
  json::Array tags_;
  json::Array slices_;
};

/// The part of a cel that lies on the canvas.
io::Image colorsOfCel(const AsepriteDocument& document, bool isBackground, const Rect& place,
                      const Rect& part, std::string_view bytes) {
  io::Image image(part.width, part.height);
  for (int y = 0; y < part.height; ++y) {
    const auto* pixel =
        reinterpret_cast<const std::uint8_t*>(bytes.data()) +
        (((std::int64_t{part.y + y - place.y} * place.width) + part.x - place.x) * document.depth);
    io::Color* row = &image.at(0, y);
    for (int x = 0; x < part.width; ++x, pixel += document.depth) {
      if (document.depth == 4 && pixel[3] != 0) {
        row[x] = {pixel[0], pixel[1], pixel[2], pixel[3]};
      } else if (document.depth == 2 && pixel[1] != 0) {
        row[x] = {pixel[0], pixel[0], pixel[0], pixel[1]};
      } else if (document.depth == 1 && (pixel[0] != document.transparent || isBackground)) {
        row[x] = document.palette[pixel[0]];
      }
    }
  }
  return image;
}

}  // namespace

AsepriteDocument readAsepriteDocument(Reader& reader) {
  return AsepriteParser(reader).read();
}

const SourceFrame& pictureOf(Reader& reader, const AsepriteDocument& document, int layer,
                             const AsepriteCel& cel) {
  AsepritePixels& pixels = *cel.pixels;
  if (pixels.art) {
    return *pixels.art;
  }
  pixels.art = frameOf(io::Image(1, 1));
  const Rect part = intersection(pixels.place, {0, 0, document.size.width, document.size.height});
  if (const auto checked = checkImageSize(pixels.place.width, pixels.place.height); !checked) {
    reader.fail(reader.root(), "a cel is too large", checked.error().message + ".");
  }
  // Padding takes no memory for long, but it does take time.
  if (part.empty() || !reader.spend(reader.root(), pixels.place.area() / 4)) {
    return *pixels.art;
  }
  const auto bytes = static_cast<std::size_t>(pixels.place.area() * document.depth);
  std::string inflated(pixels.isDeflated ? bytes : 0, '\0');
  if (checkAseprite(reader, !pixels.isDeflated || io::inflateInto(inflated, pixels.stored))) {
    pixels.art = frameOf(colorsOfCel(document, document.layers[layer].isBackground, pixels.place,
                                     part, pixels.isDeflated ? inflated : pixels.stored));
    moveFrame(*pixels.art, part.x, part.y);
    pixels.art = compacted(*pixels.art);
  }
  return *pixels.art;
}

}  // namespace rexbox::sprite
