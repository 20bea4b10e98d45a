#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/io/transaction.hpp"
#include "sprite/model/model.hpp"

namespace rexbox::sprite {

struct LoadedDocument {
  /// Null unless it could be edited and saved without loss. It may still have errors.
  std::unique_ptr<Model> model;
  /// Every finding, in file order.
  json::Diagnostics findings;
  /// The findings about the files' text, which a check of the model cannot make again.
  json::Diagnostics textFindings;
  /// Every file that was read or looked for. A change to one calls for loading again.
  io::FileWatch files;

  bool ok() const { return model && json::firstError(findings) == nullptr; }
};

/// In a merge, `Mine` is the editor's version and `Theirs` is the disk's.
enum class Side : std::uint8_t { Mine, Theirs };

struct Merged {
  std::unique_ptr<Model> model;
  /// What both sides changed in different ways, such as "BAT, box 2, width".
  std::vector<std::string> conflicts;
};

/// How one kind of document, a pack or a character, is kept in files. Saving, following the disk,
/// recovery and repair are written once, against this.
///
/// A document's place is what opens it: a pack's folder, a character's file, or a zip.
class DocumentFormat {
 public:
  virtual ~DocumentFormat() = default;

  /// "pack" or "character".
  virtual const char* noun() const = 0;
  /// Whether such a document can also be imported into another, as art.
  virtual bool isImportable() const { return false; }
  virtual io::Path placeOf(const Model& model) const = 0;
  /// The folder or zip that holds the document's files. An error's details are the remedy.
  virtual io::Result<io::SourcePtr> openFiles(const io::Path& place) const = 0;
  /// The names that its JSON files may have. The first must exist.
  virtual std::vector<io::Path> textFilesAt(const io::Path& place) const = 0;

  /// Loads as if `unsaved` had been written first. The model keeps the bytes of its own pictures
  /// and sounds, so that it can be saved whole whatever becomes of the files. Images that `known`
  /// has already need not be decoded again.
  virtual LoadedDocument load(const io::Path& place, const std::vector<io::FileContent>& unsaved,
                              const Model* known) const = 0;
  /// Its JSON files, changed as little as possible, and the pictures and sounds whose bytes it has.
  virtual std::vector<io::FileContent> render(const Model& model) const = 0;
  /// Whether `render` keeps the comments and the encoding of the files that were read.
  virtual bool keepsComments() const = 0;

  /// The files that the model was read from, as far as they are in its own folder.
  virtual Fingerprints ownFilesOf(const Model& model) const = 0;
  /// Whether two models were read from the same JSON, including any that they inherit from.
  virtual bool sameText(const Model& a, const Model& b) const = 0;
  /// Why each picture or sound that could not be loaded is missing, by its path.
  virtual std::map<std::string, AssetProblem> assetProblemsOf(const Model& model) const;
  /// Gives `model` the pictures and sounds of `after`, wherever it still has those of `before`.
  virtual void refreshAssets(Model& model, const Model& before, const Model& after) const;

  /// `theirs` with the changes that lead from `base` to `mine`, field by field. It keeps the text
  /// that `theirs` was read from, and so its comments. `winner` settles the conflicts.
  virtual Merged merge(const Model& base, const Model& mine, const Model& theirs,
                       Side winner) const = 0;
};

}  // namespace rexbox::sprite
