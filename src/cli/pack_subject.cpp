#include <fmt/core.h>

#include <algorithm>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "cli/subject.hpp"
#include "documents/find.hpp"
#include "runner/formats/pack_plan.hpp"
#include "runner/formats/read_source.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/character/character.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::cli {
namespace {

exchange::Hints hintsOf(const ImportCall& call) {
  using exchange::ImportAs;
  using exchange::Layout;
  const std::map<std::string, Layout> layouts{{"", Layout::Detect},
                                              {"a", Layout::A},
                                              {"b", Layout::B},
                                              {"c", Layout::C},
                                              {"plain", Layout::Plain}};
  const std::map<std::string, ImportAs> uses{
      {"", ImportAs::Detect}, {"trex", ImportAs::Trex}, {"types", ImportAs::Types}};
  return {layouts.at(json::folded(call.layout)), uses.at(call.as)};
}

bool takesImagesTogether(const ImportCall& call) {
  return call.reading.animation || call.as == "trex";
}

/// Whether the call names numbered images that will not become one animation.
bool keepsNumberedImagesApart(const ImportCall& call) {
  std::vector<std::string> images = call.files;
  std::erase_if(images, [](const std::string& file) { return !io::isImageFile(file); });
  return !takesImagesTogether(call) && !call.reading.separate &&
         sprite::groupNumbered(images).size() < images.size();
}

class PackSubject : public Subject {
 public:
  json::Value toJson(const sprite::Model& model) const override {
    return pack::flatten(pack::asPack(model));
  }

  bool hasGroups() const override { return true; }

  io::Result<std::vector<sprite::EntityRef>> entitiesCalled(
      const sprite::Model& model, const std::string& name, std::optional<int> size) const override {
    const int type = pack::asPack(model).findType(name);
    const bool wholeTrex = json::sameName(name, "trex") || json::sameName(name, "t-rex");
    const auto isNamed = [&](sprite::EntityRef entity) {
      if (!pack::isTrex(entity)) {
        return entity.id == type;
      }
      return type < 0 && (wholeTrex || json::sameName(name, nameOf(pack::poseOf(entity))));
    };
    std::vector<sprite::EntityRef> entities = collidingEntities(pack::asPack(model));
    std::erase_if(entities, [&](sprite::EntityRef entity) {
      return (!name.empty() && !isNamed(entity)) || (size && *size != pack::groupSize(entity));
    });
    if (entities.empty()) {
      return io::Error{fmt::format(
          "has no {}{}; --type takes an obstacle type (see `rexbox show`), trex or a pose", name,
          size ? fmt::format(" in groups of {}", *size) : "")};
    }
    return entities;
  }

  std::string howToCopy(const std::string& /*reference*/) const override {
    return "make a mod with `rexbox new DIR` and fit that";
  }

  io::Result<void> checkFlags(const ImportCall& call) const override {
    if (io::Path(call.into).extension() == ".json" && !io::isFile(call.into) &&
        !io::isFolder(call.into)) {
      io::printLine(stderr, "note: {} is taken for a pack's folder. A character's file ends in {}",
                    call.into, sprite::characterEnding);
    }
    return {};
  }

  /// Each file is read on its own, but for images that were asked to be frames.
  std::vector<std::vector<io::Path>> batchesOf(const ImportCall& call) const override {
    const bool together = takesImagesTogether(call);
    std::vector<std::vector<io::Path>> batches;
    std::vector<io::Path> images;
    for (const std::string& file : call.files) {
      if (io::isImageFile(file)) {
        images.emplace_back(file);
      }
      if (!together || !io::isImageFile(file)) {
        batches.push_back({file});
      }
    }
    if (together && !images.empty()) {
      batches.push_back(images);
    }
    return batches;
  }

  sprite::PlanReader readerFor(const ImportCall& call) const override {
    return [call](const std::vector<io::Path>& paths, const sprite::ReadOptions& options)
               -> io::Result<std::unique_ptr<sprite::ImportPlan>> {
      io::Result<exchange::Source> source = exchange::readSource(paths, options, hintsOf(call));
      if (!source) {
        return source.error();
      }
      auto plan = std::make_unique<exchange::PackPlan>(std::move(*source));
      plan->resetTuning = call.resetTuning;
      if (!call.files.empty() && paths.front() == call.files.back() &&
          keepsNumberedImagesApart(call)) {
        plan->notes.emplace_back(
            "files whose names differ only by a number stayed separate; --animation makes them one "
            "animation");
      }
      return {std::move(plan)};
    };
  }

  /// A new pack is a mod of classic.
  sprite::LoadedDocument openOrStart(const io::Path& place) const override {
    io::Path folder = io::resolved(place);
    if (folder.filename() == pack::packFileNames.front()) {
      folder = folder.parent_path();
    }
    const io::SourcePtr disk = io::openFolder(folder).source;
    const auto exists = [&](const char* name) { return disk->find(name).has_value(); };
    if (io::isZip(folder) || std::ranges::any_of(pack::packFileNames, exists)) {
      return documents::findDocument(folder.string()).load();
    }
    const io::Result<pack::Pack> mod =
        exchange::newModOfClassic(folder, folder.filename().string());
    if (!mod) {
      return {.findings = {{.code = "unknown-pack",
                            .message = mod.error().message,
                            .remedy = "Install Rexbox again.",
                            .file = pack::defaultPack}}};
    }
    return {mod->clone()};
  }

  const char* nextStep() const override { return "Play it with: rexbox play"; }
};

}  // namespace

const Subject& subjectFor(const sprite::DocumentFormat& format) {
  static const PackSubject packSubject;
  return &format == &pack::packFormat() ? packSubject : characterSubject();
}

}  // namespace rexbox::cli
