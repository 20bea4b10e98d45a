

#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "documents/exporters.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::cli {
namespace {

struct ExportCall {
  std::string pack;
  std::string format;
  std::string folder;
  std::vector<std::string> only;
  bool force = false;
  bool remember = false;
};

/// Each once, in the order of the table. Given a kind of document, only those that it has.
std::vector<std::string> formatNames(const sprite::DocumentFormat* from = nullptr) {
  std::vector<std::string> names;
  for (const documents::Exporter& exporter : documents::exporters()) {
    if ((from == nullptr || exporter.from == from) &&
        std::ranges::count(names, exporter.name) == 0) {
      names.emplace_back(exporter.name);
    }
  }
  return names;
}

int reportExport(const io::Result<sprite::Export>& written) {
  if (!written) {
    const bool occupied = written.error().cause == io::Cause::WouldOverwrite;
    return args::fault(written.error().message +
                       (occupied ? " Choose another place, or add --force to replace it." : ""));
  }
  for (const io::FileContent& file : written->files) {
    io::printLine(stdout, "{}", file.path.string());
  }
  for (const std::string& note : written->notes) {
    io::printLine(stderr, "note: {}", note);
  }
  return args::exitSuccess;
}

int repeatExport(const ExportCall& call) {
  const std::optional<sprite::Character> character = loadCharacterOrReport(call.pack);
  if (!character) {
    return args::exitFault;
  }
  if (!character->lastExport) {
    return args::wrongCall(
        "--format and -o are required, until the editor or --remember has noted an export.");
  }
  return reportExport(documents::exportAgain(*character));
}

int rememberExport(const ExportCall& call, const sprite::Character& asRead) {
  sprite::Character character = asRead;
  character.lastExport = {call.format, io::resolved(call.folder), true};
  const auto saved = saveAndTell(sprite::characterFormat(), character, {&asRead});
  return saved ? args::exitSuccess : args::fault(saved.error().message);
}

int runExport(const ExportCall& call) {
  const documents::DocumentRef document = documents::findDocument(call.pack);
  const bool isCharacter = document.format == &sprite::characterFormat();
  if (isCharacter && call.format.empty() && call.folder.empty() && call.only.empty() &&
      !call.force) {
    return repeatExport(call);
  }
  if (call.format.empty()) {
    return args::wrongCall("--format is required.");
  }
  if (call.folder.empty()) {
    return args::wrongCall("-o needs the folder or the zip to write.");
  }
  const documents::Exporter* exporter = documents::findExporter(call.format, *document.format);
  if (exporter == nullptr) {
    return args::wrongCall(fmt::format("--format {} is not for a {}, which takes: {}.", call.format,
                                       document.format->noun(),
                                       fmt::join(formatNames(document.format), ", ")));
  }
  if (!exporter->takesOnly && !call.only.empty()) {
    return args::wrongCall(fmt::format("--format {} writes the whole {}, so it takes no --only.",
                                       call.format, document.format->noun()));
  }
  if (call.remember && (!isCharacter || document.bundled || !call.only.empty() ||
                        exporter->output != documents::Exporter::Output::Folder)) {
    return args::wrongCall(
        "--remember is for exporting the whole of your own character to a folder.");
  }
  const auto model = loadOrReport(document);
  if (!model) {
    return args::exitFault;
  }
  const int exitCode =
      reportExport(exportTo(*exporter, *model, call.folder, call.force, call.only));
  return exitCode == args::exitSuccess && call.remember
             ? rememberExport(call, sprite::asCharacter(*model))
             : exitCode;
}

}  // namespace

args::Command exportCommand() {
  const auto call = std::make_shared<ExportCall>();
  return {
      "export",
      "Write a pack as a web page or a zip, or sprites or a character for other engines",
      {{"PACK", "The pack or character to export", &call->pack, "PACK", true},
       {"--format", "The format to write. Without it and -o, a character's last export is repeated",
        &call->format, "FORMAT", false, formatNames()},
       {"--only", "Only this obstacle type, trex, or animation of a character; may be repeated",
        &call->only, "NAME"},
       {"-o,--output", "The folder to write to, or the zip", &call->folder, "DIR"},
       {"--remember", "Note the export in the character, so that saving in the editor repeats it",
        &call->remember},
       {"--force", "Replace files that no export wrote, or that changed since", &call->force}},
      {"rexbox export my-mod --format web -o page",
       "rexbox export my-mod --format zip -o my-mod.zip",
       "rexbox export classic --format aseprite -o sheets",
       "rexbox export my-mod --format tiled --only BAT -o tilesets",
       "rexbox export knight.hitboxes.json --format godot -o game/knight"},
      [call] { return runExport(*call); }};
}

}  // namespace rexbox::cli
