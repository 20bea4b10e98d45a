#pragma once

#include "base/images/pictures.hpp"
#include "base/io/transaction.hpp"
#include "sprite/formats/export_sheet.hpp"
#include "sprite/formats/reader.hpp"

// The outside formats, one file each. A reader fills in the source's format, description and
// candidates.
namespace rexbox::sprite {

/// image.cpp. The description starts as the name of the image's format.
io::Result<void> readPictures(io::Pictures pictures, const ReadOptions& options, SheetFile& source);

/// Removes the background that the options name, or else one that the first picture evidently has.
void clearBackdrop(io::Pictures& pictures, const ReadOptions& options, SheetFile& source);

using DocumentPtr = std::shared_ptr<const json::Document>;
/// JSON or XML.
io::Result<DocumentPtr> parseData(const std::string& bytes, const io::Path& file);
/// An element becomes an object of its attributes, with "#tag", "#text" and "#children". Tiled's
/// files take the shape of its JSON instead.
io::Result<DocumentPtr> parseXml(const std::string& bytes, const io::Path& file);
json::Value tiledFromXml(const json::Value& element);
/// Null if it is no libGDX atlas.
io::Result<DocumentPtr> parseLibGdx(const std::string& bytes, const io::Path& file);

/// Says what a file seems to be, and what can be imported.
io::Error unknownFile(std::string_view bytes, const io::Path& file);

void readLibGdx(Reader& reader);
bool isXmlAtlas(const json::Value& root);
void readXmlAtlas(Reader& reader);

/// Aseprite's own format, from the document's bytes.
bool isAsepriteFile(std::string_view bytes);
void readAsepriteFile(Reader& reader);

bool isAseprite(const json::Value& root);
void readAseprite(Reader& reader);
bool isTexturePacker(const json::Value& root);
void readTexturePacker(Reader& reader);
/// A NAME.hitboxes.json, or a zip of one, which is read from the disk.
io::Result<void> readCharacter(SheetFile& source);

/// The property in which an export keeps what Tiled has no place for.
inline constexpr const char* tiledExtrasProperty = "rexbox";
bool isTiled(const json::Value& root);
void readTiled(Reader& reader);

/// A sheet's image, and the JSON that describes it.
struct WrittenSheet {
  io::Image image;
  json::Value data;
};
io::Result<WrittenSheet> writeAseprite(const Sheet& sheet, const std::string& imageName);
io::Result<WrittenSheet> writeTiled(const Sheet& sheet, const std::string& imageName);

/// The boxes for a tile's `objectgroup`. Each shape that is no upright rectangle leaves a note.
SourceBoxes readTileShapes(Reader& reader, const json::Value& group,
                           std::vector<std::string>& notes);

/// A tile's or an object's class, under either of its names.
const std::string& tiledClassOf(const json::Value& owner);
/// A custom property, from a list or from the object that files before Tiled 1.2 have.
const json::Value& tiledProperty(const json::Value& properties, std::string_view name);

}  // namespace rexbox::sprite
