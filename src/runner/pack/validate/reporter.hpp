#pragma once

#include "runner/pack/validate/checks.hpp"

namespace rexbox::pack {

/// Collects the findings of checkPack, locating each and dropping those that are silenced.
class Reporter {
 public:
  explicit Reporter(const Pack& pack) : pack_(pack) {}

  /// `at` overrides the place that follows from the subject.
  void error(const Subject& subject, const std::string& code, std::string message,
             std::string remedy, const Origin& at = {});
  void warn(const Subject& subject, const std::string& code, std::string message,
            std::string remedy, const Origin& at = {});

  std::vector<Finding> take() { return std::move(findings_); }

 private:
  void add(const Subject& subject, const Origin& at, json::Diagnostic diagnostic);
  Origin originOf(const Subject& subject) const;

  const Pack& pack_;
  std::vector<Finding> findings_;
};

/// The nearest pack's value for a key, or else its whole entry.
Origin fieldIn(const Origins& origins, const std::string& key);

/// `box "head" of T-rex RUNNING`, or `box 2 of BAT, frame 3`.
std::string describeBox(const Pack& pack, BoxListRef list, int box);

// The groups of checks.
void checkAssets(const Pack& pack, Reporter& reporter);
void checkBoxes(const Pack& pack, Reporter& reporter);
void checkPlay(const Pack& pack, Reporter& reporter);
void checkCourse(const Pack& pack, Reporter& reporter);

}  // namespace rexbox::pack
