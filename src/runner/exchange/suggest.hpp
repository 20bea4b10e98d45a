#pragma once

#include "runner/exchange/target.hpp"

namespace rexbox::exchange {

/// Completes what a format has read: unique names, targets, scales, and notes on rounding.
void suggestDefaults(Source& source, const ReadOptions& options, ImportAs importAs);

/// Replaces the suggested scale, and drops the note that explained it.
void overrideScale(Candidate& candidate, double scale);

}  // namespace rexbox::exchange
