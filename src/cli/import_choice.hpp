#pragma once

#include "runner/exchange/target.hpp"

namespace rexbox::cli {

/// Carries out --only and --name.
io::Result<void> chooseCandidates(const std::vector<std::string>& only,
                                  const std::vector<std::string>& names,
                                  std::vector<exchange::Source>& sources);

}  // namespace rexbox::cli
