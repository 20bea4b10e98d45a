#include "cli/character.hpp"

#include "base/io/text.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::cli {
namespace {

io::Result<void> chooseAnimations(const CharacterImportCall& call,
                                  std::vector<sprite::SourceAnimation>& all) {
  const auto called = [&](const std::string& name) {
    const auto exact = std::ranges::find(all, name, &sprite::SourceAnimation::name);
    return exact != all.end() ? exact : std::ranges::find_if(all, [&](const auto& each) {
      return json::sameName(each.name, name);
    });
  };
  const auto unknown = [](const std::string& name) {
    return io::Error{
        fmt::format("there is nothing called \"{}\" to import; --list shows the names.", name)};
  };
  for (sprite::SourceAnimation& animation : all) {
    animation.chosen = animation.chosen && call.only.empty();
  }
  for (const std::string& name : call.only) {
    if (called(name) == all.end()) {
      return unknown(name);
    }
    called(name)->chosen = true;
  }
  std::vector<std::pair<sprite::SourceAnimation*, std::string>> renames;
  for (const std::string& text : call.names) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos &&
        std::ranges::count(all, true, &sprite::SourceAnimation::chosen) != 1) {
      return io::Error{fmt::format(
          "--name {} fits several animations. Write --name OLD=NEW, or choose one with --only.",
          text)};
    }
    const auto found = equals == std::string::npos
                           ? std::ranges::find(all, true, &sprite::SourceAnimation::chosen)
                           : called(text.substr(0, equals));
    if (found == all.end()) {
      return unknown(text.substr(0, equals));
    }
    renames.emplace_back(&*found, text.substr(equals + 1));
  }
  for (const auto& [animation, name] : renames) {
    animation->name = name;
    animation->chosen = true;
  }
  return {};
}

void printNotes(const std::vector<std::string>& notes, const char* indent) {
  for (const std::string& note : notes) {
    io::printLine(stdout, "{}note: {}", indent, note);
  }
}

void listAnimations(const sprite::SheetFile& sheet) {
  io::printLine(stdout, "{}: {}", sheet.file.string(), sheet.description);
  for (const sprite::SourceAnimation& animation : sheet.animations) {
    io::printLine(stdout, "  {}: {} x {}, {}{}{}", animation.name, animation.canvasWidth,
                  animation.canvasHeight, io::counted(animation.frames.size(), "frame"),
                  animation.hasBoxes ? ", with boxes" : "", animation.chosen ? "" : " (not taken)");
    printNotes(animation.notes, "    ");
  }
  printNotes(sheet.notes, "  ");
}

}  // namespace

std::optional<sprite::Character> loadCharacterOrReport(const io::Path& file) {
  sprite::LoadedCharacter loaded = sprite::loadCharacter(file);
  if (const json::Diagnostics findings = loaded.diagnostics();
      json::firstError(findings) != nullptr) {
    io::printText(stderr, json::describe(findings));
    return std::nullopt;
  }
  return std::move(loaded.character);
}

std::optional<std::vector<io::Path>> saveOrReport(const sprite::Character& character,
                                                  const sprite::Character& asRead, bool keepsOld) {
  sprite::CharacterSaving saving{&asRead};
  for (const auto& [file, fingerprint] : ownFilesOf(asRead)) {
    if (keepsOld) {
      saving.keep.insert(fingerprint);
    }
  }
  const io::Result<sprite::SavedCharacter> saved = saveCharacter(character, saving);
  if (!saved) {
    args::fault(saved.error().message);
    return std::nullopt;
  }
  for (const io::Path& copy : saved->keptOriginals) {
    io::printLine(stderr, "The old version is kept in {}", io::forDisplay(copy));
  }
  return saved->written;
}

int importCharacter(const CharacterImportCall& call) {
  io::Result<sprite::SheetFile> sheet = readForCharacter(call.files, call.reading);
  if (!sheet) {
    return args::fault(sheet.error().message);
  }
  if (const auto chosen = chooseAnimations(call, sheet->animations); !chosen) {
    return args::wrongCall(chosen.error().message);
  }
  if (call.list) {
    listAnimations(*sheet);
    return args::exitSuccess;
  }
  sprite::Character asRead = sprite::newCharacter(call.into);
  if (io::openFolder(asRead.folder).source->readStart(asRead.fileName, 0)) {
    // Importing again is the remedy for art that is missing, so errors do not stop it.
    sprite::LoadedCharacter loaded = sprite::loadCharacter(call.into);
    if (!loaded.character) {
      io::printText(stderr, json::describe(loaded.diagnostics()));
      return args::exitFault;
    }
    asRead = std::move(*loaded.character);
  }
  sprite::Character character = asRead;
  const io::Result<sprite::CharacterReport> report = importInto(character, *sheet, call.importing);
  if (!report) {
    return args::fault(report.error().message);
  }
  const auto written =
      call.dryRun ? std::vector<io::Path>{} : saveOrReport(character, asRead, report->dropsFrames);
  if (!written) {
    return args::exitFault;
  }
  io::printLine(stdout, "{}: {}", sheet->file.string(), sheet->description);
  for (const sprite::ImportedAnimation& animation : report->animations) {
    io::printLine(stdout, "{}: {}", animation.name, animation.summary);
    printNotes(animation.notes, "  ");
  }
  printNotes(report->notes, "");
  if (call.dryRun) {
    io::printLine(stdout, "Nothing was written.");
  } else {
    io::printLine(stdout, "{0} {1}. Edit it with: rexbox-editor {1}",
                  written->empty() ? "Nothing changed in" : "Saved", call.into.string());
  }
  return args::exitSuccess;
}

}  // namespace rexbox::cli
