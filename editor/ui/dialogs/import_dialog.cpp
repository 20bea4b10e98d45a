#include "editor/ui/dialogs/import_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::editor {
namespace {

using sprite::ImportPlan;
using sprite::SourceAnimation;

FollowedArt::Animations animationsOf(ImportPlan& plan) {
  FollowedArt::Animations all;
  for (const SourceAnimation* offer : plan.offers()) {
    all.push_back(*offer);
  }
  return all;
}

/// Repeats on a new reading of the same things what the user changed from `suggested` to `edited`.
void carryChoicesOver(ImportPlan& suggested, ImportPlan& edited, ImportPlan& fresh) {
  const std::vector<SourceAnimation*> before = suggested.offers();
  const std::vector<SourceAnimation*> changed = edited.offers();
  const std::vector<SourceAnimation*> now = fresh.offers();
  for (std::size_t at = 0; now.size() == before.size() && at < now.size(); ++at) {
    if (now[at]->name != before[at]->name) {
      continue;
    }
    if (changed[at]->chosen != before[at]->chosen) {
      now[at]->chosen = changed[at]->chosen;
    }
    if (const std::string wanted = edited.destinationOf(*changed[at]);
        wanted != suggested.destinationOf(*before[at])) {
      // A name that is only half typed may be refused, and then the suggestion stays.
      static_cast<void>(fresh.redirect({now[at]}, wanted));
    }
  }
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

void ImportDialog::read() {
  imageRead_ = reading.image;
  job_.start([this, readFiles = reader(), options = reading](const tasks::Progress& progress) {
    sprite::ReadOptions watched = options;
    watched.progress = progress;
    const auto fresh =
        std::make_shared<io::Result<std::unique_ptr<ImportPlan>>>(readFiles(watched));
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
    carryChoicesOver(*suggested_, *plan, *edited);
  }
  suggested_ = std::move(*fresh);
  plan = std::move(edited);
}

void ImportDialog::drawOffers() {
  const std::vector<SourceAnimation*> offers = plan->offers();
  if (!job_.busy()) {
    const auto chosen = std::ranges::count(offers, true, &SourceAnimation::chosen);
    ImGui::AlignTextToFramePadding();
    label(fmt::format("{}. Taking {} of {}.", plan->description, chosen, offers.size()),
          ink::muted);
    alignRight(px(100));
    if (button(chosen == 0 ? "Take all" : "Take none", {.width = px(100)})) {
      for (SourceAnimation* offer : offers) {
        offer->chosen = chosen == 0;
      }
    }
  }
  const float room = std::max(px(64), ImGui::GetIO().DisplaySize.y - px(showsAll ? 464 : 324));
  const float row = px(offers.size() == 1 && room > px(170) ? 120 : 60);
  ImGui::BeginChild("candidates", {0, std::clamp(listHeight_, 1.0F, room)});
  if (offers.size() == 1) {
    drawNotes(offers.front()->notes);
  }
  drawNotes(plan->notes);
  forEachRow(offers.size(), row, [&](int index) {
    SourceAnimation& offer = *offers[index];
    drawSourceRow(shell, offer, usualKindOf(offer), row, [&] { drawDestination(offer); });
  });
  listHeight_ = ImGui::GetCursorPosY();
  ImGui::EndChild();
}

void ImportDialog::draw() {
  if (job_.busy()) {
    job_.draw(shell.now);
  }
  if (plan) {
    drawOffers();
  }
  if (plan || showsAll) {
    ReadChoices choices{reading, boxes_, maxBoxes_};
    if (plan) {
      choices.sample = plan->offers().front();
      choices.format = plan->format;
    }
    gap(2);
    stale_ = drawChoices(choices) || imageRead_ != reading.image || stale_;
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
  const ImportJob job{plan->clone(), {boxes_, maxBoxes_, {controlFor}}, std::move(before)};
  runImport(bench, job, [this](const io::Result<void>& imported) {
    problem_ = io::asSentence(imported.problem());
    if (imported) {
      followSource();
      finish();
      close();
    }
  });
}

void ImportDialog::followSource() {
  const auto readAgain = [readFiles = reader(),
                          options = reading]() -> io::Result<FollowedArt::Animations> {
    const io::Result<std::unique_ptr<ImportPlan>> fresh = readFiles(options);
    if (!fresh) {
      return fresh.error();
    }
    return animationsOf(**fresh);
  };
  bench.opened.sources.follow(bench.document.committed(), plan->parts, animationsOf(*suggested_),
                              readAgain);
}

}  // namespace rexbox::editor
