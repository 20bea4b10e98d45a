#include <fmt/format.h>

#include "sprite/formats/images/images.hpp"
#include "sprite/formats/importers.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

void addAnimatedImage(io::Pictures pictures, const ReadOptions& options, SheetFile& source) {
  const std::string title = titleOf(source.file);
  const Rect whole = wholeOf(pictures.front().image);
  for (io::Picture& picture : pictures) {
    if (options.separate || source.animations.empty()) {
      source.animations.push_back(
          {.name =
               options.separate ? fmt::format("{}-{}", title, source.animations.size() + 1) : title,
           .canvasWidth = whole.width,
           .canvasHeight = whole.height});
    }
    source.animations.back().frames.push_back(frameOf(std::move(picture.image)));
    source.animations.back().frames.back().duration = picture.duration;
  }
}

void readImageFile(Reader& reader) {
  reader.adopt(
      readPlainImage(reader.bytes(), reader.source().file, reader.options(), reader.claim));
}

}  // namespace

io::Result<SheetFile> readPlainImage(const std::string& bytes, const io::Path& file,
                                     const ReadOptions& options, const ImageClaim& claim,
                                     const Surroundings& surroundings) {
  const auto located = [&](const io::Error& error) {
    return io::Error{fmt::format("{}: {}.", file.string(), error.message)};
  };
  io::Result<io::Pictures> pictures = io::decodePictures(bytes);
  if (!pictures) {
    return located(pictures.error());
  }
  SheetFile source{.file = file, .parts = {io::resolved(file)}};
  const Rect whole = wholeOf(pictures->front().image);
  if (pictures->size() == 1 && claim && claim(pictures->front().image)) {
    return source;
  }
  source.description =
      fmt::format("{} {} of {} x {}", io::imageFormatOf(bytes),
                  pictures->size() > 1 ? "animation" : "image", whole.width, whole.height);
  if (pictures->size() > 1 && options.cuts()) {
    source.notes.emplace_back("only the animation's first picture was cut");
    pictures->resize(1);
  }
  Holds holds = Holds::Anything;
  if (pictures->size() > 1) {
    holds = Holds::OneFrame;
  } else if (namesAnAction(surroundings.key)) {
    holds = Holds::Figures;
  }
  clearBackdrop(*pictures, holds, options, source.notes);
  if (pictures->size() > 1) {
    addAnimatedImage(std::move(*pictures), options, source);
  } else if (const auto cut =
                 cutImage(std::move(pictures->front().image), options, surroundings, source);
             !cut) {
    return located(cut.error());
  }
  return source;
}

Importer imageImporter() {
  const auto owns = [](std::string_view bytes, const io::Path& /*file*/) {
    return !io::imageFormatOf(bytes).empty();
  };
  return {.title = "PNG, GIF, JPEG, WebP and BMP images",
          .endings = {".png", ".apng", ".gif", ".jpg", ".jpeg", ".webp", ".bmp"},
          .ownsBytes = owns,
          .read = readImageFile};
}

}  // namespace rexbox::sprite
