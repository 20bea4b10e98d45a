#include "runner/pack/model/schemas.hpp"

#include "runner/pack/model/embedded.hpp"

namespace rexbox::pack {

std::string_view schemaText(PackFile file) {
  constexpr std::array texts{embedded::packSchema, embedded::trexSchema, embedded::obstaclesSchema};
  return texts[static_cast<std::size_t>(file)];
}

std::string schemaFileName(PackFile file) {
  return io::Path(fileNameOf(file)).replace_extension(".schema.json").string();
}

const json::Schema& schemaOf(PackFile file) {
  static const std::array schemas{json::Schema::compile(schemaText(PackFile::Manifest)),
                                  json::Schema::compile(schemaText(PackFile::Trex)),
                                  json::Schema::compile(schemaText(PackFile::Obstacles))};
  return *schemas[static_cast<std::size_t>(file)];
}

int formatOf(const Documents& documents) {
  const json::Value* given = documents.front() ? documents.front()->root.find("format") : nullptr;
  return given != nullptr ? given->integer()
                          : schemaOf(PackFile::Manifest)["format"].source["maximum"].integer();
}

const json::Schema& schemaOf(Section section) {
  static const json::Schema& type = *schemaOf(PackFile::Obstacles)["types"].items.front();
  static const json::Schema& scenery = schemaOf(PackFile::Manifest)["scenery"];
  static const json::Schema& pattern = *schemaOf(PackFile::Obstacles)["patterns"].items.front();
  static const std::array sections{&schemaOf(PackFile::Manifest)["rules"],
                                   &schemaOf(PackFile::Trex),
                                   &type,
                                   type["collisionBoxes"].items.front().get(),
                                   &type["sprite"],
                                   type["sprite"]["frames"].items.front().get(),
                                   &scenery,
                                   &scenery["ground"],
                                   &scenery["clouds"],
                                   &scenery["night"],
                                   &type["motion"],
                                   &pattern,
                                   pattern["parts"].items.front().get(),
                                   schemaOf(PackFile::Manifest)["levels"].items.front().get()};
  return *sections[static_cast<std::size_t>(section)];
}

}  // namespace rexbox::pack
