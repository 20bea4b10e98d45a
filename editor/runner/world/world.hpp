#pragma once

#include "editor/runner/model/edits/course_edits.hpp"
#include "editor/runner/model/edits/scenery_edits.hpp"
#include "editor/runner/model/edits/sound_edits.hpp"
#include "editor/ui/canvas/panel.hpp"
#include "runner/scene/run.hpp"

// The panels for all of a pack that does not collide: its name, its sounds and its scenery.
namespace rexbox::editor {

/// A row of the list. From Sky to Ground they are in the order in which they are drawn.
struct WorldPart {
  enum class Kind : std::uint8_t { About, Sounds, Sky, Night, Clouds, Layer, Ground, Signs };
  Kind kind = Kind::Sky;
  int layer = -1;

  static WorldPart showing(const PicturePlace& place);
  /// Absent unless the part is one picture with a height: a layer, the clouds or the ground.
  std::optional<PicturePlace> place() const;
  bool operator==(const WorldPart&) const = default;
};

struct WorldPanel : Panel {
  /// Also shows the time of day that suits the part.
  void select(WorldPart chosen);
  const pack::Scenery& scenery() const { return shownScenery; }
  /// One undo step for each drag, or for each press of a button.
  void change(const std::string& label, const std::function<void(pack::Scenery&)>& edit) const;

  /// Brings the panel's state up to date with the draft.
  void update();

  /// The level whose scenery and music are on show.
  int level = 0;
  pack::Scenery shownScenery;
  bool hearsMusic = false;
  WorldPart part;
  bool night = false;
  bool moving = false;
  /// Asks for the keyboard to go to the part's first control.
  bool wantsFocus = false;
  /// How far the preview's ground has moved.
  double scroll = 0;
  /// Where the field was last drawn.
  Viewport view;
  /// The field's y at which a drag began, while there is one.
  std::optional<float> grip;
  /// Sounds for the window to play. It then clears the list.
  scene::Sounds toPlay;
};

/// world_list.cpp
std::vector<WorldPart> partsOf(const pack::Scenery& scenery);
/// The part that a JSON pointer into pack.json leads to.
WorldPart partAbout(const pack::Scenery& scenery, const std::string& pointer);
std::string titleOf(const WorldPanel& panel, WorldPart part);
std::string stemOf(const sprite::Sprite& picture);
void drawPicture(const WorldPanel& panel, const sprite::Sprite& picture, const Bounds& room);
void drawWorldList(WorldPanel& panel);
/// world_view.cpp: the hero and a few of a level's obstacles, for scale and contrast.
scene::Run previewOf(const pack::Pack& pack, int level);
/// The live preview, which fills the window.
void drawWorldView(WorldPanel& panel);
void drawWorldToolbar(WorldPanel& panel);
/// world_fields.cpp
void drawWorldFields(WorldPanel& panel);
/// Changes a level's scenery as a whole.
void editScenery(Draft& draft, int level, const std::function<void(pack::Scenery&)>& edit);
/// sound_list.cpp
void drawSoundList(WorldPanel& panel);

// world_files.cpp: files are read in the background, and a notice says where each went.
void choosePicture(WorldPanel& panel, const PicturePlace& place);
/// Without an event, each file goes by its name.
void chooseSound(WorldPanel& panel, const std::string& event);
/// The files among these paths and in these folders, as far as a mod could have that many.
std::vector<io::Path> filesBelow(const std::vector<io::Path>& paths);
/// Pictures, sounds or folders of them, each for the place that its name or the selection suggests.
void takeWorldFiles(WorldPanel& panel, const std::vector<io::Path>& paths);

}  // namespace rexbox::editor
