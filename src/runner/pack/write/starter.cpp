#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::pack {

io::Result<void> createStarterMod(const io::Path& folder) {
  const Loaded model = loadPack(io::shareFolder() / "data/templates/starter", {});
  if (!model.ok()) {
    return io::Error{"the bundled starter mod is damaged. Install Rexbox again: " +
                     json::headline(*json::firstError(model.diagnostics))};
  }
  Pack mod = relocated(*model.pack, folder);
  mod.name = io::printable(mod.folder.filename().string());
  std::vector<io::FileContent> files = renderPack(mod);
  for (const PackFile file : allPackFiles) {
    files.push_back({io::Path("schemas") / schemaFileName(file), std::string(schemaText(file))});
  }
  if (!io::isVacant(folder, files)) {
    return io::Error{fmt::format("{} already exists and is not an empty folder. Choose a new name",
                                 folder.string())};
  }
  return io::overwriteTogether(folder, std::move(files));
}

}  // namespace rexbox::pack
