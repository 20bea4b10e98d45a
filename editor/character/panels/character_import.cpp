#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::editor {
namespace {

class CharacterImportDialog : public ImportDialog {
 public:
  CharacterImportDialog(Workbench& workbench, const std::vector<io::Path>& paths)
      : ImportDialog(workbench, paths, {}, sprite::usualHurtBoxes) {
    read();
  }

 private:
  Read reader() const final { return std::bind_front(sprite::CharacterPlan::read, files); }
  Kind usualKindOf(const sprite::SourceAnimation& /*offer*/) const override { return Kind::Hurt; }

  void drawDestination(sprite::SourceAnimation& offer) override {
    ImGui::SetNextItemWidth(px(304));
    textField("##name", offer.name, "The animation's name");
    ImGui::SameLine(0, px(8));
    label(characterOf(bench.shown).indexOf(offer.name) < 0 ? "new" : "updates", ink::muted,
          Font::Small);
  }

  bool drawChoices(ReadChoices& choices) override {
    const bool flipped = toggleSwitch("Flip", reading.flip);
    tooltip("Mirrors the art and its boxes left to right.");
    return (showsAll && drawReadChoices(shell, choices)) || flipped;
  }

  /// A new character is named after its first art.
  void prepare(sprite::Model& model) override {
    auto& character = static_cast<sprite::Character&>(model);
    if (character.animations.empty() && bench.opened.home() == Home::Nowhere) {
      const io::Path source = files.size() == 1 ? files.front() : files.front().parent_path();
      character.name = sprite::usableName(sprite::titleOf(source), character.name);
      character.fileName = characterFileFor(character.name, {}).string();
    }
  }
};

}  // namespace

void CharacterWorkbench::importArt(const std::vector<io::Path>& paths) {
  shell.open<CharacterImportDialog>(*this, paths);
}

}  // namespace rexbox::editor
