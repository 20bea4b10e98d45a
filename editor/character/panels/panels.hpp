#pragma once

#include "editor/character/panels/character_workbench.hpp"

// A character's panels and dialogs, each in a file of its own. Panels need an animation.
namespace rexbox::editor {

void drawAnimationList(CharacterWorkbench& bench);
/// The frame for a thumbnail: an attack is known by the first that hits.
int tellingFrameOf(const sprite::NamedAnimation& animation);
void drawProperties(CharacterWorkbench& bench);
void showSuggestDialog(CharacterWorkbench& bench);
void drawTracks(CharacterWorkbench& bench);
void drawFindings(CharacterWorkbench& bench);

/// Something that has data, and the way to it in a draft.
struct DataOwner {
  std::string title;
  std::string hint;
  std::function<const json::Value&(const Draft&)> dataIn;
  std::function<void(Draft&, const std::function<void(json::Value&)>&)> change;
  /// The key that its first row most likely has, or nothing.
  std::string usualKey;
  /// The rule of each field that it must have.
  json::Object fields;
};
void drawDataTable(CharacterWorkbench& bench, const DataOwner& owner);
/// rule_form.cpp
void drawRuledField(CharacterWorkbench& bench, const DataOwner& owner, const json::Member& field);

// roster.cpp
void showWriteRules(CharacterWorkbench& bench);
void takeSetupOf(CharacterWorkbench& bench, const io::Path& file);

// art_mover.cpp
void moveShownArt(const CharacterWorkbench& bench, Draft& draft, int dx, int dy);
/// The other animation, faintly.
void drawArtGuide(const CharacterWorkbench& bench);
void drawArtMover(CharacterWorkbench& bench);

// frame_data.cpp
void drawFrameData(CharacterWorkbench& bench);
/// Continues the line with the three figures, if the animation is an attack.
void drawFrameDataLine(const sprite::NamedAnimation& animation);
/// The colour of start-up, active or recovery, whichever the frame is part of.
ImU32 phaseColor(const sprite::NamedAnimation& animation, const sprite::FrameData& data, int frame);

// point_view.cpp
inline constexpr ImU32 pointColor = rgb(0xFFD966);
void dragPoints(CharacterWorkbench& bench);
void drawPointView(const CharacterWorkbench& bench);
/// The origin and the frame's points, over another view.
void drawPointMarks(const CharacterWorkbench& bench);
void drawPointList(CharacterWorkbench& bench);

// spar_view.cpp and spar_fields.cpp
void dragOpponent(CharacterWorkbench& bench);
void drawSparView(const CharacterWorkbench& bench);
void drawSparFields(CharacterWorkbench& bench);
/// "fist meets their head, torso"
std::string describeMeetings(const Sparring& sparring, const Moment& moment);
void sparAgainst(CharacterWorkbench& bench, const io::Path& file);

}  // namespace rexbox::editor
