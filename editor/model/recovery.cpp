#include "editor/model/recovery.hpp"

#include <fmt/format.h>

#include <chrono>

#include "io/folders.hpp"
#include "pack/save.hpp"

namespace rexbox::editor {
namespace {

/// A store is locked for as long as its editor lives, and writing locks the folder written to.
constexpr const char* rescueData = "data";
constexpr const char* rescueIndex = "recovery.json";

io::Path recoveryRoot() {
  return io::userStateFolder() / "recovery";
}

void removeStore(const io::Path& store) {
  std::error_code ignored;
  std::filesystem::remove(store / rescueData / rescueIndex, ignored);
  std::filesystem::remove_all(store, ignored);
}

json::Value readIndex(const io::Path& store) {
  json::Diagnostics ignored;
  const auto index = json::read(store / rescueData / rescueIndex, ignored);
  return index ? index->root : json::Value{};
}

io::Failure writeRescue(const Rescue& rescue, const pack::Pack& pack) {
  std::vector<io::FileContent> files = pack::renderPack(pack);
  json::Array paths;
  for (io::FileContent& file : files) {
    paths.emplace_back(file.path.generic_string());
    file.path = fmt::format("{}.part", paths.size() - 1);
  }
  const json::Value index = json::object({{"folder", rescue.folder.string()},
                                          {"name", rescue.name},
                                          {"lastEdit", rescue.lastEdit},
                                          {"template", rescue.isTemplate},
                                          {"files", std::move(paths)}});
  files.push_back({rescueIndex, json::format(index)});
  return io::writeTogether(rescue.store / rescueData, files);
}

}  // namespace

Recovery::Recovery()
    : store_(recoveryRoot() /
             fmt::format("{}-{}", io::processId(),
                         std::chrono::system_clock::now().time_since_epoch().count())) {}

io::Failure Recovery::update(const Document& document, bool isTemplate, double now) {
  if (!document.modified() && !document.inGesture()) {
    clear();
    return {};
  }
  if (!due_ && !(written_ && *written_ == document.pack())) {
    due_ = now + delay;
  }
  if (writing_.valid()) {
    const bool done = writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return done ? writing_.get() : io::Failure{};
  }
  if (due_ && now >= *due_) {
    startWriting(document, isTemplate);
  }
  return {};
}

void Recovery::startWriting(const Document& document, bool isTemplate) {
  due_.reset();
  written_ = document.pack();
  if (!lock_) {
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(store_, reportedByTheWrite);
    lock_.emplace(store_);
  }
  const Rescue rescue{store_, written_->folder, written_->name,
                      document.steps()[document.position()].label, isTemplate};
  // A slow disk must not make a drag stutter.
  writing_ = std::async(std::launch::async, writeRescue, rescue, *written_);
}

io::Failure Recovery::write(const Document& document, bool isTemplate) {
  writing_ = {};
  startWriting(document, isTemplate);
  return writing_.get();
}

void Recovery::clear() {
  writing_ = {};
  if (written_) {
    removeStore(store_);
  }
  lock_.reset();
  written_.reset();
  due_.reset();
}

std::vector<Rescue> findRescues() {
  std::vector<Rescue> rescues;
  for (const io::Path& store : io::listFolder(recoveryRoot())) {
    if (io::isLocked(store) || io::undoInterruptedWrite(store / rescueData)) {
      continue;
    }
    if (const json::Value index = readIndex(store); index.isObject()) {
      rescues.push_back({store, index["folder"].text(), index["name"].text(),
                         index["lastEdit"].text(), index["template"].flag()});
    }
  }
  return rescues;
}

pack::Loaded loadRescue(const Rescue& rescue) {
  const json::Value index = readIndex(rescue.store);
  std::vector<io::FileContent> files;
  for (const json::Value& path : index["files"].items()) {
    const io::Path part = rescue.store / rescueData / fmt::format("{}.part", files.size());
    io::Result<std::string> bytes = io::readFile(part, io::maxImageBytes);
    if (!bytes) {
      return {.diagnostics = {
                  {.code = "recovery", .message = bytes.error().message, .file = part.string()}}};
    }
    files.push_back({path.text(), std::move(*bytes)});
  }
  return pack::loadPack(rescue.folder, files);
}

void discardRescue(const Rescue& rescue) {
  removeStore(rescue.store);
}

}  // namespace rexbox::editor
