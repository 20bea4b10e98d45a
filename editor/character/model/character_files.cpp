#include "editor/character/model/character_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "sprite/character/file.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {

io::Path userCharacterFolder() {
  return io::userDataFolder() / "characters";
}

std::unique_ptr<OpenDocument> blankCharacter() {
  const std::string name = "New character";
  // Nothing is ever written into this folder.
  const io::Path file = characterFileFor(name, io::userDataFolder() / "unsaved");
  return std::make_unique<OpenDocument>(
      sprite::characterFormat(), sprite::LoadedDocument{sprite::newCharacter(file, name).clone()},
      Home::Nowhere);
}

std::vector<io::Path> userCharacters() {
  std::vector<io::Path> all;
  for (const io::Path& folder : io::listFolder(userCharacterFolder())) {
    std::ranges::copy(sprite::charactersIn(io::resolved(folder)), std::back_inserter(all));
  }
  return all;
}

io::Path freeCharacterFolder(const std::string& name) {
  const auto taken = [](const std::string& id) {
    return !io::isVacant(userCharacterFolder() / id);
  };
  return userCharacterFolder() / io::firstFree(sprite::fileNameFrom(name), "-", taken);
}

io::Path characterFileFor(const std::string& name, const io::Path& folder) {
  return folder / (sprite::fileNameFrom(name) + std::string(sprite::characterEnding));
}

io::Result<sprite::SaveReport> saveCharacterAs(OpenDocument& opened, const io::Path& file,
                                               const std::string& name) {
  if (!io::isVacant(file)) {
    return io::Error{
        fmt::format("{} exists already. Choose another name or folder.", file.string())};
  }
  return opened.saveAs([&](sprite::Model& step) {
    step.assign(relocated(sprite::asCharacter(step), file));
    step.name = sprite::usableName(name, step.name);
  });
}

io::Result<io::Path> keepCharacter(const sprite::Model& model) {
  for (const auto& [path, image] : *model.images) {
    if (image.problem.code == "missing-image") {
      return io::Error{
          "Its images did not come with it. Give it together with them, or give its folder or a "
          "zip."};
    }
  }
  const sprite::Character& character = sprite::asCharacter(model);
  const io::Path file = characterFileFor(character.stem(), freeCharacterFolder(character.stem()));
  const io::Result<sprite::SaveReport> saved = saveCharacter(relocated(character, file));
  return saved ? io::Result(file) : saved.error();
}

}  // namespace rexbox::editor
