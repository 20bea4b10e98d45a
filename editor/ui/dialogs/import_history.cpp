#include "editor/ui/dialogs/import_history.hpp"

namespace rexbox::editor {

ImportHistory::Step::Step(const sprite::ReadOptions& reading, sprite::ImportPlan& plan)
    : sheets(reading.sheets) {
  for (const sprite::SourceAnimation* offer : plan.offers()) {
    offers[offer->nameInFile()] = {offer->chosen, plan.destinationOf(*offer)};
  }
}

void ImportHistory::Step::applyTo(sprite::ImportPlan& plan) const {
  for (sprite::SourceAnimation* offer : plan.offers()) {
    const auto known = offers.find(offer->nameInFile());
    if (known == offers.end()) {
      continue;
    }
    const auto& [isTaken, destination] = known->second;
    if (destination != plan.destinationOf(*offer)) {
      // A name that was only half typed may be refused, and then the suggestion stays.
      static_cast<void>(plan.redirect({offer}, destination));
    }
    offer->chosen = isTaken;
  }
}

bool ImportHistory::add(Step step) {
  if (!steps_.empty() && steps_[present_] == step) {
    return false;
  }
  while (steps_.size() > present_ + 1) {
    steps_.pop_back();
  }
  present_ = steps_.size();
  steps_.push_back(std::move(step));
  return true;
}

void ImportHistory::restore(const sprite::ReadOptions& reading, sprite::ImportPlan& plan) {
  steps_[present_].applyTo(plan);
  // Other choices may have changed what is on offer, and that must not count as a new step.
  steps_[present_] = {reading, plan};
}

const ImportHistory::Step* ImportHistory::undo() {
  return present_ == 0 ? nullptr : &steps_[--present_];
}

const ImportHistory::Step* ImportHistory::redo() {
  return present_ + 1 >= steps_.size() ? nullptr : &steps_[++present_];
}

bool ImportHistory::hasCorrections(const sprite::ReadOptions& reading) const {
  return !steps_.empty() && steps_.front().sheets != reading.sheets;
}

}  // namespace rexbox::editor
