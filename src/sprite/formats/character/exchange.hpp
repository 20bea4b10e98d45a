#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/import_plan.hpp"

// Art into a character, and a character into an engine.
namespace rexbox::sprite {

/// It holds only for the art that a new character is made of.
inline constexpr const char* undividedDoubt =
    "nothing in the art divides it, so it is one animation; if it is several, select frames in the "
    "editor and split them off";

/// Art as a character's animations: at its own size, and each under its own name.
class CharacterPlan : public ImportPlan {
 public:
  static io::Result<std::unique_ptr<ImportPlan>> read(const std::vector<io::Path>& paths,
                                                      const ReadOptions& options);
  explicit CharacterPlan(SheetFile art) : ImportPlan(art), sheet(std::move(art)) {}

  std::unique_ptr<ImportPlan> clone() const override {
    return std::make_unique<CharacterPlan>(*this);
  }
  std::vector<SourceAnimation*> offers() override;
  std::string destinationOf(const SourceAnimation& offer) const override {
    return offer.destination();
  }
  io::Result<void> redirect(const std::vector<SourceAnimation*>& together,
                            const std::string& destination) const override;
  std::optional<std::string> destinationShowing(const Model& model,
                                                const SourcedAnimation& art) const override;
  void placeTheRest(const Model& model, const std::set<const SourceAnimation*>& linked) override;
  io::Result<ImportReport> applyTo(Model& model, const ImportOptions& options) const override;

  SheetFile sheet;
};

/// Adds the chosen animations, or updates their destinations. On failure nothing changes.
io::Result<ImportReport> importInto(Character& character, const SheetFile& sheet,
                                    const ImportOptions& options = {});

/// The character's file and its images. Refuses a character that has errors.
io::Result<Export> renderCharacterFiles(const Character& character);
/// The character's files, with the loader and the example in data/engines/`engine`.
io::Result<Export> renderForEngine(const Character& character, const std::string& engine);
/// godot_scene.cpp: NAME.tscn with its images, its script and an example.
io::Result<Export> renderGodotScene(const Character& character);
/// What other formats have no field for, as an import finds it in `SourceAnimation::extras`.
json::Value extrasOf(const Character& character, const NamedAnimation& animation);
/// The character as `renderSheets` takes it.
std::vector<ExportedEntity> entitiesToExport(const Character& character);

}  // namespace rexbox::sprite
