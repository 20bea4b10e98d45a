#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/io/source.hpp"
#include "base/json/document.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {

/// Names the file, and the place if it is text.
io::Error errorAt(const json::Document& document, std::uint32_t offset, const std::string& message,
                  const std::string& remedy);

/// A number, or one in quotes.
std::optional<double> numberIn(const json::Value& value);

/// A picture that may become a frame of an animation.
struct AtlasFrame {
  std::string name;
  SourceFrame art;
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// Its entry in the file.
  const json::Value* place = nullptr;
  /// On its canvas.
  std::optional<std::pair<double, double>> pivot;
};

/// Reads checked values and images for a format. It keeps the first fault and from then on
/// hands out harmless values, so a format need only ask `failed` before it does real work.
class Reader {
 public:
  Reader(const json::Document& document, const ReadOptions& options, SheetFile& into)
      : document_(document), options_(options), source_(into) {}

  const json::Value& root() const { return document_.root; }
  const std::string& bytes() const { return document_.bytes; }
  const ReadOptions& options() const { return options_; }
  SheetFile& source() { return source_; }

  void fail(const json::Value& place, const std::string& message, const std::string& remedy);
  void fail(const io::Error& error) { failure_ = failure_.value_or(error); }
  /// Fails at a place in another file that this one draws on.
  void fail(const json::Document& other, const json::Value& place, const std::string& message,
            const std::string& remedy) {
    fail(errorAt(other, place.offset, message, remedy));
  }
  /// Fails if a step did.
  void check(const io::Result<void>& step) {
    if (!step) {
      fail(step.error());
    }
  }
  bool failed() const { return failure_.has_value(); }
  io::Result<void> outcome() const { return failure_ ? *failure_ : io::Result<void>(); }

  /// A number, or one in quotes. Without `fallback` it is required.
  double number(const json::Value& owner, std::string_view key, double least, double most,
                std::optional<double> fallback = {});
  int whole(const json::Value& owner, std::string_view key, int least, int most,
            std::optional<int> fallback = {});
  /// A position or a size within the limits of a pack.
  double coordinate(const json::Value& owner, std::string_view key,
                    std::optional<double> fallback = {});
  /// A frame's `duration`, if it has one.
  std::optional<double> duration(const json::Value& frame);
  /// A required object.
  const json::Value& object(const json::Value& owner, std::string_view key);
  /// An optional list.
  const json::Array& list(const json::Value& owner, std::string_view key);

  /// The image that `owner.image` names. The only image of a file may also be called like the
  /// file, or be replaced by the options. Null on failure.
  std::shared_ptr<const io::Image> image(const json::Value& owner, bool isOnlyImage,
                                         std::optional<io::Color> colorKey = {});

  /// An image file's pixels, which are read only once. Null on failure.
  std::shared_ptr<const io::Image> imageIn(const json::Value& place, const io::Path& file,
                                           std::optional<io::Color> colorKey = {});
  /// An image file that is one frame. Its padding takes no memory.
  AtlasFrame frameIn(const json::Value& place, const io::Path& file);

  /// Where a file that this one names may be: as written, or with leading folders dropped, in any
  /// case. Windows paths count too. Nothing outside the project is found.
  std::optional<io::Path> findNear(std::string written);
  /// Whether a path leads to a file that is there, but outside the project.
  bool leavesProject(std::string written);
  /// Keeps a file that `outer` names to the same project, so that a chain of files gets no further.
  void shareProjectOf(Reader& outer) { project_ = outer.project(); }
  /// Counts memory that a small file could otherwise multiply without end. False past the limit.
  bool spend(const json::Value& place, std::int64_t bytes);
  /// Adds a frame to a candidate, within the limits.
  void addFrame(const json::Value& place, SourceAnimation& candidate, const SourceFrame& frame);
  /// Makes another reading the whole source, or fails as that did.
  void adopt(io::Result<SheetFile> other);
  /// Adds what another file holds, within the limits.
  void include(const json::Value& place, SheetFile other);
  /// Adds a candidate to the source, within the limits.
  void add(const json::Value& place, SourceAnimation candidate);

  /// Offers a still image to the client first. True if the client has taken it.
  ImageClaim claim;

  /// The folder within which the files that this one names must lie.
  const io::Path& project();

 private:
  io::Result<io::Image> readPixels(const json::Value& place, const io::Path& file);

  const json::Document& document_;
  const ReadOptions& options_;
  SheetFile& source_;
  std::optional<io::Error> failure_;
  /// Empty until it is first needed.
  io::Path project_;
  std::int64_t spent_ = 0;
  std::map<io::Path, std::shared_ptr<const io::Image>> images_;
  std::map<io::Path, AtlasFrame> frames_;
  io::NameIndex names_{[this](const io::Path& folder) {
    return io::listNames(io::resolved(source_.file.parent_path() / folder));
  }};
};

}  // namespace rexbox::sprite
