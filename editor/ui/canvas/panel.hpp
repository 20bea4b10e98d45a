#pragma once

#include "editor/core/box_edits.hpp"
#include "editor/core/box_tool.hpp"
#include "editor/core/tracks.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/painter.hpp"

namespace rexbox::editor {

/// What the panels share about the document that they edit.
struct Editing {
  explicit Editing(Document& edited) : document(edited), shown(edited.draft()) {}

  /// Makes a place the selection, and asks for it to be brought into view.
  void reveal(const Selection& selection) {
    document.commit();
    document.select(selection);
    revealed = true;
  }

  /// Shows a frame that was clicked or, with Shift, selects the frames up to it.
  void pickFrame(int frame) {
    animationStart.reset();
    if (ImGui::GetIO().KeyShift) {
      document.selectFramesTo(frame);
    } else {
      document.showFrame(frame);
    }
  }

  /// Gives the selected boxes a new name, role or data.
  void relabel(Draft& draft, const BoxChange& change) const {
    if (wholeTracks) {
      changeTracks(draft, change);
    } else {
      changeOnSelectedFrames(draft, change);
    }
  }

  Document& document;
  /// A copy of the draft for panels to read, which stays valid while they edit the document.
  Draft shown;
  BoxTool tool;
  Camera camera;
  /// When the timeline began to play, while it does.
  std::optional<double> animationStart;
  /// Whether the arrow keys steer a preview and not the boxes.
  bool previewHasKeys = false;
  bool revealed = false;
  /// Whether a box's name, role and data change on all frames of its track.
  bool wholeTracks = true;
  /// Whether the selected box changes on all frames whatever that says.
  bool selectsSharedBox = false;
};

/// A panel with more needs, or with state, adds them in a struct of its own.
struct Panel {
  Shell& shell;
  Editing& work;

  Painter painter() const { return {shell.graphics, work.shown.model()}; }
};

}  // namespace rexbox::editor
