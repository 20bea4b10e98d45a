#include "editor/core/files/recovery.hpp"

#include <fmt/format.h>

#include <chrono>

#include "base/io/folders.hpp"
#include "base/io/operations.hpp"
#include "base/io/sound.hpp"

namespace rexbox::editor {
namespace {

/// A store is locked for as long as its editor lives, and writing locks the folder written to.
constexpr const char* dataFolder = "data";
constexpr const char* indexFile = "recovery.json";

io::Path recoveryRoot() {
  return io::userStateFolder() / "recovery";
}

/// The index goes first, so that half a store is never offered.
void removeStore(const io::Path& store) {
  if (io::removeAll(store / dataFolder / indexFile)) {
    static_cast<void>(io::removeAll(store));
  }
}

json::Value readIndex(const io::Source& data) {
  json::Diagnostics ignored;
  const auto index = json::parseRead(data.read(indexFile, json::maxFileBytes), {}, ignored);
  return index ? index->root : json::Value{};
}

io::SourcePtr dataOf(const io::Path& store) {
  return io::openFolder(io::resolved(store / dataFolder)).source;
}

/// The index lists the work's files, then those that it is based on. File N is kept as N.part.
io::Result<void> writeRecovery(const RecoveryFile& recovery, RecoveryData data) {
  json::Value index =
      json::object({{"folder", recovery.place.string()},
                    {"name", recovery.name},
                    {"lastEdit", recovery.lastEdit},
                    {"template", recovery.isTemplate},
                    {"overruled", json::Array(data.overruled.begin(), data.overruled.end())}});
  std::vector<io::FileContent> parts;
  const auto add = [&](const char* key, std::vector<io::FileContent> files) {
    json::Array paths;
    for (io::FileContent& file : files) {
      paths.emplace_back(file.path.generic_string());
      parts.push_back({fmt::format("{}.part", parts.size()), std::move(file.bytes)});
    }
    index.set(key, std::move(paths));
  };
  add("files", std::move(data.files));
  if (data.baseFiles) {
    add("baseFiles", std::move(*data.baseFiles));
    json::Object images;
    for (const auto& [path, fingerprint] : data.baseImages) {
      images.push_back({path, fingerprint});
    }
    index.set("baseImages", std::move(images));
  }
  parts.push_back({indexFile, json::format(index)});
  return io::overwriteTogether(recovery.store / dataFolder, std::move(parts), io::everyFile);
}

}  // namespace

Recovery::Recovery()
    : store_(recoveryRoot() /
             fmt::format("{}-{}", io::processId(),
                         std::chrono::system_clock::now().time_since_epoch().count())) {}

io::Result<void> Recovery::update(const OpenDocument& opened, double now) {
  const Document& document = opened.document;
  if (!document.modified() && !document.inGesture()) {
    clear();
    return {};
  }
  const bool upToDate = written_ && written_->equals(document.draft().model()) &&
                        wasBrokenOnDisk_ == opened.brokenOnDisk();
  if (!due_ && !upToDate) {
    due_ = now + delay;
  }
  writer_.deliver();
  if (due_ && now >= *due_ && !writer_.busy()) {
    startWriting(opened);
  }
  return std::exchange(outcome_, {});
}

void Recovery::startWriting(const OpenDocument& opened) {
  const Document& document = opened.document;
  due_.reset();
  written_ = document.draft().model().clone();
  wasBrokenOnDisk_ = opened.brokenOnDisk();
  if (!lock_) {
    outcome_ = io::makeFolders(store_);
    lock_.emplace(store_);
  }
  const RecoveryFile recovery{store_, opened.place(), opened.name(),
                              document.steps()[document.position()].label, opened.isTemplate()};
  // A slow disk must not make a drag stutter.
  writer_.submit([this, recovery, job = opened.recoveryJob()](const std::atomic<bool>& /*stop*/) {
    io::Result<void> written;
    if (const auto ran = io::guarded([&] { written = writeRecovery(recovery, job()); }); !ran) {
      written = ran;
    }
    return [this, written] { outcome_ = written; };
  });
}

io::Result<void> Recovery::write(const OpenDocument& opened) {
  startWriting(opened);
  writer_.finish();
  return std::exchange(outcome_, {});
}

void Recovery::clear() {
  writer_.finish();
  outcome_ = {};
  if (written_) {
    removeStore(store_);
  }
  lock_.reset();
  written_.reset();
  due_.reset();
}

std::vector<RecoveryFile> findRecoveryFiles() {
  std::vector<RecoveryFile> recoveries;
  for (const io::Path& store : io::listFolder(recoveryRoot())) {
    if (io::isLocked(store)) {
      continue;
    }
    if (const json::Value index = readIndex(*dataOf(store)); index.isObject()) {
      recoveries.push_back({store, index["folder"].text(), index["name"].text(),
                            index["lastEdit"].text(), index["template"].flag()});
    }
  }
  return recoveries;
}

io::Result<std::unique_ptr<OpenDocument>> loadRecovery(const sprite::DocumentFormat& format,
                                                       const RecoveryFile& recovery) {
  const io::SourcePtr source = dataOf(recovery.store);
  const json::Value index = readIndex(*source);
  int part = 0;
  const auto read = [&](const char* key) -> io::Result<std::vector<io::FileContent>> {
    std::vector<io::FileContent> files;
    for (const json::Value& path : index[key].items()) {
      io::Result<std::string> bytes =
          source->read(fmt::format("{}.part", part++), io::maxSoundBytes);
      if (!bytes) {
        return bytes.error();
      }
      files.push_back({path.text(), std::move(*bytes)});
    }
    return files;
  };
  auto files = read("files");
  if (!files) {
    return files.error();
  }
  RecoveryData data{std::move(*files)};
  if (auto base = read("baseFiles"); base && index.mentions("baseFiles")) {
    data.baseFiles = std::move(*base);
  }
  for (const json::Member& image : index["baseImages"].members()) {
    data.baseImages[image.key] = image.value.unsignedInteger();
  }
  for (const json::Value& fingerprint : index["overruled"].items()) {
    data.overruled.insert(fingerprint.unsignedInteger());
  }
  Home home = Home::Own;
  if (recovery.isTemplate) {
    home =
        io::isFile(recovery.place) || io::isFolder(recovery.place) ? Home::Bundled : Home::Nowhere;
  }
  return OpenDocument::recovered(format, recovery.place, home, data);
}

void discardRecovery(const RecoveryFile& recovery) {
  removeStore(recovery.store);
}

}  // namespace rexbox::editor
