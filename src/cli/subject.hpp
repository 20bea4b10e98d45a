#pragma once

#include "cli/import_call.hpp"
#include "sprite/storage/format.hpp"

namespace rexbox::cli {

/// What the commands need of a kind of document, beyond loading and saving it.
class Subject {
 public:
  virtual ~Subject() = default;

  /// For `show`.
  virtual json::Value toJson(const sprite::Model& model) const = 0;

  // For `fit`.
  virtual bool hasGroups() const = 0;
  /// What --type and --size mean, where an empty name means everything. The error continues a
  /// sentence that begins with the document's name.
  virtual io::Result<std::vector<sprite::EntityRef>> entitiesCalled(
      const sprite::Model& model, const std::string& name, std::optional<int> size) const = 0;
  /// Advice on getting a copy of a bundled document that may be changed.
  virtual std::string howToCopy(const std::string& reference) const = 0;

  // For `import`.
  /// Refuses the flags that mean nothing for this kind.
  virtual io::Result<void> checkFlags(const ImportCall& call) const = 0;
  /// The files of the call, in the groups that are read together.
  virtual std::vector<std::vector<io::Path>> batchesOf(const ImportCall& call) const = 0;
  virtual sprite::PlanReader readerFor(const ImportCall& call) const = 0;
  /// The document at a place, even one with errors, or else a new one there.
  virtual sprite::LoadedDocument openOrStart(const io::Path& place) const = 0;
  /// What to do with the result, in words that its path follows.
  virtual const char* nextStep() const = 0;
};

const Subject& characterSubject();
const Subject& subjectFor(const sprite::DocumentFormat& format);

}  // namespace rexbox::cli
