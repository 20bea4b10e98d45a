#pragma once

#include <string>
#include <vector>

#include "base/io/transaction.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::exchange {

enum class Receiver : std::uint8_t { HasBundledPacks, HasOnlyClassic };

// A pack as one file for someone else. Unsaved edits are included.

/// The licence, credits and readme beside its pack.json, which go wherever its art goes.
std::vector<io::FileContent> creditsOf(const pack::Pack& pack);

/// The files of a pack that plays the same and extends nothing but a bundled pack, with the
/// licences and credits of what went into it. Refuses a pack that has errors.
io::Result<std::vector<io::FileContent>> standaloneFiles(
    const pack::Pack& pack, Receiver receiver = Receiver::HasBundledPacks);

/// A square PNG of the hero against the pack's sky.
std::string pictureOf(const pack::Pack& pack);

// These give the same bytes for the same pack, and end in a seal.
io::Result<std::string> sharedPage(const pack::Pack& pack);
io::Result<std::string> sharedZip(const pack::Pack& pack);
}  // namespace rexbox::exchange
