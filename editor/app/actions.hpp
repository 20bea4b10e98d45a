#pragma once

#include "documents/find.hpp"
#include "editor/app/app.hpp"

// What the File menu does. Call these between frames, through App::later.
namespace rexbox::editor {

/// Runs `then` once nothing is unsaved, asking the user if need be.
void leaveDocument(App& app, const Action& then);
void quit(App& app);
/// Runs `then` only if the document was saved.
void saveDocument(App& app, const Action& then = {});
void saveAs(App& app, const Action& then = {});
/// Takes in changes on disk, or asks what to do. True if there were any.
bool followDisk(App& app);
/// Takes in, or points out, new art in the files that it was imported from. True if there is news.
bool followSources(App& app);
void askAboutConflicts(App& app, const Action& then = {});

// opening.cpp. Each of these replaces the open document without asking.

void enterDocument(App& app, std::unique_ptr<OpenDocument> opened);
/// A document that is too broken to load is shown for repair, and opens once it loads.
void openDocument(App& app, const documents::DocumentRef& document);
/// Opens a document that has been loaded already.
void openDocument(App& app, const documents::DocumentRef& document, sprite::LoadedDocument loaded);
void recover(App& app, const RecoveryFile& recovery);

/// Opens a document, after asking about unsaved work, or hands the files to the one that is open.
void takeFiles(App& app, const std::vector<io::Path>& paths, bool dropped);

}  // namespace rexbox::editor
