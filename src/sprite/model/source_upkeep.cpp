#include "sprite/model/source_upkeep.hpp"

#include <algorithm>

namespace rexbox::sprite {

void forgetImport(Model& model, const SourcedAnimation& replaced) {
  for (ArtSource& source : model.sources.edit()) {
    std::ranges::replace(source.animations, replaced, SourcedAnimation{replaced.name});
  }
}

void forgetImage(Model& model, const std::string& image) {
  for (ArtSource& source : model.sources.edit()) {
    for (SourcedAnimation& art : source.animations) {
      if (!art.frames.empty() && art.frames.front().image == image) {
        art = {art.name};
      }
    }
  }
}

void adoptImports(Model& model, const ArtSources& sources,
                  const std::function<bool(const SourcedAnimation&)>& wants) {
  for (ArtSource source : sources) {
    bool hasAny = false;
    for (SourcedAnimation& art : source.animations) {
      if (!art.frames.empty() && wants(art)) {
        hasAny = true;
      } else {
        art = {art.name};
      }
    }
    if (hasAny) {
      for (const SourcedAnimation& art : source.animations) {
        if (!art.frames.empty()) {
          forgetImage(model, art.frames.front().image);
        }
      }
      rememberImport(model, std::move(source));
    }
  }
}

void mergeImports(const Model& base, const Model& mine, Model& result) {
  adoptImports(result, *mine.sources, [&](const SourcedAnimation& art) {
    const std::string& image = art.frames.front().image;
    const bool isOld = std::ranges::any_of(*base.sources, [&](const ArtSource& source) {
      return std::ranges::count(source.animations, art) > 0;
    });
    return !isOld && result.fingerprintOf(image) == mine.fingerprintOf(image);
  });
}

void rememberImport(Model& model, ArtSource source) {
  if (source.paths.empty() && model.sources->empty()) {
    return;
  }
  const std::vector<const Sprite*> sprites = model.allSprites();
  const auto isInUse = [&](const SourcedAnimation& old) {
    return std::ranges::any_of(sprites, [&](const Sprite* each) { return old.isShownBy(*each); });
  };
  ArtSources& sources = model.sources.edit();
  for (ArtSource& each : sources) {
    for (SourcedAnimation& old : each.animations) {
      if (!old.frames.empty() && !isInUse(old)) {
        old = {old.name};
      }
    }
  }

  // What this import left alone keeps its record. A second use of one animation needs a source of
  // its own.
  const auto flagsOf = [](json::Value reading) {
    reading.erase("sheets");  // That part changes with the art.
    return reading;
  };
  const auto continues = [&](const ArtSource& each) {
    return each.paths == source.paths && flagsOf(each.reading) == flagsOf(source.reading) &&
           std::ranges::none_of(source.animations, [&](const SourcedAnimation& now) {
             const SourcedAnimation* old = each.find(now.name);
             return old != nullptr && !old->frames.empty() && !now.frames.empty();
           });
  };
  if (const auto same = std::ranges::find_if(sources, continues); same != sources.end()) {
    for (const SourcedAnimation& old : same->animations) {
      const auto now = std::ranges::find(source.animations, old.name, &SourcedAnimation::name);
      if (!old.frames.empty() && now == source.animations.end()) {
        source.animations.push_back(old);
      } else if (!old.frames.empty()) {
        *now = old;
      }
    }
    *same = std::move(source);
  } else {
    sources.push_back(std::move(source));
  }
  std::erase_if(sources, [](const ArtSource& each) {
    return each.paths.empty() || std::ranges::all_of(each.animations, &std::vector<Frame>::empty,
                                                     &SourcedAnimation::frames);
  });
}

}  // namespace rexbox::sprite
