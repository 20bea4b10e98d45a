#include "runner/pack/validate/reporter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rexbox::pack {
namespace {

bool sameArt(const Pack& pack, EntityRef entity, const Pack& ancestor, EntityRef theirs) {
  const Sprite& sprite = *artOf(pack, entity).sprite;
  // A mod may also repaint its parent by having an image of the same path.
  const auto repainted = [&](const Frame& frame) {
    const auto image = pack.images->find(frame.image);
    return image != pack.images->end() &&
           (image->second.png || io::isInside(image->second.file, pack.folder));
  };
  return sprite == *artOf(ancestor, theirs).sprite &&
         std::ranges::none_of(sprite.frames, repainted);
}

/// Whether `ancestor` already had what the subject is about, exactly as it is now.
bool inheritedAsIs(const Pack& pack, const Pack& ancestor, const Subject& subject,
                   const std::string& code) {
  const auto speedsOf = [](const Pack& each) {
    return std::pair(each.rules.speed, each.rules.topSpeed());
  };
  const bool dependsOnSpeed =
      code == "never-spawns" || code == "never-arrives" || code == "thin-box";
  if (!subject.entity || (dependsOnSpeed && speedsOf(pack) != speedsOf(ancestor))) {
    const bool ofCourse = subject.pattern >= 0 || subject.level >= 0;
    return pack.rules == ancestor.rules &&
           (!ofCourse || (pack.patterns == ancestor.patterns && pack.levels == ancestor.levels));
  }
  EntityRef theirs = *subject.entity;
  if (!isTrex(theirs)) {
    const std::string& name = pack.type(theirs.id).name;
    const bool samePlace =
        theirs.id < std::ssize(ancestor.types) && ancestor.type(theirs.id).name == name;
    if (!samePlace) {
      theirs.id = ancestor.findType(name);
    }
    if (theirs.id < 0) {
      return false;
    }
  }
  if (code == "mostly-air" && !sameArt(pack, *subject.entity, ancestor, theirs)) {
    return false;
  }
  if (subject.box < 0) {
    return isTrex(theirs) ? pack.trex == ancestor.trex
                          : pack.type(subject.entity->id) == ancestor.type(theirs.id);
  }
  const Boxes& before = boxesAt(ancestor, boxSource(ancestor, theirs, std::max(subject.frame, 0)));
  const BoxDef& box = boxesAt(pack, {*subject.entity, subject.frame})[subject.box];
  return extentOf(pack, *subject.entity) == extentOf(ancestor, theirs) &&
         std::ranges::count(before, box.rect, &BoxDef::rect) > 0;
}

}  // namespace

Origin fieldIn(const Origins& origins, const std::string& key) {
  for (auto layer = origins.layers.rbegin(); layer != origins.layers.rend(); ++layer) {
    if (Origin field = childOf(*layer, key); field.value != nullptr) {
      return field;
    }
  }
  return origins.layers.empty() ? Origin{} : origins.layers.back();
}

void Reporter::error(const Subject& subject, const std::string& code, std::string message,
                     std::string remedy, const Origin& at) {
  add(subject, at, {json::Severity::Error, code, std::move(message), std::move(remedy)});
}

void Reporter::warn(const Subject& subject, const std::string& code, std::string message,
                    std::string remedy, const Origin& at) {
  if (!pack_.silences(code, [&](const Pack& ancestor) {
        return inheritedAsIs(pack_, ancestor, subject, code);
      })) {
    add(subject, at, {json::Severity::Warning, code, std::move(message), std::move(remedy)});
  }
}

void Reporter::add(const Subject& subject, const Origin& at, json::Diagnostic diagnostic) {
  const Origin origin = at.document ? at : originOf(subject);
  if (origin.document) {
    diagnostic = origin.document->at(origin.value->offset, diagnostic.severity, diagnostic.code,
                                     diagnostic.message, diagnostic.remedy);
  } else {
    diagnostic.file = io::forDisplay(pack_.folder / fileNameOf(PackFile::Manifest));
  }
  findings_.push_back({std::move(diagnostic), subject});
}

Origin Reporter::originOf(const Subject& subject) const {
  if (!subject.entity) {
    Origins rules;
    for (const Pack* each = &pack_; each != nullptr; each = each->parent.get()) {
      rules.layers.insert(rules.layers.begin(),
                          childOf(rootOf(each->document(PackFile::Manifest)), "rules"));
    }
    return fieldIn(rules, subject.field);
  }
  if (subject.box >= 0) {
    return boxesAt(pack_, {*subject.entity, subject.frame})[subject.box].origin;
  }
  return fieldIn(
      isTrex(*subject.entity) ? pack_.trex->origins : pack_.type(subject.entity->id).origins,
      subject.field);
}

std::string describeBox(const Pack& pack, BoxListRef list, int box) {
  const std::string& name = boxesAt(pack, list)[box].name;
  return fmt::format(
      "box {} of {}{}", name.empty() ? std::to_string(box + 1) : fmt::format("\"{}\"", name),
      labelOf(pack, list.entity), list.frame < 0 ? "" : fmt::format(", frame {}", list.frame + 1));
}

std::vector<Finding> checkPack(const Pack& pack) {
  Reporter reporter(pack);
  checkAssets(pack, reporter);
  checkBoxes(pack, reporter);
  checkPlay(pack, reporter);
  checkCourse(pack, reporter);
  return reporter.take();
}

}  // namespace rexbox::pack
