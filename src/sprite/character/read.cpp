#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "base/json/schema.hpp"
#include "base/json/text.hpp"
#include "base/zip/zip.hpp"
#include "sprite/character/check.hpp"
#include "sprite/character/embedded.hpp"
#include "sprite/character/file.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::sprite {
namespace {

constexpr const char* saveToMend = "Saving it in the editor does that.";

const json::Schema& characterSchema() {
  static const auto schema = json::Schema::compile(embedded::characterSchema);
  return *schema;
}

bool hasRejected(const json::Value& value) {
  return value.rejected || std::ranges::any_of(value.items(), hasRejected) ||
         std::ranges::any_of(value.members(), hasRejected, &json::Member::value);
}

/// Builds the model from a checked document. What engines would trip over, but whose meaning is
/// plain, is an error that saving mends.
class CharacterReader {
 public:
  CharacterReader(Character& character, json::Diagnostics& findings)
      : character_(character), document_(character.document), findings_(findings) {}

  /// False if the file holds something that the model cannot.
  bool read() {
    const json::Value& root = document_->root;
    checkText();
    checkSpelling(root, characterSchema());
    require(root, {"format", "name", "width", "height", "origin", "animations"});
    character_.name = root["name"].text();
    character_.width = root["width"].integer();
    character_.height = root["height"].integer();
    character_.origin = positionOf(root["origin"]);
    character_.silence = root["silence"].texts();
    character_.data = asData(root["data"]);
    if (const json::Value& last = root["export"]; last.isObject()) {
      character_.lastExport = {last["format"].text(),
                               io::resolved(character_.folder / last["folder"].text()),
                               last["onSave"].flag()};
    }
    character_.sources = readSources(root["sources"], character_.folder);
    for (const json::Value& role : root["roles"].items()) {
      readRole(role);
    }
    for (const json::Value& animation : root["animations"].items()) {
      character_.animations.emplace_back(animationOf(animation));
    }
    std::ranges::for_each(root["sharedBoxes"].items(), [&](const auto& name) { share(name); });
    return whole_ && !hasRejected(root);
  }

 private:
  static Position positionOf(const json::Value& value) {
    const json::Array& pair = value.items();
    return pair.size() == 2 ? Position{pair[0].integer(), pair[1].integer()} : Position{};
  }

  /// Boxes that someone has made differ by hand must not be evened out by the next edit.
  void share(const json::Value& name) {
    if (!isSameEverywhere(character_, name.text())) {
      report(name.offset, "shared-box-differs",
             fmt::format("the box `{}` is not the same on every frame, so it is not shared",
                         name.text()),
             "Take it out of \"sharedBoxes\", or share it again in the editor.",
             json::Severity::Warning);
    } else if (!isShared(character_, name.text())) {
      character_.sharedBoxes.push_back(name.text());
    }
  }

  static Rect rectOf(const json::Value& value) {
    return {value["x"].integer(), value["y"].integer(), value["width"].integer(),
            value["height"].integer()};
  }

  void report(std::uint32_t offset, const char* code, std::string message, std::string remedy,
              json::Severity severity = json::Severity::Error) {
    constexpr std::size_t maxFindings = 50'000;
    if (findings_.size() < maxFindings) {
      findings_.push_back(
          document_->at(offset, severity, code, std::move(message), std::move(remedy)));
    }
  }

  /// Notes that keys are missing. The check against the schema has reported them already.
  void require(const json::Value& object, std::initializer_list<const char*> keys) {
    whole_ =
        whole_ && std::ranges::all_of(keys, [&](const char* key) { return object.mentions(key); });
  }

  void checkText() {
    const std::string& text = document_->text();
    const std::string plain = json::blankExtensions(text);
    if (text != document_->bytes) {
      report(0, "not-plain-json", "engines cannot read UTF-16 or a byte order mark",
             fmt::format("Save it as plain UTF-8. {}", saveToMend));
    }
    if (plain != text) {
      report(static_cast<std::uint32_t>(std::ranges::mismatch(text, plain).in1 - text.begin()),
             "not-plain-json", "engines cannot read comments or trailing commas",
             fmt::format("Remove them. {}", saveToMend));
    }
  }

  void misspelt(std::uint32_t offset, const std::string& written, const std::string& right) {
    if (written != right) {
      report(offset, "not-plain-json",
             fmt::format("engines will not take `{}` for `{}`", written, right),
             fmt::format("Write \"{}\". {}", right, saveToMend));
    }
  }

  void checkSpelling(const json::Value& value, const json::Schema& schema) {
    for (const json::Value& item : value.items()) {
      if (schema.items.size() == 1) {
        checkSpelling(item, *schema.items.front());
      }
    }
    for (const json::Member& member : value.members()) {
      for (const std::string& key : schema.keys) {
        if (json::sameName(key, member.key)) {
          misspelt(member.keyOffset, member.key, key);
          checkSpelling(member.value, schema[key]);
        }
      }
    }
  }

  void readRole(const json::Value& role) {
    require(role, {"name", "color"});
    const json::Value& name = role["name"];
    if (name.isString() && character_.findRole(name.text())) {
      whole_ = false;
      report(name.offset, "duplicate-name",
             fmt::format("there is already a role called `{}`", name.text()),
             "Rename it or remove it. The four roles need no declaring.");
    }
    character_.ownRoles.push_back({name.text(),
                                   io::parseColor(role["color"].text()).value_or(io::Color{}),
                                   {document_, &role}});
  }

  Kind kindOf(const json::Value& name) {
    const std::optional<Kind> kind = character_.findRole(name.text());
    if (kind) {
      misspelt(name.offset, name.text(), character_.roleName(*kind));
    } else if (name.isString()) {
      const std::vector<std::string> known = character_.roleNames();
      const std::string guess = json::closestName(name.text(), known);
      whole_ = false;
      report(name.offset, "unknown-role",
             fmt::format("there is no role `{}`{}", name.text(),
                         guess.empty() ? "" : fmt::format("; did you mean `{}`?", guess)),
             fmt::format(R"(Use one of "{}", or add it to "roles" with a "color".)",
                         fmt::join(known, "\", \"")));
    }
    return kind.value_or(Kind::Hurt);
  }

  BoxDef boxOf(const json::Value& box) {
    require(box, {"x", "y", "width", "height", "kind"});
    if (box.isObject() && (!box.mentions("name") || !box.mentions("data"))) {
      report(box.offset, "implied-field", "the box lacks `name` or `data`, which a game may expect",
             fmt::format(R"(Add "name": "" and "data": {{}}. {})", saveToMend),
             json::Severity::Warning);
    }
    return {rectOf(box),          kindOf(box["kind"]), box["name"].text(),
            box["locked"].flag(), {document_, &box},   asData(box["data"])};
  }

  Frame frameOf(const json::Value& value) {
    require(value, {"image", "x", "y", "width", "height"});
    Frame frame{value["image"].text(),
                rectOf(value),
                value["offsetX"].integer(),
                value["offsetY"].integer(),
                value["duration"].isNumber() ? value["duration"].number() : usualDuration,
                Boxes{},
                {document_, &value}};
    if (value["artDuration"].isNumber()) {
      frame.artDuration = value["artDuration"].number();
    }
    frame.events = value["events"].texts();
    frame.data = asData(value["data"]);
    std::ranges::replace(frame.image, '\\', '/');
    misspelt(value["image"].offset, value["image"].text(), frame.image);
    for (const json::Value& box : value["collisionBoxes"].items()) {
      frame.boxes->push_back(boxOf(box));
    }
    for (const json::Member& point : value["points"].members()) {
      frame.points.push_back({point.key, positionOf(point.value)});
    }
    return frame;
  }

  NamedAnimation animationOf(const json::Value& value) {
    require(value, {"name", "frames"});
    NamedAnimation animation{{.origin = {document_, &value}},
                             value["name"].text(),
                             value["loop"].flag() || !value.mentions("loop"),
                             value["silence"].texts(),
                             asData(value["data"])};
    for (const json::Value& frame : value["frames"].items()) {
      animation.sprite.frames.push_back(frameOf(frame));
    }
    return animation;
  }

  Character& character_;
  std::shared_ptr<const json::Document> document_;
  json::Diagnostics& findings_;
  bool whole_ = true;
};

}  // namespace

io::Result<io::SourcePtr> openCharacterFiles(Character& character) {
  const io::Path file = character.file();
  if (!io::isZip(file) || namesCharacter(file)) {
    return io::openFolder(character.folder).source;
  }
  io::Result<io::SourcePtr> zip = io::zipSource(file, fmt::format("*{}", characterEnding));
  io::Result<std::vector<std::string>> names = zip ? (*zip)->list({}) : zip.error();
  if (!names) {
    return names.error();
  }
  std::erase_if(*names, [](const auto& name) { return !namesCharacter(name) || name[0] == '.'; });
  if (names->size() != 1) {
    return io::Error{.message = "the zip holds several characters",
                     .details = "Unzip it, and open one of them."};
  }
  character.folder = file;
  character.fileName = names->front();
  return zip;
}

bool namesCharacter(const io::Path& file) {
  return io::lowerCase(file.filename().string()).ends_with(characterEnding) && !io::isFolder(file);
}

bool holdsCharacter(const io::Path& file) {
  if (namesCharacter(file) || !io::isZip(file)) {
    return namesCharacter(file);
  }
  const io::Result<io::SourcePtr> pack = io::zipSource(file, "pack.json");
  return !pack && pack.error().cause == io::Cause::NoFile &&
         io::zipSource(file, fmt::format("*{}", characterEnding));
}

std::vector<io::Path> charactersIn(const io::Path& folder) {
  std::vector<io::Path> files = io::listFolder(folder);
  std::erase_if(files, [](const io::Path& file) {
    return !namesCharacter(file) || file.filename().native().starts_with('.');
  });
  return files;
}

std::vector<io::Path> charactersBelow(const io::Path& folder) {
  std::vector<io::Path> files;
  // Links may lead in circles.
  std::set<io::Path> seen{io::resolved(folder)};
  std::vector<io::Path> open{folder};
  for (std::size_t next = 0; next < open.size(); ++next) {
    std::ranges::copy(charactersIn(open[next]), std::back_inserter(files));
    for (const io::Path& path : io::listFolder(open[next])) {
      if (!path.filename().native().starts_with('.') && io::isFolder(path) &&
          seen.insert(io::resolved(path)).second) {
        open.push_back(path);
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

io::Path bundledCharacter(const std::string& name) {
  return io::resolved(io::shareFolder()) / "data" / "characters" /
         (name + std::string(characterEnding));
}

json::Diagnostics LoadedCharacter::diagnostics() const {
  json::Diagnostics all = textFindings;
  if (character) {
    for (CharacterFinding& finding : checkCharacter(*character)) {
      all.push_back(std::move(finding.diagnostic));
    }
  }
  std::ranges::stable_sort(all, {},
                           [](const auto& each) { return std::pair(each.line, each.column); });
  return all;
}

LoadedCharacter loadCharacter(const io::Path& file, std::vector<io::FileContent> unsaved,
                              const Model* known) {
  LoadedCharacter loaded;
  Character character = newCharacter(file);
  const io::Result<io::SourcePtr> opened = openCharacterFiles(character);
  if (!opened) {
    loaded.textFindings.push_back({json::Severity::Error, "bad-zip", opened.error().message,
                                   opened.error().details, io::forDisplay(file)});
    return loaded;
  }
  io::Overlay overlay;
  for (io::FileContent& each : unsaved) {
    overlay[each.path] = std::make_shared<const std::string>(std::move(each.bytes));
  }
  const io::SourcePtr folder = io::overlaid(*opened, std::move(overlay));
  loaded.files.add(*opened, character.fileName);
  // Every field of every frame is written out, so these files outgrow a pack's.
  constexpr std::uintmax_t maxBytes = 4 * json::maxFileBytes;
  const auto document = json::parseRead(folder->read(character.fileName, maxBytes),
                                        character.file(), loaded.textFindings, maxBytes);
  if (!document || !json::checkVersioned(*document, characterSchema(), loaded.textFindings)) {
    return loaded;
  }
  character.document = document;
  const bool whole = CharacterReader(character, loaded.textFindings).read();
  std::erase_if(loaded.textFindings, [&](const json::Diagnostic& each) {
    return each.severity == json::Severity::Warning &&
           std::ranges::count(character.silence, each.code) > 0;
  });
  if (!whole) {
    return loaded;
  }
  std::set<std::string> images;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      if (images.insert(frame.image).second) {
        loaded.files.add(*opened, frame.image);
      }
    }
  }
  character.images = loadCharacterImages(*folder, images, known);
  loaded.character = std::move(character);
  return loaded;
}

}  // namespace rexbox::sprite
