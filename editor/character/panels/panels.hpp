#pragma once

#include "editor/character/panels/character_workbench.hpp"

// A character's panels and dialogs, each in a file of its own. Panels need an animation.
namespace rexbox::editor {

void drawAnimationList(CharacterWorkbench& bench);
/// The frame for a thumbnail: an attack is known by the first that hits.
int tellingFrameOf(const sprite::NamedAnimation& animation);
void drawProperties(CharacterWorkbench& bench);
/// box_data.cpp: the selected box's keys and values.
void drawBoxData(CharacterWorkbench& bench);
void showSuggestDialog(CharacterWorkbench& bench);
void drawTracks(CharacterWorkbench& bench);
void drawFindings(CharacterWorkbench& bench);

// frame_data.cpp
void drawFrameData(CharacterWorkbench& bench);
/// Continues the line with the three figures, if the animation is an attack.
void drawFrameDataLine(const sprite::NamedAnimation& animation);
/// The colour of start-up, active or recovery, whichever the frame is part of.
ImU32 phaseColor(const sprite::NamedAnimation& animation, const sprite::FrameData& data, int frame);

// point_view.cpp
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
