#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/candidate.hpp"
#include "exchange/cut.hpp"

// The first half of an import: reading a file of any known format, without a pack.
namespace rexbox::exchange {

enum class Format : std::uint8_t { Chrome, Aseprite, TexturePacker, Tiled, Png };

/// `Plain` says that a PNG is no Chrome sheet, whatever its size.
enum class Layout : std::uint8_t { Detect, A, B, C, Plain };

/// Whether animations called run, jump and so on become the T-rex's poses or obstacle types.
enum class Casting : std::uint8_t { Detect, Trex, Types };

struct ReadOptions {
  Layout layout = Layout::Detect;
  Casting casting = Casting::Detect;
  /// Image pixels for each field pixel. By default the file decides, and art too large to jump
  /// is scaled down.
  std::optional<double> scale;

  // Ways to cut a plain PNG. With none, an evident strip is cut and anything else is taken whole.
  std::optional<Grid> grid;
  /// Equal frames side by side; 1 takes the image whole.
  std::optional<int> stripFrames;
  /// Each separate opaque region is a frame.
  bool regions = false;
  /// Each frame of a PNG, or each tile even without collision shapes, is a candidate of its own.
  bool separate = false;

  /// A colour to make transparent. By default a PNG's opaque background is detected.
  std::optional<io::Color> background;
  bool keepBackground = false;
  /// In ms, for frames to which the file gives no duration.
  std::optional<double> frameDuration;
  /// Replaces the image that a JSON file names.
  io::Path image;
};

/// The colours that go with a Chrome sheet. They are taken along with its ground.
struct Backdrop {
  io::Color sky;
  io::Color ink;
  /// The sky is the sheet's own opaque background, and so part of the art.
  bool painted = false;
};

struct Source {
  io::Path file;
  Format format = Format::Png;
  /// Such as "Chrome sheet, layout B at 2x".
  std::string description;
  /// Never empty.
  std::vector<Candidate> candidates;
  std::optional<Backdrop> backdrop;
  /// About the file as a whole.
  std::vector<std::string> notes;
};

/// Recognises the format from the content. The error names the file, the place and the remedy.
io::Result<Source> readSource(const io::Path& file, const ReadOptions& options = {});
/// The same for bytes already read. Images are looked for around `file`.
io::Result<Source> readSource(std::string bytes, const io::Path& file, const ReadOptions& options);

}  // namespace rexbox::exchange
