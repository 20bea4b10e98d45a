#include <cmath>

#include "pack/fields.hpp"
#include "pack/save.hpp"
#include "pack/write.hpp"

namespace rexbox::pack {
namespace {

template <class Owner>
json::Value allNumbers(const Owner& owner, std::span<const Field<Owner>> fields) {
  json::Value object = json::Object{};
  for (const Field<Owner>& field : fields) {
    if (const double number = field.get(owner); !std::isinf(number)) {
      object.set(field.key, json::plainNumber(number));
    }
  }
  return object;
}

/// Boxes may have been read as lists or with other spellings; programs get one form.
void forgetOrigins(Look& look) {
  const auto forget = [](std::optional<Boxes>& boxes) {
    for (std::size_t index = 0; boxes && index < boxes->size(); ++index) {
      (*boxes)[index].origin = {};
    }
  };
  forget(look.boxes);
  look.sprite.origin = {};
  for (Frame& frame : look.sprite.frames) {
    frame.origin = {};
    forget(frame.boxes);
  }
}

}  // namespace

json::Value flatten(const Pack& pack) {
  json::Value root = json::object({{"format", packFormat},
                                   {"name", pack.name},
                                   {"description", pack.description},
                                   {"rules", allNumbers(pack.rules, ruleFields())}});
  editChild(root, "scenery", [&](json::Value& own) { mergeScenery(own, pack, nullptr); });
  editChild(root, "sounds", [&](json::Value& own) { mergeSounds(own, pack, nullptr); });

  TrexDef trex = *pack.trex;
  std::for_each(trex.poses.begin(), trex.poses.end(), forgetOrigins);
  json::Value runner = allNumbers(trex, trexFields());
  runner.set("outerBox", nameOf(trex.outerBox));
  mergeTrex(runner, trex, nullptr);
  root.set("trex", std::move(runner));

  json::Array types;
  for (const auto& shared : pack.types) {
    ObstacleDef type = *shared;
    forgetOrigins(type.single);
    for (auto& [size, look] : type.groups) {
      forgetOrigins(look);
    }
    json::Value entry = allNumbers(type, obstacleFields());
    entry.editMembers().insert(entry.editMembers().begin(), {"type", type.name});
    entry.set("outerBox", nameOf(type.outerBox));
    entry.set("grouping", nameOf(type.grouping));
    mergeType(entry, type, nullptr);
    types.push_back(std::move(entry));
  }
  root.set("obstacles", json::object({{"types", std::move(types)}}));
  return root;
}

}  // namespace rexbox::pack
