#include "sprite/import/choices.hpp"

#include <map>

namespace rexbox::sprite {

std::string asFlag(ImportChoice choice, const std::string& value) {
  using enum ImportChoice;
  static const std::map<ImportChoice, std::string> flags{{WholeImage, "--frames 1"},
                                                         {Strip, "--frames"},
                                                         {Grid, "--grid"},
                                                         {Regions, "--regions"},
                                                         {Rows, "--rows"},
                                                         {Columns, "--columns"},
                                                         {ChromeLayout, "--layout"},
                                                         {NoChromeSheet, "--layout plain"},
                                                         {Separate, "--separate"},
                                                         {OneAnimation, "--animation"},
                                                         {AlignFeet, "--align feet"},
                                                         {AlignCentre, "--align centre"},
                                                         {AlignCorner, "--align corner"},
                                                         {Scale, "--scale"},
                                                         {KeepBackground, "--background keep"},
                                                         {RemoveBackground, "--background"},
                                                         {SlicesAsBoxes, "--slices boxes"},
                                                         {SlicesAsSprites, "--slices sprites"},
                                                         {ReplaceBoxes, "--replace-boxes"},
                                                         {Image, "--image"},
                                                         {Layer, "--layer"},
                                                         {AsHero, "--as trex"},
                                                         {AsObstacles, "--as types"},
                                                         {Only, "--only"},
                                                         {Destination, "--name"}};
  return value.empty() ? flags.at(choice) : flags.at(choice) + " " + value;
}

}  // namespace rexbox::sprite
