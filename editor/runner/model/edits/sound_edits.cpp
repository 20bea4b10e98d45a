#include "editor/runner/model/edits/sound_edits.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "base/io/transaction.hpp"
#include "editor/runner/model/edits/course_edits.hpp"
#include "runner/pack/model/compile.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

/// Sounds are told apart by their paths, so no step of the history may have this one.
bool isTaken(const Document& document, const std::string& path) {
  return io::openFolder(packOf(document).folder).source->find(path) ||
         std::ranges::any_of(document.steps(), [&](const Document::Step& step) {
           return std::ranges::any_of(packOf(step.after).allAudio(), [&](const auto* sound) {
             return io::lowerCase(sound->path) == path;
           });
         });
}

}  // namespace

const std::vector<std::string>& soundEndings() {
  static const std::vector<std::string> endings{".wav", ".ogg", ".flac", ".mp3"};
  return endings;
}

bool isSoundFile(const io::Path& file) {
  const std::string ending = io::lowerCase(file.extension().string());
  return std::ranges::count(soundEndings(), ending) > 0 || ending == ".m4a";
}

std::string eventNamedBy(const io::Path& file) {
  // The first match wins.
  static const std::vector<std::pair<const char*, std::vector<std::string_view>>> wordsByEvent{
      {musicEvent.key, {"music", "theme", "song", "bgm", "loop"}},
      {"finish", {"finish", "win", "victory", "fanfare"}},
      {"attack", {"attack", "slash", "swing", "punch"}},
      {"life", {"life", "heart", "heal"}},
      {"jump", {"jump", "hop", "leap"}},
      {"pickup", {"pickup", "coin", "collect", "gem"}},
      {"stomp", {"stomp", "squash", "bounce"}},
      {"crash", {"crash", "die", "death", "dead"}},
      {"hurt", {"hit", "hurt", "ouch"}},
      {"score", {"score", "point", "points", "milestone"}},
      {"cue", {"cue"}}};
  const std::string name = file.stem().string();
  for (const auto& [event, words] : wordsByEvent) {
    if (std::ranges::any_of(words, [&](auto word) { return sprite::mentions(name, {word}); })) {
      return event;
    }
  }
  return "";
}

io::Result<pack::SoundAsset> readSound(const io::Path& file, bool asMusic) {
  io::Result<std::string> bytes =
      io::readFile(file, asMusic ? io::maxMusicBytes : io::maxSoundBytes);
  if (!bytes) {
    return bytes.error();
  }
  const std::string ending = io::lowerCase(file.extension().string());
  // A page takes no other kind, so the pack would be broken there.
  io::Result<io::Sound> sound = io::Error{"it is not a WAV, Ogg, FLAC or MP3 sound"};
  if (std::ranges::count(soundEndings(), ending) > 0) {
    sound = asMusic ? io::readMusic(*bytes) : io::decodeSound(*bytes);
  }
  if (!sound) {
    return io::Error{fmt::format("{}: {}. Export it as {}.", file.string(), sound.error().message,
                                 asMusic ? "an Ogg file" : "a WAV file of up to a minute")};
  }
  return pack::SoundAsset{.sound = std::make_shared<io::Sound>(std::move(*sound)),
                          .file = file,
                          .bytes = std::make_shared<std::string>(*bytes),
                          .fingerprint = io::fingerprintOf(*bytes)};
}

void assignSound(Document& document, const std::string& event, pack::SoundAsset sound, int level) {
  const bool isMusic = event == musicEvent.key;
  const io::Path file = std::exchange(sound.file, {});
  const std::string ending = io::lowerCase(file.extension().string());
  const std::string folder = isMusic ? "music/" : "sounds/";
  const std::string name = io::lowerCase(sprite::fileNameFrom(file.stem().string()));
  const auto taken = [&](const std::string& stem) { return isTaken(document, stem + ending); };
  sound.path = io::firstFree(folder + name, "-", taken) + ending;
  for (const pack::SoundAsset* known : packOf(document).allAudio()) {
    if (known->sound && known->sound->samples == sound.sound->samples &&
        known->sound->sampleRate == sound.sound->sampleRate &&
        known->sound->encoded == sound.sound->encoded) {
      sound = *known;
    }
  }
  if (isMusic) {
    document.edit("Set the music", [&](Draft& draft) { setMusic(packOf(draft), level, sound); });
    return;
  }
  document.edit(fmt::format("Set the {} sound", event),
                [&](Draft& draft) { packOf(draft).sounds[event] = sound; });
}

std::vector<SoundEvent> soundEventsOf(const pack::Pack& pack) {
  const std::map<std::string_view, bool> happens{{"finish", pack.rules.finish > 0},
                                                 {"attack", pack.trex->canAttack()},
                                                 {"hurt", hasSpareLives(pack)},
                                                 {"life", hasSpareLives(pack)}};
  std::vector<SoundEvent> events;
  std::ranges::copy_if(soundEvents, std::back_inserter(events), [&](const SoundEvent& event) {
    return !happens.contains(event.key) || happens.at(event.key) || pack.sounds.contains(event.key);
  });
  return events;
}

}  // namespace rexbox::editor
