#include "exchange/export.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"

namespace rexbox::cli {
namespace {

struct ExportCall {
  std::string pack;
  std::string format;
  std::string folder;
};

int runExport(const ExportCall& call) {
  if (call.folder.empty()) {
    return args::wrongCall("-o needs the folder to write to.");
  }
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  const io::Result<exchange::Export> result = exchange::exportPack(
      *pack,
      call.format == "tiled" ? exchange::ExportFormat::Tiled : exchange::ExportFormat::Aseprite,
      call.folder);
  if (!result) {
    return args::fault(result.error().message);
  }
  for (const io::FileContent& file : result->files) {
    fmt::print("{}\n", (call.folder / file.path).string());
  }
  for (const std::string& note : result->notes) {
    fmt::print(stderr, "note: {}\n", note);
  }
  return args::exitSuccess;
}

}  // namespace

args::Command exportCommand() {
  const auto call = std::make_shared<ExportCall>();
  return {
      "export",
      "Write a pack's sprites and boxes for other engines",
      {{"PACK", "The pack to export", &call->pack, "PACK", true},
       {"--format", "The format to write", &call->format, "FORMAT", true, {"aseprite", "tiled"}},
       {"-o,--output", "The folder to write to", &call->folder, "DIR", true}},
      {"rexbox export classic --format aseprite -o sheets",
       "rexbox export my-mod --format tiled -o tilesets"},
      [call] { return runExport(*call); }};
}

}  // namespace rexbox::cli
