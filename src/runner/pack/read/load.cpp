#include "runner/pack/read/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "base/tasks/worker.hpp"
#include "runner/pack/read/parent_chain.hpp"
#include "runner/pack/read/read.hpp"
#include "runner/pack/validate/checks.hpp"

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

void sortByPlace(const ParentChain& chain, Loaded& loaded) {
  std::map<std::string, std::size_t> ranks;
  for (const PackFiles& files : chain.packs) {
    for (const char* name : packFileNames) {
      ranks.emplace(io::forDisplay(files.folder() / files.source->find(name).value_or(name)),
                    ranks.size());
    }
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
      fmt::format("there is no such pack{}", Catalog().suggest(reference)),
      "Give a pack's folder or zip, its pack.json, or a name that `rexbox list` shows.", reference};
  if (io::isFolder(reference)) {
    diagnostic.message = "this folder has no pack.json";
    diagnostic.remedy = "Give the folder that holds pack.json, or start one with `rexbox new DIR`.";
  } else if (io::isFile(reference)) {
    diagnostic.message = "this file is not a pack.json or a zip";
  }
  return diagnostic;
}

PackSummary summaryOf(const CatalogEntry& entry, const Loaded& loaded) {
  PackSummary summary{entry};
  if (!loaded.ok()) {
    summary.error = *json::firstError(loaded.diagnostics);
    return summary;
  }
  summary.name = loaded.pack->name;
  summary.description = loaded.pack->description;
  summary.author = loaded.pack->author;
  for (const auto& [path, image] : *loaded.pack->images) {
    summary.pixels += std::int64_t{image.size.width} * image.size.height;
  }
  return summary;
}

class Loader {
 public:
  Loaded load(const io::Path& folder, const AssetOptions& options) {
    Loaded loaded;
    if (const auto done = io::guarded([&] { loadInto(loaded, folder, options); }); !done) {
      loaded.pack.reset();
      loaded.diagnostics = {{json::Severity::Error, "limit",
                             "the pack cannot be loaded: " + done.error().message,
                             "Close other programs, or use fewer or smaller images.",
                             io::forDisplay(folder / fileNameOf(PackFile::Manifest))}};
    }
    return loaded;
  }

  ParentChainReader reader;

 private:
  void loadInto(Loaded& loaded, const io::Path& folder, const AssetOptions& options) {
    const ParentChain chain = reader.read(folder, options.unsaved, loaded);
    std::vector<io::SourcePtr> sources;
    sources.reserve(chain.packs.size() + 1);
    for (const PackFiles& files : chain.packs) {
      sources.push_back(files.source);
    }
    sources.push_back(bundledAssets_);
    AssetStore assets(std::move(sources), options, loaded.files);
    std::shared_ptr<const Pack> pack;
    for (auto files = chain.packs.rbegin(); files != chain.packs.rend(); ++files) {
      pack =
          std::make_shared<Pack>(inherit(pack, chain.complete, *files, assets, loaded.diagnostics));
    }
    dropSilencedWarnings(*pack, loaded.diagnostics);
    if (json::firstError(loaded.diagnostics) == nullptr) {
      loaded.pack = *pack;
    }
    std::set<std::string> valueCodes;
    // Without all of its parents, a pack's meaning is unknown and findings would mislead.
    if (chain.complete) {
      for (Finding& finding : checkPack(*pack)) {
        valueCodes.insert(finding.diagnostic.code);
        loaded.diagnostics.push_back(std::move(finding.diagnostic));
      }
    }
    if (loaded.diagnostics.size() > 1) {
      sortByPlace(chain, loaded);
    }
    std::ranges::copy_if(
        loaded.diagnostics, std::back_inserter(loaded.textFindings),
        [&](const json::Diagnostic& each) { return !valueCodes.contains(each.code); });
  }

  io::SourcePtr bundledAssets_ = io::folderSource(io::resolved(io::shareFolder() / "assets"));
};

}  // namespace

Loaded loadPack(const std::string& reference) {
  if (const auto folder = findPack(reference)) {
    return loadPack(*folder, {});
  }
  return {.diagnostics = {noSuchPack(reference)}};
}

Loaded loadPack(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                const Pack* known, OwnBytes ownBytes) {
  AssetOptions options{.keepsOwnBytes = ownBytes == OwnBytes::Keep};
  for (const io::FileContent& file : unsaved) {
    options.unsaved[file.path] = std::make_shared<const std::string>(file.bytes);
  }
  for (const auto& [path, image] : *(known != nullptr ? *known : blankPack()).images) {
    if (image.pixels && image.problem.code.empty()) {
      options.decoded[image.fingerprint] = image.pixels;
    }
  }
  return Loader().load(io::resolved(folder), options);
}

std::vector<PackSummary> summarisePacks() {
  constexpr std::size_t batches = 8;
  Catalog catalog;
  const std::vector<CatalogEntry>& entries = catalog.entries();
  std::vector<PackSummary> summaries(entries.size());
  tasks::forEachIndex(batches, [&](std::size_t batch) {
    Loader loader;
    loader.reader.catalog = catalog;
    std::map<std::string, io::Result<std::string>> headers;
    for (std::size_t index = batch; index < entries.size(); index += batches) {
      const Loaded loaded = loader.load(entries[index].folder, {.headers = &headers});
      summaries[index] = summaryOf(entries[index], loaded);
    }
  });
  return summaries;
}

Pack deriveMod(const Pack& parent, const io::Path& folder, const std::string& name) {
  Pack mod = parent;
  mod.folder = io::resolved(folder);
  mod.name = io::printable(name);
  mod.description.clear();
  mod.author.clear();
  mod.extends = referenceTo(parent.folder, mod.folder);
  mod.parent = std::make_shared<Pack>(parent);
  mod.silence.clear();
  mod.sources = {};
  mod.documents = {};
  inheritAssets(mod);
  return mod;
}

void inheritAssets(Pack& mod) {
  for (auto& [path, image] : mod.images.edit()) {
    if (image.fingerprint == mod.parent->fingerprintOf(path)) {
      image.png.reset();
    }
  }
  for (SoundAsset* sound : mod.allAudio()) {
    for (const SoundAsset* inherited : mod.parent->allAudio()) {
      if (sound->path == inherited->path && sound->fingerprint == inherited->fingerprint) {
        sound->bytes.reset();
      }
    }
  }
}

}  // namespace rexbox::pack
