#include "editor/runner/model/fairness_audit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/text.hpp"
#include "runner/fairness/reaction.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/validate/checks.hpp"

namespace rexbox::editor {

void FairnessAudit::update(const Document& document) {
  const std::pair now(document.revision(), document.inGesture());
  if (now == seen_) {
    return;
  }
  seen_ = now;
  worker_.abandon();
  state_ = tasks::runsInBackground() ? State::Running : State::OnRequest;
  if (state_ == State::Running && !document.inGesture()) {
    request(document);
  }
}

void FairnessAudit::request(const Document& document) {
  state_ = State::Running;
  worker_.submit(
      [this, pack = packOf(document), last = outcome_](const std::atomic<bool>& /*stop*/) {
        return [this, outcome = audit(pack, last)] { outcome_ = outcome; };
      });
}

FairnessAudit::Outcome FairnessAudit::audit(const pack::Pack& pack, const Outcome& last) {
  if (pack::hasErrors(pack)) {
    return {};
  }
  Outcome outcome;
  for (int spawnable = 0; spawnable < countSpawnables(pack); ++spawnable) {
    outcome.typeNames.push_back(nameOfSpawnable(pack, spawnable));
  }
  // What a parent silences depends on its own data too.
  std::string causes = fmt::format("{} {}", outcome.typeNames, analysis::blankFramesOf(pack));
  for (const pack::Pack* each = &pack; each != nullptr; each = each->parent.get()) {
    causes += fmt::format("{} {}", pack::hashOf(pack::compile(*each)), each->silence);
  }
  for (const pack::LevelDef& level : pack.levels) {
    causes += fmt::format(" {}", level.from);
  }
  outcome.key = io::fingerprintOf(causes);
  if (outcome.key == last.key) {
    return last;
  }
  const auto progress = [this](const char* part, std::size_t done, std::size_t total) {
    phase_ = part;
    shareDone_ = static_cast<float>(done) / static_cast<float>(std::max<std::size_t>(total, 1));
  };
  // One thread, so that the others are left for the designer.
  analysis::FairnessReport report =
      analysis::checkFairness(pack, {.threads = 1, .progress = progress});
  outcome.findings = std::move(report.findings);
  outcome.levels = std::move(report.levels);
  if (!report.proof.refutation) {
    outcome.proofText =
        (report.proof.result == analysis::ProofResult::Proved ? "Proved: " : "Not proved: ") +
        describe(pack::compile(pack), report.proof);
  }
  if (report.proof.result == analysis::ProofResult::Proved && !outcome.findings.empty()) {
    outcome.proofText += " That holds for a perfect player. The findings are about a person.";
  }
  return outcome;
}

bool FairnessAudit::deliver() {
  bool delivered = true;
  const auto done = io::guarded([&] { delivered = worker_.deliver(); });
  if (!done) {
    outcome_ = {.findings = {{{json::Severity::Warning, "undecided",
                               "fairness could not be checked: " + done.error().message,
                               "Close other programs, then make any edit."}}}};
  }
  if (delivered) {
    state_ = outcome_.key || !done ? State::Done : State::Blocked;
    worst_.clear();
    // Errors come first.
    for (const analysis::FairnessFinding& finding : findings()) {
      for (const analysis::Variant& culprit : finding.obstacles) {
        worst_.emplace(outcome_.typeNames[culprit.type], finding.diagnostic.severity);
      }
    }
  }
  return delivered;
}

std::optional<json::Severity> FairnessAudit::worstAbout(const std::string& type) const {
  const auto found = worst_.find(type);
  return found == worst_.end() ? std::nullopt : std::optional(found->second);
}

std::string inEditorsWords(std::string text) {
  const auto useTitles = [&](pack::Section section, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      text = io::replaceAll(text, fmt::format("`{}`", key),
                            fmt::format("“{}”", pack::fieldInfo(section, key).title));
    }
  };
  useTitles(pack::Section::Obstacle,
            {"yPos", "minSpeed", "multipleSpeed", "speedOffset", "minGap", "gap", "weight"});
  useTitles(pack::Section::Rules, {"maxSpeed", "gapCoefficient", "maxGapCoefficient"});
  return io::replaceAll(std::move(text), "T-rex", "hero");
}

std::string titleOf(const analysis::Remedy& remedy) {
  if (remedy.spread > 0) {
    return "Spread the parts";
  }
  std::string value = remedy.value.isNull() ? "never\n" : json::format(remedy.value);
  value.pop_back();
  return inEditorsWords(fmt::format("Set `{}` to {}", remedy.field, value));
}

void applyRemedy(Draft& draft, const analysis::Remedy& remedy) {
  analysis::applyRemedy(packOf(draft), remedy);
  if (const int type = packOf(draft).findType(remedy.type); type >= 0) {
    draft.show(pack::groupOf(type));
  }
}

}  // namespace rexbox::editor
