#include "editor/runner/model/recovery.hpp"

namespace rexbox::editor {

std::function<RecoveryData()> Project::recoveryJob() const {
  return [pack = packOf(document), base = baseline()] {
    RecoveryData data{.files = pack::renderPack(pack), .overruled = base.overruled};
    if (base.pack) {
      data.baseFiles = pack::renderPack(*base.pack);
      for (const auto& [path, image] : *base.pack->images) {
        data.baseImages[path] = image.fingerprint;
      }
    }
    return data;
  };
}

RecoveredWork loadRecovery(const RecoveryFile& recovery) {
  const io::Result<RecoveryData> data = readRecovery(recovery);
  if (!data) {
    return {{.diagnostics = {{.code = "recovery",
                              .message = data.error().message,
                              .file = recovery.store.string()}}}};
  }
  RecoveredWork recovered{pack::loadPack(recovery.folder, data->files),
                          {.overruled = data->overruled}};
  const std::optional<pack::Pack>& work = recovered.work.pack;
  if (!work || !data->baseFiles) {
    return recovered;
  }
  std::optional<pack::Pack>& base = recovered.baseline.pack;
  base = pack::loadPack(recovery.folder, *data->baseFiles, &*work).pack;
  // Both were loaded with today's images, but unsaved art must be compared with what it replaced.
  for (const auto& [path, fingerprint] : data->baseImages) {
    if (const auto own = work->images->find(path);
        base && own != work->images->end() && own->second.png) {
      base->images.edit()[path].fingerprint = fingerprint;
    }
  }
  return recovered;
}

}  // namespace rexbox::editor
