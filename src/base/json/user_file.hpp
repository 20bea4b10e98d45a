#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/json/schema.hpp"

namespace rexbox::json {

/// Things to tell the user that are no reason to stop.
using Notices = std::vector<std::string>;

/// A small JSON file of the user's that several running copies may share. A damaged one is set
/// aside, and one from a newer Rexbox is left alone.
class UserFile {
 public:
  UserFile(io::Path path, std::string_view schema);

  /// The file's content, or an empty object if it is not usable.
  Value read(Notices& notices) const;
  /// Reads, changes and writes under a lock, so that no other copy's change is lost.
  void update(const std::function<void(Value&)>& change, Notices& notices) const;

 private:
  /// Reads while the lock is held. Returns nothing if the file must not be overwritten.
  std::optional<Value> readLocked(Notices& notices) const;

  io::Path path_;
  std::shared_ptr<const Schema> schema_;
};

}  // namespace rexbox::json
