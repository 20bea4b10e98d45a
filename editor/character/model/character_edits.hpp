#pragma once

#include "editor/character/model/character_draft.hpp"

// Edits of a character's animations, its roles and its data. A name that is taken gets a
// number, and an empty one changes nothing.
namespace rexbox::editor {

void renameAnimation(Draft& draft, const std::string& wanted);
void duplicateAnimation(Draft& draft);
void removeAnimation(Draft& draft);
void reorderAnimation(Draft& draft, int from, int to);
/// Whether the selected frames can leave the animation, which must keep one.
bool canSplitAnimation(const Draft& draft);
/// Makes the selected frames an animation of their own.
void splitAnimation(Draft& draft);

/// Returns nothing if there is no room for one.
std::optional<Kind> addRole(Draft& draft);
void renameRole(Draft& draft, Kind role, const std::string& wanted);
void recolourRole(Draft& draft, Kind role, io::Color color);
int countBoxes(const sprite::NamedAnimation& animation, Kind role);
int countBoxes(const sprite::Character& character, Kind role);
/// Only one that no box has.
void removeRole(Draft& draft, Kind role);

/// `wanted`, or that with a number, such that no key of `data` but `except` is spelt like it.
std::string freeKey(const json::Value& data, const std::string& wanted,
                    const std::string& except = {});
/// Does nothing to data that lacks the one key, or has the other.
void renameKey(json::Value& data, const std::string& from, const std::string& to);
void removeKey(json::Value& data, const std::string& key);
/// Unlike json::Value::set, this also corrects the letter case of a key that is there.
void setKey(json::Value& data, const std::string& key, const json::Value& value);
/// The text from which json::valueOfText gives the value back.
std::string textToEdit(const json::Value& value);

}  // namespace rexbox::editor
