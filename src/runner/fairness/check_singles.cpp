#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <span>

#include "base/io/text.hpp"
#include "runner/fairness/reaction.hpp"
#include "runner/fairness/remedies.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/timing/phases.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxSingleScenes = 60'000;
constexpr std::size_t maxPhaseScenes = 40'000;
constexpr std::size_t maxSinglesSolved = 100;
constexpr std::size_t maxVariantsInTrial = 96;

/// Rates a window: positive if it has a fault, and larger for a worse fault.
using Shortfall = std::function<double(const sim::Game&, const Variant&, const TimingWindow&)>;

/// The sampled cases of one type that have a fault.
struct TypeFault {
  Variant variant;
  TimingWindow window;
  double shortfall = 0;
  SpeedRange speeds;
  int minGroup = 0;
  std::vector<int> heights;
  /// "WALL x2 at speeds 7 to 9" for each stretch of speeds.
  std::vector<std::string> stretches;
};

TypeFault faultOf(const sim::Game& game, std::span<const VariantReport> reports,
                  const Shortfall& shortfallOf) {
  TypeFault fault;
  for (const auto& [variant, windows] : reports) {
    for (auto at = windows.begin(); at != windows.end();) {
      const auto start = at;
      for (; at != windows.end(); ++at) {
        const double shortfall = shortfallOf(game, variant, *at);
        if (shortfall <= 0) {
          break;
        }
        if (shortfall > fault.shortfall) {
          fault.variant = variant;
          fault.window = *at;
          fault.shortfall = shortfall;
        }
      }
      if (at == start) {
        ++at;
        continue;
      }
      const SpeedRange stretch{start->speed, (at - 1)->speed};
      if (fault.stretches.empty()) {
        fault.speeds = stretch;
        fault.minGroup = variant.size;
      }
      fault.speeds = {std::min(fault.speeds.low, stretch.low),
                      std::max(fault.speeds.high, stretch.high)};
      fault.heights.push_back(variant.y);
      fault.stretches.push_back(labelOf(game, variant) + " at " + describe(stretch));
    }
  }
  return fault;
}

std::string listOf(const std::vector<std::string>& stretches) {
  constexpr std::size_t shown = 3;
  const auto end =
      stretches.begin() + static_cast<std::ptrdiff_t>(std::min(shown, stretches.size()));
  const std::string list = fmt::format("{}", fmt::join(stretches.begin(), end, ", "));
  return stretches.size() > shown
             ? fmt::format("{} and {}", list, io::counted(stretches.size() - shown, "more case"))
             : list;
}

/// Whether a type still spawns, still needs an action, and has no shortfall.
bool isFairAlone(const sim::Game& game, int type, const TimingWindow& likelyFailure,
                 const Shortfall& shortfallOf) {
  const std::vector<Variant> variants = variantsOf(game, type);
  const auto fails = [&](const Variant& variant, const TimingWindow& window) {
    return window.undecided || shortfallOf(game, variant, window) > 0;
  };
  if (std::ranges::any_of(variants, [&](const Variant& variant) {
        return speedsOf(game, variant).contains(likelyFailure.speed) &&
               fails(variant,
                     TimingWindowSearch(game, stageOf(game, variant, likelyFailure)).window());
      })) {
    return false;
  }
  bool threatens = false;
  const Timetable timetable(game);
  for (const Variant& variant : variants) {
    for (const TimingWindow& window :
         WindowSurvey(game, timetable, variant, singleSpeeds(game, variant),
                      maxPhaseScenes / variants.size())
             .windows()) {
      if (fails(variant, window)) {
        return false;
      }
      threatens = threatens || !window.safe;
    }
  }
  return threatens;
}

std::optional<Remedy> remedyOf(const FairnessCheck& check, const TypeFault& fault,
                               const Shortfall& shortfallOf) {
  const int type = fault.variant.type;
  if (variantsOf(check.game, type).size() > maxVariantsInTrial) {
    return std::nullopt;
  }
  RemedyTrial trial(check, {type}, [&](const sim::Game& game, const std::vector<int>& types) {
    return isFairAlone(
        game, types.front(), fault.window,
        [&](const sim::Game& tried, const Variant& variant, const TimingWindow& window) {
          return window.fair(check.options.minWindowMs) ? shortfallOf(tried, variant, window) : 1;
        });
  });
  const auto offerStartingLater = [&](const char* key, double sim::ObstacleTraits::* field) {
    for (const double margin : {0.01, 0.11, 0.51, 1.01}) {
      trial.offerStartingAt(0, key, field, fault.speeds.high + margin);
    }
  };
  if (fault.minGroup > 1) {
    offerStartingLater("multipleSpeed", &sim::ObstacleTraits::multipleSpeed);
    trial.offer(0, "multipleSpeed", {});
  }
  offerStartingLater("minSpeed", &sim::ObstacleTraits::minSpeed);
  if (fault.variant.speedOffset != 0) {
    trial.offer(0, "speedOffset", 0);
  }
  trial.offerSpreading(0);
  trial.offerTopSpeedBelow(fault.speeds.low, 0.02);
  trial.offerShifts(0, fault.heights);
  return trial.found();
}

FairnessFinding timingFinding(const FairnessCheck& check, const TypeFault& fault, bool solve) {
  const sim::Game& game = check.game;
  const sim::Stage stage = stageOf(game, fault.variant, fault.window);
  const std::string worst =
      fmt::format("{} at speed {}", labelOf(game, fault.variant), speedText(fault.window.speed));
  const char* code = "narrow-window";
  std::string message = fmt::format(
      "no plain action has a window of {} ms for {}; the best for {} is {}",
      check.options.minWindowMs, listOf(fault.stretches), worst, describe(fault.window));
  Attempt attempt = TimingWindowSearch(game, stage).attempt();
  if (fault.window.ticks == 0) {
    const StageAnswer answer = solve ? solveStage(game, stage) : StageAnswer{};
    code = answer.verdict == Verdict::Dead ? "impossible-obstacle" : "no-plain-action";
    message = "no plain action passes " + listOf(fault.stretches);
    if (answer.verdict == Verdict::Dead) {
      message += "; " + worst + " is impossible with any input";
    } else if (answer.verdict == Verdict::Survives) {
      message += "; " + worst + " takes a trick, such as drumming on duck";
      attempt = answer.attempt;
    }
  }
  FairnessFinding found = check.finding(json::Severity::Error, code, fault.variant.type, message);
  found.replay = check.replayOf({.stage = stage}, attempt);
  return found;
}

FairnessFinding reactionFinding(const FairnessCheck& check, const TypeFault& fault) {
  const sim::Game& game = check.game;
  const sim::Stage stage = stageOf(game, fault.variant, fault.window);
  FairnessFinding found = check.finding(
      json::Severity::Warning, "short-reaction", fault.variant.type,
      fmt::format("there is under {} ms to react to {}; {} at speed {} leaves {:.0f} ms",
                  check.options.minReactionMs, listOf(fault.stretches),
                  labelOf(game, fault.variant), speedText(fault.window.speed),
                  check.options.minReactionMs - fault.shortfall));
  found.replay = check.replayOf({.stage = stage}, TimingWindowSearch(game, stage).attempt());
  return found;
}

/// Words the finding for a fault, given its position among the faults.
using MakeFinding = std::function<FairnessFinding(const TypeFault&, std::size_t)>;

void reportFaults(FairnessCheck& check, const Shortfall& shortfallOf,
                  const MakeFinding& makeFinding) {
  const std::vector<VariantReport>& reports = check.report.variants;
  std::vector<TypeFault> faults;
  for (auto first = reports.begin(); first != reports.end();) {
    const auto last = std::find_if(first, reports.end(), [&](const VariantReport& each) {
      return each.variant.type != first->variant.type;
    });
    if (TypeFault fault = faultOf(check.game, {first, last}, shortfallOf); fault.shortfall > 0) {
      faults.push_back(std::move(fault));
    }
    first = last;
  }
  std::vector<FairnessFinding> findings(faults.size());
  check.forEach("remedies", faults.size(), [&](std::size_t index) {
    const TypeFault& fault = faults[index];
    FairnessFinding& found = findings[index];
    found = makeFinding(fault, index);
    found.obstacles = {fault.variant};
    found.speeds = fault.speeds;
    found.window = fault.window;
    if (index < FairnessCheck::maxRemedies) {
      found.remedy = remedyOf(check, fault, shortfallOf);
    }
  });
  check.noteFindingsOfAKind(findings.size());
  for (FairnessFinding& found : findings) {
    check.add(std::move(found));
  }
}

/// The highest speed at which a variant's scene was too long to time, or 0.
double undecidedSpeed(const VariantReport& report) {
  const auto found = std::find_if(report.windows.rbegin(), report.windows.rend(),
                                  [](const TimingWindow& each) { return each.undecided; });
  return found == report.windows.rend() ? 0 : found->speed;
}

/// A scene that is too long to time may still begin with something that nobody survives.
void reportLongScenes(FairnessCheck& check) {
  std::map<int, const VariantReport*> byType;
  for (const VariantReport& report : check.report.variants) {
    if (undecidedSpeed(report) > 0 && byType.size() < maxSinglesSolved) {
      byType.emplace(report.variant.type, &report);
    }
  }
  for (const auto& [type, report] : byType) {
    const double speed = undecidedSpeed(*report);
    const sim::Stage stage = stageOf(check.game, report->variant, speed);
    if (const StageAnswer answer = solveStage(check.game, stage); answer.verdict == Verdict::Dead) {
      FairnessFinding found =
          check.finding(json::Severity::Error, "impossible-obstacle", type,
                        fmt::format("{} at speed {} is impossible with any input",
                                    labelOf(check.game, report->variant), speedText(speed)));
      found.obstacles = {report->variant};
      found.speeds = {speed, speed};
      found.replay = check.replayOf({.stage = stage}, answer.attempt);
      check.add(std::move(found));
    }
  }
}

}  // namespace

void checkSingles(FairnessCheck& check) {
  const sim::Game& game = check.game;
  const FairnessOptions& options = check.options;
  std::vector<VariantReport>& reports = check.report.variants;
  reports.resize(check.variants.size());
  const Timetable timetable(game);
  std::vector<std::pair<std::size_t, std::size_t>> phases(reports.size());
  check.forEach("obstacles", reports.size(), [&](std::size_t index) {
    const Variant& variant = check.variants[index];
    WindowSurvey survey(game, timetable, variant,
                        thinned(singleSpeeds(game, variant),
                                std::max<std::size_t>(2, maxSingleScenes / reports.size())),
                        std::max<std::size_t>(2, maxPhaseScenes / reports.size()));
    reports[index] = {variant, survey.windows()};
    phases[index] = {survey.phases(), survey.phasesChecked()};
  });
  Coverage& coverage = check.report.coverage;
  for (const auto& [all, checked] : phases) {
    coverage.phases += all;
    coverage.phasesChecked += checked;
  }
  for (const VariantReport& each : reports) {
    coverage.variantSpeeds = std::max(
        coverage.variantSpeeds,
        static_cast<int>(std::ranges::count(each.windows, false, &TimingWindow::accelerates)));
    check.noteUndecided(std::ranges::count(each.windows, true, &TimingWindow::undecided),
                        {{each.variant}, undecidedSpeed(each)});
  }
  reportFaults(
      check,
      [&](const sim::Game&, const Variant&, const TimingWindow& window) {
        return window.fair(options.minWindowMs) ? 0 : 1.0 / (window.ticks + 1);
      },
      [&](const TypeFault& fault, std::size_t index) {
        return timingFinding(check, fault, index < maxSinglesSolved);
      });
  const BlankFrames blanks = blankFramesOf(check.pack);
  reportFaults(
      check,
      [&](const sim::Game& tried, const Variant& variant, const TimingWindow& window) {
        return window.ticks > 0 && window.fair(options.minWindowMs)
                   ? options.minReactionMs - reactionMs(tried, blanks, variant, window)
                   : 0;
      },
      [&](const TypeFault& fault, std::size_t) { return reactionFinding(check, fault); });
  reportLongScenes(check);
}

}  // namespace rexbox::analysis
