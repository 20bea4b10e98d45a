#include <fmt/core.h>

#include "base/io/text.hpp"
#include "base/json/text.hpp"
#include "base/zip/zip.hpp"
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
       {"artDuration", frame.artDuration ? json::plainNumber(*frame.artDuration) : json::Value()}});
}

bool isPlainJson(const json::Document& document) {
  return json::blankExtensions(document.text()) == document.bytes;
}

std::string textOf(const Character& character) {
  const json::Value wanted = toJson(character);
  const json::Document* document = character.document.get();
  if (document == nullptr || !isPlainJson(*document) ||
      document->bytes == json::format(document->root)) {
    return json::format(wanted);
  }
  // A layout of the user's own stays, unless the keys in it were misspelt.
  const std::string text = json::rewrite(*document, wanted);
  json::Diagnostics ignored;
  const auto again = json::parse(text, {}, ignored, text.size());
  return again && isPlainJson(*again) && again->root == wanted ? text : json::format(wanted);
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
        updated(animation->origin.value,
                {{"name", animation->name},
                 {"loop", animation->loops},
                 {"silence", unlessEmpty({animation->silence.begin(), animation->silence.end()})},
                 {"frames", std::move(frames)}}));
  }
  return updated(character.document ? &character.document->root : nullptr,
                 {{"format", 1},
                  {"name", character.name},
                  {"width", character.width},
                  {"height", character.height},
                  {"origin", json::Array{character.origin.x, character.origin.y}},
                  {"roles", unlessEmpty(std::move(roles))},
                  {"silence", unlessEmpty({character.silence.begin(), character.silence.end()})},
                  {"animations", std::move(animations)}});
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
    if (!image.png || !there || *there == *image.png) {
      continue;
    }
    const std::string free = unusedImagePath(character, path);
    character.images.edit()[free] = image;
    character.images.edit().erase(path);
    for (Shared<NamedAnimation>& animation : character.animations) {
      for (Frame& frame : animation.edit().sprite.frames) {
        frame.image = frame.image == path ? free : frame.image;
      }
    }
  }
  return character;
}

std::map<io::Path, std::uint64_t> ownFilesOf(const Character& character) {
  std::map<io::Path, std::uint64_t> files;
  if (character.document) {
    files[character.fileName] = io::fingerprintOf(character.document->bytes);
  }
  for (const auto& [path, image] : *character.images) {
    files[io::Path(path).lexically_normal()] = image.fingerprint;
  }
  return files;
}

io::Result<SavedCharacter> saveCharacter(const Character& character,
                                         const CharacterSaving& saving) {
  if (io::isZip(character.folder)) {
    return io::Error{fmt::format("{} is a zip, which is never changed. Unzip it first.",
                                 io::forDisplay(character.folder))};
  }
  std::vector<io::FileContent> files = renderCharacter(character);
  const LoadedCharacter again = loadCharacter(character.file(), files);
  if (!again.character) {
    const json::Diagnostic& fault = *json::firstError(again.textFindings);
    return io::Error{fmt::format("the character would not open again, so nothing was saved: {}. {}",
                                 fault.message, fault.remedy)};
  }
  const io::SourcePtr disk = io::openFolder(character.folder).source;
  auto asRead = saving.lastRead != nullptr ? ownFilesOf(*saving.lastRead)
                                           : std::map<io::Path, std::uint64_t>{};
  const json::Document* oldText =
      saving.lastRead != nullptr ? saving.lastRead->document.get() : nullptr;
  SavedCharacter saved{*again.character};
  std::vector<io::FileChange> changes;
  for (io::FileContent& file : files) {
    io::Result<io::FileChange> change = io::replacing(*disk, std::move(file));
    if (!change) {
      return change.error();
    }
    if (change->before == change->bytes) {
      continue;
    }
    const std::uint64_t found = change->before ? io::fingerprintOf(*change->before) : 0;
    const bool unseen = change->before && found != asRead[change->path];
    if (unseen && !saving.overwrite) {
      return io::changedMeanwhile(character.folder / change->path);
    }
    const bool losesComments =
        oldText != nullptr && change->before == oldText->bytes && !isPlainJson(*oldText);
    if (unseen || losesComments || saving.keep.contains(found)) {
      saved.keptOriginals.push_back(character.folder / io::keepCopy(*disk, *change, changes));
    }
    saved.written.push_back(character.folder / change->path);
    changes.push_back(std::move(*change));
  }
  if (const auto written = io::writeTogether(character.folder, changes); !written) {
    return written.error();
  }
  return saved;
}

}  // namespace rexbox::sprite
