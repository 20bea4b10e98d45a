#pragma once

#include <string>
#include <vector>

#include "io/transaction.hpp"
#include "pack/pack.hpp"

namespace rexbox::exchange {

enum class ExportFormat : std::uint8_t { Aseprite, Tiled };

struct Export {
  /// A JSON file and a PNG for the T-rex and for each type.
  std::vector<io::FileContent> files;
  /// What the format could not hold exactly.
  std::vector<std::string> notes;
};

/// Touches no disk.
io::Result<Export> renderExport(const pack::Pack& pack, ExportFormat format);

/// Writes renderExport into a folder, all or nothing. It replaces only what an export wrote, and
/// fails with Cause::WouldOverwrite unless forced. It never overwrites the pack's own files.
io::Result<Export> exportPack(const pack::Pack& pack, ExportFormat format, const io::Path& folder,
                              bool force = false);

}  // namespace rexbox::exchange
