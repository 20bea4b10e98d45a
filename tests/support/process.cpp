#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace rexbox::test {
namespace {

int exitCodeOf(int status) {
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const io::Path& workingFolder) {
  const io::Path out = streams_.write("out", "");
  const io::Path err = streams_.write("err", "");
  std::vector<std::string> words = command;
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](std::string& word) { return word.data(); });
  id_ = fork();
  if (id_ == 0) {
    // A test that crashes or times out must not leave its programs behind.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
    dup2(open(err.c_str(), O_WRONLY), STDERR_FILENO);
    if (workingFolder.empty() || chdir(workingFolder.c_str()) == 0) {
      execvp(pointers.front(), pointers.data());
    }
    _exit(127);
  }
}

Process::~Process() {
  if (running()) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

bool Process::running() {
  if (int status = 0; exitCode_ < 0 && waitpid(id_, &status, WNOHANG) == id_) {
    exitCode_ = exitCodeOf(status);
  }
  return exitCode_ < 0;
}

void Process::signal(int number) const {
  kill(id_, number);
}

Output Process::wait() {
  rusage usage{};
  if (int status = 0; exitCode_ < 0 && wait4(id_, &status, 0, &usage) == id_) {
    exitCode_ = exitCodeOf(status);
    peakKilobytes_ = usage.ru_maxrss;
  }
  return output();
}

Output Process::output() const {
  return {exitCode_, contentOf(streams_ / "out"), contentOf(streams_ / "err"), peakKilobytes_};
}

Output run(const std::vector<std::string>& command, const io::Path& workingFolder) {
  return Process(command, workingFolder).wait();
}

bool isInstalled(const std::string& program) {
  return run({"sh", "-c", "command -v \"$0\"", program}).exitCode == 0;
}

Output runRexbox(std::vector<std::string> arguments, const io::Path& workingFolder) {
  arguments.insert(arguments.begin(), (binFolder() / "rexbox").string());
  return run(arguments, workingFolder);
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return true;
}

}  // namespace rexbox::test
