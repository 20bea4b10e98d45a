#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "sprite/formats/recall.hpp"

namespace rexbox::editor {
namespace {

std::string titleOf(const ImportJob& job) {
  return job.plans.size() == 1 ? job.plans.front()->file.filename().string() : "art";
}

/// What came of running a job.
struct ImportOutcome {
  std::shared_ptr<sprite::Model> model;
  io::Result<void> result;
  sprite::ImportReport report;
  /// The matches that the user must confirm first, and all in which a frame has changed.
  std::vector<Pairing> unsure;
  std::vector<Pairing> changed;
};

bool changesAFrame(const Pairing& pairing) {
  const std::vector<sprite::FramePair>& frames = pairing.match.frames;
  for (int fresh = 0; fresh < std::ssize(frames); ++fresh) {
    if (frames[fresh].old != fresh || frames[fresh].redrawn ||
        frames[fresh].shift != sprite::Position{}) {
      return true;
    }
  }
  return frames.size() != pairing.versions.old.size() ||
         pairing.match.change != sprite::ArtChange{};
}

ImportOutcome applyJob(const ImportJob& job, const tasks::Progress& progress) {
  ImportOutcome outcome{job.before->clone()};
  sprite::ImportOptions options = job.options;
  options.progress = progress;
  options.decide = [&](const sprite::ArtVersions& versions, const sprite::ArtMatch& guess,
                       bool isUnsure) {
    const auto answer = job.answers.find(versions.name);
    const bool isAnswered =
        answer != job.answers.end() && answer->second.frames.size() == guess.frames.size();
    const Pairing pairing{versions, isAnswered ? answer->second : guess};
    if (isUnsure && !isAnswered) {
      outcome.unsure.push_back(pairing);
    }
    if (changesAFrame(pairing)) {
      outcome.changed.push_back(pairing);
    }
    return isAnswered ? std::optional(pairing.match) : std::nullopt;
  };
  for (const auto& plan : job.plans) {
    const io::Result<sprite::ImportReport> report = plan->applyTo(*outcome.model, options);
    if (!report) {
      outcome.result = report.error();
      break;
    }
    outcome.report.append(*report);
  }
  return outcome;
}

void askAndImport(Workbench& bench, const ImportJob& job, std::vector<Pairing> pairings,
                  const std::function<void(const io::Result<void>&)>& done) {
  showPairingDialog(bench, std::move(pairings),
                    [&bench, job, done](const std::vector<Pairing>& answers) {
                      ImportJob answered = job;
                      for (const Pairing& answer : answers) {
                        answered.answers[answer.versions.name] = answer.match;
                      }
                      runImport(bench, answered, done);
                    });
}

std::function<void(const io::Result<void>&)> tellingOfFailure(Shell& shell, const char* title) {
  return [&shell, title](const io::Result<void>& result) {
    if (!result) {
      tell(shell, title, result.error().message);
    }
  };
}

class ImportReportDialog : public Dialog {
 public:
  ImportReportDialog(Workbench& bench, ImportJob job, const ImportOutcome& outcome)
      : Dialog(bench.shell, "Imported " + titleOf(job), 600),
        bench_(bench),
        job_(std::move(job)),
        report_(outcome.report),
        changed_(outcome.changed) {}

 private:
  void drawItem(const sprite::Imported& item) const {
    const sprite::Model& model = bench_.document.draft().model();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(46)});
    const Bounds row = Bounds::ofItem();
    if (!ImGui::IsItemVisible()) {
      return;
    }
    // By BoxOutcome.
    static constexpr std::array outcomes{"only drawn", "boxes kept", "the file's boxes",
                                         "boxes fitted"};
    Painter{shell.graphics, model}.thumbnail(Bounds::at(row.min, px(72, 46)), *item.entity, 0,
                                             true);
    drawText(row.min + px(84, 5), {0, 0},
             fitted(bench_.titleOf(model, *item.entity), px(item.match ? 260 : 440)), ink::text);
    drawText(row.min + px(84, 25), {0, 0},
             fmt::format("{}, {}, {}", item.created ? "New" : "Updated",
                         io::counted(item.frames, "frame"),
                         outcomes[static_cast<std::size_t>(item.boxes)]),
             ink::muted, Font::Small);
    if (const auto& match = item.match) {
      drawText({row.max.x - px(8), row.min.y + px(5)}, {1, 0},
               match->poor ? "Poor match" : "Good match", match->poor ? ink::warning : ink::good);
      drawText({row.max.x - px(8), row.min.y + px(25)}, {1, 0},
               fmt::format("{:.0f}% cover, {:.0f}% air", match->covered * 100, match->air * 100),
               ink::muted, Font::Small);
    }
  }

  void drawItems() const {
    for (const std::string& loss : report_.losses) {
      paragraph("Lost: " + loss + ".", ink::error);
    }
    for (const std::string& change : report_.timingChanges) {
      paragraph("Frame data changed: " + change + ".", ink::warning);
    }
    drawNotes(report_.notes);
    std::string scenery;
    for (const sprite::Imported& item : report_.items) {
      if (item.entity) {
        drawItem(item);
        ImGui::Indent(px(84));
        drawDoubt(item.doubt);
        drawNotes(item.notes);
        ImGui::Unindent(px(84));
        continue;
      }
      scenery += (scenery.empty() ? "Scenery: " : ", ") + item.name;
      for (const std::string& note : item.notes) {
        drawNotes({item.name + ": " + note});
      }
    }
    if (!scenery.empty()) {
      hint(scenery);
    }
  }

  void fitNewBoxes() {
    job_.options.boxes = sprite::BoxPolicy::Fit;
    job_.before = bench_.document.draft().model().clone();
    job_.answers.clear();
    runImport(bench_, job_, tellingOfFailure(shell, "Nothing was fitted"));
    close();
  }

  void draw() override {
    const bool offersFit =
        report_.suggestsFitting() && job_.options.boxes != sprite::BoxPolicy::Fit;
    paragraph(offersFit ? "Some boxes no longer match their art." : "Undo takes it all back.");
    ImGui::BeginChild("items", {0, std::min(height_, ImGui::GetIO().DisplaySize.y - px(280))});
    drawItems();
    height_ = std::max(1.0F, ImGui::GetCursorPosY());
    ImGui::EndChild();
    std::vector<Choice> choices;
    if (!changed_.empty()) {
      choices.push_back({"Compare old and new…", [this] {
                           close();
                           askAndImport(bench_, job_, changed_,
                                        tellingOfFailure(shell, "Nothing was changed"));
                         }});
    }
    choices.push_back(closing(offersFit ? "Keep the boxes" : "Done"));
    if (offersFit) {
      choices.push_back({"Fit new boxes", [this] { fitNewBoxes(); }});
    }
    buttons(choices);
  }

  Workbench& bench_;
  ImportJob job_;
  sprite::ImportReport report_;
  std::vector<Pairing> changed_;
  float height_ = 1;
};

void adoptImport(Workbench& bench, const std::string& file, const sprite::Model& imported,
                 const sprite::ImportReport& report) {
  bench.document.edit("Import " + file, [&](Draft& draft) {
    draft.model().assign(imported);
    const auto first = std::ranges::find_if(
        report.items, [](const auto& item) { return item.entity.has_value(); });
    if (first != report.items.end()) {
      draft.show(*first->entity);
    }
  });
  bench.reveal(bench.document.selection());
  bench.camera.reset();
}

}  // namespace

void runImport(Workbench& bench, const ImportJob& job,
               const std::function<void(const io::Result<void>&)>& done) {
  runWithProgress(bench.shell, "Importing " + titleOf(job),
                  [=, &bench](const tasks::Progress& progress) {
                    return [=, &bench, outcome = applyJob(job, progress)] {
                      if (!outcome.unsure.empty()) {
                        askAndImport(bench, job, outcome.unsure, done);
                        return;
                      }
                      if (outcome.result) {
                        adoptImport(bench, titleOf(job), *outcome.model, outcome.report);
                      }
                      done(outcome.result);
                      if (outcome.result) {
                        bench.shell.open<ImportReportDialog>(bench, job, outcome);
                      }
                    };
                  });
}

void updateArt(Workbench& bench) {
  const auto update = [&bench](const ImportJob& job, const std::vector<std::string>& problems) {
    const Action start = [&bench, job] {
      runImport(bench, job, tellingOfFailure(bench.shell, "The art was not updated"));
    };
    if (!problems.empty() && !job.plans.empty()) {
      ask(bench.shell, "Some art cannot be read", problems.front(),
          {{"Cancel"}, {"Update the rest", start}});
    } else if (!problems.empty()) {
      tell(bench.shell, "The art cannot be read", problems.front());
    } else if (job.plans.empty()) {
      bench.shell.notify("The art is up to date.");
    } else {
      start();
    }
  };
  const std::shared_ptr<const sprite::Model> before = bench.document.draft().model().clone();
  runWithProgress(bench.shell, "Reading the art",
                  [=, read = bench.planReader()](const tasks::Progress& progress) {
                    sprite::ChangedArt changed = readChangedArt(
                        *before, {.howTo = {controlFor}, .progress = progress}, read);
                    ImportJob job{.options = {.howTo = {controlFor}}, .before = before};
                    std::ranges::move(changed.plans, std::back_inserter(job.plans));
                    return [update, job, problems = changed.problems] { update(job, problems); };
                  });
}

}  // namespace rexbox::editor
