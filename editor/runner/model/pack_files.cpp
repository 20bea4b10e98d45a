#include "editor/runner/model/pack_files.hpp"

#include <fmt/core.h>

#include <cctype>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/share/share.hpp"

namespace rexbox::editor {
namespace {

io::Result<void> checkNewFolder(const io::Path& folder) {
  if (folder.empty()) {
    return io::Error{"Choose a folder for the pack."};
  }
  if (!io::isVacant(folder)) {
    return io::Error{fmt::format("{} is in use. Choose a new or empty folder.", folder.string())};
  }
  return {};
}

/// `edited`, expressed as changes to the parent of an empty mod.
pack::Pack asModOf(pack::Pack mod, const pack::Pack& edited) {
  const pack::Pack& parent = *mod.parent;
  if (edited.description != parent.description) {
    mod.description = edited.description;
  }
  if (edited.author != parent.author) {
    mod.author = edited.author;
  }
  mod.rules = edited.rules;
  mod.trex = edited.trex;
  mod.types = edited.types;
  mod.patterns = edited.patterns;
  mod.levels = edited.levels;
  mod.music = edited.music;
  mod.scenery = edited.scenery;
  mod.sounds = edited.sounds;
  mod.images = edited.images;
  mod.sources = edited.sources;
  pack::inheritAssets(mod);
  orderAsInherited(mod);
  return mod;
}

}  // namespace

io::Path freePackFolder(const std::string& name) {
  std::string stem;
  for (const char each : io::printable(name)) {
    const auto code = static_cast<unsigned char>(each);
    stem += std::isalnum(code) != 0 || code > 0x7F ? static_cast<char>(std::tolower(code)) : '-';
  }
  const auto taken = [](const std::string& id) {
    return pack::findPack(id) || !io::isVacant(io::userPackFolder() / id);
  };
  return io::userPackFolder() / io::firstFree(stem.empty() ? "mod" : stem, "-", taken);
}

io::Result<void> createMod(const std::string& parent, const io::Path& folder,
                           const std::string& name) {
  if (auto checked = checkNewFolder(folder); !checked) {
    return checked;
  }
  const pack::Loaded loaded = pack::loadPack(parent);
  if (!loaded.ok()) {
    return io::Error{json::describe(*json::firstError(loaded.diagnostics))};
  }
  return pack::savePack(pack::deriveMod(*loaded.pack, folder, name)).withoutValue();
}

io::Result<sprite::SaveReport> savePackAs(OpenDocument& opened, const io::Path& folder,
                                          const std::string& name, bool asMod) {
  if (const auto checked = checkNewFolder(folder); !checked) {
    return checked.error();
  }
  const pack::Pack original = pack::asPack(opened.onDisk());
  const pack::Pack emptyMod = pack::deriveMod(original, folder, name);
  io::Result<sprite::SaveReport> report = opened.saveAs([&](sprite::Model& step) {
    const pack::Pack& edited = pack::asPack(step);
    step.assign(asMod ? asModOf(emptyMod, edited) : pack::relocated(edited, folder));
    step.name = name;
  });
  if (report && !asMod) {
    // The pack is saved by now, and the originals stay, so this failing is no failure to save.
    static_cast<void>(io::overwriteTogether(folder, exchange::creditsOf(original)));
  }
  return report;
}

io::Result<io::Path> keepPack(const sprite::Model& model) {
  const io::Path folder = freePackFolder(model.name);
  io::Result<std::vector<io::FileContent>> files = exchange::standaloneFiles(pack::asPack(model));
  if (!files) {
    // A pack with errors is copied all the same, to be mended.
    files = pack::renderPack(pack::relocated(pack::asPack(model), folder));
  }
  const io::Result<void> written = io::overwriteTogether(folder, std::move(*files));
  return written ? io::Result(folder) : written.error();
}

}  // namespace rexbox::editor
