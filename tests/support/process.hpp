#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace rexbox::test {

struct Output {
  /// 128 plus the signal, if one ended it.
  int exitCode = -1;
  std::string out;
  std::string err;
  /// The most memory that it held, once it has ended.
  long peakKilobytes = 0;
};

/// A running program, killed on destruction. Start with "env" to change its environment.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command, const io::Path& workingFolder = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  int id() const { return id_; }
  bool running();
  void signal(int number) const;
  Output wait();
  /// What it has printed so far.
  Output output() const;

 private:
  TempFolder streams_;
  int id_ = 0;
  int exitCode_ = -1;
  long peakKilobytes_ = 0;
};

Output run(const std::vector<std::string>& command, const io::Path& workingFolder = {});
/// Whether a program is on the PATH, or at that path.
bool isInstalled(const std::string& program);
/// Runs the built `rexbox`.
Output runRexbox(std::vector<std::string> arguments, const io::Path& workingFolder = {});

/// Polls until the condition holds. False if it never does within a generous time.
bool eventually(const std::function<bool()>& condition);

}  // namespace rexbox::test
