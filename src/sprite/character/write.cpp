#include "base/io/text.hpp"
#include "base/json/text.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::sprite {
namespace {

/// The object that something was read from, with these members spelt so. A null one is left out.
json::Value updated(const json::Value* original, std::initializer_list<json::Member> fields) {
  json::Object members;
  const auto fieldFor = [&](const std::string& key) {
    return std::ranges::find_if(fields,
                                [&](const auto& each) { return json::sameName(each.key, key); });
  };
  static const json::Value none;
  for (const json::Member& old : (original != nullptr ? *original : none).members()) {
    if (const json::Member* field = fieldFor(old.key); field == fields.end()) {
      members.push_back(old);
    } else if (!field->value.isNull()) {
      members.push_back(*field);
    }
  }
  for (const json::Member& field : fields) {
    if (!field.value.isNull() && (original == nullptr || !original->mentions(field.key))) {
      members.push_back(field);
    }
  }
  return members;
}

json::Value unlessEmpty(json::Array items) {
  return items.empty() ? json::Value() : std::move(items);
}

json::Value listOrNone(const std::vector<std::string>& texts) {
  return unlessEmpty({texts.begin(), texts.end()});
}

json::Value frameToJson(const Character& character, const Frame& frame) {
  json::Array boxes;
  for (const BoxDef& box : *frame.boxes) {
    boxes.push_back(
        updated(box.origin.value, {{"x", box.rect.x},
                                   {"y", box.rect.y},
                                   {"width", box.rect.width},
                                   {"height", box.rect.height},
                                   {"kind", character.roleName(box.kind)},
                                   {"name", box.name},
                                   {"data", box.data.members()},
                                   {"locked", box.locked ? json::Value(true) : json::Value()}}));
  }
  json::Object points;
  for (const NamedPoint& point : frame.points) {
    points.push_back({point.name, json::Array{point.at.x, point.at.y}});
  }
  return updated(
      frame.origin.value,
      {{"image", frame.image},
       {"x", frame.rect.x},
       {"y", frame.rect.y},
       {"width", frame.rect.width},
       {"height", frame.rect.height},
       {"offsetX", frame.offsetX},
       {"offsetY", frame.offsetY},
       {"duration", json::plainNumber(*frame.duration)},
       {"collisionBoxes", std::move(boxes)},
       {"points", std::move(points)},
       {"events", listOrNone(frame.events)},
       {"data", frame.data},
       {"artDuration", frame.artDuration ? json::plainNumber(*frame.artDuration) : json::Value()}});
}

json::Value lastExportToJson(const Character& character) {
  if (!character.lastExport) {
    return {};
  }
  const auto& [format, folder, onSave] = *character.lastExport;
  return json::object({{"format", format},
                       {"folder", folder.lexically_relative(character.folder).generic_string()},
                       {"onSave", onSave}});
}

std::string textOf(const Character& character) {
  const json::Value wanted = toJson(character);
  const json::Document* document = character.document.get();
  if (document == nullptr || !json::isPlain(document->bytes) ||
      document->bytes == json::format(document->root)) {
    return json::format(wanted);
  }
  // A layout of the user's own stays, unless the keys in it were misspelt.
  const std::string text = json::rewrite(*document, wanted);
  json::Diagnostics ignored;
  const auto again = json::parse(text, {}, ignored, text.size());
  return again && json::isPlain(text) && again->root == wanted ? text : json::format(wanted);
}

}  // namespace

json::Value toJson(const Character& character) {
  json::Array roles;
  for (const Role& role : character.ownRoles) {
    roles.push_back(
        updated(role.origin.value, {{"name", role.name}, {"color", io::hexOf(role.color)}}));
  }
  json::Array animations;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    json::Array frames;
    for (const Frame& frame : animation->frames()) {
      frames.push_back(frameToJson(character, frame));
    }
    animations.push_back(
        updated(animation->origin.value, {{"name", animation->name},
                                          {"loop", animation->loops},
                                          {"silence", listOrNone(animation->silence)},
                                          {"data", animation->data},
                                          {"frames", std::move(frames)}}));
  }
  return updated(character.document ? &character.document->root : nullptr,
                 {{"format", 1},
                  {"name", character.name},
                  {"width", character.width},
                  {"height", character.height},
                  {"origin", json::Array{character.origin.x, character.origin.y}},
                  {"roles", unlessEmpty(std::move(roles))},
                  {"silence", listOrNone(character.silence)},
                  {"data", character.data},
                  {"sharedBoxes", listOrNone(character.sharedBoxes)},
                  {"animations", std::move(animations)},
                  {"export", lastExportToJson(character)},
                  {"sources", unlessEmpty(sourcesToJson(*character.sources, character.folder))}});
}

std::vector<io::FileContent> renderCharacter(const Character& character) {
  std::vector<io::FileContent> files{{character.fileName, textOf(character)}};
  std::set<io::Path> seen;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      const io::Path path = io::Path(frame.image).lexically_normal();
      if (const auto& png = character.images->at(frame.image).png;
          png && seen.insert(path).second) {
        files.push_back({path, *png});
      }
    }
  }
  return files;
}

Character relocated(Character character, const io::Path& file) {
  const Character place = newCharacter(file);
  character.folder = place.folder;
  character.fileName = place.fileName;
  const io::SourcePtr disk = io::openFolder(character.folder).source;
  for (const auto images = character.images; const auto& [path, image] : *images) {
    const io::Result<std::string> there = disk->read(path, io::maxImageBytes);
    if (image.png && there && *there != *image.png) {
      renameImage(character, path, unusedImagePath(character, path));
    }
  }
  return character;
}

}  // namespace rexbox::sprite
