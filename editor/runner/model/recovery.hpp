#pragma once

#include "editor/core/recovery.hpp"
#include "editor/runner/model/project.hpp"

namespace rexbox::editor {

struct RecoveredWork {
  /// The pack as it was in the editor that died.
  pack::Loaded work;
  Baseline baseline;
};

RecoveredWork loadRecovery(const RecoveryFile& recovery);

}  // namespace rexbox::editor
