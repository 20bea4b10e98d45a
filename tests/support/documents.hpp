#pragma once

#include "documents/exporters.hpp"
#include "documents/find.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"

// Packs and characters alike. A test that includes this links rexbox_exchange.
namespace rexbox::test {

inline const documents::Exporter& exporterOf(const sprite::Model& model,
                                             const std::string& format) {
  const bool isCharacter = dynamic_cast<const sprite::Character*>(&model) != nullptr;
  return *documents::findExporter(format,
                                  documents::formatAt(isCharacter ? "a.hitboxes.json" : "a"));
}

/// `format` is as `--format` spells it.
inline io::Result<sprite::Export> exportAs(const std::string& format, const sprite::Model& model,
                                           const io::Path& folder, bool force = false) {
  return exportTo(exporterOf(model, format), model, folder, force);
}

inline io::Result<sprite::SheetFile> readForCharacter(const std::vector<io::Path>& paths,
                                                      const sprite::ReadOptions& options = {}) {
  const auto plan = sprite::CharacterPlan::read(paths, options);
  if (!plan) {
    return plan.error();
  }
  return static_cast<const sprite::CharacterPlan&>(**plan).sheet;
}

}  // namespace rexbox::test
