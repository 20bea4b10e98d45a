#include <fstream>

#include "fuzz/structure.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "support/support.hpp"

namespace {

/// The file of the sample project that the text seems to be a version of.
std::string fileFor(std::string_view text) {
  if (text.starts_with("fileFormatVersion")) {
    return "sliced.png.meta";
  }
  if (text.starts_with("8BPS")) {
    return "sliced.png";
  }
  if (text.starts_with('%')) {
    return text.find("m_Motion") == std::string_view::npos ? "strike.anim" : "hero.controller";
  }
  if (text.starts_with("[gd_resource")) {
    return "frames.tres";
  }
  return text.starts_with('[') ? "scene.tscn" : "spr_jab.yy";
}

}  // namespace

// A project of Godot, Unity or GameMaker with one damaged file is refused with a reason, or
// gives a character. The files in tests/fixtures/import/engines are the project and the corpus.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  static const test::TempFolder project;
  std::filesystem::copy(
      test::fixture("import/engines"), project.path(),
      std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
  const std::string text(reinterpret_cast<const char*>(data), size);
  const io::Path file = project / fileFor(text);
  std::ofstream(file, std::ios::binary) << text;
  const io::Result<sprite::SheetFile> sheet =
      sprite::readArt({file.extension() == ".png" ? project / "strike.anim" : file}, {});
  sprite::Character character = sprite::newCharacter(project / "c.hitboxes.json");
  const auto report = sheet ? importInto(character, *sheet) : sheet.error();
  test::require(report ? !character.animations.empty() : !report.error().message.empty());
  return 0;
}
