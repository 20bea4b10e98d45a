#include "sprite/formats/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/images/pictures.hpp"
#include "sprite/formats/project.hpp"
#include "sprite/import/names.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

constexpr const char* exportAgain = "Export the file again, or correct it here.";

std::optional<io::Path> findOnlyImage(Reader& reader, const std::string& written) {
  const io::Path& file = reader.source().file;
  const std::string asPng = io::Path(written).replace_extension(".png").string();
  for (const std::string& name :
       {written, asPng, file.stem().string() + ".png", titleOf(file) + ".png"}) {
    if (std::optional<io::Path> found = reader.findNear(name); found && io::isImageFile(*found)) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> numberIn(const json::Value& value) {
  if (value.isNumber()) {
    return value.number();
  }
  // Not from_chars, which the browser's library lacks for fractions.
  const std::string& text = value.text();
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const bool plain =
      !text.empty() && text.find_first_not_of("0123456789.eE+-") == std::string::npos;
  return plain && *end == 0 ? std::optional(number) : std::nullopt;
}

io::Error errorAt(const json::Document& document, std::uint32_t offset, const std::string& message,
                  const std::string& remedy) {
  const json::Diagnostic at = document.at(offset, json::Severity::Error, "", "", "");
  return {fmt::format("{}{}: {}. {}", at.file,
                      document.text().empty() ? "" : fmt::format(":{}:{}", at.line, at.column),
                      message, remedy)};
}

std::optional<io::Path> Reader::findNear(std::string written) {
  constexpr std::size_t maxPathLength = 1024;
  if (written.empty() || written.size() > maxPathLength) {
    return std::nullopt;
  }
  std::ranges::replace(written, '\\', '/');
  for (;; written.erase(0, written.find('/') + 1)) {
    if (const auto found = names_.find(written);
        found && io::isFile(source_.file.parent_path() / *found) &&
        isInProject(source_.file.parent_path() / *found, project())) {
      return source_.file.parent_path() / *found;
    }
    if (written.find('/') == std::string::npos) {
      return std::nullopt;
    }
  }
}

bool Reader::leavesProject(std::string written) {
  std::ranges::replace(written, '\\', '/');
  const io::Path file = source_.file.parent_path() / written;
  return io::isFile(file) && !isInProject(file, project());
}

const io::Path& Reader::project() {
  if (project_.empty()) {
    project_ = projectFolderOf(io::isFolder(source_.file) ? source_.file / "." : source_.file);
  }
  return project_;
}

void Reader::fail(const json::Value& place, const std::string& message, const std::string& remedy) {
  if (!failure_) {
    failure_ = errorAt(document_, place.offset, message, remedy);
  }
}

double Reader::number(const json::Value& owner, std::string_view key, double least, double most,
                      std::optional<double> fallback) {
  const json::Value& value = owner[key];
  if (value.isNull()) {
    if (!fallback) {
      fail(owner, fmt::format("\"{}\" is missing", key), exportAgain);
    }
    return fallback.value_or(least);
  }
  const std::optional<double> found = numberIn(value);
  if (!found || std::isnan(*found) || *found < least || *found > most) {
    fail(value,
         fmt::format("\"{}\" must be a number from {} to {}, not {}", key, least, most,
                     found ? fmt::format("{}", *found) : value.typeName()),
         exportAgain);
    return least;
  }
  return *found;
}

int Reader::whole(const json::Value& owner, std::string_view key, int least, int most,
                  std::optional<int> fallback) {
  const double found = number(owner, key, least, most, fallback);
  if (found != std::floor(found)) {
    fail(owner[key], fmt::format("\"{}\" must be a whole number, not {}", key, found), exportAgain);
  }
  return static_cast<int>(found);
}

double Reader::coordinate(const json::Value& owner, std::string_view key,
                          std::optional<double> fallback) {
  return number(owner, key, -maxCoordinate, maxCoordinate, fallback);
}

std::optional<double> Reader::duration(const json::Value& frame) {
  constexpr double aDay = 86'400'000;
  if (frame["duration"].isNull()) {
    return std::nullopt;
  }
  return number(frame, "duration", 0, aDay);
}

const json::Value& Reader::object(const json::Value& owner, std::string_view key) {
  const json::Value& value = owner[key];
  if (!value.isObject()) {
    fail(value.isNull() ? owner : value, fmt::format("\"{}\" must be given, as an object", key),
         exportAgain);
  }
  return value;
}

const json::Array& Reader::list(const json::Value& owner, std::string_view key) {
  const json::Value& value = owner[key];
  // Exporters written in Lua cannot tell an empty list from an empty object.
  if (!value.isArray() && !value.isNull() && !(value.isObject() && value.members().empty())) {
    fail(value, fmt::format("\"{}\" must be a list, not {}", key, value.typeName()), exportAgain);
  }
  return value.items();
}

std::shared_ptr<const io::Image> Reader::image(const json::Value& owner, bool isOnlyImage,
                                               std::optional<io::Color> colorKey) {
  const json::Value& named = owner["image"];
  const json::Value& place = named.isString() ? named : root();
  const std::string& written = named.text();
  const bool replaced = isOnlyImage && !options_.image.empty();
  std::optional<io::Path> file = options_.image;
  if (!replaced) {
    file = isOnlyImage ? findOnlyImage(*this, written) : findNear(written);
  }
  if (!file && !failed()) {
    std::string message = fmt::format("cannot find the image \"{}\"",
                                      written.empty() ? titleOf(source_.file) + ".png" : written);
    if (leavesProject(written)) {
      message = fmt::format("the image \"{}\" is outside this file's project, {}", written,
                            project().string());
    }
    fail(place, message,
         "Put it beside this file" +
             (isOnlyImage ? ", or name it with " + options_.howTo(ImportChoice::Image) : "") + ".");
    failure_->cause = isOnlyImage ? io::Cause::NoFile : io::Cause::Other;
  }
  if (failed()) {
    return nullptr;
  }
  if (!replaced && !images_.contains(*file) &&
      io::resolved(*file) != io::resolved(source_.file.parent_path() / written)) {
    const char* why = leavesProject(written) ? "outside this file's project" : "not there";
    addNote(source_.notes,
            fmt::format("{}, so {} was used",
                        written.empty() ? "the file names no image"
                                        : fmt::format("the image \"{}\" is {}", written, why),
                        file->filename().string()));
  }
  return imageIn(place, *file, colorKey);
}

io::Result<io::Image> Reader::readPixels(const json::Value& place, const io::Path& file) {
  options_.progress("Reading images", 0, 0);
  io::Result<io::Image> pixels = failed() ? outcome().error() : io::readImage(file);
  source_.parts.insert(io::resolved(file));
  if (!pixels) {
    fail(place, "cannot use the image", pixels.error().message);
  } else if (options_.background) {
    removeBackground(*pixels, *options_.background, Keying::Everywhere);
  }
  return pixels;
}

std::shared_ptr<const io::Image> Reader::imageIn(const json::Value& place, const io::Path& file,
                                                 std::optional<io::Color> colorKey) {
  if (const auto known = images_.find(file); known != images_.end()) {
    return known->second;
  }
  io::Result<io::Image> pixels = readPixels(place, file);
  if (!pixels || !spend(place, wholeOf(*pixels).area() * 4)) {
    return nullptr;
  }
  if (colorKey && !options_.background && !options_.keepBackground) {
    removeBackground(*pixels, *colorKey, Keying::Exact);
  }
  return images_[file] = std::make_shared<const io::Image>(std::move(*pixels));
}

AtlasFrame Reader::frameIn(const json::Value& place, const io::Path& file) {
  AtlasFrame& frame = frames_[file];
  if (!frame.art.image) {
    io::Result<io::Image> pixels = readPixels(place, file);
    const SourceFrame whole = frameOf(pixels ? std::move(*pixels) : io::Image(1, 1));
    frame = {{}, compacted(whole), whole.rect.width, whole.rect.height};
    spend(place, frame.art.rect.area() * 4);
  }
  frame.place = &place;
  return frame;
}

bool Reader::spend(const json::Value& place, std::int64_t bytes) {
  // A frame counts twice: once as it is read, and once in the image that will store it.
  constexpr std::int64_t budget = std::int64_t{3} << 30U;
  spent_ += bytes;
  if (spent_ > budget) {
    fail(place, fmt::format("the frames and boxes take more than {} GiB of memory", budget >> 30U),
         "Split the file, or use smaller art.");
  }
  return !failed();
}

void Reader::addFrame(const json::Value& place, SourceAnimation& candidate,
                      const SourceFrame& frame) {
  if (candidate.frames.size() >= maxFrames) {
    fail(place, fmt::format("\"{}\" has more than {} frames", candidate.name, maxFrames),
         "Shorten or split the animation.");
  }
  if (frame.boxes.size() > maxBoxes) {
    fail(place, fmt::format("a frame of \"{}\" has more than {} boxes", candidate.name, maxBoxes),
         "Use fewer shapes.");
  }
  // Each frame and box goes on to become JSON, which is where most of its cost lies.
  constexpr std::int64_t costOfAnEntry = 2048;
  std::int64_t cost = (frame.rect.area() * 4) + costOfAnEntry;
  for (const SourceBox& box : frame.boxes) {
    cost += costOfAnEntry + std::ssize(box.name);
  }
  if (spend(place, cost)) {
    candidate.frames.push_back(frame);
  }
}

void Reader::adopt(io::Result<SheetFile> other) {
  check(other.withoutValue());
  if (other) {
    other->parts.merge(source_.parts);
    source_ = std::move(*other);
  }
}

void Reader::include(const json::Value& place, SheetFile other) {
  for (SourceAnimation& animation : other.animations) {
    for (const SourceFrame& frame : animation.frames) {
      spend(place, frame.rect.area() * 4);
    }
    animation.file = other.file;
    add(place, std::move(animation));
  }
  const bool sharesAPart = std::ranges::any_of(
      other.parts, [&](const io::Path& part) { return source_.parts.contains(part); });
  for (const std::string& note : other.notes) {
    // Many files may use one sheet, and what is said of it is said once.
    const auto saysIt = [&](const std::string& known) { return known.ends_with(": " + note); };
    if (!sharesAPart || std::ranges::none_of(source_.notes, saysIt)) {
      addNote(source_.notes, other.file.filename().string() + ": " + note);
    }
  }
  source_.roles.insert(source_.roles.end(), other.roles.begin(), other.roles.end());
  source_.parts.insert(io::resolved(other.file));
  source_.parts.merge(other.parts);
}

void Reader::add(const json::Value& place, SourceAnimation candidate) {
  options_.progress("Reading " + source_.file.filename().string(), 0, 0);
  if (source_.animations.size() >= maxEntities) {
    fail(place, fmt::format("the file holds more than {} sprites", maxEntities), "Split the file.");
  }
  if (const auto checked = checkImageSize(candidate.canvasWidth, candidate.canvasHeight);
      !checked) {
    fail(place, fmt::format("\"{}\" is too large", candidate.name), checked.error().message);
  }
  if (!failed()) {
    source_.animations.push_back(std::move(candidate));
  }
}

}  // namespace rexbox::sprite
