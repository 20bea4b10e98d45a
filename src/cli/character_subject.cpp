#include <fmt/core.h>

#include "cli/subject.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"

namespace rexbox::cli {
namespace {

class CharacterSubject : public Subject {
 public:
  json::Value toJson(const sprite::Model& model) const override {
    return sprite::toJson(sprite::asCharacter(model));
  }

  bool hasGroups() const override { return false; }

  io::Result<std::vector<sprite::EntityRef>> entitiesCalled(
      const sprite::Model& model, const std::string& name,
      std::optional<int> /*size*/) const override {
    const sprite::Character& character = sprite::asCharacter(model);
    std::vector<sprite::EntityRef> entities;
    for (int index = 0; index < character.animationCount(); ++index) {
      if (name.empty() || json::sameName(name, character.animations[index]->name)) {
        entities.push_back(sprite::animationRef(index));
      }
    }
    if (entities.empty()) {
      return io::Error{fmt::format("has no animation {}; see `rexbox show`", name)};
    }
    return entities;
  }

  std::string howToCopy(const std::string& reference) const override {
    return fmt::format("copy it with `rexbox export {} --format json -o DIR`", reference);
  }

  io::Result<void> checkFlags(const ImportCall& call) const override {
    if (call.reading.scale || call.resetTuning || !call.as.empty() || !call.layout.empty()) {
      return io::Error{
          "--scale, --reset-tuning, --as and --layout are for packs. A character keeps its art's "
          "own size."};
    }
    return {};
  }

  std::vector<std::vector<io::Path>> batchesOf(const ImportCall& call) const override {
    return {std::vector<io::Path>(call.files.begin(), call.files.end())};
  }

  sprite::PlanReader readerFor(const ImportCall& /*call*/) const override {
    return sprite::CharacterPlan::read;
  }

  sprite::LoadedDocument openOrStart(const io::Path& place) const override {
    const sprite::Character blank = sprite::newCharacter(place);
    if (!io::openFolder(blank.folder).source->readStart(blank.fileName, 0)) {
      return {blank.clone()};
    }
    return sprite::characterFormat().load(place, {}, nullptr);
  }

  const char* nextStep() const override { return "Edit it with: rexbox-editor"; }
};

}  // namespace

const Subject& characterSubject() {
  static const CharacterSubject subject;
  return subject;
}

}  // namespace rexbox::cli
