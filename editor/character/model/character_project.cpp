#include "editor/character/model/character_project.hpp"

#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "base/io/operations.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::editor {
namespace {

using sprite::Character;

/// Nothing is ever written here.
io::Path folderOfUnsaved() {
  return io::resolved(io::userDataFolder() / "unsaved");
}

std::uint64_t fingerprintAt(const Character& character, const std::string& image) {
  const auto found = character.images->find(image);
  return found == character.images->end() ? 0 : found->second.fingerprint;
}

bool rendersAlike(const Character& a, const Character& b) {
  return std::ranges::equal(renderCharacter(a), renderCharacter(b), {}, &io::FileContent::bytes,
                            &io::FileContent::bytes);
}

/// The fingerprints of the files of `after` that `before` has otherwise.
void addChangedFiles(const Character& before, const Character& after,
                     std::set<std::uint64_t>& into) {
  auto old = ownFilesOf(before);
  for (const auto& [file, fingerprint] : ownFilesOf(after)) {
    if (old[file] != fingerprint) {
      into.insert(fingerprint);
    }
  }
}

/// Why the disk's version cannot take the place of `before`, as while a file is half written.
std::string faultOf(const sprite::LoadedCharacter& loaded, const Character& before) {
  if (!loaded.character) {
    return json::describe(*json::firstError(loaded.textFindings));
  }
  for (const auto& [path, image] : *loaded.character->images) {
    if (!image.pixels && before.image(path)) {
      return image.problem.message;
    }
  }
  return {};
}

std::vector<io::Path> charactersIn(const io::Path& folder) {
  std::vector<io::Path> files = io::listFolder(folder);
  std::erase_if(files, [](const io::Path& file) {
    return !sprite::namesCharacter(file) || file.filename().native().starts_with('.');
  });
  return files;
}

}  // namespace

CharacterProject::CharacterProject()
    : CharacterProject({sprite::newCharacter(characterFileFor("New character", folderOfUnsaved()),
                                             "New character")}) {}

CharacterProject::CharacterProject(sprite::LoadedCharacter loaded)
    : OpenDocument(*loaded.character),
      onDisk_(std::move(*loaded.character)),
      textFindings_(std::move(loaded.textFindings)),
      files_(std::move(loaded.files)) {
  notePlace();
}

void CharacterProject::notePlace() {
  const bool inZip = io::isZip(onDisk_.folder);
  place_ = inZip ? onDisk_.folder : onDisk_.file();
  hasFile_ = onDisk_.folder != folderOfUnsaved();
  template_ = !hasFile_ || inZip || onDisk_.file() == sprite::bundledCharacter(onDisk_.stem());
}

DiskNews CharacterProject::pollDisk() {
  return files_.poll().empty() ? DiskNews{} : readDisk();
}

DiskNews CharacterProject::readDisk() {
  sprite::LoadedCharacter loaded = sprite::loadCharacter(place());
  DiskNews news{.problem = faultOf(loaded, onDisk_)};
  files_ = std::move(loaded.files);
  textFindings_ = std::move(loaded.textFindings);
  unreadable_ = !news.problem.empty();
  contested_.reset();
  conflicts_.clear();
  document.commit();
  if (unreadable_) {
    // The editor may now have the only whole copy, so closing it must ask.
    document.markUnsaved();
    return news;
  }
  sprite::MergedCharacter merged =
      document.modified() ? merge(onDisk_, characterOf(document), *loaded.character, true)
                          : sprite::MergedCharacter{*loaded.character};
  if (merged.conflicts.empty()) {
    takeIn(*loaded.character, merged.character, news);
  } else {
    contested_ = std::move(loaded.character);
    conflicts_ = std::move(merged.conflicts);
    news.conflict = true;
  }
  return news;
}

void CharacterProject::takeIn(const Character& disk, const Character& merged, DiskNews& news) {
  if (contested_ || disk.document->bytes != onDisk_.document->bytes) {
    (rendersAlike(characterOf(document), onDisk_) ? news.reloaded : news.merged) = true;
    Draft next(merged, document.selection());
    if (const int animation = hasAnimations(document.draft())
                                  ? merged.indexOf(shownAnimation(document.draft()).name)
                                  : -1;
        animation >= 0) {
      next.selection.entity = sprite::animationRef(animation);
    }
    document.reload(news.merged ? "Merge changes on disk" : "Reload from disk", next);
    document.markUnsaved();
    addChangedFiles(onDisk_, disk, outside_);
  } else {
    // Paint on the same frames is no edit, so every step gets it.
    for (const auto& [path, image] : *disk.images) {
      const std::uint64_t old = fingerprintAt(onDisk_, path);
      if (image.fingerprint != old) {
        news.art.emplace_back(path);
        document.rewrite([&](sprite::Model& model) {
          if (fingerprintAt(static_cast<Character&>(model), path) == old) {
            model.images.edit()[path] = image;
          }
        });
      }
    }
  }
  onDisk_ = disk;
  if (document.modified() && rendersAlike(characterOf(document), disk)) {
    document.markSaved();
  }
}

void CharacterProject::settle(bool mineWins) {
  if (!contested_) {
    return;
  }
  if (mineWins) {
    addChangedFiles(onDisk_, *contested_, outvoted_);
  }
  DiskNews news;
  takeIn(*contested_, merge(onDisk_, characterOf(document), *contested_, mineWins).character, news);
  contested_.reset();
  conflicts_.clear();
}

std::set<std::uint64_t> CharacterProject::overruled() const {
  std::set<std::uint64_t> files = outside_;
  // An outside edit is part of the document unless taking it in was undone.
  for (const auto& [file, fingerprint] : ownFilesOf(characterOf(document))) {
    files.erase(fingerprint);
  }
  files.insert(outvoted_.begin(), outvoted_.end());
  return files;
}

io::Result<SaveOutcome> CharacterProject::write(bool overwrite) {
  document.commit();
  pollDisk();
  if (!overwrite && (contested_ || (unreadable_ && io::isFile(place())))) {
    return io::Error{
        unreadable_ ? "A file of this character is broken on disk, perhaps by an unfinished edit."
                    : "The character on disk has changes that your version lacks.",
        io::Cause::WouldOverwrite};
  }
  const auto saved = saveCharacter(characterOf(document), {&onDisk_, overwrite, overruled()});
  return saved ? io::Result(noteSaved(*saved)) : saved.error();
}

SaveOutcome CharacterProject::noteSaved(const sprite::SavedCharacter& saved) {
  document.markSaved();
  onDisk_ = saved.character;
  notePlace();
  outside_.clear();
  outvoted_.clear();
  readDisk();
  return {!saved.written.empty(), saved.keptOriginals};
}

io::Result<SaveOutcome> CharacterProject::saveAs(const io::Path& file, const std::string& name) {
  document.commit();
  if (!io::isVacant(file)) {
    return io::Error{
        fmt::format("{} exists already. Choose another name or folder.", file.string())};
  }
  Document moved = document;
  moved.rewrite([&](sprite::Model& model) {
    auto& character = static_cast<Character&>(model);
    character = relocated(character, file);
    character.name = sprite::usableName(name, character.name);
  });
  const auto saved = saveCharacter(characterOf(moved), {});
  if (!saved) {
    return saved.error();
  }
  document = moved;
  return noteSaved(*saved);
}

std::function<RecoveryData()> CharacterProject::recoveryJob() const {
  return [character = characterOf(document), base = onDisk_, keep = overruled(),
          broken = unreadable_] {
    RecoveryData data{.files = renderCharacter(character), .overruled = keep};
    auto onDisk = ownFilesOf(base);
    const auto isOnDisk = [&](const io::FileContent& file) {
      return !broken && onDisk[file.path] == io::fingerprintOf(file.bytes);
    };
    data.files.erase(std::remove_if(data.files.begin() + 1, data.files.end(), isOnDisk),
                     data.files.end());
    data.files.front().path = base.fileName;
    if (base.document) {
      data.baseFiles = {{base.fileName, base.document->bytes}};
    }
    for (const auto& [path, image] : *base.images) {
      data.baseImages[path] = image.fingerprint;
    }
    return data;
  };
}

io::Result<std::unique_ptr<CharacterProject>> CharacterProject::recovered(
    const RecoveryFile& recovery) {
  const io::Result<RecoveryData> data = readRecovery(recovery);
  if (!data) {
    return data.error();
  }
  const sprite::LoadedCharacter work = sprite::loadCharacter(recovery.folder, data->files);
  sprite::LoadedCharacter base =
      data->baseFiles ? sprite::loadCharacter(recovery.folder, *data->baseFiles)
                      : sprite::LoadedCharacter{sprite::newCharacter(recovery.folder)};
  if (!work.character || !base.character) {
    return io::Error{json::describe((work.character ? base : work).textFindings)};
  }
  // Both have today's images, but unsaved art must be compared with what it replaced.
  for (const auto& [path, fingerprint] : data->baseImages) {
    if (std::ranges::count(data->files, io::Path(path).lexically_normal(), &io::FileContent::path) >
        0) {
      base.character->images.edit()[path].fingerprint = fingerprint;
    }
  }
  auto project = std::make_unique<CharacterProject>(std::move(base));
  project->outvoted_ = data->overruled;
  project->document.reload("Recover unsaved work", {*work.character, {}});
  project->document.markUnsaved();
  if (project->hasFile()) {
    project->readDisk();
  }
  return project;
}

io::Path userCharacterFolder() {
  return io::userDataFolder() / "characters";
}

std::vector<io::Path> userCharacters() {
  std::vector<io::Path> all;
  for (const io::Path& folder : io::listFolder(userCharacterFolder())) {
    std::ranges::copy(charactersIn(io::resolved(folder)), std::back_inserter(all));
  }
  return all;
}

io::Path characterFileFor(const std::string& name, const io::Path& folder) {
  const std::string stem = sprite::fileNameFrom(name);
  const auto taken = [](const std::string& each) {
    return !io::isVacant(userCharacterFolder() / each);
  };
  return (folder.empty() ? userCharacterFolder() / io::firstFree(stem, "-", taken) : folder) /
         (stem + std::string(sprite::characterEnding));
}

std::optional<io::Path> characterAmong(const std::vector<io::Path>& paths) {
  if (const auto found = std::ranges::find_if(paths, sprite::holdsCharacter);
      found != paths.end()) {
    return *found;
  }
  const bool isFolder = paths.size() == 1 && !io::isFile(paths.front() / "pack.json");
  const std::vector<io::Path> inside =
      isFolder ? charactersIn(paths.front()) : std::vector<io::Path>{};
  return inside.size() == 1 ? std::optional(inside.front()) : std::nullopt;
}

}  // namespace rexbox::editor
