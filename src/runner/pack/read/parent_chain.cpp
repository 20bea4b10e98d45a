#include "runner/pack/read/parent_chain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/transaction.hpp"
#include "runner/pack/model/schemas.hpp"

namespace rexbox::pack {
namespace {

/// Lays unsaved files over the disk. If pack.json is among them, the JSON files that are not among
/// them count as absent.
io::SourcePtr withUnsaved(const io::SourcePtr& disk, io::Overlay unsaved) {
  const auto has = [&](const char* name) {
    return std::ranges::any_of(
        unsaved, [&](const auto& file) { return json::sameName(file.first.string(), name); });
  };
  for (const char* name : packFileNames) {
    if (has(fileNameOf(PackFile::Manifest)) && !has(name)) {
      unsaved[disk->find(name).value_or(name)] = nullptr;
    }
  }
  return io::overlaid(disk, std::move(unsaved));
}

PackFiles readPackFiles(const io::Path& folder, const io::Overlay& unsaved, io::FileWatch& watch) {
  watch.add(folder / io::journalMarker());
  const io::Result<io::OpenedFolder> opened = openPackFiles(folder);
  if (!opened) {
    watch.add(folder);
    const auto& [message, cause, remedy] = opened.error();
    return {
        .source = io::folderSource(folder),
        .diagnostics = {{json::Severity::Error, cause == io::Cause::TooLarge ? "limit" : "bad-zip",
                         message, remedy, io::forDisplay(folder)}},
        .parsed = false};
  }
  PackFiles files{withUnsaved(opened->source, unsaved)};
  if (!opened->undone.empty()) {
    files.diagnostics.push_back(
        {json::Severity::Warning, "interrupted-save",
         "a save was interrupted, so the pack is read as it was before that",
         "Save it in the editor to finish undoing it, before you change or copy its files.",
         io::forDisplay(folder / opened->undone.front())});
  }
  for (const PackFile which : allPackFiles) {
    const std::optional<io::Path> found = files.source->find(fileNameOf(which));
    const io::Path name = found.value_or(fileNameOf(which));
    watch.add(files.source, name);
    if (!found && which != PackFile::Manifest) {
      continue;
    }
    auto document = json::parseRead(files.source->read(name, json::maxFileBytes), folder / name,
                                    files.diagnostics);
    if (document && which != PackFile::Manifest) {
      json::check(*document, schemaOf(which), files.diagnostics, formatOf(files.documents));
    } else if (document && !json::checkVersioned(*document, schemaOf(which), files.diagnostics)) {
      // The other files of a newer format cannot be understood, so they are not read.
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

}  // namespace

/// Where `extends` leads, or nothing after reporting why it leads nowhere.
std::optional<io::Path> ParentChainReader::followExtends(const std::vector<PackFiles>& chain,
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
  const io::Path& here = chain.back().folder();
  auto parent = catalog.find(extends->text(), here, here);
  if (!parent) {
    parent = catalog.find(extends->text(), here);
  }
  if (!parent) {
    return refuse("unknown-pack",
                  fmt::format("`extends` names \"{}\", but there is no such pack{}",
                              extends->text(), catalog.suggest(extends->text())),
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

ParentChain ParentChainReader::read(const io::Path& folder, const io::Overlay& unsaved,
                                    Loaded& loaded) {
  ParentChain chain{{readPackFiles(folder, unsaved, loaded.files)}};
  while (true) {
    const PackFiles& last = chain.packs.back();
    loaded.diagnostics.insert(loaded.diagnostics.end(), last.diagnostics.begin(),
                              last.diagnostics.end());
    const auto& manifest = last.documents.front();
    if (manifest && !manifest->root.mentions("extends")) {
      return chain;
    }
    const auto parent = manifest ? followExtends(chain.packs, loaded.diagnostics) : std::nullopt;
    if (!parent) {
      chain.complete = false;
      return chain;
    }
    if (!parents_.contains(*parent)) {
      parents_[*parent] = readPackFiles(*parent, {}, loaded.files);
    }
    chain.packs.push_back(parents_[*parent]);
    chain.complete = chain.complete && chain.packs.back().parsed;
  }
}

}  // namespace rexbox::pack
