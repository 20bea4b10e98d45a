#pragma once

#include <array>

#include "editor/runner/model/pack_draft.hpp"

namespace rexbox::editor {

struct SoundEvent {
  /// In pack.json.
  const char* key;
  const char* title;
  const char* when;
};
inline constexpr std::array<SoundEvent, 10> soundEvents{
    {{"jump", "Jump", "The hero takes off."},
     {"score", "Score", "Every 100 points."},
     {"crash", "Crash", "The run ends."},
     {"stomp", "Stomp", "An obstacle is destroyed."},
     {"pickup", "Pickup", "Something is collected."},
     {"cue", "Cue", "An obstacle comes near, for players with audio cues on."},
     {"finish", "Finish", "The run is won."},
     {"attack", "Attack", "The hero attacks."},
     {"hurt", "Hurt", "A life is lost. Without it, the crash sounds."},
     {"life", "Life", "A life is collected. Without it, the pickup sounds."}}};

/// Those that can happen in the pack, or that it has a sound for.
std::vector<SoundEvent> soundEventsOf(const pack::Pack& pack);
/// Stands for the music where an event is asked for.
inline constexpr SoundEvent musicEvent{"music", "Music", "Loops during the run."};

const std::vector<std::string>& soundEndings();
/// Judges by the file's ending, and also accepts formats that cannot be played.
bool isSoundFile(const io::Path& file);
/// The key of the event that a name such as "coin.wav" suggests, or an empty string.
std::string eventNamedBy(const io::Path& file);

/// A sound that saving will copy into the pack. It has no path yet.
io::Result<pack::SoundAsset> readSound(const io::Path& file, bool asMusic = false);
/// One undo step. Events that are given the same file share one copy. Only music has a level.
void assignSound(Document& document, const std::string& event, pack::SoundAsset sound,
                 int level = 0);

}  // namespace rexbox::editor
