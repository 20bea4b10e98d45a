#pragma once

#include "sprite/formats/importers.hpp"

// What the files of the outside formats share.
namespace rexbox::sprite {

/// Reads files and folders as one, where images whose names differ only by a number are an
/// animation. Images that `claim` takes are left out.
io::Result<SheetFile> readFiles(const std::vector<io::Path>& paths, const ReadOptions& options,
                                const ImageClaim& claim);

using DocumentPtr = std::shared_ptr<const json::Document>;

/// A document with a text file's content as UTF-8, for a parser to fill.
io::Result<std::shared_ptr<json::Document>> textDocumentOf(const std::string& bytes,
                                                           const io::Path& file);
/// The first few words of a file, whatever its encoding, to tell its format by.
std::string startAsText(std::string_view bytes);

/// Parses JSON or XML.
io::Result<DocumentPtr> parseData(const std::string& bytes, const io::Path& file);
/// An element becomes an object of its attributes, with "#tag", "#text" and "#children". Tiled's
/// files take the shape of its JSON instead.
io::Result<DocumentPtr> parseXml(const std::string& bytes, const io::Path& file);
json::Value tiledFromXml(const json::Value& element);

inline constexpr std::size_t maxBytesOfListInText = 1U << 20U;
/// The rectangles that plain text lists, as a tree. Null unless most of its lines are such.
json::Value rectanglesInText(std::string_view bytes);

/// Says what a file seems to be, and what can be imported.
io::Error unknownFile(std::string_view bytes, const io::Path& file);

/// The property in which an export keeps what Tiled has no place for.
inline constexpr const char* tiledExtrasProperty = "rexbox";
/// The boxes for a tile's `objectgroup`. Each shape that is no upright rectangle leaves a note.
SourceBoxes readTileShapes(Reader& reader, const json::Value& group,
                           std::vector<std::string>& notes);
/// A tile's or an object's class, under either of its names.
const std::string& tiledClassOf(const json::Value& owner);
/// A custom property, from a list or from the object that files before Tiled 1.2 have.
const json::Value& tiledProperty(const json::Value& properties, std::string_view name);

}  // namespace rexbox::sprite
