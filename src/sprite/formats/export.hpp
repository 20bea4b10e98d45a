#pragma once

#include <string>
#include <vector>

#include "base/io/transaction.hpp"
#include "sprite/formats/export_sheet.hpp"
#include "sprite/model/entity.hpp"

namespace rexbox::sprite {

enum class ExportFormat : std::uint8_t { Aseprite, Tiled };

struct Export {
  /// A JSON file and a PNG for each entity.
  std::vector<io::FileContent> files;
  /// What the format could not hold exactly.
  std::vector<std::string> notes;
};

/// Touches no disk.
io::Result<Export> renderExport(const Model& model, const std::vector<ExportedEntity>& entities,
                                ExportFormat format);

/// Writes renderExport into a folder, all or nothing. It replaces only what an export wrote, and
/// fails with Cause::WouldOverwrite unless forced. It never overwrites the pack's own files.
io::Result<Export> writeExport(const Model& model, const std::vector<ExportedEntity>& entities,
                               ExportFormat format, const io::Path& folder, bool force = false);

}  // namespace rexbox::sprite
