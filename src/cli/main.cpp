#include "base/args/parser.hpp"
#include "cli/commands.hpp"
#include "play/play.hpp"

int main(int argc, char** argv) {
  namespace cli = rexbox::cli;
  const rexbox::args::Program program{"rexbox",
                                      "Play, validate and analyse dinosaur runner packs",
                                      {
                                          cli::playCommand(),
                                          cli::listCommand(),
                                          cli::newCommand(),
                                          cli::showCommand(),
                                          cli::validateCommand(),
                                          cli::replayCommand(),
                                          cli::solveCommand(),
                                          cli::checkCommand(),
                                          cli::fitCommand(),
                                          cli::importCommand(),
                                          cli::exportCommand(),
                                          cli::frameDataCommand(),
                                          cli::copySetupCommand(),
                                      }};
  return rexbox::args::runProgram(program, argc, argv);
}
