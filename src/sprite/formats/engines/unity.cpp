#include <fmt/core.h>

#include <cmath>

#include "base/io/text.hpp"
#include "sprite/formats/engines/unity_project.hpp"
#include "sprite/formats/images/images.hpp"

namespace rexbox::sprite {
namespace {

/// The keys of a clip's sprite. A figure in several parts has a curve for each, and the longest is
/// taken.
const json::Array& spriteKeysOf(const json::Value& clip, std::vector<std::string>& notes) {
  static const json::Array none;
  const json::Array* longest = &none;
  for (const json::Value& curve : clip["m_PPtrCurves"].items()) {
    if (curve["attribute"].text() != "m_Sprite") {
      continue;
    }
    if (!longest->empty()) {
      addNote(notes, "the clip moves several sprites, and only one was taken");
    }
    if (curve["curve"].items().size() > longest->size()) {
      longest = &curve["curve"].items();
    }
  }
  return *longest;
}

bool movesParts(const json::Value& clip) {
  return clip["m_PositionCurves"].items().size() > 1 || clip["m_EulerCurves"].items().size() > 1 ||
         clip["m_RotationCurves"].items().size() > 1;
}

bool isBinary(const io::Path& clip) {
  const io::Result<std::string> start = io::readStart(clip, 2);
  return start && *start == std::string(2, '\0');
}

class UnityImport {
 public:
  explicit UnityImport(Reader& reader, bool isOneClip = false)
      : reader_(reader), project_(reader), isOneClip_(isOneClip) {}

  void addClip(const io::Path& file) {
    const bool isNew = clips_.insert(io::resolved(file)).second;
    if (isNew && reader_.source().file != file && isBinary(file)) {
      reader_.source().parts.insert(io::resolved(file));
      addNote(reader_.source().notes,
              "clips in Unity's binary format were left out. For their timing, set Asset "
              "Serialization to Force Text in Unity");
      return;
    }
    const DocumentPtr document = isNew ? project_.open(file) : nullptr;
    if (!document) {
      return;
    }
    const json::Value& clip = document->root["AnimationClip"];
    std::vector<std::string> notes;
    const json::Array& keys = spriteKeysOf(clip, notes);
    if (keys.empty()) {
      addNote(reader_.source().notes,
              movesParts(clip)
                  ? "clips that move a figure's parts, as those of a cut-out rig do, have no "
                    "frames. Record them as PNG files, and import their folder"
                  : file.filename().string() + " changes no sprite");
      return;
    }
    lostKeys_ = 0;
    const Atlas atlas = framesOfClip(*document, keys);
    if (reader_.failed()) {
      return;
    }
    if (atlas.frames.empty()) {
      addNote(reader_.source().notes, "left out " + file.filename().string() +
                                          ", whose sprites are no longer in the project");
      return;
    }
    SourceAnimation animation = atlas.animation(reader_, titleOf(file), atlas.all());
    if (lostKeys_ > 0) {
      animation.doubt = fmt::format(
          "it lacks {} whose sprite is no longer in the project; mend the clip in Unity",
          io::counted(lostKeys_, "frame"));
    }
    std::ranges::copy(notes, std::back_inserter(animation.notes));
    // Each new clip in Unity loops, so only one that does not shows a decision.
    if (clip["m_AnimationClipSettings"]["m_LoopTime"].text() == "0") {
      animation.repeats = 1;
    }
    reader_.add(reader_.root(), std::move(animation));
  }

  void addController(const io::Path& file) {
    for (const io::Path& clip : project_.clipsPlayedBy(file)) {
      addClip(clip);
    }
  }

  /// Adds the clips that show a sliced image, and its other sprites by their names.
  /// False if Unity has it as one sprite, and so knows nothing of its frames.
  bool addSlicedImage(const io::Path& image) {
    const UnityTexture* texture = project_.textureAt(image);
    if (texture == nullptr || !texture->isSliced()) {
      return false;
    }
    const std::vector<io::Path> clips = project_.clipsShowing(*texture);
    for (const io::Path& clip : clips) {
      addClip(clip);
    }
    Atlas atlas;
    for (const json::Value& sprite : texture->sprites()) {
      if (!shown_.contains(&sprite)) {
        atlas.frames.push_back(project_.frameOf(*texture, &sprite));
      }
    }
    std::vector<SourceAnimation>& animations = reader_.source().animations;
    const std::size_t first = animations.size();
    atlas.addByName(reader_, atlas.all());
    for (std::size_t at = first; !clips.empty() && at < animations.size(); ++at) {
      animations[at].chosen = false;
      animations[at].notes.emplace_back("no clip shows these sprites");
    }
    return true;
  }

 private:
  /// A project gathers broken clips, which must not keep the others out. One that is asked for by
  /// itself is refused.
  std::nullopt_t loseKey(const json::Document& clip, const json::Value& key,
                         const std::string& message, const std::string& remedy) {
    ++lostKeys_;
    if (isOneClip_) {
      reader_.fail(clip, key["value"], message, remedy);
    }
    return std::nullopt;
  }

  std::optional<AtlasFrame> frameOfKey(const json::Document& clip, const json::Value& key) {
    const std::string& id = key["value"]["fileID"].text();
    if (id == "0") {
      return AtlasFrame{{}, frameOf(io::Image(1, 1)), 1, 1, &reader_.root(), std::pair(0.0, 0.0)};
    }
    const UnityTexture* texture = project_.textureWith(key["value"]["guid"].text());
    if (texture == nullptr) {
      return loseKey(clip, key, "no PNG or other plain image in the project has this guid",
                     "Import the clip from within its Unity project, with the .meta files.");
    }
    if (texture->isSliced() && !texture->spritesById.contains(id)) {
      return loseKey(clip, key, texture->image.filename().string() + " has no sprite with this id",
                     "Open the clip in Unity, and replace its missing sprite.");
    }
    const json::Value* sprite = texture->isSliced() ? texture->spritesById.at(id) : nullptr;
    shown_.insert(sprite);
    return project_.frameOf(*texture, sprite);
  }

  Atlas framesOfClip(const json::Document& document, const json::Array& keys) {
    const json::Value& clip = document.root["AnimationClip"];
    const double rate = std::max(0.001, unityNumber(clip["m_SampleRate"], 60));
    // Times are stored with seven digits, and are meant as whole samples.
    const auto timeOf = [&](const json::Value& seconds) {
      const double samples = unityNumber(seconds) * rate;
      return (std::abs(samples - std::round(samples)) < 0.01 ? std::round(samples) : samples);
    };
    const double end = std::max(timeOf(clip["m_AnimationClipSettings"]["m_StopTime"]),
                                timeOf(keys.back()["time"]) + 1);
    Atlas atlas;
    for (std::size_t at = 0; at < keys.size() && at <= maxFrames && !reader_.failed(); ++at) {
      const double from = timeOf(keys[at]["time"]);
      const double to = at + 1 < keys.size() ? timeOf(keys[at + 1]["time"]) : end;
      // Of two keys at one moment, only the later shows.
      const std::optional<AtlasFrame> shown =
          to > from ? frameOfKey(document, keys[at]) : std::nullopt;
      if (!shown) {
        continue;
      }
      SourceFrame& frame = atlas.frames.emplace_back(*shown).art;
      frame.duration = (to - from) * 1000 / rate;
      for (const json::Value& event : clip["m_Events"].items()) {
        const double when = timeOf(event["time"]);
        if ((when >= from || at == 0) && (when < to || at + 1 == keys.size())) {
          addEvent(frame, event["functionName"].text());
        }
      }
    }
    return atlas;
  }

  Reader& reader_;
  UnityProject project_;
  bool isOneClip_;
  std::set<io::Path> clips_;
  /// The sprites that those clips show.
  std::set<const json::Value*> shown_;
  /// Of the clip that is being read.
  std::size_t lostKeys_ = 0;
};

/// Whether a .meta file lies beside it, and says that it is sliced.
bool isSlicedByUnity(const io::Path& image) {
  const io::Result<std::string> meta = io::readFile(image.string() + ".meta", json::maxFileBytes);
  return meta && meta->find("spriteMode: 2") != std::string::npos &&
         meta->find("sprites: []") == std::string::npos;
}

bool isUnityFile(std::string_view bytes, const io::Path& file) {
  const std::string start = startAsText(bytes);
  return start.starts_with("fileFormatVersion:") || file.extension() == ".anim" ||
         file.extension() == ".controller" ||
         (!io::imageFormatOf(bytes).empty() && isSlicedByUnity(file));
}

void readUnityFile(Reader& reader) {
  SheetFile& source = reader.source();
  const io::Path file = source.file;
  const bool isMeta = startAsText(reader.bytes()).starts_with("fileFormatVersion:");
  const io::Path asset = isMeta ? io::Path(file).replace_extension() : file;
  const bool isClip = asset.extension() == ".anim";
  const bool isCutByUser = reader.options().cuts() || reader.options().division;
  source.format = Format::Collection;
  source.description = isClip ? "Unity clip" : "Unity sprites";
  UnityImport unity(reader, isClip);
  if (isClip) {
    unity.addClip(asset);
  } else if (asset.extension() == ".controller") {
    unity.addController(asset);
  } else if (!io::isImageFile(asset)) {
    reader.fail(reader.root(),
                fmt::format("this Unity file is about \"{}\", which is missing or no plain image",
                            asset.filename().string()),
                "Import the .meta file of a PNG, or an .anim clip.");
  } else if (isCutByUser || !unity.addSlicedImage(asset)) {
    const io::Result<std::string> bytes = io::readFile(asset, io::maxImageBytes);
    reader.adopt(bytes ? readPlainImage(*bytes, asset, reader.options(), reader.claim)
                       : bytes.error());
  }
}

/// The clips come first, because the images that they show are no further art.
void readUnityFiles(Reader& reader, std::vector<io::Path>& files) {
  UnityImport unity(reader);
  const auto isClip = [](const io::Path& file) { return file.extension() == ".anim"; };
  // Beside clips, a controller adds only what is left over from other characters.
  const bool hasClips = std::ranges::any_of(files, isClip);
  for (const io::Path& file : files) {
    if (isClip(file)) {
      unity.addClip(file);
    } else if (!hasClips && file.extension() == ".controller") {
      unity.addController(file);
    }
  }
  std::erase_if(files, [&](const io::Path& file) {
    if (file.extension() == ".meta" || file.extension() == ".controller" ||
        reader.source().parts.contains(io::resolved(file))) {
      return true;
    }
    return !reader.options().cuts() && isSlicedByUnity(file) && io::isImageFile(file) &&
           unity.addSlicedImage(file);
  });
}

}  // namespace

Importer unityImporter() {
  return {.title = "Unity's sprites and clips",
          .endings = {".anim", ".controller", ".meta"},
          .ownsBytes = isUnityFile,
          .read = readUnityFile,
          .readTogether = readUnityFiles};
}

}  // namespace rexbox::sprite
