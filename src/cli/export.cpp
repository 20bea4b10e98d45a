

#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/exchange/exported.hpp"
#include "runner/share/share.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::cli {
namespace {

struct ExportCall {
  std::string pack;
  std::string format;
  std::string folder;
  bool force = false;
};

int refuse(const io::Error& error) {
  return args::fault(error.message + (error.cause == io::Cause::WouldOverwrite
                                          ? " Choose another place, or add --force to replace it."
                                          : ""));
}

int share(const ExportCall& call, const pack::Pack& pack) {
  const bool isPage = call.format == "web";
  io::Path file = call.folder;
  if (isPage ? file.extension() != ".html" : io::isFolder(file) || !file.has_filename()) {
    file /= isPage ? "index.html" : sprite::fileNameFrom(pack.name) + ".zip";
  }
  io::Result<std::string> bytes =
      sharedFile(pack, isPage ? exchange::ShareFormat::Page : exchange::ShareFormat::Zip);
  if (const io::Failure failure =
          bytes ? exchange::writeSharedFile(file, std::move(*bytes), call.force) : bytes.error()) {
    return refuse(*failure);
  }
  io::printLine(stdout, "{}", file.string());
  return args::exitSuccess;
}

int runExport(const ExportCall& call) {
  if (call.folder.empty()) {
    return args::wrongCall("-o needs the folder or the zip to write.");
  }
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  if (call.format == "web" || call.format == "zip") {
    return share(call, *pack);
  }
  const io::Result<sprite::Export> result = sprite::writeExport(
      *pack, exchange::entitiesToExport(*pack),
      call.format == "tiled" ? sprite::ExportFormat::Tiled : sprite::ExportFormat::Aseprite,
      call.folder, call.force);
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

}  // namespace

args::Command exportCommand() {
  const auto call = std::make_shared<ExportCall>();
  return {"export",
          "Write a pack as a web page or a zip, or its sprites for other engines",
          {{"PACK", "The pack to export", &call->pack, "PACK", true},
           {"--format",
            "The format to write",
            &call->format,
            "FORMAT",
            true,
            {"web", "zip", "aseprite", "tiled"}},
           {"-o,--output", "The folder to write to, or the zip", &call->folder, "DIR", true},
           {"--force", "Replace files that no export wrote, or that changed since", &call->force}},
          {"rexbox export my-mod --format web -o page",
           "rexbox export my-mod --format zip -o my-mod.zip",
           "rexbox export classic --format aseprite -o sheets",
           "rexbox export my-mod --format tiled -o tilesets"},
          [call] { return runExport(*call); }};
}

}  // namespace rexbox::cli
