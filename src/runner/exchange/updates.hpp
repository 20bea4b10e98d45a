#pragma once

#include <map>

#include "runner/exchange/apply.hpp"
#include "sprite/update/art_update.hpp"

namespace rexbox::exchange {

/// By `keyOf` their targets, the candidates that replace the art of an earlier import. A reskin is
/// painted over a template, so its boxes stay as they are.
using Updates = std::map<std::string, ArtUpdate>;

io::Result<Updates> matchWithEarlierArt(const pack::Pack& pack, const std::vector<Candidate>& plan,
                                        const ApplyOptions& options);

/// Null unless the candidate is known to be a version of the art that it replaces.
const ArtUpdate* updateBy(const Updates& updates, const Candidate& candidate);

}  // namespace rexbox::exchange
