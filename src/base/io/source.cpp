#include "base/io/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/io/accents.hpp"
#include "base/io/text.hpp"

namespace rexbox::io {
namespace {

class FolderSource : public Source {
 public:
  using Source::Source;

  Result<std::string> read(const Path& file, std::uintmax_t maxBytes) const override {
    const Result<Path> real = confine(root(), file);
    return real ? readFile(*real, maxBytes) : real.error();
  }

  Result<std::string> readStart(const Path& file, std::size_t count) const override {
    const Result<Path> real = confine(root(), file);
    return real ? io::readStart(*real, count) : real.error();
  }

  Result<std::vector<std::string>> list(const Path& folder) const override {
    const Result<Path> real = confine(root(), folder);
    return real ? Result(listNames(*real)) : real.error();
  }

  std::string stamp(const Path& file) const override { return stampOf(root() / file); }
};

class OverlaySource : public Source {
 public:
  OverlaySource(SourcePtr base, Overlay files)
      : Source(base->root()), base_(std::move(base)), files_(std::move(files)) {}

  Result<std::string> read(const Path& file, std::uintmax_t maxBytes) const override {
    const auto found = files_.find(file);
    if (found != files_.end() && found->second && found->second->size() > maxBytes) {
      return Error{fmt::format("{} would be larger than the limit of {} MiB",
                               (root() / file).string(), maxBytes >> 20U),
                   Cause::TooLarge};
    }
    return found == files_.end() ? base_->read(file, maxBytes) : readStart(file, std::string::npos);
  }

  Result<std::string> readStart(const Path& file, std::size_t count) const override {
    const auto found = files_.find(file);
    if (found == files_.end()) {
      return base_->readStart(file, count);
    }
    if (!found->second) {
      return Error{fmt::format("cannot read {}: there is no such file", (root() / file).string()),
                   Cause::NoFile};
    }
    return found->second->substr(0, count);
  }

  Result<std::vector<std::string>> list(const Path& folder) const override {
    Result<std::vector<std::string>> below = base_->list(folder);
    if (!below) {
      return below;
    }
    std::set<std::string> names(below->begin(), below->end());
    for (auto entry = files_.upper_bound(folder); entry != files_.end(); ++entry) {
      const Path& file = entry->first;
      const auto [end, name] =
          std::mismatch(folder.begin(), folder.end(), file.begin(), file.end());
      if (end != folder.end()) {
        break;
      }
      if (entry->second) {
        names.insert(name->string());
      } else if (std::next(name) == file.end()) {
        names.erase(name->string());
      }
    }
    return std::vector(names.begin(), names.end());
  }

  std::string stamp(const Path& file) const override { return base_->stamp(file); }

 private:
  SourcePtr base_;
  Overlay files_;
};

/// The name that differs from `wanted` only in how its accents are stored. Absent if several do,
/// since the wrong file would be worse than none.
std::optional<std::string> onlyMatchButForAccents(
    const std::multimap<std::string, std::string>& names, const std::string& wanted) {
  if (isAscii(wanted)) {
    return std::nullopt;
  }
  std::optional<std::string> match;
  for (const auto& [lower, real] : names) {
    if (matchesButForAccents(lower, wanted)) {
      if (match) {
        return std::nullopt;
      }
      match = real;
    }
  }
  return match;
}

}  // namespace

std::optional<NameIndex::Names> NameIndex::namesIn(const Path& folder) const {
  const auto listed = list_(folder);
  if (!listed) {
    return std::nullopt;
  }
  Names names;
  for (const std::string& name : *listed) {
    names.emplace(lowerCase(name), name);
  }
  return names;
}

std::optional<Path> NameIndex::find(const Path& path) {
  Path found;
  for (const Path& part : path) {
    const auto [folder, isNew] = folders_.try_emplace(found.native());
    if (isNew) {
      folder->second = namesIn(found);
    }
    if (!folder->second || part == ".." || part == "." || part == "/") {
      found /= part;
      continue;
    }
    const auto [first, last] = folder->second->equal_range(lowerCase(part.string()));
    if (first == last) {
      const auto match = onlyMatchButForAccents(*folder->second, lowerCase(part.string()));
      if (!match) {
        return std::nullopt;
      }
      found /= *match;
      continue;
    }
    const auto exact =
        std::find_if(first, last, [&](const auto& each) { return each.second == part.native(); });
    found /= (exact == last ? first : exact)->second;
  }
  return found;
}

SourcePtr folderSource(Path root) {
  return std::make_shared<FolderSource>(std::move(root));
}

SourcePtr overlaid(SourcePtr base, Overlay files) {
  return files.empty() ? base : std::make_shared<OverlaySource>(std::move(base), std::move(files));
}

void FileWatch::add(SourcePtr source, Path file) {
  std::string stamp = source->stamp(file);
  entries_.push_back({std::move(source), std::move(file), std::move(stamp)});
}

void FileWatch::add(const Path& file) {
  add(folderSource(file.parent_path()), file.filename());
}

std::vector<Path> FileWatch::poll() {
  std::vector<Path> changed;
  for (auto& [source, file, stamp] : entries_) {
    if (std::string current = source->stamp(file); current != stamp) {
      stamp = std::move(current);
      changed.push_back(source->root() / file);
    }
  }
  return changed;
}

}  // namespace rexbox::io
