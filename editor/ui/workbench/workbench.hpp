#pragma once

#include "base/io/sound.hpp"
#include "editor/core/files/recovery.hpp"
#include "editor/core/files/source_watch.hpp"
#include "editor/ui/canvas/panel.hpp"

namespace rexbox::editor {

/// An open document with the panels that show it. The app works through this alone, and never asks
/// which kind of document it holds.
class Workbench : public Editing, io::NonCopyable {
 public:
  using Saved = std::function<void(const sprite::SaveReport&)>;

  struct Audio {
    /// Whether a sound may come at any moment, so that the device should be open.
    bool expectsSounds = false;
    std::shared_ptr<const io::Sound> music;
    /// From 0 to 1.
    float musicVolume = 0;
  };

  Workbench(Shell& owner, std::unique_ptr<OpenDocument> stored)
      : Editing(stored->document),
        shell(owner),
        opened(*stored),
        panel{owner, *this},
        owned_(std::move(stored)) {}
  virtual ~Workbench() = default;

  /// Brings `shown`, and all that is worked out from it, up to date with the document.
  virtual void update() = 0;
  virtual void draw() = 0;
  /// Takes in work from other threads. False if there was none.
  virtual bool deliver() = 0;
  /// Follows the files that it reads besides the document's. False if none has changed.
  virtual bool pollOwnFiles() { return false; }
  /// Whether work from other threads is still to come.
  virtual bool busy() const = 0;
  /// Whether the window must keep being drawn without input.
  virtual bool animated() const = 0;
  /// Whether the canvas shows an animation, to which the commands for boxes and frames apply.
  virtual bool showsSprites() const = 0;
  /// Turns the canvas to the boxes.
  virtual void showBoxes() = 0;
  virtual void showProblems() = 0;
  /// What the panels call an animation of some version of the document.
  virtual std::string titleOf(const sprite::Model& model, sprite::EntityRef entity) const = 0;

  /// The menus between File and Help.
  virtual std::vector<Menu> menus() = 0;
  /// What it adds to the File menu, before Export.
  virtual std::vector<Command> fileCommands() { return {}; }
  /// The arrows, Delete and the like, in views that show no boxes. False for any other key.
  virtual bool editByKey(const InputEvent& key, int dx, int dy) = 0;

  /// Takes files that were dropped or chosen, and that are no document.
  virtual void takeFiles(const std::vector<io::Path>& paths) = 0;
  virtual void importArt(const std::vector<io::Path>& paths) = 0;
  /// Reads art for this kind of document.
  virtual sprite::PlanReader planReader() const = 0;
  /// What it can do with a character that is dropped on it, besides importing or opening that.
  virtual std::vector<Choice> otherUsesOf(const io::Path& /*character*/) { return {}; }

  virtual void showSaveAs(Saved saved) = 0;
  /// Tells the user what can be done with the document now that it is saved.
  virtual void announceSave(const sprite::SaveReport& report) = 0;
  /// The label of the button that saves a template.
  virtual const char* saveAsLabel() const = 0;
  /// The name from which the folder of an export is suggested.
  virtual std::string stem() const = 0;

  /// Whether its kind of document remembers an export, which the next two are for.
  virtual bool remembersExport() const { return false; }
  virtual std::optional<sprite::LastExport> lastExport() const { return std::nullopt; }
  virtual void rememberExport(const sprite::LastExport& /*made*/) {}

  // A workbench may have a preview that plays, takes the keys and makes sound.
  virtual void advancePreview(double /*seconds*/) {}
  virtual bool previewPlays() const { return false; }
  virtual void pausePreview() {}
  /// Sees every press and release. True if the preview has taken the key.
  virtual bool steerPreview(const InputEvent& /*key*/) { return false; }
  virtual Audio audio() const { return {}; }
  /// The sounds to start now. Until the device is ready, those that the user asked for wait.
  virtual std::vector<std::shared_ptr<const io::Sound>> takeSounds(bool /*deviceReady*/) {
    return {};
  }

  Shell& shell;
  OpenDocument& opened;
  Recovery recovery;
  SourceWatch sourceWatch{shell.wakeUp};
  Panel panel;

 private:
  std::unique_ptr<OpenDocument> owned_;
};

}  // namespace rexbox::editor
