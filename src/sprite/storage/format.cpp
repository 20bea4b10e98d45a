#include "sprite/storage/format.hpp"

namespace rexbox::sprite {

std::map<std::string, AssetProblem> DocumentFormat::assetProblemsOf(const Model& model) const {
  std::map<std::string, AssetProblem> problems;
  for (const auto& [path, image] : *model.images) {
    if (!image.problem.code.empty()) {
      problems[path] = image.problem;
    }
  }
  return problems;
}

void DocumentFormat::refreshAssets(Model& model, const Model& before, const Model& after) const {
  for (const auto& [path, image] : *after.images) {
    const auto old = before.images->find(path);
    const auto own = model.images->find(path);
    if (old == before.images->end() || own == model.images->end()) {
      continue;
    }
    const bool changed =
        image.fingerprint != old->second.fingerprint || image.problem != old->second.problem;
    if (changed && own->second.fingerprint == old->second.fingerprint) {
      model.images.edit()[path] = image;
    }
  }
}

}  // namespace rexbox::sprite
