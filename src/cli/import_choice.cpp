#include <fmt/core.h>

#include "cli/import_call.hpp"

namespace rexbox::cli {
namespace {

using Offers = std::vector<sprite::SourceAnimation*>;

/// By the name in the file, or else by destination, where "BAT" also stands for "BAT:2".
io::Result<Offers> offersCalled(const sprite::ImportPlan& plan, const Offers& all,
                                const std::string& name) {
  using Test = std::function<bool(const sprite::SourceAnimation&)>;
  const Test exactly = [&](const auto& offer) {
    return offer.name == name || offer.nameInFile() == name;
  };
  const Test inAnyCase = [&](const auto& offer) { return json::sameName(offer.name, name); };
  const Test byDestination = [&](const auto& offer) {
    const std::string text = plan.destinationOf(offer);
    return json::sameName(text, name) || json::sameName(text.substr(0, text.find(':')), name);
  };
  for (const Test& matches : {exactly, inAnyCase, byDestination}) {
    Offers found = all;
    std::erase_if(found, [&](const auto* offer) { return !matches(*offer); });
    if (!found.empty()) {
      return found;
    }
  }
  return io::Error{
      fmt::format("there is nothing called \"{}\" to import; --list shows the names.", name)};
}

void choose(const Offers& offers) {
  for (sprite::SourceAnimation* offer : offers) {
    offer->chosen = true;
  }
}

}  // namespace

io::Result<void> chooseOffers(const ImportCall& call, const ImportPlans& plans) {
  // The plans are all of one kind, so any of them can speak for the offers of the others.
  const sprite::ImportPlan& plan = *plans.front();
  Offers all;
  for (const auto& each : plans) {
    for (sprite::SourceAnimation* offer : each->offers()) {
      offer->chosen = offer->chosen && call.only.empty();
      all.push_back(offer);
    }
  }
  for (const std::string& name : call.only) {
    const io::Result<Offers> found = offersCalled(plan, all, name);
    if (!found) {
      return found.error();
    }
    choose(*found);
  }

  // A --name is OLD=NEW, or NEW alone for what is chosen. All are looked up before any is
  // applied, so that two names can be swapped.
  Offers chosen = all;
  std::erase_if(chosen, [](const auto* offer) { return !offer->chosen; });
  std::vector<std::pair<Offers, std::string>> renames;
  for (const std::string& text : call.names) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) {
      renames.emplace_back(chosen, text);
      continue;
    }
    const io::Result<Offers> found = offersCalled(plan, all, text.substr(0, equals));
    if (!found) {
      return found.error();
    }
    renames.emplace_back(*found, text.substr(equals + 1));
  }
  for (const auto& [offers, destination] : renames) {
    if (auto redirected = plan.redirect(offers, destination); !redirected) {
      return redirected;
    }
    choose(offers);
  }
  return {};
}

}  // namespace rexbox::cli
