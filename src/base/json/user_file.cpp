#include "base/json/user_file.hpp"

#include <fmt/core.h>

#include "base/io/operations.hpp"
#include "base/io/text.hpp"

namespace rexbox::json {

UserFile::UserFile(io::Path path, std::string_view schema)
    : path_(std::move(path)), schema_(Schema::compile(schema)) {}

std::optional<Value> UserFile::readLocked(Notices& notices) const {
  Value fresh = object({{"format", (*schema_)["format"].source["maximum"]}});
  if (!io::isFile(path_)) {
    return fresh;
  }
  Diagnostics faults;
  const auto document = json::read(path_, faults);
  if (document && !checkVersioned(*document, *schema_, faults)) {
    notices.push_back(
        fmt::format("{} is from a newer Rexbox, and is left as it is", path_.string()));
    return std::nullopt;
  }
  const Diagnostic* fault = firstError(faults);
  if (fault == nullptr) {
    return document->root;
  }
  const io::Path aside = io::firstFree(path_.string() + ".damaged", "", io::isFile);
  if (const auto moved = io::moveFile(path_, aside); !moved) {
    notices.push_back(moved.error().message);
    return std::nullopt;
  }
  notices.push_back(fmt::format("{} was damaged (line {}: {}), and is set aside as {}",
                                path_.string(), fault->line, fault->message,
                                aside.filename().string()));
  return fresh;
}

Value UserFile::read(Notices& notices) const {
  const io::FolderLock lock(path_.parent_path());
  return readLocked(notices).value_or(Object{});
}

void UserFile::update(const std::function<void(Value&)>& change, Notices& notices) const {
  if (const auto made = io::makeFolders(path_.parent_path()); !made) {
    notices.push_back(made.error().message);
    return;
  }
  const io::FolderLock lock(path_.parent_path());
  std::optional<Value> content = readLocked(notices);
  if (!content) {
    return;
  }
  change(*content);
  if (const auto written = io::writeFile(path_, format(*content)); !written) {
    notices.push_back(written.error().message);
  }
}

}  // namespace rexbox::json
