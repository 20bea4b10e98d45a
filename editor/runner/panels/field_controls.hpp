#pragma once

#include "editor/runner/model/overrides.hpp"
#include "editor/runner/panels/panels.hpp"
#include "runner/pack/model/fields.hpp"

// The rows and controls with which the side panel edits a pack's fields.
namespace rexbox::editor {

inline constexpr float controlWidth = 132;

/// A field's title, control and explanation. True if the user asks for the parent's value.
bool fieldRow(Inspector& panel, pack::Section section, const std::string& key, Override state,
              const std::function<void()>& control);

NumberStyle styleOf(const pack::FieldInfo& info, bool whole);
/// Returns the new value, if the user changed it. Null stands for "never".
std::optional<json::Value> numberControl(const pack::FieldInfo& info, const json::Value& present,
                                         bool whole);
/// Returns the new choice, if the user changed it.
std::optional<json::Value> choiceControl(const pack::FieldInfo& info, const json::Value& present);

}  // namespace rexbox::editor
