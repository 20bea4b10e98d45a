#include "editor/app/document_kinds.hpp"

#include <algorithm>

#include "editor/app/actions.hpp"
#include "editor/character/panels/character_workbench.hpp"
#include "editor/runner/workbench/pack_workbench.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/file.hpp"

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

}  // namespace

const DocumentKind& kindOf(const sprite::DocumentFormat& format) {
  static const std::array kinds{
      DocumentKind{&pack::packFormat(), packWorkbench, freePackFolder, keepPack, "Share"},
      DocumentKind{&sprite::characterFormat(), characterWorkbench, freeCharacterFolder,
                   keepCharacter, "Export"}};
  return *std::ranges::find(kinds, &format, &DocumentKind::format);
}

}  // namespace rexbox::editor
