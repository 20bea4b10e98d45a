// `rexbox play` as a program of its own. `./run` starts with it, because it builds without the
// importers, the exporters and the fairness check.

#include "base/args/parser.hpp"
#include "play/play.hpp"

int main(int argc, char** argv) {
  return rexbox::args::runProgram({"rexbox", "Play a pack", {rexbox::cli::playCommand()}}, argc,
                                  argv);
}
