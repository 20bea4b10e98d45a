#include "editor/model/recovery.hpp"

#include <fmt/format.h>

#include <chrono>

#include "io/folders.hpp"
#include "pack/save.hpp"

namespace rexbox::editor {
namespace {

constexpr const char* rescueIndex = "recovery.json";

io::Path recoveryRoot() {
  return io::userStateFolder() / "recovery";
}

void removeStore(const io::Path& store) {
  std::error_code ignored;
  std::filesystem::remove(store / rescueIndex, ignored);
  std::filesystem::remove_all(store, ignored);
}

json::Value readIndex(const io::Path& store) {
  json::Diagnostics ignored;
  const auto index = json::read(store / rescueIndex, ignored);
  return index ? index->root : json::Value{};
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
  return due_ && now >= *due_ ? write(document, isTemplate) : io::Failure{};
}

io::Failure Recovery::write(const Document& document, bool isTemplate) {
  due_.reset();
  written_ = document.pack();
  std::vector<io::FileContent> files = pack::renderPack(*written_);
  json::Array paths;
  for (io::FileContent& file : files) {
    paths.emplace_back(file.path.generic_string());
    file.path = fmt::format("{}.part", paths.size() - 1);
  }
  const json::Value index = json::object({{"folder", written_->folder.string()},
                                          {"name", written_->name},
                                          {"lastEdit", document.steps()[document.position()].label},
                                          {"template", isTemplate},
                                          {"process", io::processId()},
                                          {"files", std::move(paths)}});
  files.push_back({rescueIndex, json::format(index)});
  return io::writeTogether(store_, files);
}

void Recovery::clear() {
  if (written_) {
    removeStore(store_);
  }
  written_.reset();
  due_.reset();
}

std::vector<Rescue> findRescues() {
  std::vector<Rescue> rescues;
  for (const io::Path& store : io::listFolder(recoveryRoot())) {
    const json::Value index = io::undoInterruptedWrite(store) ? json::Value{} : readIndex(store);
    if (index.isObject() && !io::processAlive(index["process"].integer())) {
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
    const io::Path part = rescue.store / fmt::format("{}.part", files.size());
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
