#pragma once

#include "editor/ui/workbench/workbench.hpp"

namespace rexbox::editor {

class App;

/// What the editor needs of a kind of document, beyond its format.
struct DocumentKind {
  const sprite::DocumentFormat* format;
  std::unique_ptr<Workbench> (*makeWorkbench)(App& app, std::unique_ptr<OpenDocument> opened);
  /// A free folder among the user's own, for a document of that name.
  io::Path (*freeFolder)(const std::string& name);
  /// Copies a document there, and returns its place.
  io::Result<io::Path> (*keepCopy)(const sprite::Model& model);
  /// Null if it has no art. The document must have no errors.
  std::shared_ptr<const io::Image> (*pictureOf)(const sprite::Model& model, io::ImageSize size);
  /// The button that downloads it from a page.
  const char* downloadButton;
};

const DocumentKind& kindOf(const sprite::DocumentFormat& format);

}  // namespace rexbox::editor
