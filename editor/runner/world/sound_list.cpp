#include <fmt/format.h>

#include "editor/runner/world/world.hpp"

namespace rexbox::editor {
namespace {

/// On a page the browser does the decoding, so there are no samples to draw.
void drawWave(const io::Sound& sound, const Bounds& room) {
  constexpr std::size_t maxSamplesPerBar = 64;
  const auto bars = static_cast<std::size_t>(room.width() / px(3));
  for (std::size_t bar = 0; bar < bars && !sound.samples.empty(); ++bar) {
    const std::size_t span = sound.samples.size() / bars;
    int peak = 0;
    for (std::size_t at = 0; at < span; at += 1 + (span / maxSamplesPerBar)) {
      peak = std::max(peak, std::abs(sound.samples[(bar * span) + at]));
    }
    const float half =
        std::max(1.0F, std::round(std::sqrt(real(peak) / 32'768) * room.height() / 2));
    fill(Bounds::at({room.min.x + (real(bar) * px(3)), room.centre().y - half}, {px(2), 2 * half}),
         faded(ink::accentLight, 0.7F));
  }
}

void drawSound(WorldPanel& panel, const SoundEvent& event) {
  const pack::Pack& pack = packOf(panel.work.shown);
  const auto found = pack.sounds.find(event.key);
  const pack::SoundAsset* asset = found == pack.sounds.end() ? nullptr : &found->second;
  const bool audible = asset != nullptr && asset->sound;
  const float side = ImGui::GetFrameHeight();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
  const Bounds head = Bounds::ofItem();
  drawText(head.min, {0, 0}, event.title, ink::text);
  tooltip(event.when);
  if (audible) {
    drawWave(*asset->sound, {{head.max.x - px(132), head.min.y}, head.max});
  }
  if (iconButton(icon::play, "Hear it", false, audible)) {
    panel.toPlay.push_back(asset->sound);
  }
  ImGui::SameLine(0, px(4));
  const float width = ImGui::GetContentRegionAvail().x - side - px(4);
  const std::string text =
      asset == nullptr ? "Choose a sound…" : fitted(asset->path, width - px(24), Font::Body, true);
  if (button(text + "###choose", {.width = width})) {
    chooseSound(panel, event.key);
  }
  tooltip("Click to choose a WAV, Ogg or FLAC file.");
  ImGui::SameLine(0, px(4));
  const bool inherits = asset == nullptr && pack.parent && pack.parent->sounds.contains(event.key);
  if (inherits && iconButton(icon::undo, "Use the sound of " + pack.parent->name)) {
    panel.work.document.edit(fmt::format("Restore the {} sound", event.key), [&](Draft& draft) {
      packOf(draft).sounds[event.key] = pack.parent->sounds.at(event.key);
    });
  } else if (!inherits &&
             iconButton(icon::trash, "Remove it, for silence", false, asset != nullptr)) {
    panel.work.document.edit(fmt::format("Remove the {} sound", event.key),
                             [&](Draft& draft) { packOf(draft).sounds.erase(event.key); });
  }
  if (asset != nullptr && !audible) {
    paragraph(asset->problem.message, ink::error, Font::Small);
  }
  gap(2);
}

void drawMusic(WorldPanel& panel) {
  const pack::Pack& pack = packOf(panel.work.shown);
  const pack::SoundAsset& music = musicIn(pack, panel.level);
  label(musicEvent.title);
  tooltip(musicEvent.when);
  if (iconButton(panel.hearsMusic ? icon::pause : icon::play, "Hear it", panel.hearsMusic,
                 music.sound != nullptr)) {
    panel.hearsMusic = !panel.hearsMusic;
  }
  ImGui::SameLine(0, px(4));
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4);
  const std::string text =
      music.path.empty() ? "Choose music…" : fitted(music.path, width - px(24), Font::Body, true);
  if (button(text + "###choose", {.width = width})) {
    chooseSound(panel, musicEvent.key);
  }
  tooltip("Click to choose an Ogg, MP3, FLAC or WAV file.");
  ImGui::SameLine(0, px(4));
  const bool reverts = panel.level > 0 && pack.levels[panel.level - 1].music.has_value();
  if (iconButton(reverts ? icon::undo : icon::trash,
                 reverts ? "Carry on with the music of the level before" : "Remove it, for silence",
                 false, reverts || !music.path.empty())) {
    panel.work.document.edit("Remove the music", [&](Draft& draft) {
      setMusic(packOf(draft), panel.level,
               reverts ? musicIn(pack, panel.level - 1) : pack::SoundAsset{});
    });
  }
  if (!music.problem.code.empty()) {
    paragraph(music.problem.message, ink::error, Font::Small);
  }
  gap(2);
}

}  // namespace

void drawSoundList(WorldPanel& panel) {
  const pack::Pack& pack = packOf(panel.work.shown);
  drawMusic(panel);
  for (const SoundEvent& event : soundEventsOf(pack)) {
    ImGui::PushID(event.key);
    drawSound(panel, event);
    ImGui::PopID();
  }
  hint("You can also drop sounds on the window. A name such as jump.wav finds its own place.");
}

}  // namespace rexbox::editor
