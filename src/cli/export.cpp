

#include <fmt/ranges.h>

#include <memory>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "cli/character.hpp"
#include "runner/exchange/exported.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/share/share.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::cli {
namespace {

struct ExportCall {
  std::string pack;
  std::string format;
  std::string folder;
  std::vector<std::string> only;
  bool force = false;
};

int refuse(const io::Error& error) {
  return args::fault(error.message + (error.cause == io::Cause::WouldOverwrite
                                          ? " Choose another place, or add --force to replace it."
                                          : ""));
}

/// Into `call.folder`, or into a file in it that has the usual name.
int writeOneFile(const ExportCall& call, const std::string& name, io::Result<std::string> bytes) {
  const bool isPage = call.format == "web";
  io::Path file = call.folder;
  if (isPage ? file.extension() != ".html" : io::isFolder(file) || !file.has_filename()) {
    file /= isPage ? "index.html" : sprite::fileNameFrom(name) + ".zip";
  }
  const auto written =
      bytes ? io::writeSealedFile(file, std::move(*bytes), call.force) : bytes.error();
  if (!written) {
    return refuse(written.error());
  }
  io::printLine(stdout, "{}", file.string());
  return args::exitSuccess;
}

int listWritten(const ExportCall& call, const io::Result<sprite::Export>& result) {
  if (!result) {
    return refuse(result.error());
  }
  for (const io::FileContent& file : result->files) {
    io::printLine(stdout, "{}", (call.folder / file.path).string());
  }
  for (const std::string& note : result->notes) {
    io::printLine(stderr, "note: {}", note);
  }
  return args::exitSuccess;
}

bool writesSheets(const ExportCall& call) {
  return call.format == "aseprite" || call.format == "tiled";
}

int writeSheets(const ExportCall& call, const sprite::Model& model,
                const std::vector<sprite::ExportedEntity>& entities) {
  const auto format =
      call.format == "tiled" ? sprite::ExportFormat::Tiled : sprite::ExportFormat::Aseprite;
  return listWritten(call, writeExport(model, entities, format, call.folder, call.force));
}

/// Drops the items that --only does not name. False, with the reason printed, if it names another.
template <class Item>
bool keepOnly(const ExportCall& call, std::vector<Item>& items, auto nameOf) {
  std::vector<std::string> names;
  std::ranges::transform(items, std::back_inserter(names), nameOf);
  const auto means = [](const std::string& wanted, const std::string& name) {
    return json::sameName(wanted, name) || (name == "trex" && json::sameName(wanted, "t-rex"));
  };
  for (const std::string& wanted : call.only) {
    if (std::ranges::none_of(names, [&](const auto& name) { return means(wanted, name); })) {
      args::fault(fmt::format("{} has nothing called {}. --only takes: {}", call.pack, wanted,
                              fmt::join(names, ", ")));
      return false;
    }
  }
  std::erase_if(items, [&](const Item& item) {
    return !call.only.empty() && std::ranges::none_of(call.only, [&](const auto& wanted) {
      return means(wanted, nameOf(item));
    });
  });
  return true;
}

int exportCharacter(const ExportCall& call, const io::Path& file) {
  if (call.format == "web") {
    return args::wrongCall("only a pack makes a page. For a character, try --format phaser.");
  }
  std::optional<sprite::Character> character = loadCharacterOrReport(file);
  if (!character || !keepOnly(call, character->animations,
                              [](const auto& animation) { return animation->name; })) {
    return args::exitFault;
  }
  if (writesSheets(call)) {
    return writeSheets(call, *character, entitiesToExport(*character));
  }
  if (call.format == "zip") {
    const io::Result<sprite::Export> made = renderForEngine(*character, "json");
    return writeOneFile(call, character->stem(), made ? io::sealedZip(made->files) : made.error());
  }
  return listWritten(call, writeForEngine(*character, call.format, call.folder, call.force));
}

int runExport(const ExportCall& call) {
  if (call.folder.empty()) {
    return args::wrongCall("-o needs the folder or the zip to write.");
  }
  if (const std::optional<io::Path> character = pack::findCharacter(call.pack)) {
    return exportCharacter(call, *character);
  }
  if (!writesSheets(call) && call.format != "web" && call.format != "zip") {
    return args::wrongCall(
        fmt::format("--format {} is for a character, a NAME.hitboxes.json.", call.format));
  }
  if (!writesSheets(call) && !call.only.empty()) {
    return args::wrongCall(
        "a page or a zip holds the whole pack. --only goes with aseprite or tiled.");
  }
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  if (!writesSheets(call)) {
    return writeOneFile(call, pack->name,
                        sharedFile(*pack, call.format == "web" ? exchange::ShareFormat::Page
                                                               : exchange::ShareFormat::Zip));
  }
  std::vector<sprite::ExportedEntity> entities = exchange::entitiesToExport(*pack);
  return keepOnly(call, entities, [](const auto& entity) { return entity.name; })
             ? writeSheets(call, *pack, entities)
             : args::exitFault;
}

}  // namespace

args::Command exportCommand() {
  const auto call = std::make_shared<ExportCall>();
  return {"export",
          "Write a pack as a web page or a zip, or sprites or a character for other engines",
          {{"PACK", "The pack or character to export", &call->pack, "PACK", true},
           {"--format",
            "The format to write",
            &call->format,
            "FORMAT",
            true,
            {"web", "zip", "aseprite", "tiled", "love", "phaser", "cpp", "json"}},
           {"--only", "Only this obstacle type, trex, or animation of a character; may be repeated",
            &call->only, "NAME"},
           {"-o,--output", "The folder to write to, or the zip", &call->folder, "DIR", true},
           {"--force", "Replace files that no export wrote, or that changed since", &call->force}},
          {"rexbox export my-mod --format web -o page",
           "rexbox export my-mod --format zip -o my-mod.zip",
           "rexbox export classic --format aseprite -o sheets",
           "rexbox export my-mod --format tiled --only BAT -o tilesets",
           "rexbox export knight.hitboxes.json --format love -o game"},
          [call] { return runExport(*call); }};
}

}  // namespace rexbox::cli
