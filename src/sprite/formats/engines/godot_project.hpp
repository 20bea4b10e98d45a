#pragma once

#include <deque>

#include "sprite/formats/atlas.hpp"
#include "sprite/formats/engines/engines.hpp"

// The nodes of a Godot scene, and the resources that they refer to.
namespace rexbox::sprite {

/// A section of a Godot file, or else a file that is no text resource, such as an image.
struct GodotResource {
  DocumentPtr document;
  const json::Value* section = nullptr;
  io::Path file;
};

/// A value, and the file within which its references hold.
struct GodotValue {
  DocumentPtr document;
  const json::Value* value = nullptr;
};

/// A node of a scene, with what it inherits from the scenes that this one extends.
struct GodotNode {
  std::string name;
  /// From the root, whose own path is empty.
  std::string path;
  std::map<std::string, GodotValue> properties;

  /// A null value if the node lacks the property.
  const json::Value& operator[](const std::string& key) const;
};

/// The two numbers of a Vector2, which Godot leaves out where they are the default.
std::array<double, 2> vectorOf(const json::Value& call, double fallback = 0);
Rect rectOfCall(const json::Value& call);
const std::string& typeOfSection(const json::Value& section);
/// What a .tres file holds. A scene has no such section.
GodotResource mainResourceOf(const DocumentPtr& document);

class GodotProject {
 public:
  /// The scenes that are placed in this one are opened only if `opensPlacedScenes`, since most are
  /// weapons and effects.
  GodotProject(Reader& reader, const DocumentPtr& scene, bool opensPlacedScenes);

  const std::deque<GodotNode>& nodes() const { return nodes_; }
  /// A node of a scene that is missing, or only placed in this one, starts without properties.
  GodotNode& nodeAt(const std::string& path);
  /// What SubResource(id) or ExtResource(id) stands for. Empty for null, and on failure.
  GodotResource resolve(const DocumentPtr& document, const json::Value& reference);
  GodotResource resolve(const GodotNode& node, const std::string& key);
  AtlasFrame frameOfTexture(const GodotResource& texture);
  /// Puts the pivot of a frame that a node shows on the scene's root.
  void setPivot(AtlasFrame& frame, const GodotNode& node) const;

 private:
  /// `root` is the path of the node that the scene's root becomes.
  void addNodes(const DocumentPtr& scene, const std::string& root, int depth);
  std::optional<io::Path> findResource(const io::Path& from, const std::string& path);
  GodotResource openExternal(const DocumentPtr& document, const json::Value& section);
  /// The pixels of an image file, or of a texture that is stored in the scene. Null on failure.
  std::shared_ptr<const io::Image> imageOf(const GodotResource& texture);
  AtlasFrame cutOfAtlas(GodotResource texture);

  Reader& reader_;
  bool opensPlacedScenes_;
  std::deque<GodotNode> nodes_;
  std::map<std::string, std::size_t> nodesByPath_;
  std::map<DocumentPtr, std::map<std::string, const json::Value*>> sectionsById_;
  std::map<const json::Value*, GodotResource> externals_;
  std::map<const json::Value*, std::shared_ptr<const io::Image>> storedImages_;
};

/// What one node shows in one animation.
struct GodotAnimation {
  /// Null for SpriteFrames outside a scene.
  const GodotNode* node = nullptr;
  std::string name;
  Atlas frames{.usualAnchor = Anchor::Centre};
  bool playsOnce = false;
};

// godot_player.cpp

/// The animations in which an AnimationPlayer steps a plain sprite through its frames or textures.
std::vector<GodotAnimation> playedAnimations(Reader& reader, GodotProject& project);

}  // namespace rexbox::sprite
