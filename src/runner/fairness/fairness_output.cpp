#include <fmt/format.h>

#include <cmath>

#include "base/io/text.hpp"
#include "runner/fairness/wording.hpp"

namespace rexbox::analysis {
namespace {

constexpr int reportFormat = 1;
constexpr std::size_t maxTableRows = 60;
constexpr std::size_t maxPairRows = 9;

const char* nameOf(RunOutcome outcome) {
  constexpr std::array names{"plain", "needs-tricks", "unbeatable", "undecided"};
  return names[static_cast<std::size_t>(outcome)];
}

const TimingWindow& tightestOf(const VariantReport& report) {
  return *std::ranges::min_element(report.windows, tighter);
}

SpeedRange sampledSpeeds(const VariantReport& report) {
  return {report.windows.front().speed, report.windows.back().speed};
}

std::string rangeText(SpeedRange speeds) {
  return speedText(speeds.low) + " to " + speedText(speeds.high);
}

struct TableRow {
  std::string label;
  std::string speeds;
  TimingWindow window;
};

/// A table that is too long shows its tightest rows.
std::string tableOf(const char* title, const char* speedsTitle, std::vector<TableRow> rows,
                    std::size_t maxRows) {
  const std::size_t total = rows.size();
  if (total > maxRows) {
    std::sort(rows.begin(), rows.end(), [](const TableRow& a, const TableRow& b) {
      return tighter(a.window, b.window) || (!tighter(b.window, a.window) && a.label < b.label);
    });
    rows.resize(maxRows);
  }
  std::size_t width = std::string_view(title).size();
  for (const TableRow& row : rows) {
    width = std::max(width, row.label.size());
  }
  const int speedsWidth = std::string_view(speedsTitle).empty() ? 0 : 14;
  const auto line = [&](std::string_view label, std::string_view speeds, std::string_view rest) {
    return fmt::format("{:<{}}  {:<{}}{}\n", label, width, speeds, speedsWidth, rest);
  };
  std::string text = line(title, speedsTitle, "Best plain action at its tightest");
  for (const TableRow& row : rows) {
    text += line(
        row.label, row.speeds,
        describe(row.window) + (row.window.safe ? "" : " at speed " + speedText(row.window.speed)));
  }
  if (total > maxRows) {
    text += fmt::format("({} more, none tighter; --json lists them)\n", total - maxRows);
  }
  return total == 0 ? "" : text + "\n";
}

std::string tableOf(const std::vector<LevelReport>& levels) {
  std::size_t width = std::string_view("Level").size();
  for (const LevelReport& level : levels) {
    width = std::max(width, io::printable(level.name).size());
  }
  constexpr const char* row = "{:<{}}  {:<8}{:<16}{:<13}{}\n";
  std::string text = fmt::format(row, "Level", width, "From", "Speeds", "Mean window", "Tightest");
  for (const auto& [name, from, speeds, tightest, meanMs] : levels) {
    text += fmt::format(row, io::printable(name), width, from, rangeText(speeds),
                        tightest ? fmt::format("{:.0f} ms", meanMs) : "",
                        tightest ? describe(*tightest) : "nothing to avoid");
  }
  return levels.empty() ? "" : text + "\n";
}

std::string shareOf(std::uint64_t checked, std::uint64_t all, const char* noun) {
  return fmt::format("{}{} of {}", checked == all ? "" : "only a sample, ", checked,
                     io::counted(all, noun));
}

std::string describeRun(const RunReport& run) {
  switch (run.outcome) {
    case RunOutcome::Plain:
      return "plain actions survive";
    case RunOutcome::NeedsTricks:
      return "survived, but only with more than plain actions";
    case RunOutcome::Unbeatable:
      return fmt::format("no input survives tick {}", run.survived + 1);
    default:
      return fmt::format("undecided after tick {}", run.survived);
  }
}

json::Value rounded(double number) {
  return json::plainNumber(std::round(number * 1000) / 1000);
}

json::Value jsonOf(const sim::Game& game, const Variant& variant) {
  return json::object({{"type", game.type(variant.type).name},
                       {"size", variant.size},
                       {"y", variant.y},
                       {"speedOffset", json::plainNumber(variant.speedOffset)}});
}

json::Value jsonOf(const TimingWindow& window) {
  const bool timed = !window.safe && !window.undecided;
  const char* action = window.ticks > 0 || window.safe ? nameOf(window.action) : "none";
  return json::object(
      {{"speed", window.accelerates ? rounded(window.speed) : json::plainNumber(window.speed)},
       {"action", window.undecided ? "undecided" : action},
       {"actions", window.actions},
       {"ticks", timed ? json::Value(window.ticks) : json::Value()},
       {"ms", timed ? json::Value(roundHalfUp(window.milliseconds())) : json::Value()},
       {"accelerates", window.accelerates}});
}

json::Value jsonOf(SpeedRange speeds) {
  return json::Array{rounded(speeds.low), rounded(speeds.high)};
}

json::Value jsonOf(const sim::Game& game, const FairnessFinding& found) {
  const json::Diagnostic& diagnostic = found.diagnostic;
  json::Array obstacles;
  for (const Variant& variant : found.obstacles) {
    obstacles.push_back(jsonOf(game, variant));
  }
  json::Value remedy;
  if (found.remedy) {
    remedy = json::object(
        {{"type", found.remedy->type.empty() ? json::Value() : json::Value(found.remedy->type)},
         {"field", found.remedy->field},
         {"value", found.remedy->value},
         {"text", diagnostic.remedy}});
  }
  return json::object(
      {{"severity", diagnostic.severity == json::Severity::Error ? "error" : "warning"},
       {"code", diagnostic.code},
       {"message", diagnostic.message},
       {"file", diagnostic.file},
       {"line", diagnostic.line},
       {"column", diagnostic.column},
       {"obstacles", std::move(obstacles)},
       {"speeds", jsonOf(found.speeds)},
       {"window", found.window ? jsonOf(*found.window) : json::Value()},
       {"remedy", std::move(remedy)},
       {"replay", toJson(found.replay)}});
}

json::Value jsonOf(const sim::Game& game, const VariantReport& report) {
  json::Value entry = jsonOf(game, report.variant);
  entry.set("speeds", jsonOf(sampledSpeeds(report)));
  entry.set("tightest", jsonOf(tightestOf(report)));
  json::Array windows;
  for (const TimingWindow& window : report.windows) {
    windows.push_back(jsonOf(window));
  }
  entry.set("windows", std::move(windows));
  return entry;
}

json::Value jsonOf(const sim::Game& game, const PairReport& pair) {
  return json::object({{"first", jsonOf(game, pair.first)},
                       {"second", jsonOf(game, pair.second)},
                       {"tightest", jsonOf(pair.window)}});
}

json::Value jsonOf(const sim::Game& /*game*/, const RunReport& run) {
  const bool dead = run.outcome == RunOutcome::Unbeatable;
  return json::object({{"seed", run.seed},
                       {"outcome", nameOf(run.outcome)},
                       {"survived", run.survived},
                       {"deadAt", dead ? json::Value(run.survived + 1) : json::Value()}});
}

json::Value jsonOf(const sim::Game& /*game*/, const LevelReport& level) {
  return json::object(
      {{"name", level.name},
       {"from", level.from},
       {"speeds", jsonOf(level.speeds)},
       {"meanMs", level.tightest ? json::Value(roundHalfUp(level.meanMs)) : json::Value()},
       {"tightest", level.tightest ? jsonOf(*level.tightest) : json::Value()}});
}

template <class Item>
json::Value jsonListOf(const sim::Game& game, const std::vector<Item>& items) {
  json::Array list;
  for (const Item& item : items) {
    list.push_back(jsonOf(game, item));
  }
  return list;
}

json::Value jsonOf(const Coverage& coverage) {
  const auto part = [](std::uint64_t all, std::uint64_t checked, int speeds) {
    return json::object({{"total", all}, {"checked", checked}, {"sampledSpeeds", speeds}});
  };
  return json::object(
      {{"obstacles", part(coverage.variants, coverage.variantsChecked, coverage.variantSpeeds)},
       {"phases", json::object({{"total", coverage.phases}, {"checked", coverage.phasesChecked}})},
       {"pairs", part(coverage.pairs, coverage.pairsChecked, coverage.pairSpeeds)},
       {"runs", json::object(
                    {{"ticks", coverage.runTicks}, {"reachTopSpeed", coverage.runsReachTopSpeed}})},
       {"undecided", coverage.undecided},
       {"remediesNotSought", coverage.remediesNotSought}});
}

}  // namespace

std::string describeCoverage(const sim::Game& game, const FairnessReport& report) {
  std::vector<TableRow> singles;
  singles.reserve(report.variants.size());
  for (const VariantReport& each : report.variants) {
    singles.push_back(
        {labelOf(game, each.variant), rangeText(sampledSpeeds(each)), tightestOf(each)});
  }
  std::vector<TableRow> pairs;
  pairs.reserve(report.pairs.size());
  for (const PairReport& pair : report.pairs) {
    pairs.push_back(
        {labelOf(game, pair.first) + " then " + labelOf(game, pair.second), "", pair.window});
  }
  std::string text = tableOf("Obstacle", "Speeds", std::move(singles), maxTableRows) +
                     tableOf("Pair of types", "", std::move(pairs), maxPairRows) +
                     tableOf(report.levels);
  for (const RunReport& run : report.runs) {
    text += fmt::format("Seed {}: {}\n", run.seed, describeRun(run));
  }
  const Coverage& coverage = report.coverage;
  const char* endlessRuns =
      coverage.runsReachTopSpeed ? "long enough for top speed" : "which stops short of top speed";
  text += fmt::format(
      "{}Covered:\n"
      "  {} (type, size, height and speed offset), at up to {} each\n"
      "  {} on which one speeds up as it comes\n"
      "  {} at the smallest gap, at up to {} each\n"
      "  {} of {} ticks, {}\n"
      "Timing was not measured at other speeds or wider gaps.\n",
      report.runs.empty() ? "" : "\n",
      shareOf(coverage.variantsChecked, coverage.variants, "obstacle"),
      io::counted(coverage.variantSpeeds, "sampled speed"),
      shareOf(coverage.phasesChecked, coverage.phases, "different path"),
      shareOf(coverage.pairsChecked, coverage.pairs, "ordered pair"),
      io::counted(coverage.pairSpeeds, "sampled speed"),
      io::counted(report.runs.size(), "sampled seed"), coverage.runTicks,
      coverage.runsReachFinish ? "to the finish" : endlessRuns);
  if (coverage.undecided > 0) {
    text += fmt::format("The search reached its limit in {}, which may hide errors{}.\n",
                        io::counted(coverage.undecided, "case"),
                        report.proof.result == ProofResult::Proved ? " of timing" : "");
  }
  if (coverage.remediesNotSought > 0) {
    text += fmt::format("No remedy was sought for {}.\n",
                        io::counted(coverage.remediesNotSought, "finding"));
  }
  return text + fmt::format("\nProof: {}. {}\n", nameOf(report.proof.result),
                            describe(game, report.proof));
}

json::Value toJson(const sim::Game& game, const FairnessOptions& options,
                   const FairnessReport& report) {
  json::Value root = json::object(
      {{"format", reportFormat},
       {"fair", report.fair()},
       {"errors", report.count(json::Severity::Error)},
       {"warnings", report.count(json::Severity::Warning)},
       {"options", json::object({{"slow", options.mode.slow},
                                 {"audioCues", options.mode.audioCues},
                                 {"minWindow", json::plainNumber(options.minWindowMs)},
                                 {"minReaction", json::plainNumber(options.minReactionMs)}})},
       {"coverage", jsonOf(report.coverage)}});
  root.set("findings", jsonListOf(game, report.findings));
  root.set("obstacles", jsonListOf(game, report.variants));
  root.set("pairs", jsonListOf(game, report.pairs));
  root.set("runs", jsonListOf(game, report.runs));
  root.set("levels", jsonListOf(game, report.levels));
  root.set("proof", nameOf(report.proof.result));
  root.set("proofText", describe(game, report.proof));
  return root;
}

}  // namespace rexbox::analysis
