#include "cli/import_choice.hpp"

#include <fmt/format.h>

namespace rexbox::cli {
namespace {

using CandidateList = std::vector<exchange::Candidate*>;

/// By the name in the file or else by target, where a type or "trex" stands for all of its parts.
io::Result<CandidateList> candidatesCalled(const CandidateList& all, const std::string& name) {
  CandidateList found;
  for (const bool byTarget : {false, true}) {
    for (exchange::Candidate* candidate : all) {
      const std::string text = byTarget ? toText(candidate->target) : candidate->name;
      if (json::sameName(text, name) ||
          (byTarget && json::sameName(text.substr(0, text.find(':')), name))) {
        found.push_back(candidate);
      }
    }
    if (!found.empty()) {
      return found;
    }
  }
  return io::Error{
      fmt::format("there is nothing called \"{}\" to import; --list shows the names.", name)};
}

/// One --name: OLD=NEW, or NEW alone for the only thing chosen.
io::Result<void> renameCandidates(const CandidateList& all, const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const io::Result<exchange::Target> target = exchange::parseTarget(text.substr(equals + 1));
  CandidateList chosen = all;
  std::erase_if(chosen, [](const exchange::Candidate* candidate) { return !candidate->chosen; });
  const io::Result<CandidateList> found =
      equals == std::string::npos ? chosen : candidatesCalled(all, text.substr(0, equals));
  if (!target || !found) {
    return !target ? io::Error{target.error().message + "."} : found.error();
  }
  // A type is renamed together with its groups.
  const bool isOneType = std::ranges::all_of(*found, [&](const exchange::Candidate* candidate) {
    return candidate->target.slot == exchange::Slot::Type && target->slot == exchange::Slot::Type &&
           candidate->target.type == found->front()->target.type;
  });
  if (found->size() != 1 && !isOneType) {
    return io::Error{
        fmt::format("--name {} fits {} things. Write --name OLD=NEW for each, or "
                    "choose one with --only; --list shows the names.",
                    text, found->size())};
  }
  for (exchange::Candidate* candidate : *found) {
    const int size = found->size() > 1 ? candidate->target.size : target->size;
    candidate->target = *target;
    candidate->target.size = size;
    candidate->chosen = true;
  }
  return {};
}

}  // namespace

io::Result<void> chooseCandidates(const std::vector<std::string>& only,
                                  const std::vector<std::string>& names,
                                  std::vector<exchange::Source>& sources) {
  CandidateList all;
  for (exchange::Source& source : sources) {
    for (exchange::Candidate& candidate : source.candidates) {
      candidate.chosen = candidate.chosen && only.empty();
      all.push_back(&candidate);
    }
  }
  for (const std::string& name : only) {
    const io::Result<CandidateList> found = candidatesCalled(all, name);
    if (!found) {
      return found.error();
    }
    for (exchange::Candidate* candidate : *found) {
      candidate->chosen = true;
    }
  }
  for (const std::string& text : names) {
    if (const auto renamed = renameCandidates(all, text); !renamed) {
      return renamed.error();
    }
  }
  return {};
}

}  // namespace rexbox::cli
