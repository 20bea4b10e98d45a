#pragma once

#include "runner/exchange/target.hpp"

namespace rexbox::exchange {

/// `hints`, with the choices of a recorded reading wherever they make none.
Hints withRecordedHints(Hints hints, const json::Value& reading);

/// Reads art with `readArt`, takes what a pack can use of it, and suggests where that goes.
io::Result<Source> readSource(const std::vector<io::Path>& paths, ReadOptions options = {},
                              Hints hints = {});
/// Does what `readSource` does, for one file's bytes.
io::Result<Source> parseSource(std::string bytes, const io::Path& file, const ReadOptions& options,
                               Hints hints = {});

}  // namespace rexbox::exchange
