#include <algorithm>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"
#include "platform/programs.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

constexpr const char* packMarker = "pack.json";

io::Path workingFolder() {
  return io::resolved(".");
}

/// Where the last browser ended, so that the next one starts there.
io::Path& lastBrowsed() {
  static io::Path folder = workingFolder();
  return folder;
}

bool isPackFolder(const io::Path& folder) {
  return io::isFile(folder / packMarker);
}

class FileBrowser : public Dialog {
 public:
  FileBrowser(Shell& owner, FileRequest request)
      : Dialog(owner, request.title, 680), request_(std::move(request)) {
    enter(lastBrowsed());
  }

 private:
  using Wants = FileRequest::Wants;
  struct Entry {
    io::Path path;
    bool isFolder = false;
    bool isPack = false;
  };

  void enter(const io::Path& folder) {
    folder_ = io::resolved(folder);
    typed_ = (folder_ / "").string();
    problem_.clear();
    entries_.clear();
    marked_.clear();
    std::vector<Entry> files;
    for (const io::Path& path : io::listFolder(folder_)) {
      const std::string name = io::lowerCase(path.filename().string());
      if (path.filename().string().starts_with('.')) {
        continue;
      }
      if (io::isFolder(path)) {
        entries_.push_back({path, true, isPackFolder(path)});
      } else if (std::ranges::any_of(request_.extensions,
                                     [&](const auto& each) { return name.ends_with(each); })) {
        files.push_back({path});
      }
    }
    entries_.insert(entries_.end(), files.begin(), files.end());
  }

  void choose(const std::vector<io::Path>& paths) {
    lastBrowsed() =
        io::isFolder(paths.front().parent_path()) ? paths.front().parent_path() : folder_;
    closeThen(std::bind_front(request_.chosen, paths));
  }

  /// Ctrl adds or removes one file, and Shift adds all since the last click.
  void mark(int index, bool range) {
    for (int at = range ? std::min(index, lastClicked_) : index;
         at <= (range ? std::max(index, lastClicked_) : index) && at < std::ssize(entries_); ++at) {
      if (!entries_[at].isFolder && !marked_.insert(entries_[at].path).second && !range) {
        marked_.erase(entries_[at].path);
      }
    }
  }

  /// Chooses the path if it is what is wanted, and otherwise goes there.
  void submit(const io::Path& path, bool foldersCount) {
    const bool isPack =
        isPackFolder(path) || io::isZip(path) ||
        (io::isFile(path) && sprite::namesCharacter(path)) ||
        (io::isFile(path) && isPackFolder(path.parent_path()) && path.filename() == packMarker);
    const bool wanted =
        ((request_.wants == Wants::File || request_.wants == Wants::Files) && io::isFile(path)) ||
        (request_.wants == Wants::Pack && isPack) ||
        (request_.wants == Wants::Folder && foldersCount && !io::isFile(path));
    if (wanted) {
      choose({path});
    } else if (io::isFolder(path)) {
      enter(path);
    } else {
      problem_ =
          path.string() + (io::isFile(path) ? " is the wrong kind of file." : " does not exist.");
    }
  }

  void drawPlaces() {
    ImGui::BeginChild("places", px(150, 300));
    const auto place = [&](const char* name, const io::Path& folder) {
      if (!io::isFolder(folder)) {
        return;
      }
      if (listRow(name, io::resolved(folder) == folder_, px(28))) {
        enter(folder);
      }
      drawText(Bounds::ofItem().min + px(10, 14), {0, 0.5F}, name, ink::text);
    };
    place("Home", io::homeFolder());
    place("Working folder", workingFolder());
    place("Your packs", io::userPackFolder());
    place("Being edited", shell.folder);
    ImGui::EndChild();
  }

  void drawEntries() {
    fill(Bounds::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, px(300)}),
         ink::well, px(6));
    ImGui::BeginChild(folder_.c_str(), {0, px(300)});
    if (entries_.empty()) {
      emptyState(icon::folder, "Nothing to choose here", "Go up, or type a path above.");
    }
    std::optional<io::Path> opened;
    forEachRow(entries_.size(), px(28), [&](int index) {
      const Entry& entry = entries_[index];
      const bool selectable = !entry.isFolder || (entry.isPack && request_.wants == Wants::Pack);
      const ImGuiIO& keys = ImGui::GetIO();
      const bool clicked = listRow(entry.path.c_str(), marked_.contains(entry.path), px(28));
      if (clicked && request_.wants == Wants::Files && (keys.KeyCtrl || keys.KeyShift)) {
        mark(index, keys.KeyShift);
      } else if (clicked) {
        marked_ = {entry.path};
        lastClicked_ = index;
        // One click enters a folder. A choice takes a second, however slow.
        if (!selectable || entry.path == typed_) {
          opened = entry.path;
        }
        typed_ = entry.path.string();
      }
      const Bounds row = Bounds::ofItem();
      const Icon fileIcon = request_.wants != Wants::Pack ? icon::image : icon::file;
      drawIcon(entry.isFolder ? icon::folder : fileIcon, row.min + px(18, 14), px(16),
               selectable ? ink::accentLight : ink::muted);
      drawText(row.min + px(36, 14), {0, 0.5F},
               fitted(entry.path.filename().string(), row.width() - px(90)), ink::text);
      drawText(row.max - px(10, 14), {1, 0.5F}, entry.isPack ? "pack" : "", ink::accentLight,
               Font::Small);
    });
    ImGui::EndChild();
    if (opened) {
      submit(*opened, false);
    }
  }

  void draw() override {
    if (iconButton(icon::up, "The folder above")) {
      enter(folder_.parent_path());
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    focusFirst();
    if (textField("##path", typed_, "Type a path")) {
      marked_.clear();
    }
    drawPlaces();
    ImGui::SameLine();
    drawEntries();
    showProblem(problem_);
    const bool many = request_.wants == Wants::Files;
    if (many) {
      hint("Ctrl-click or Shift-click to choose several.");
    }
    std::string verb = request_.wants == Wants::Pack ? "Open" : "Choose";
    if (marked_.size() > 1) {
      verb += " " + io::counted(marked_.size(), "file");
    }
    const io::Path typed = typedPath(typed_, folder_);
    const auto confirm = [&] {
      if (many && !marked_.empty()) {
        choose({marked_.begin(), marked_.end()});
      } else {
        submit(typed, true);
        refocus();
      }
    };
    std::vector<Choice> choices{closing("Cancel")};
    if (many) {
      choices.push_back({"Whole folder", [&] { choose({io::isFolder(typed) ? typed : folder_}); }});
    }
    choices.push_back({verb, confirm});
    buttons(choices);
  }

  FileRequest request_;
  io::Path folder_;
  std::vector<Entry> entries_;
  std::set<io::Path> marked_;
  int lastClicked_ = 0;
  std::string typed_;
  std::string problem_;
};

#ifndef __EMSCRIPTEN__

/// Holds the editor still while the desktop's own dialog is open.
class DesktopBrowser : public Dialog {
 public:
  DesktopBrowser(Shell& owner, FileRequest request)
      : Dialog(owner, request.title, 440),
        request_(std::move(request)),
        dialog_(translated(request_), owner.wakeUp) {}

  bool deliver() override {
    const auto answer = dialog_.answer();
    if (answer && !*answer) {
      useOwn();
    } else if (answer) {
      close();
      if (const std::vector<io::Path>& paths = **answer; !paths.empty()) {
        lastBrowsed() = paths.front().parent_path();
        shell.later(std::bind_front(request_.chosen, paths));
      }
    }
    return answer.has_value();
  }

 private:
  static platform::DesktopFileDialog::Request translated(const FileRequest& request) {
    using Wants = FileRequest::Wants;
    using Choice = platform::DesktopFileDialog::Choice;
    std::string title = request.title;
    Choice choice = Choice::File;
    std::vector<std::string> patterns;
    if (request.wants == Wants::Pack) {
      title += ": a pack.json, a .hitboxes.json or a zip";
      patterns.emplace_back(packMarker);
    } else if (request.wants == Wants::Folder) {
      choice = Choice::Folder;
    } else if (request.wants == Wants::Files) {
      choice = Choice::Files;
    }
    for (const std::string& extension : request.extensions) {
      patterns.push_back("*" + extension);
    }
    return {title, choice, lastBrowsed(), patterns};
  }

  void useOwn() {
    closeThen([&owner = shell, request = request_] { owner.open<FileBrowser>(owner, request); });
  }

  void draw() override {
    paragraph("Your desktop's file dialog is open. It may be behind this window.");
    buttons({{"Use the editor's own", [this] { useOwn(); }}, closing("Cancel")});
  }

  FileRequest request_;
  platform::DesktopFileDialog dialog_;
};

#endif

/// The chosen folder if it is empty, and otherwise the one of that name within it.
io::Path folderToFill(const io::Path& chosen, const io::Path& name) {
  return io::listFolder(chosen).empty() ? chosen : chosen / name;
}

}  // namespace

io::Path typedPath(const std::string& text, const io::Path& base) {
  if (text == "~" || text.starts_with("~/")) {
    return io::resolved(io::homeFolder() / text.substr(std::min<std::size_t>(2, text.size())));
  }
  return io::resolved(base / text);
}

bool folderField(Shell& shell, std::string& folder) {
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - buttonWidth("Browse…") - px(8));
  const bool typed = textField("##folder", folder, "Folder");
  ImGui::SameLine();
  const bool browses = button("Browse…");
  if (browses) {
    // The dialog that owns `folder` stays open beneath the browser.
    shell.later([&shell, &folder] {
      const auto take = [&folder](const std::vector<io::Path>& paths) {
        folder = folderToFill(paths.front(), io::Path(folder).filename()).string();
      };
      browse(shell, {"Choose a folder", FileRequest::Wants::Folder, {}, take});
    });
  }
  return typed || browses;
}

void realFolderRow(Shell& shell, std::string& folder, const std::string& name,
                   const char* otherwise, float column) {
  if constexpr (platform::onPage) {
    if (!platform::canOpenFolders()) {
      return;
    }
    formRow("Where", column);
    label(
        fitted(folder.empty() ? otherwise : platform::forUser(folder), px(280), Font::Body, true));
    alignRight(buttonWidth("Choose a folder…"));
    if (button("Choose a folder…")) {
      // The page goes on under the browser's picker, so the dialog may have closed by the answer.
      const auto take = [&shell, &folder, name = name, asker = shell.dialog()](const auto& paths) {
        if (shell.dialog() == asker && platform::isOnUsersDisk(paths.front())) {
          folder = folderToFill(paths.front(), name).string();
        }
      };
      browse(shell, {"Choose a folder", FileRequest::Wants::Folder, {}, take});
    }
  }
}

void browse(Shell& shell, FileRequest request) {
#ifdef __EMSCRIPTEN__
  shell.onPicked = std::move(request.chosen);
  platform::pickFiles(request.extensions, request.wants == FileRequest::Wants::Files);
#else
  if (platform::DesktopFileDialog::available()) {
    shell.open<DesktopBrowser>(shell, std::move(request));
  } else {
    shell.open<FileBrowser>(shell, std::move(request));
  }
#endif
}

void browseForArt(Shell& shell, std::function<void(const std::vector<io::Path>&)> chosen) {
  browse(shell,
         {"Choose art", FileRequest::Wants::Files, sprite::importEndings(), std::move(chosen)});
}

}  // namespace rexbox::editor
