#pragma once

#include "base/io/transaction.hpp"
#include "sprite/formats/export_sheet.hpp"
#include "sprite/formats/reader.hpp"

// The outside formats, one file each. A reader fills in the source's format, description and
// candidates.
namespace rexbox::sprite {

io::Failure readPlainPng(io::Image image, const ReadOptions& options, SheetFile& source);

bool isAseprite(const json::Value& root);
void readAseprite(Reader& reader);
bool isTexturePacker(const json::Value& root);
void readTexturePacker(Reader& reader);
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
