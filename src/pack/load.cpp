#include "pack/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "pack/catalog.hpp"
#include "pack/checks.hpp"
#include "pack/inherit.hpp"

namespace rexbox::pack {
namespace {

/// A warning about a file's form can be silenced by the pack that owns it, or by a descendant.
void dropSilencedWarnings(const Pack& pack, json::Diagnostics& diagnostics) {
  std::vector<std::string> codes;
  for (const Pack* each = &pack; each != nullptr; each = each->parent.get()) {
    codes.insert(codes.end(), each->silence.begin(), each->silence.end());
    for (const auto& document : each->documents) {
      const std::string file = document ? io::forDisplay(document->path) : "";
      std::erase_if(diagnostics, [&](const json::Diagnostic& diagnostic) {
        return diagnostic.severity == json::Severity::Warning && diagnostic.file == file &&
               std::ranges::count(codes, diagnostic.code) > 0;
      });
    }
  }
}

void sortByPlace(Loaded& loaded) {
  std::map<std::string, std::size_t> ranks;
  for (const io::Path& file : loaded.files) {
    ranks.emplace(io::forDisplay(file), ranks.size());
  }
  std::stable_sort(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                   [&](const json::Diagnostic& a, const json::Diagnostic& b) {
                     return a.file == b.file
                                ? std::tie(a.line, a.column) < std::tie(b.line, b.column)
                                : ranks[a.file] < ranks[b.file];
                   });
}

json::Diagnostic noSuchPack(const std::string& reference) {
  json::Diagnostic diagnostic{
      json::Severity::Error, "unknown-pack",
      fmt::format("there is no such pack{}", suggestPack(reference)),
      "Give a pack's folder, its pack.json, or a name that `rexbox list` shows.", reference};
  if (io::isFolder(reference)) {
    diagnostic.message = "this folder has no pack.json";
    diagnostic.remedy = "Give the folder that holds pack.json, or start one with `rexbox new DIR`.";
  } else if (io::isFile(reference)) {
    diagnostic.message = "this file is not a pack.json";
  }
  return diagnostic;
}

}  // namespace

Loaded loadPack(const std::string& reference) {
  if (const auto folder = findPack(reference)) {
    return loadPack(*folder, {});
  }
  return {.diagnostics = {noSuchPack(reference)}};
}

Loaded loadPack(const io::Path& folder, const std::vector<io::FileContent>& unsaved) {
  Loaded loaded;
  const Lineage lineage = readLineage(io::resolved(folder), unsaved, loaded);
  std::vector<io::Path> folders;
  folders.reserve(lineage.packs.size());
  for (const PackFiles& files : lineage.packs) {
    folders.push_back(files.folder);
  }
  AssetStore assets(std::move(folders), unsaved);
  std::shared_ptr<const Pack> pack;
  for (auto files = lineage.packs.rbegin(); files != lineage.packs.rend(); ++files) {
    pack =
        std::make_shared<Pack>(inherit(pack, lineage.complete, *files, assets, loaded.diagnostics));
  }
  dropSilencedWarnings(*pack, loaded.diagnostics);
  if (json::firstError(loaded.diagnostics) == nullptr) {
    loaded.pack = *pack;
  }
  // Without all of its parents, a pack's meaning is unknown and findings would mislead.
  if (lineage.complete) {
    for (Finding& finding : checkPack(*pack)) {
      loaded.diagnostics.push_back(std::move(finding.diagnostic));
    }
  }
  sortByPlace(loaded);
  loaded.files.insert(loaded.files.end(), assets.visited().begin(), assets.visited().end());
  return loaded;
}

Pack deriveMod(const Pack& parent, const io::Path& folder, std::string name) {
  Pack mod = parent;
  mod.folder = io::resolved(folder);
  mod.name = std::move(name);
  mod.description.clear();
  mod.extends = referenceTo(parent.folder, mod.folder);
  mod.parent = std::make_shared<Pack>(parent);
  mod.silence.clear();
  mod.documents = {};
  return mod;
}

}  // namespace rexbox::pack
