#include "editor/ui/dialogs/import_dialog.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "sprite/formats/recall.hpp"

namespace rexbox::editor {
namespace {

using sprite::ImportPlan;
using sprite::SourceAnimation;

/// Notes the places that the user has changed from `suggested` to `edited`, by the offers' names.
void noteDestinations(ImportPlan& suggested, ImportPlan& edited,
                      std::map<std::string, std::string>& typed) {
  const std::vector<SourceAnimation*> before = suggested.offers();
  const std::vector<SourceAnimation*> after = edited.offers();
  for (std::size_t at = 0; at < before.size(); ++at) {
    const std::string wanted = edited.destinationOf(*after[at]);
    if (wanted == suggested.destinationOf(*before[at])) {
      typed.erase(before[at]->nameInFile());
      continue;
    }
    typed[before[at]->nameInFile()] = wanted;
    // Another cut may give the only animation another name, as "run" for "run_strip8".
    if (before.size() == 1) {
      typed[""] = wanted;
    }
  }
}

/// Whether `offer` has the first cell of `other`, which may come from a later cut of the image.
bool holdsStartOf(const SourceAnimation& offer, const SourceAnimation& other) {
  if (!offer.cutFrom || !other.cutFrom || offer.cutFrom->key != other.cutFrom->key) {
    return false;
  }
  const sprite::SheetCut& cut = other.cutFrom->cut;
  const Rect& start = cut.cells[cut.animations[other.run].front()].rect;
  return std::ranges::any_of(offer.cutFrom->cut.animations[offer.run], [&](int cell) {
    return offer.cutFrom->cut.cells[cell].rect == start;
  });
}

/// Repeats on a new reading what the user changed from `suggested` to `edited`.
void carryChoicesOver(ImportPlan& suggested, ImportPlan& edited,
                      const std::map<std::string, std::string>& typed, ImportPlan& fresh) {
  const std::vector<SourceAnimation*> before = suggested.offers();
  const std::vector<SourceAnimation*> changed = edited.offers();
  const std::vector<SourceAnimation*> offers = fresh.offers();
  for (SourceAnimation* offer : offers) {
    const auto namesake =
        std::ranges::find(before, offer->nameInFile(), &SourceAnimation::nameInFile);
    if (namesake == before.end()) {
      // The rest of a row that is switched off stays so when frames are split from it.
      const auto source = std::ranges::find_if(
          changed, [&](const SourceAnimation* old) { return holdsStartOf(*old, *offer); });
      offer->chosen = source == changed.end() ? offer->chosen : (*source)->chosen;
    } else if (changed[namesake - before.begin()]->chosen != (*namesake)->chosen) {
      offer->chosen = !(*namesake)->chosen;
    }
    const bool isTheOnlyOne = offers.size() == 1 && !typed.contains(offer->nameInFile());
    if (const auto wanted = typed.find(isTheOnlyOne ? "" : offer->nameInFile());
        wanted != typed.end()) {
      // A name that is only half typed may be refused, and then the suggestion stays.
      static_cast<void>(fresh.redirect({offer}, wanted->second));
    }
  }
}

/// The offer that has the cells that were on show, or else the first that is doubtful or has a
/// sheet.
int offerToShow(const std::vector<SourceAnimation*>& offers, const sprite::CutImage* shown,
                const std::vector<int>& cells) {
  const auto best = std::ranges::max_element(offers, {}, [&](const SourceAnimation* offer) {
    const bool isSame = shown != nullptr && offer->cutFrom && offer->cutFrom->key == shown->key;
    const std::vector<int> own =
        isSame ? offer->cutFrom->cut.animations[offer->run] : std::vector<int>{};
    return std::tuple(isSame, isSame && own == cells,
                      isSame && std::ranges::count(own, cells.front()) > 0, !offer->doubt.empty(),
                      offer->cutFrom && offer->frames.size() > 1);
  });
  return static_cast<int>(best - offers.begin());
}

}  // namespace

ImportDialog::ImportDialog(Workbench& workbench, std::vector<io::Path> paths,
                           sprite::ReadOptions options, int maxBoxes)
    : Dialog(workbench.shell,
             "Import " + (paths.size() == 1 ? paths.front().filename().string()
                                            : io::counted(paths.size(), "file")),
             820),
      bench(workbench),
      files(std::move(paths)),
      reading(std::move(options)),
      job_(shell.wakeUp),
      maxBoxes_(maxBoxes) {
  enterSubmits = false;
  reading.howTo = {controlFor};
}

bool ImportDialog::animated() const {
  const auto plays = [](const SourceAnimation* offer) { return offer->frames.size() > 1; };
  return busy() || (plan && std::ranges::any_of(plan->offers(), plays));
}

void ImportDialog::dismiss() {
  if (cutView_.deselect()) {
    return;
  }
  if (!holdsWork()) {
    close();
    return;
  }
  ask(shell, "Discard your cut?", "The art has not been imported yet.",
      {{"Discard it", [this] { close(); }}, {"Keep working"}});
}

void ImportDialog::read() {
  imageRead_ = reading.image;
  const std::shared_ptr<const sprite::Model> model =
      recalls() ? bench.document.draft().model().clone() : nullptr;
  job_.start([this, model, readFiles = reader(), paths = files, options = reading,
              isFirst = !plan && !showsAll](const tasks::Progress& progress) {
    sprite::ReadOptions watched = options;
    watched.progress = progress;
    // The recorded choices fill the controls once. From then on, the controls alone count.
    const auto fresh = std::make_shared<io::Result<std::unique_ptr<ImportPlan>>>(
        model && isFirst ? readRecalling(*model, paths, watched, readFiles)
                         : readFiles(paths, watched));
    if (model && !isFirst && *fresh) {
      recall(***fresh, *model);
    }
    return [this, fresh] { take(std::move(*fresh)); };
  });
}

void ImportDialog::take(io::Result<std::unique_ptr<ImportPlan>> fresh) {
  readable_ = static_cast<bool>(fresh);
  problem_ = fresh.withoutValue().problem();
  if (!fresh) {
    // Only a missing image can be made up for here.
    showsAll = showsAll || fresh.error().cause == io::Cause::NoFile;
    if (!plan && !showsAll) {
      close();
      tell(shell, "This cannot be imported", problem_);
    }
    return;
  }
  std::unique_ptr<ImportPlan> edited = (*fresh)->clone();
  if (plan) {
    noteDestinations(*suggested_, *plan, typedNames_);
    carryChoicesOver(*suggested_, *plan, typedNames_, *edited);
  } else {
    reading = withRecordedChoices(reading, edited->record);
    showRecordedChoices(std::exchange(reading.recorded, {}));
    imageRead_ = reading.image;
  }
  const std::shared_ptr<const sprite::CutImage> shown =
      plan ? plan->offers()[current_]->cutFrom : nullptr;
  std::vector<int> cells = cutView_.selection();
  if (cells.empty() && shown) {
    cells = shown->cut.animations[plan->offers()[current_]->run];
  }
  suggested_ = std::move(*fresh);
  plan = std::move(edited);
  if (std::exchange(isRestoring_, false)) {
    history_.restore(reading, *plan);
  }
  current_ = offerToShow(plan->offers(), shown.get(), cells);
  applyPendingName();
}

void ImportDialog::applyPendingName() {
  if (!pendingName_) {
    return;
  }
  const auto [key, naming] = *std::exchange(pendingName_, std::nullopt);
  const std::vector<SourceAnimation*> offers = plan->offers();
  for (int at = 0; at < std::ssize(offers); ++at) {
    const sprite::CutImage* sheet = offers[at]->cutFrom.get();
    if (sheet == nullptr || sheet->key != key) {
      continue;
    }
    const auto lastPick = static_cast<int>(sheet->cut.animations.size()) - 1;
    if (offers[at]->run ==
        (naming.namedFrom ? sheet->cut.runHolding(*naming.namedFrom) : lastPick)) {
      problem_ = plan->redirect({offers[at]}, destinationCalled(naming.name)).problem();
      // A name that is in use goes to the new frames, and the offer that had it is switched off.
      for (SourceAnimation* other : offers) {
        other->chosen =
            other->chosen && plan->destinationOf(*other) != plan->destinationOf(*offers[at]);
      }
      offers[at]->chosen = true;
      current_ = at;
    }
  }
}

void ImportDialog::keepHistory() {
  // The letters of one name are one step. The field for a selection's name is empty or just begun.
  const bool isTyping = shell.typing() && cutView_.selection().empty();
  if (!stale_ && !job_.busy() && !isTyping && history_.add({reading, *plan}) && readable_) {
    problem_.clear();
  }
  const ImGuiIO& keys = ImGui::GetIO();
  const bool pressesZ = shell.pressed(GLFW_KEY_Z);
  if (!keys.KeyCtrl || isTyping || (!pressesZ && !shell.pressed(GLFW_KEY_Y))) {
    return;
  }
  cutView_.deselect();
  if (const auto* step = pressesZ && !keys.KeyShift ? history_.undo() : history_.redo()) {
    reading.sheets = step->sheets;
    pendingName_.reset();
    isRestoring_ = true;
    read();
  }
}

void ImportDialog::drawHeading() {
  const std::vector<SourceAnimation*> offers = plan->offers();
  const auto chosen = std::ranges::count(offers, true, &SourceAnimation::chosen);
  ImGui::AlignTextToFramePadding();
  label(fmt::format("{}. Taking {} of {}.", plan->description, chosen, offers.size()), ink::muted);
  alignRight(px(100));
  if (button(chosen == 0 ? "Take all" : "Take none", {.width = px(100)})) {
    for (SourceAnimation* offer : offers) {
      offer->chosen = chosen == 0;
    }
  }
}

void ImportDialog::drawCut(float height) {
  const std::vector<SourceAnimation*> offers = plan->offers();
  const SourceAnimation& current = *offers[current_];
  const sprite::CutImage& sheet = *current.cutFrom;
  CutView::Offers runs(sheet.cut.animations.size());
  for (const SourceAnimation* offer : offers) {
    if (offer->cutFrom == current.cutFrom) {
      runs[offer->run] = offer;
    }
  }
  const auto known = reading.sheets.find(sheet.key);
  sprite::SheetChoice choice = known == reading.sheets.end() ? sheet.choice : known->second;
  const CutView::Outcome outcome = cutView_.draw(shell, sheet, runs, current.run, choice, height);
  if (outcome.changedChoice) {
    stale_ = true;
    choice.earlier = {};
    reading.sheets[sheet.key] = choice;
  }
  if (!outcome.name.empty()) {
    pendingName_ = {sheet.key, outcome};
  }
  if (outcome.pickedRun && runs[*outcome.pickedRun] != nullptr) {
    current_ =
        static_cast<int>(std::ranges::find(offers, runs[*outcome.pickedRun]) - offers.begin());
  }
}

void ImportDialog::drawOffers() {
  const std::vector<SourceAnimation*> offers = plan->offers();
  float room = std::max(px(64), ImGui::GetIO().DisplaySize.y - px(showsAll ? 464 : 284));
  const SourceAnimation& current = *offers[current_];
  const bool isOneSheet = offers.front()->cutFrom == offers.back()->cutFrom;
  // Among other files, a picture that was surely taken whole has no cut worth its room.
  const bool matters =
      isOneSheet || wasPicked_ || current.frames.size() > 1 || !current.doubt.empty();
  // The sheet gives way to the further choices in a small window.
  const bool showsCut = current.cutFrom && matters && room >= px(250);
  if (showsCut) {
    const float height = std::min(px(300), std::floor(room * (isOneSheet ? 0.5F : 0.34F)));
    drawCut(height);
    room -= height + px(48);
  }
  // The list gives up the doubt's room, so that the dialog keeps its height without one.
  const float aboveDoubt = ImGui::GetCursorPosY();
  drawDoubt(offers[current_]->doubt);
  room = std::max(px(32), room - (ImGui::GetCursorPosY() - aboveDoubt));
  const float row = px(offers.size() == 1 && !showsCut && room > px(170) ? 120 : 52);
  // The sheet must not move under the pointer when a correction adds a row.
  const bool keepsHeight = showsCut && (current.frames.size() > 1 || offers.size() > 1);
  ImGui::BeginChild("candidates", {0, keepsHeight ? room : std::clamp(listHeight_, 1.0F, room)});
  if (offers.size() == 1) {
    drawNotes(offers.front()->notes);
  }
  drawNotes(plan->notes);
  followRow(showsCut ? current_ : -1, row);
  forEachRow(offers.size(), row, [&](int index) {
    SourceAnimation& offer = *offers[index];
    const bool isCurrent = showsCut && offers.size() > 1 && index == current_;
    if (drawSourceRow(shell, offer, usualKindOf(offer), row, isCurrent,
                      [&] { drawDestination(offer); })) {
      current_ = index;
      wasPicked_ = true;
      cutView_.deselect();
    }
  });
  listHeight_ = ImGui::GetCursorPosY();
  ImGui::EndChild();
}

void ImportDialog::draw() {
  if (job_.busy()) {
    job_.draw(shell.now);
  } else if (plan) {
    drawHeading();
  }
  if (plan) {
    drawOffers();
  }
  if (plan || showsAll) {
    ReadChoices choices{reading, boxes_, maxBoxes_};
    if (plan) {
      choices.sample = plan->offers().front();
      choices.format = plan->format;
      choices.layers = plan->layers;
    }
    gap(2);
    stale_ = drawChoices(choices) || imageRead_ != reading.image || stale_;
  }
  if (plan) {
    keepHistory();
  }
  // Reading waits for the end of a drag.
  if (stale_ && !ImGui::IsAnyItemActive()) {
    stale_ = false;
    read();
  }
  showProblem(problem_);
  std::vector<Choice> choices{
      closing("Cancel"),
      {showsAll ? "Fewer choices" : "More choices", [this] { showsAll = !showsAll; }}};
  std::ranges::move(otherButtons(), std::back_inserter(choices));
  choices.push_back({"Import", [this] { startImport(); }});
  const bool anyChosen = plan && std::ranges::any_of(plan->offers(), &SourceAnimation::chosen);
  buttons(choices, anyChosen && readable_ && !stale_ && !job_.busy());
}

void ImportDialog::startImport() {
  std::unique_ptr<sprite::Model> before = bench.document.draft().model().clone();
  prepare(*before);
  const ImportJob job{{plan->clone()}, {boxes_, maxBoxes_, {controlFor}}, std::move(before)};
  runImport(bench, job, [this](const io::Result<void>& imported) {
    problem_ = io::asSentence(imported.problem());
    if (imported) {
      finish();
      close();
    }
  });
}

}  // namespace rexbox::editor
