#include <fmt/format.h>

#include <algorithm>

#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/edits/scenery_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "runner/formats/pack_plan.hpp"
#include "runner/formats/read_source.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/import/names.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;
using exchange::Target;

struct Destination {
  std::string title;
  /// Without a type's name.
  Target target;
  Kind role = Kind::Hit;
};

/// Everywhere that art can go.
const std::vector<Destination>& destinations() {
  static const auto all = [] {
    std::vector<Destination> list{{"Obstacle", Target::obstacle({})},
                                  {"Pickup", Target::obstacle({}), Kind::Pickup},
                                  {"Platform", Target::obstacle({}), Kind::Push},
                                  {"Hole", Target::obstacle({}), Kind::Hole}};
    for (const sim::Pose pose : sim::allPoses) {
      list.push_back({"Hero " + json::folded(titleOf(pose)), Target::trex(pose)});
    }
    list.push_back({"Background", Target::scenery(Slot::Layer)});
    for (const Slot slot : {Slot::Ground, Slot::Clouds, Slot::Moon, Slot::Stars, Slot::Digits,
                            Slot::GameOver, Slot::Restart, Slot::Finish}) {
      list.push_back({titleOf(PicturePlace{slot}), Target::scenery(slot)});
    }
    return list;
  }();
  return all;
}

/// A type that the pack has goes on doing what it does, unless the user says otherwise.
Kind roleShownFor(const pack::Pack& pack, const exchange::Candidate& candidate) {
  const int type = pack.findType(candidate.target.type);
  return type >= 0 && candidate.role.isGuess ? sprite::mainKind(pack, pack::groupOf(type))
                                             : candidate.role.kind;
}

void drawTarget(const pack::Pack& pack, exchange::Candidate& candidate) {
  Target& target = candidate.target;
  const Kind role = roleShownFor(pack, candidate);
  std::vector<std::string> names;
  int chosen = 0;
  for (const Destination& each : destinations()) {
    const bool isSame = target.slot == Slot::Type
                            ? each.role == role
                            : target.slot != Slot::Trex || each.target == target;
    if (each.target.slot == target.slot && isSame) {
      chosen = static_cast<int>(names.size());
    }
    names.push_back(each.title);
  }
  if (target.slot == Slot::Type && target.size == pack::vanishSize) {
    names[chosen] = "Vanishing";
  } else if (target.slot == Slot::Type && target.size > 1) {
    names[chosen] = fmt::format("Group of {}", target.size);
  }
  ImGui::SetNextItemWidth(px(140));
  if (dropdown("##where", names, chosen)) {
    const Destination& wanted = destinations()[chosen];
    const std::string type =
        target.slot == Slot::Type ? target.type : unusedTypeName(pack, candidate.name);
    target = wanted.target.slot == Slot::Type ? Target::obstacle(type) : wanted.target;
    candidate.role = {wanted.role, false};
  }
  if (target.slot == Slot::Type) {
    ImGui::SameLine(0, px(8));
    ImGui::SetNextItemWidth(px(156));
    textField("##type", target.type, "Its name");
    ImGui::SameLine(0, px(8));
    label(pack.findType(target.type) < 0 ? "new" : "updates", ink::muted, Font::Small);
  }
}

class PackImportDialog : public ImportDialog {
 public:
  PackImportDialog(Workbench& workbench, ImportRequest request)
      : ImportDialog(workbench, request.files, request.reading, exchange::usualBoxes),
        request_(std::move(request)) {
    request_.hints.isPreviewed = true;
    read();
  }

 private:
  exchange::PackPlan& packPlan() const { return static_cast<exchange::PackPlan&>(*plan); }

  sprite::PlanReader reader() const final {
    return packPlanReader(request_.hints, request_.target);
  }

  /// A place that the user has chosen for the art counts for more than where it went last time.
  bool recalls() const final { return !request_.target; }

  void showRecordedChoices(const json::Value& recorded) override {
    request_.hints = exchange::withRecordedHints(request_.hints, recorded);
  }

  Kind usualKindOf(const sprite::SourceAnimation& offer) const override {
    return static_cast<const exchange::Candidate&>(offer).usualKind();
  }

  void drawDestination(sprite::SourceAnimation& offer) override {
    drawTarget(packOf(bench.shown), static_cast<exchange::Candidate&>(offer));
  }

  /// Frames that are called "run" or "jump" are the hero's.
  std::string destinationCalled(const std::string& name) const override {
    const exchange::Billing billing = exchange::billingOf(name);
    return toText(billing.pose && billing.character.empty()
                      ? Target::trex(*billing.pose)
                      : Target::obstacle(sprite::typeNameFrom(name)));
  }

  /// The candidate that would run, unless it is painted over the T-rex that the pack has.
  const exchange::Candidate* runningArt() const {
    if (!plan) {
      return nullptr;
    }
    const std::vector<exchange::Candidate>& candidates = packPlan().source.candidates;
    const auto found = std::ranges::find_if(candidates, [](const auto& each) {
      return each.chosen && !each.isReskin && each.target == Target::trex(sim::Pose::Running);
    });
    return found == candidates.end() ? nullptr : &*found;
  }

  void drawHeroChoice() {
    const exchange::Candidate* running = runningArt();
    if (running == nullptr) {
      return;
    }
    if (!newHero_) {
      const sprite::Sprite& old = packOf(bench.shown).trex->animation(sim::Pose::Running).sprite;
      const sprite::SourcedAnimation* record = recordOf(packOf(bench.shown), old, running->name);
      newHero_ = (record == nullptr || record->name != running->name) &&
                 !resembles(packOf(bench.shown), pack::trexIn(sim::Pose::Running), *running);
    }
    toggleSwitch("A new hero: no pose keeps the old one's art or boxes", *newHero_);
    tooltip("Poses that get no art here then follow the running one.");
  }

  bool drawChoices(ReadChoices& choices) override {
    half("Use as", false);
    auto use = static_cast<int>(request_.hints.importAs);
    bool changed = dropdown("##as", {"Guess", "The hero", "Obstacles"}, use);
    if (changed) {
      request_.hints.importAs = static_cast<exchange::ImportAs>(use);
      request_.target.reset();
    }
    ImGui::SameLine(0, px(20));
    changed = toggleSwitch("Flip", reading.flip) || changed;
    tooltip("Mirrors the art and its boxes left to right. Obstacles come from the right.");
    if (showsAll) {
      ImGui::SameLine(px(410));
      toggleSwitch("Reset heights and speeds", resetTuning_);
      tooltip("Of the obstacles that the pack has already.");
      static const pack::FieldInfo scale = pack::fieldInfo(pack::Section::Sprite, "scale");
      choices.scales = NumberStyle{scale.minimum, scale.maximum, false, 0.01F, "×"};
      choices.layouts = {"Chrome sheet A", "Chrome sheet B", "Chrome sheet C", "No Chrome sheet"};
      choices.layout = static_cast<int>(request_.hints.layout);
      changed = drawReadChoices(shell, choices) || changed;
      request_.hints.layout = static_cast<exchange::Layout>(choices.layout);
    }
    drawHeroChoice();
    return changed;
  }

  void markFrames() {
    ArtUse use = ArtUse::NewType;
    if (runningArt() != nullptr) {
      use = ArtUse::Hero;
    } else if (request_.target == targetOf(bench.document.draft())) {
      use = ArtUse::Selection;
    }
    runWithProgress(shell, "Reading " + plan->file.filename().string(),
                    [this, use, file = plan->file, options = reading](const tasks::Progress&) {
                      return [this, use, slicing = sliceFile(file, options)] {
                        close();
                        showArtDialog(bench, slicing, use);
                      };
                    });
  }

  /// Whether the file is one still picture, and not an animation with frames of its own.
  bool canMarkFrames() const {
    if (!plan || plan->format != sprite::Format::Image) {
      return false;
    }
    const exchange::Source& source = packPlan().source;
    return source.isChromeSheet() || !source.candidates.front().frames.front().duration ||
           reading.frameDuration;
  }

  std::vector<Choice> otherButtons() override {
    if (canMarkFrames()) {
      return {{"Mark frames myself…", [this] { markFrames(); }}};
    }
    const auto switchToCharacter = [this] {
      close();
      shell.later(request_.asCharacter);
    };
    if (request_.asCharacter) {
      return {{"As a character for my game", switchToCharacter}};
    }
    return {};
  }

  void prepare(sprite::Model& /*model*/) override {
    packPlan().resetTuning = resetTuning_;
    packPlan().newHero = runningArt() != nullptr && newHero_.value_or(false);
  }

  void finish() override {
    // Such sheets are mostly dark grey, and would vanish on the dark backdrop.
    if (packPlan().source.isChromeSheet()) {
      shell.settings.backdrop = Backdrop::Sky;
    }
    shell.later(request_.afterwards);
  }

  ImportRequest request_;
  bool resetTuning_ = false;
  /// Guessed when the hero first has art.
  std::optional<bool> newHero_;
};

}  // namespace

void showPackImport(Workbench& bench, ImportRequest request) {
  bench.shell.open<PackImportDialog>(bench, std::move(request));
}

}  // namespace rexbox::editor
