

#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/exchange/exported.hpp"

namespace rexbox::cli {
namespace {

struct ExportCall {
  std::string pack;
  std::string format;
  std::string folder;
  bool force = false;
};

int runExport(const ExportCall& call) {
  if (call.folder.empty()) {
    return args::wrongCall("-o needs the folder to write to.");
  }
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  const io::Result<sprite::Export> result = sprite::writeExport(
      *pack, exchange::entitiesToExport(*pack),
      call.format == "tiled" ? sprite::ExportFormat::Tiled : sprite::ExportFormat::Aseprite,
      call.folder, call.force);
  if (!result) {
    const auto& [message, cause, details] = result.error();
    return args::fault(message + (cause == io::Cause::WouldOverwrite
                                      ? " Choose another folder, or add --force to replace it."
                                      : ""));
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
  return {
      "export",
      "Write a pack's sprites and boxes for other engines",
      {{"PACK", "The pack to export", &call->pack, "PACK", true},
       {"--format", "The format to write", &call->format, "FORMAT", true, {"aseprite", "tiled"}},
       {"-o,--output", "The folder to write to", &call->folder, "DIR", true},
       {"--force", "Replace files that no export wrote, or that changed since", &call->force}},
      {"rexbox export classic --format aseprite -o sheets",
       "rexbox export my-mod --format tiled -o tilesets"},
      [call] { return runExport(*call); }};
}

}  // namespace rexbox::cli
