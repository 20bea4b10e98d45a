#pragma once

#include "exchange/source.hpp"

namespace rexbox::exchange {

/// Completes what a format has read: unique names, targets, scales, and notes on rounding.
void suggestDefaults(Source& source, const ReadOptions& options);

}  // namespace rexbox::exchange
