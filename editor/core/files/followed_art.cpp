#include "editor/core/files/followed_art.hpp"

#include <algorithm>

#include "editor/core/files/open_document.hpp"

namespace rexbox::editor {
namespace {

std::vector<Rect> layoutOf(const sprite::SourceAnimation& animation,
                           const sprite::PackedFrames& packed) {
  std::vector<Rect> layout = packed.rects;
  std::ranges::transform(animation.frames, std::back_inserter(layout), sprite::placeOf);
  return layout;
}

}  // namespace

void FollowedArt::follow(const sprite::Model& model, const std::set<io::Path>& files,
                         const Animations& asRead, Read read) {
  Source source{.read = std::move(read)};
  for (const sprite::SourceAnimation& animation : asRead) {
    const io::Result<sprite::PackedFrames> packed = packFrames(animation.frames);
    for (const auto& [path, image] : *model.images) {
      if (packed && image.png && image.pixels && *image.pixels == packed->image) {
        source.copies.push_back(
            {animation.name, path, layoutOf(animation, *packed), {image.fingerprint}});
      }
    }
  }
  for (const Copy& copy : source.copies) {
    for (Source& earlier : sources_) {
      std::erase_if(earlier.copies, [&](const Copy& each) { return each.image == copy.image; });
    }
  }
  for (const io::Path& file : files) {
    source.files.add(file);
  }
  sources_.push_back(std::move(source));
  std::erase_if(sources_, [](const Source& each) { return each.copies.empty(); });
}

void FollowedArt::poll(Document& document, DiskNews& news) {
  for (Source& source : sources_) {
    const std::vector<io::Path> changed = source.files.poll();
    // A file that is half written cannot be read, and will change again.
    const io::Result<Animations> art = changed.empty() ? io::Error{} : source.read();
    if (!art) {
      continue;
    }
    const std::string name = changed.front().filename().string();
    Draft updated = document.draft();
    for (Copy& copy : source.copies) {
      if (!copy.fingerprints.contains(updated.model().fingerprintOf(copy.image))) {
        continue;
      }
      const auto animation =
          std::ranges::find(*art, copy.animation, &sprite::SourceAnimation::name);
      const auto packed = animation == art->end() ? io::Error{} : packFrames(animation->frames);
      if (!packed || layoutOf(*animation, *packed) != copy.layout) {
        news.problem = "the frames in " + name + " have changed. Import it again.";
      } else if (packed->image != *updated.model().image(copy.image)) {
        addImage(updated.model(), copy.image, packed->image);
        copy.fingerprints.insert(updated.model().fingerprintOf(copy.image));
      }
    }
    if (!updated.model().equals(document.draft().model())) {
      document.edit("Update " + name, [&](Draft& draft) { draft = updated; });
      news.art.push_back(changed.front());
    }
  }
}

}  // namespace rexbox::editor
