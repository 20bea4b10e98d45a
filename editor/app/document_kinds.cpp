#include "editor/app/document_kinds.hpp"

#include <algorithm>

#include "editor/app/actions.hpp"
#include "editor/character/panels/character_workbench.hpp"
#include "editor/runner/workbench/pack_workbench.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/scene/snapshot.hpp"
#include "sprite/character/file.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::editor {
namespace {

std::unique_ptr<Workbench> packWorkbench(App& app, std::unique_ptr<OpenDocument> opened) {
  const auto play = [&app](const pack::Pack& pack) {
    app.game =
        std::make_unique<game::App>(game::LivePack::holding(pack), game::Launch{.inEditor = true});
    app.game->session().settings.fullScreen = false;
  };
  const auto importAsCharacter = [&app](const std::vector<io::Path>& paths) {
    enterDocument(app, blankCharacter());
    app.bench()->importArt(paths);
  };
  return std::make_unique<PackWorkbench>(app, std::move(opened),
                                         PackWorkbench::Host{play, importAsCharacter});
}

std::unique_ptr<Workbench> characterWorkbench(App& app, std::unique_ptr<OpenDocument> opened) {
  return std::make_unique<CharacterWorkbench>(app, std::move(opened));
}

std::shared_ptr<const io::Image> packPicture(const sprite::Model& model, io::ImageSize size) {
  return std::make_shared<io::Image>(scene::snapshotOf(pack::asPack(model), size));
}

/// Its first frame, in the middle.
std::shared_ptr<const io::Image> characterPicture(const sprite::Model& model, io::ImageSize size) {
  if (sprite::asCharacter(model).animations.empty()) {
    return nullptr;
  }
  const sprite::Sprite& art = *artOf(model, sprite::animationRef(0)).sprite;
  const auto sheet = art.empty() ? nullptr : model.image(art.frames.front().image);
  if (!sheet || art.frames.front().rect.empty()) {
    return nullptr;
  }
  const Rect& part = art.frames.front().rect;
  const double zoom =
      0.92 * std::min(1.0 * size.width / part.width, 1.0 * size.height / part.height);
  const io::Image figure = sprite::resized(sprite::cropped(*sheet, part),
                                           std::max(1, static_cast<int>(part.width * zoom)),
                                           std::max(1, static_cast<int>(part.height * zoom)));
  auto picture = std::make_shared<io::Image>(size.width, size.height);
  sprite::copyPixels(figure, sprite::wholeOf(figure), *picture, (size.width - figure.width) / 2,
                     (size.height - figure.height) / 2);
  return picture;
}

}  // namespace

const DocumentKind& kindOf(const sprite::DocumentFormat& format) {
  static const std::array kinds{
      DocumentKind{&pack::packFormat(), packWorkbench, freePackFolder, keepPack, packPicture,
                   "Share"},
      DocumentKind{&sprite::characterFormat(), characterWorkbench, freeCharacterFolder,
                   keepCharacter, characterPicture, "Export"}};
  return *std::ranges::find(kinds, &format, &DocumentKind::format);
}

}  // namespace rexbox::editor
