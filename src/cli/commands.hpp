#pragma once

#include "base/args/command.hpp"
#include "base/io/text.hpp"
#include "base/tasks/progress.hpp"
#include "documents/find.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/replay/replay.hpp"
#include "sprite/character/character.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::cli {

/// Loads a document that has no errors. Otherwise it prints them to standard error, and gives null.
std::unique_ptr<sprite::Model> loadOrReport(const documents::DocumentRef& document);
/// Does that for a command that needs a pack.
std::optional<pack::Pack> loadOrReport(const std::string& reference);

/// Does that for a command that needs a character.
std::optional<sprite::Character> loadCharacterOrReport(const std::string& reference);

/// Saves, and names on standard error any copies that were kept of what it replaced.
io::Result<sprite::SaveReport> saveAndTell(const sprite::DocumentFormat& format,
                                           const sprite::Model& model,
                                           const sprite::SaveOptions& options);

/// Numbers of 0 or more with these separators between them in turn. Empty for any other text.
std::vector<int> parseNumbers(std::string_view text, std::string_view separators);

args::Command listCommand();
args::Command newCommand();
args::Command showCommand();
args::Command validateCommand();
args::Command replayCommand();
args::Command solveCommand();
args::Command checkCommand();
args::Command fitCommand();
args::Command importCommand();
args::Command exportCommand();
args::Command frameDataCommand();
args::Command copySetupCommand();

/// Adds --slow and --audio-cues.
void addModeFlags(args::Command& command, pack::Mode& mode);

/// How a replay in the folder `from` names its pack. Replays get committed, so the path is relative
/// if the pack lies in that folder, or in one project with it. An empty `from` is standard output.
std::string nameFromAnywhere(const pack::Pack& pack, io::Path from = {});

/// Prints to standard error every two seconds, so that short work says nothing.
tasks::Progress printedProgress();

}  // namespace rexbox::cli
