#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/storage/format.hpp"

namespace rexbox::documents {

/// One way to export one kind of document.
struct Exporter {
  enum class Output : std::uint8_t { Folder, Page, Zip };
  /// The names that `--only` gave. Empty for everything.
  using Only = std::vector<std::string>;

  /// As `--format` spells it.
  const char* name;
  const sprite::DocumentFormat* from;
  /// A page or a zip is rendered as one file, under its usual name.
  Output output;
  // For the editor's dialogs.
  const char* title;
  const char* description;
  /// Touches no disk.
  io::Result<sprite::Export> (*render)(const sprite::Model& model, const Only& only);
  /// Whether it can leave parts out.
  bool takesOnly = true;
};

/// The table from which the command, its help, the editor's dialogs and the fuzzers all work.
const std::vector<Exporter>& exporters();
/// Null if that kind of document cannot be exported so.
const Exporter* findExporter(const std::string& name, const sprite::DocumentFormat& from);

/// Renders and writes, and returns the files with the paths that they now have. `target` is the
/// folder, or for a page or a zip it may be the file. Fails with Cause::WouldOverwrite if something
/// that the user has made is in the way, unless forced.
io::Result<sprite::Export> exportTo(const Exporter& exporter, const sprite::Model& model,
                                    const io::Path& target, bool force,
                                    const Exporter::Only& only = {});

/// Repeats a character's `lastExport`, which it must have.
io::Result<sprite::Export> exportAgain(const sprite::Character& character);

}  // namespace rexbox::documents
