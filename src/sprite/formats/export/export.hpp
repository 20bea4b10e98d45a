#pragma once

#include <map>
#include <set>

#include "base/io/transaction.hpp"
#include "sprite/formats/export/sheet.hpp"

namespace rexbox::sprite {

/// Records what exports wrote into a folder, so that the next can tell what has been worked on.
inline constexpr const char* exportManifest = "rexbox-export.json";

struct Export {
  std::vector<io::FileContent> files;
  /// What the format could not hold exactly.
  std::vector<std::string> notes;
  /// For each image, the data file that refers to it. A loader serves everyone, and has no owner.
  std::map<io::Path, io::Path> owners;
  /// The files of an example game. They are all left alone once the user has changed one.
  std::set<io::Path> example;
  /// The example's file that makes its folder a project, if it has one. The example is left out
  /// inside another such project.
  io::Path projectFile;
  /// Godot ignores a folder that has a project of its own, so that must hold nothing else.
  bool exampleNeedsEmptyFolder = false;
  /// The resolved paths of the files that the export was made from, which are never replaced.
  std::set<io::Path> originals;
};

/// A sheet's image, and the JSON that describes it.
struct WrittenSheet {
  io::Image image;
  json::Value data;
};
using SheetWriter = io::Result<WrittenSheet> (*)(const Sheet& sheet, const std::string& imageName);

io::Result<WrittenSheet> writeAseprite(const Sheet& sheet, const std::string& imageName);
io::Result<WrittenSheet> writeTiled(const Sheet& sheet, const std::string& imageName);

/// NAME.`kind`.json and NAME.`kind`.png for each entity. The kind keeps the formats apart, and away
/// from a pack's own trex.json.
io::Result<Export> renderSheets(const Model& model, const std::vector<ExportedEntity>& entities,
                                SheetWriter write, const std::string& kind);

/// Null if the file is missing or is no JSON.
std::shared_ptr<json::Document> readJsonIn(const io::Source& folder, const io::Path& file);

/// Writes an export into a folder, all or nothing, and returns the part of it that was written. It
/// replaces only what an export wrote and nobody has changed. For any other file it fails with
/// Cause::WouldOverwrite, unless forced.
io::Result<Export> writeExport(Export made, const io::Path& folder, bool force);

}  // namespace rexbox::sprite
