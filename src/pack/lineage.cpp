#include "pack/lineage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "json/suggest.hpp"
#include "pack/catalog.hpp"
#include "pack/schemas.hpp"

namespace rexbox::pack {
namespace {

PackFiles readPackFiles(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                        Loaded& loaded) {
  const auto pendingOf = [&](PackFile which) {
    return std::find_if(unsaved.begin(), unsaved.end(), [&](const io::FileContent& each) {
      return json::sameName(each.path.string(), fileNameOf(which));
    });
  };
  PackFiles files{folder, {}};
  if (const auto failure = io::undoInterruptedWrite(folder)) {
    loaded.diagnostics.push_back({json::Severity::Error, "interrupted-save",
                                  "an interrupted save cannot be rolled back: " + failure->message,
                                  "Make the folder writable and open it again.",
                                  io::forDisplay(folder / fileNameOf(PackFile::Manifest))});
  }
  const bool fromDisk = pendingOf(PackFile::Manifest) == unsaved.end();
  for (const PackFile which : allPackFiles) {
    const io::Path path = io::findIgnoringCase(folder, fileNameOf(which));
    loaded.files.push_back(path);
    std::shared_ptr<json::Document> document;
    std::error_code ignored;
    if (const auto pending = pendingOf(which); pending != unsaved.end()) {
      document = json::parse(pending->bytes, path, loaded.diagnostics);
    } else if (which == PackFile::Manifest ||
               (fromDisk && std::filesystem::exists(path, ignored))) {
      document = json::read(path, loaded.diagnostics);
    } else {
      continue;
    }
    if (document && which != PackFile::Manifest) {
      json::check(*document, schemaOf(which), loaded.diagnostics);
    } else if (document && !json::checkVersioned(*document, schemaOf(which), loaded.diagnostics)) {
      // A newer format may mean anything by its other files.
      files.parsed = false;
      break;
    }
    if (document && !document->root.rejected) {
      files.documents[static_cast<std::size_t>(which)] = std::move(document);
    } else {
      files.parsed = false;
    }
  }
  return files;
}

/// Where `extends` leads, or nothing after reporting why it leads nowhere.
std::optional<io::Path> followExtends(const std::vector<PackFiles>& chain,
                                      json::Diagnostics& diagnostics) {
  const json::Document& manifest = *chain.back().documents.front();
  const json::Value* extends = manifest.root.find("extends");
  if (extends == nullptr) {
    return std::nullopt;
  }
  const auto refuse = [&](const char* code, const std::string& message, const char* remedy) {
    diagnostics.push_back(
        manifest.at(extends->offset, json::Severity::Error, code, message, remedy));
    return std::nullopt;
  };
  const io::Path& here = chain.back().folder;
  auto parent = findPack(extends->text(), here, here);
  parent = parent ? parent : findPack(extends->text(), here);
  if (!parent) {
    return refuse("unknown-pack",
                  fmt::format("`extends` names \"{}\", but there is no such pack{}",
                              extends->text(), suggestPack(extends->text())),
                  "Give a path from this pack's folder, or a name that `rexbox list` shows.");
  }
  if (std::ranges::count(chain, *parent, &PackFiles::folder) > 0) {
    return refuse("extends-cycle",
                  fmt::format("`extends` leads in a cycle, back to {}", io::forDisplay(*parent)),
                  "Make one of these packs extend \"classic\", or nothing.");
  }
  if (std::ssize(chain) > maxExtends) {
    return refuse("limit", fmt::format("`extends` goes past the limit of {} levels", maxExtends),
                  "Merge some of the packs.");
  }
  return parent;
}

}  // namespace

std::string suggestPack(const std::string& reference) {
  std::vector<std::string> names;
  for (const CatalogEntry& entry : knownPacks()) {
    names.push_back(entry.id);
  }
  const std::string guess = json::closestName(reference, names);
  return guess.empty() ? "" : fmt::format("; did you mean \"{}\"?", guess);
}

Lineage readLineage(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                    Loaded& loaded) {
  Lineage lineage{{readPackFiles(folder, unsaved, loaded)}};
  while (true) {
    const auto& manifest = lineage.packs.back().documents.front();
    if (manifest && !manifest->root.mentions("extends")) {
      return lineage;
    }
    const auto parent = manifest ? followExtends(lineage.packs, loaded.diagnostics) : std::nullopt;
    if (!parent) {
      lineage.complete = false;
      return lineage;
    }
    lineage.packs.push_back(readPackFiles(*parent, {}, loaded));
    lineage.complete = lineage.complete && lineage.packs.back().parsed;
  }
}

}  // namespace rexbox::pack
