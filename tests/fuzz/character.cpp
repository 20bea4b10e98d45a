#include <cstdint>

#include "fuzz/structure.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "support/characters.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
  static const std::string sample = rexbox::test::contentOf(rexbox::test::knightFile());
  return rexbox::test::mutateInput(data, size, maxSize, seed, sample);
}

// Whatever opens must save to a file that opens the same, and merge. Whatever validates must give
// frame data and export.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rexbox;
  using test::require;
  static const sprite::Character original = test::characterAt(test::knightFile());
  const sprite::LoadedCharacter loaded = sprite::loadCharacter(
      original.file(), {{original.fileName, {reinterpret_cast<const char*>(data), size}}});
  const json::Diagnostics findings = loaded.diagnostics();
  require(test::isPrintable(json::describe(findings)));
  require(loaded.character || json::firstError(findings) != nullptr);
  if (!loaded.character) {
    return 0;
  }
  const sprite::Character& character = *loaded.character;
  const sprite::LoadedCharacter again =
      sprite::loadCharacter(original.file(), renderCharacter(character));
  require(again.character && again.character->animations == character.animations &&
          json::firstError(again.textFindings) == nullptr);
  require(merge(original, character, original, sprite::Side::Mine).character.animations ==
          character.animations);
  if (json::firstError(findings) != nullptr) {
    return 0;
  }
  for (int animation = 0; animation < character.animationCount(); ++animation) {
    const bool hits = frameDataOf(*character.animations[animation]).startup > 0;
    require(!hits || sprite::reachOf({&character, animation, facingOf(character)}).has_value());
  }
  require(static_cast<bool>(renderCharacterFiles(character)));
  return 0;
}
