#pragma once

#include "editor/ui/app.hpp"
#include "exchange/apply.hpp"

namespace rexbox::editor {

/// Makes the import one undo step, and opens a dialog that reports what it did.
io::Failure importInto(App& app, const exchange::Source& source,
                       const exchange::ApplyOptions& options);

}  // namespace rexbox::editor
