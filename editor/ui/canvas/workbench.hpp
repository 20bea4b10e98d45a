#pragma once

#include "editor/core/recovery.hpp"
#include "editor/ui/canvas/panel.hpp"

namespace rexbox::editor {

/// What the app needs of an open document and its panels, whichever kind it is.
class Workbench : public Editing, io::NonCopyable {
 public:
  Workbench(Shell& shell, OpenDocument& stored)
      : Editing(stored.document), opened(stored), panel{shell, *this} {}
  virtual ~Workbench() = default;

  /// Brings `shown`, and all that is worked out from it, up to date with the document.
  virtual void update() = 0;
  /// Takes in work from other threads. False if there was none.
  virtual bool deliver() = 0;
  /// Whether frames must keep coming without input.
  virtual bool animated() const = 0;
  /// Whether the canvas shows an animation, to which the commands for boxes and frames apply.
  virtual bool showsSprites() const = 0;
  /// Turns the canvas to the boxes.
  virtual void showBoxes() = 0;

  OpenDocument& opened;
  Recovery recovery;
  Panel panel;
};

}  // namespace rexbox::editor
