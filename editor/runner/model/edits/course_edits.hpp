#pragma once

#include "runner/pack/model/course.hpp"

// Edits of patterns, levels and the finish. Levels are numbered as in pack/model/course.hpp.
namespace rexbox::editor {

/// The latest format from which the pack has anything, its own or inherited.
int formatInUse(const pack::Pack& pack);

/// Renames a type or a pattern wherever patterns and levels refer to it. An empty `to` removes
/// those references, and any pattern that is left without parts.
void renameInCourse(pack::Pack& pack, const std::string& from, const std::string& to);

// Adding and duplicating return the new pattern's position, or -1 if there is no room for it.
int addPattern(pack::Pack& pack, int firstType, int level);
int duplicatePattern(pack::Pack& pack, int pattern);
/// Does nothing if checkTypeName objects.
int renamePattern(pack::Pack& pack, int pattern, const std::string& name);
void removePattern(pack::Pack& pack, int pattern);

// Adding and duplicating return the new part's position, or -1 if there is no room for it.
int addPart(pack::Pack& pack, int pattern, int type);
int duplicatePart(pack::Pack& pack, int pattern, int part);
/// Moving a part left of the pattern's start moves the other parts right instead.
void movePart(pack::Pack& pack, int pattern, int part, int dx, int dy);
/// A pattern's only part cannot be removed.
void removePart(pack::Pack& pack, int pattern, int part);

/// The score at which a level begins.
int startOfLevel(const pack::Pack& pack, int level);
/// Returns the new level's number, or -1 if there is no room for it or a level begins there.
int addLevel(pack::Pack& pack, int from);
/// A score at which a level after this one could well begin.
int scoreAfter(const pack::Pack& pack, int level);
/// Moves a level's start, no further than its neighbours and the finish allow.
void moveLevel(pack::Pack& pack, int level, int from);
void removeLevel(pack::Pack& pack, int level);
/// The finish stays after the last level's start. 0 makes the run endless.
void setFinish(pack::Pack& pack, int score);
/// A level keeps only the weights that it changes.
void setWeight(pack::Pack& pack, int level, int spawnable, int weight);
/// Music without a path means silence.
void setMusic(pack::Pack& pack, int level, const pack::SoundAsset& music);

/// A title for each level: "The start", and then the levels' names.
std::vector<std::string> levelTitlesOf(const pack::Pack& pack);
/// How long a run takes to reach a distance score. Infinite if it never does.
double secondsTo(const sim::Rules& rules, int score);

}  // namespace rexbox::editor
