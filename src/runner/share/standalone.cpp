#include <algorithm>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/share/share.hpp"

namespace rexbox::exchange {

namespace {

bool isCredit(const std::string& name) {
  const io::Path file = io::lowerCase(name);
  return std::ranges::any_of(std::array{"license", "licence", "copying", "credits", "readme"},
                             [&](const char* stem) { return file.stem() == stem; }) &&
         (!file.has_extension() || file.extension() == ".txt" || file.extension() == ".md");
}

}  // namespace

std::vector<io::FileContent> creditsOf(const pack::Pack& pack) {
  std::vector<io::FileContent> files;
  const io::Result<io::OpenedFolder> opened = pack::openPackFiles(pack.folder);
  const auto names = opened ? opened->source->list({}) : opened.error();
  for (const std::string& name : names ? *names : std::vector<std::string>{}) {
    if (auto text = isCredit(name) ? opened->source->read(name, 1U << 20U) : io::Error{}) {
      files.push_back({name, std::move(*text)});
    }
  }
  return files;
}

io::Result<std::vector<io::FileContent>> standaloneFiles(const pack::Pack& pack,
                                                         Receiver receiver) {
  const auto isThere = [&](const io::Path& folder) {
    return pack::isBundled(folder) &&
           (receiver == Receiver::HasBundledPacks || folder.filename() == pack::defaultPack);
  };
  pack::Pack alone = pack;
  // The paths of the author's own folders are nobody else's business.
  alone.sources = {};
  std::map<io::Path, std::string> byPath;
  const auto addCredits = [&](const pack::Pack& from, const io::Path& into) {
    for (io::FileContent& file : creditsOf(from)) {
      byPath[into / file.path] = std::move(file.bytes);
    }
  };
  pack::takeAlong(alone, pack.folder);
  addCredits(pack, {});
  for (int level = 1; alone.parent && !isThere(alone.parent->folder); ++level) {
    pack::takeAlong(alone, alone.parent->folder);
    addCredits(*alone.parent, "parent-" + std::to_string(level));
    // Its text says only how it differs from the parent that goes.
    alone.documents = {};
    alone.parent = std::shared_ptr(alone.parent->parent);
  }
  alone.extends = alone.parent ? alone.parent->folder.filename().string() : "";
  for (io::FileContent& file : pack::renderPack(alone)) {
    byPath[file.path] = std::move(file.bytes);
  }
  std::vector<io::FileContent> files;
  files.reserve(byPath.size());
  for (auto& [path, bytes] : byPath) {
    files.push_back({path, std::move(bytes)});
  }
  // Tried where nothing else is, as its receiver will have it.
  const pack::Loaded loaded = pack::loadPack(pack.folder / ".rexbox-shared", files, &pack);
  if (!loaded.ok()) {
    return io::Error{"the pack has an error that must be fixed first: " +
                     json::firstError(loaded.diagnostics)->message};
  }
  if (pack::hashOf(pack::compile(*loaded.pack)) != pack::hashOf(pack::compile(pack))) {
    return io::Error{
        "the pack would play differently without its parents. Save it as a whole copy first"};
  }
  return files;
}

io::Result<std::string> sharedZip(const pack::Pack& pack) {
  io::Result<std::vector<io::FileContent>> files = standaloneFiles(pack);
  return files ? io::sealedZip(std::move(*files)) : files.error();
}

}  // namespace rexbox::exchange
