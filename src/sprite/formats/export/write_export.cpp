#include <fmt/core.h>

#include <algorithm>

#include "sprite/formats/export/export.hpp"

namespace rexbox::sprite {
namespace {

std::string checksumOf(std::string_view bytes) {
  return fmt::format("{:016x}", io::fingerprintOf(bytes));
}

/// What earlier exports wrote into a folder.
class Manifest {
 public:
  explicit Manifest(const io::Source& folder) : folder_(folder) {
    const auto document = readJsonIn(folder, exportManifest);
    if (!document) {
      return;
    }
    for (const json::Member& file : document->root["files"].members()) {
      checksums_[file.key] = file.value.text();
    }
    for (const json::Member& file : document->root["owners"].members()) {
      for (const json::Value& owner : file.value.items()) {
        owners_[file.key].insert(owner.text());
      }
    }
  }

  /// Sheets used to carry the checksums of their two files themselves, and are still recognised.
  void includeSealedSheet(const io::Path& data, const io::Path& image) {
    constexpr const char* key = "rexboxChecksum";
    const auto document = checksums_.contains(data) ? nullptr : readJsonIn(folder_, data);
    if (!document || json::format(document->root) != document->bytes) {
      return;
    }
    json::Object& members = document->root.editMembers();
    const auto meta = std::ranges::find(members, "meta", &json::Member::key);
    json::Value& holder = meta == members.end() ? document->root : meta->value;
    const std::string both = holder[key].text();
    holder.erase(key);
    const std::string own = checksumOf(json::format(document->root));
    if (both.starts_with(own)) {
      checksums_[data] = checksumOf(document->bytes);
      checksums_[image] = both.substr(own.size());
    }
  }

  bool lists(const io::Path& file) const { return checksums_.contains(file); }

  bool isUntouched(const io::Path& file, std::string_view bytes) const {
    return checksums_.contains(file) && checksums_.at(file) == checksumOf(bytes);
  }

  /// Another data file that is still there and refers to `file`, or an empty path.
  io::Path otherOwnerOf(const io::Path& file, const io::Path& owner) {
    for (const io::Path& other : owners_[file]) {
      if (other != owner && folder_.readStart(other, 0)) {
        return other;
      }
    }
    return {};
  }

  /// Forgets what a data file referred to, since its new version may use other images.
  void release(const io::Path& owner) {
    for (auto& [file, all] : owners_) {
      all.erase(owner);
    }
  }

  void record(const io::FileChange& change, const io::Path& owner) {
    // A file that was there already, such as the character's own, does not become an export's.
    if (change.before != change.bytes) {
      checksums_[change.path] = checksumOf(change.bytes);
      owners_.erase(change.path);
    }
    if (!owner.empty()) {
      owners_[change.path].insert(owner);
    }
  }

  std::string text() const {
    json::Object files;
    for (const auto& [file, checksum] : checksums_) {
      files.push_back({file.generic_string(), checksum});
    }
    json::Object owners;
    for (const auto& [file, all] : owners_) {
      json::Array names;
      for (const io::Path& owner : all) {
        names.emplace_back(owner.generic_string());
      }
      if (!names.empty()) {
        owners.push_back({file.generic_string(), std::move(names)});
      }
    }
    return json::format(json::object({{"files", std::move(files)}, {"owners", std::move(owners)}}));
  }

 private:
  const io::Source& folder_;
  std::map<io::Path, std::string> checksums_;
  std::map<io::Path, std::set<io::Path>> owners_;
};

bool belongsToAnotherProject(const Export& made, const io::Path& folder, const Manifest& manifest) {
  if (made.projectFile.empty() || manifest.lists(made.projectFile)) {
    return false;
  }
  for (io::Path above = folder; above != above.parent_path();) {
    above = above.parent_path();
    if (io::isFile(above / made.projectFile)) {
      return true;
    }
  }
  return made.exampleNeedsEmptyFolder &&
         std::ranges::any_of(io::listNames(folder),
                             [](const std::string& name) { return !name.starts_with('.'); });
}

/// Any part of an example, such as its settings, could break a game that is there.
void spareUsersGame(Export& made, const io::Source& folder, const Manifest& manifest) {
  const auto edited = std::ranges::find_if(made.files, [&](const io::FileContent& file) {
    if (!made.example.contains(file.path)) {
      return false;
    }
    const io::Result<std::string> there = folder.read(file.path, io::maxImageBytes);
    return there && *there != file.bytes && !manifest.isUntouched(file.path, *there);
  });
  if (edited != made.files.end()) {
    made.notes.push_back(
        fmt::format("{} is yours, so the example was not written", edited->path.string()));
  }
  if (edited != made.files.end() || belongsToAnotherProject(made, folder.root(), manifest)) {
    std::erase_if(made.files,
                  [&](const io::FileContent& file) { return made.example.contains(file.path); });
  }
}

}  // namespace

std::shared_ptr<json::Document> readJsonIn(const io::Source& folder, const io::Path& file) {
  json::Diagnostics ignored;
  return json::parseRead(folder.read(file, io::maxImageBytes), {}, ignored, io::maxImageBytes);
}

io::Result<Export> writeExport(Export made, const io::Path& folder, bool force) {
  const io::SourcePtr disk = io::openFolder(io::resolved(folder)).source;
  Manifest manifest(*disk);
  for (const auto& [image, data] : made.owners) {
    manifest.includeSealedSheet(data, image);
    manifest.release(data);
  }
  spareUsersGame(made, *disk, manifest);

  std::vector<io::FileChange> changes;
  for (const io::FileContent& file : made.files) {
    io::Result<io::FileChange> change = io::replacing(*disk, file);
    if (!change) {
      return change.error();
    }
    const std::string shown = (folder / file.path).string();
    const io::Path owner = made.owners.contains(file.path) ? made.owners.at(file.path) : io::Path();
    const bool replaces = change->before && change->before != file.bytes;
    if (replaces && made.originals.contains(io::resolved(folder / file.path))) {
      return io::Error{
          fmt::format("{} is a file of what is being exported. Export to another folder.", shown)};
    }
    if (replaces && !force) {
      if (!manifest.isUntouched(file.path, *change->before)) {
        return io::Error{
            fmt::format("{} is not as an export left it, so nothing was written.", shown),
            io::Cause::WouldOverwrite};
      }
      if (const io::Path other = manifest.otherOwnerOf(file.path, owner); !other.empty()) {
        return io::Error{
            fmt::format("{} belongs to {}, so nothing was written.", shown, other.string()),
            io::Cause::WouldOverwrite};
      }
    }
    manifest.record(*change, owner);
    changes.push_back(std::move(*change));
  }

  io::Result<io::FileChange> list = io::replacing(*disk, {exportManifest, manifest.text()});
  if (!list) {
    return list.error();
  }
  changes.push_back(std::move(*list));
  if (const auto written = io::writeTogether(folder, changes, io::everyFile); !written) {
    return written.error();
  }
  return made;
}

}  // namespace rexbox::sprite
