#include "base/zip/zip.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::sprite {
namespace {

class CharacterFormat : public DocumentFormat {
 public:
  const char* noun() const override { return "character"; }
  bool isImportable() const override { return true; }

  io::Path placeOf(const Model& model) const override {
    return io::isZip(model.folder) ? model.folder : asCharacter(model).file();
  }

  io::Result<io::SourcePtr> openFiles(const io::Path& place) const override {
    Character character = newCharacter(place);
    return openCharacterFiles(character);
  }

  std::vector<io::Path> textFilesAt(const io::Path& place) const override {
    Character character = newCharacter(place);
    // For a zip, this finds the name of the file inside. Loading reports any failure.
    static_cast<void>(openCharacterFiles(character));
    return {character.fileName};
  }

  LoadedDocument load(const io::Path& place, const std::vector<io::FileContent>& unsaved,
                      const Model* known) const override {
    LoadedCharacter loaded = loadCharacter(place, unsaved, known);
    return {loaded.character ? loaded.character->clone() : nullptr, loaded.diagnostics(),
            loaded.textFindings, std::move(loaded.files)};
  }

  std::vector<io::FileContent> render(const Model& model) const override {
    return renderCharacter(asCharacter(model));
  }
  /// Engines read only plain JSON.
  bool keepsComments() const override { return false; }

  Fingerprints ownFilesOf(const Model& model) const override {
    const Character& character = asCharacter(model);
    Fingerprints files = character.ownImageFiles();
    if (character.document && character.document->path == character.file()) {
      files[character.fileName] = io::fingerprintOf(character.document->bytes);
    }
    return files;
  }

  bool sameText(const Model& a, const Model& b) const override {
    const auto& first = asCharacter(a).document;
    const auto& second = asCharacter(b).document;
    return first && second && first->bytes == second->bytes;
  }

  Merged merge(const Model& base, const Model& mine, const Model& theirs,
               Side winner) const override {
    MergedCharacter merged =
        sprite::merge(asCharacter(base), asCharacter(mine), asCharacter(theirs), winner);
    return {merged.character.clone(), std::move(merged.conflicts)};
  }
};

}  // namespace

const DocumentFormat& characterFormat() {
  static const CharacterFormat format;
  return format;
}

}  // namespace rexbox::sprite
