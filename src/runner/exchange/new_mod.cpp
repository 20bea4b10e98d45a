// Mods of the classic pack that are made in memory.

#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "runner/exchange/apply.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {

io::Result<pack::Pack> newModOfClassic(const io::Path& folder, const std::string& name) {
  // By its path, since the working folder may hold a "classic" of its own.
  const pack::Loaded classic =
      pack::loadPack((io::shareFolder() / "data" / pack::defaultPack).string());
  if (!classic.ok()) {
    return io::Error{json::headline(*json::firstError(classic.diagnostics))};
  }
  return pack::deriveMod(*classic.pack, folder, name);
}

io::Result<pack::Pack> packFromChromeSheet(const io::Path& file) {
  // Not by readSource, whose readers would all be linked into every shared page.
  const io::Result<io::Image> image = io::readPng(file);
  Source source{file};
  if (!image || !readChromeSheet(*image, {}, Layout::Detect, source)) {
    const io::Result<std::string> start = io::readStart(file, io::pngHeaderBytes);
    return !image && (!start || io::looksLikePng(*start))
               ? image.error()
               : io::Error{fmt::format("{} is no Chrome sheet. Import it with the editor instead.",
                                       file.filename().string())};
  }
  // The sheet's own path serves as the folder: no pack can be there to be mixed in.
  io::Result<pack::Pack> mod = newModOfClassic(io::resolved(file), titleOf(file));
  if (!mod) {
    return mod;
  }
  if (const io::Result<ImportReport> report = applySource(*mod, source); !report) {
    return report.error();
  }
  return mod;
}

}  // namespace rexbox::exchange
