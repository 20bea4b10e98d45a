#pragma once

#include "editor/character/panels/bench.hpp"

// A character's panels and dialogs, each in a file of its own. Panels need an animation.
namespace rexbox::editor {

/// layout.cpp
void drawCharacterBench(CharacterBench& bench);

void drawAnimationList(CharacterBench& bench);
/// The frame for a thumbnail: an attack is known by the first that hits.
int tellingFrameOf(const sprite::NamedAnimation& animation);
void drawProperties(CharacterBench& bench);
/// box_data.cpp: the selected box's keys and values.
void drawBoxData(CharacterBench& bench);
void drawTracks(CharacterBench& bench);
void drawFindings(CharacterBench& bench);

// frame_data.cpp
void drawFrameData(CharacterBench& bench);
/// Continues the line with the three figures, if the animation is an attack.
void drawFrameDataLine(const sprite::NamedAnimation& animation);
/// Of start-up, active or recovery, whichever the frame is part of.
ImU32 phaseColor(const sprite::NamedAnimation& animation, const sprite::FrameData& data, int frame);

// point_view.cpp
void dragPoints(CharacterBench& bench);
void drawPointView(const CharacterBench& bench);
/// The origin and the frame's points, over another view.
void drawPointMarks(const CharacterBench& bench);
void drawPointList(CharacterBench& bench);

// spar_view.cpp and spar_fields.cpp
void dragOpponent(CharacterBench& bench);
void drawSparView(const CharacterBench& bench);
void drawSparFields(CharacterBench& bench);
/// "fist meets their head, torso"
std::string describeMeetings(const Sparring& sparring, const sprite::Moment& moment);
void sparAgainst(CharacterBench& bench, const io::Path& file);

/// import_dialog.cpp
void showCharacterImport(CharacterBench& bench, const std::vector<io::Path>& files);
// file_dialogs.cpp
void showCharacterSaveAs(CharacterBench& bench, std::function<void(const SaveOutcome&)> saved);
void showCharacterExport(CharacterBench& bench);

}  // namespace rexbox::editor
