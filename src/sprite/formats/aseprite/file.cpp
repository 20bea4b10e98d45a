#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sprite/formats/aseprite/document.hpp"
#include "sprite/formats/aseprite/layers.hpp"
#include "sprite/formats/aseprite/sprite.hpp"
#include "sprite/formats/importers.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/masks.hpp"
#include "sprite/slicing/background.hpp"

namespace rexbox::sprite {
namespace {

/// Decides what each layer of an .aseprite file is for, and draws the frames.
class AsepriteFile {
 public:
  AsepriteFile(Reader& reader, AsepriteDocument document)
      : reader_(reader), options_(reader.options()), document_(std::move(document)) {}

  void read() {
    for (int layer = 0; layer < std::ssize(document_.layers); ++layer) {
      const AsepriteLayer& own = document_.layers[layer];
      uses_.push_back(useOfLayer(own.name, own.group, [&] { return isMask(layer); }));
      if (uses_.back().kind == LayerUse::Kind::Art && !own.isGroup && !own.isReference) {
        artLayers_.push_back(layer);
      }
    }
    const bool isEachAnAnimation = options_.eachLayer.value_or(layersAreAnimations());
    const std::set<int> chosen = chooseLayers(isEachAnAnimation);
    reader_.source().layers.areAnimations = isEachAnAnimation;
    for (const int layer : artLayers_) {
      reader_.source().layers.all.push_back({document_.layers[layer].name, chosen.contains(layer)});
    }
    if (isEachAnAnimation) {
      std::ranges::for_each(chosen, [&](int layer) { addLayerAsAnimation(layer); });
      return;
    }
    Atlas atlas;
    for (AsepriteFrame& frame : document_.frames) {
      options_.progress("Reading frames", atlas.frames.size(), document_.frames.size());
      atlas.frames.push_back(frameFrom(frame, chosen));
      // The pixels of a cel go with the last frame that shows it.
      frame.cels.clear();
    }
    atlas.holdPivots(atlas.all());
    addSprite(reader_, atlas, wholeSprite(reader_, atlas, document_.meta), false);
  }

 private:
  void note(int layer, const std::string& what) {
    addNote(reader_.source().notes,
            fmt::format("the layer \"{}\" {}", document_.layers[layer].name, what));
  }

  /// Whether the layer has cels, and each of them passes the test.
  bool eachCelIs(int layer, const std::function<bool(const SourceFrame&)>& test) {
    bool hasAny = false;
    for (const AsepriteFrame& frame : document_.frames) {
      if (frame.cels.contains(layer)) {
        hasAny = true;
        if (!test(pictureOf(reader_, document_, layer, frame.cels.at(layer)))) {
          return false;
        }
      }
    }
    return hasAny;
  }

  /// A white flash is flat too, but it has the outline of a figure and not of a few rectangles.
  bool isMask(int layer) {
    return eachCelIs(layer, [](const SourceFrame& cel) { return isFlat(cel) && isBlocky(cel); });
  }

  /// Artists keep a plain colour behind the figure while they draw.
  bool isBackdrop(int layer) {
    const Rect canvas{0, 0, document_.size.width, document_.size.height};
    return eachCelIs(layer, [&](const SourceFrame& cel) {
      return placeOf(cel) == canvas && isOpaque(*cel.image) &&
             (isFlat(cel) ||
              mentions(document_.layers[layer].name, {"bg", "background", "backdrop"}));
    });
  }

  bool layersAreAnimations() const {
    const auto actions = std::ranges::count_if(
        artLayers_, [&](int layer) { return namesAnAction(document_.layers[layer].name); });
    return options_.layers.empty() && document_.meta["frameTags"].items().empty() && actions > 1 &&
           2 * actions > std::ssize(artLayers_);
  }

  std::set<int> layersCalled(const std::vector<std::string>& names) {
    std::set<int> found;
    for (const std::string& name : names) {
      const std::size_t before = found.size();
      std::vector<std::string> all;
      for (const int layer : artLayers_) {
        all.push_back(document_.layers[layer].name);
        if (all.back() == name || document_.layers[layer].group == name) {
          found.insert(layer);
        }
      }
      if (found.size() == before && std::ranges::count(all, name) == 0) {
        reader_.fail(reader_.root(), fmt::format("it has no layer of art called \"{}\"", name),
                     fmt::format("Choose among \"{}\".", fmt::join(all, "\", \"")));
      }
    }
    return found;
  }

  bool drawMostFrames(const std::set<int>& layers) const {
    const auto drawnFrames =
        std::ranges::count_if(document_.frames, [&](const AsepriteFrame& frame) {
          return std::ranges::any_of(layers, [&](int layer) { return frame.cels.contains(layer); });
        });
    return 2 * drawnFrames >= std::ssize(document_.frames);
  }

  /// A file with a layer for each colour of the figure may have been saved with all of them hidden.
  void takeHiddenArtIfBlank(std::set<int>& chosen) {
    const auto top = std::find_if(artLayers_.rbegin(), artLayers_.rend(),
                                  [&](int layer) { return drawMostFrames({layer}); });
    if (!drawMostFrames(chosen) && top != artLayers_.rend()) {
      chosen = {*top};
      note(*top, fmt::format("is hidden, but was drawn, since most frames are blank without it; {} "
                             "draws another",
                             options_.howTo(ImportChoice::Layer)));
    }
  }

  std::set<int> chooseLayers(bool takesHidden) {
    if (!options_.layers.empty()) {
      return layersCalled(options_.layers);
    }
    std::set<int> chosen;
    std::ranges::copy_if(artLayers_, std::inserter(chosen, chosen.end()),
                         [&](int layer) { return takesHidden || document_.layers[layer].shown; });
    takeHiddenArtIfBlank(chosen);
    if (chosen.size() > 1 && !options_.keepBackground && isBackdrop(*chosen.begin())) {
      note(*chosen.begin(), fmt::format("is a backdrop, and was left out; {} draws it",
                                        options_.howTo(ImportChoice::KeepBackground)));
      chosen.erase(chosen.begin());
    }
    for (const int layer : chosen) {
      if (document_.layers[layer].isTilemap) {
        note(layer, "is a tilemap, and was left out. Convert it to a plain layer");
      }
    }
    return chosen;
  }

  void noteHowItIsDrawn(int layer, const SourceFrame& cel) {
    if (document_.layers[layer].blendMode != 0) {
      note(layer,
           "was drawn in the Normal blend mode. For the exact look, flatten it or export a sheet");
    }
    if (document_.layers[layer].isBackground && !options_.background && !options_.keepBackground) {
      note(layer, fmt::format("is opaque. Hide it in Aseprite, or remove its colour with {}",
                              options_.howTo(ImportChoice::RemoveBackground,
                                             "'" + io::hexOf(cel.image->at(0, 0)) + "'")));
    }
  }

  SourceFrame drawn(const AsepriteFrame& frame, const std::set<int>& layers) {
    std::map<std::pair<int, int>, PaintedLayer> ranked;
    for (const auto& [layer, cel] : frame.cels) {
      if (layers.contains(layer)) {
        const SourceFrame& art = pictureOf(reader_, document_, layer, cel);
        ranked[{layer + cel.lift, cel.lift}] = {
            art, cel.opacity * document_.layers[layer].opacity / 255};
        noteHowItIsDrawn(layer, art);
      }
    }
    std::vector<PaintedLayer> stack;
    stack.reserve(ranked.size());
    for (const auto& [rank, painted] : ranked) {
      stack.push_back(painted);
    }
    return flattenLayers(reader_, stack);
  }

  AtlasFrame frameFrom(const AsepriteFrame& stored, const std::set<int>& layers) {
    AtlasFrame frame{
        {}, drawn(stored, layers), document_.size.width, document_.size.height, &reader_.root()};
    frame.art.duration = stored.duration;
    for (const auto& [layer, cel] : stored.cels) {
      if (uses_[layer].kind != LayerUse::Kind::Art) {
        const SourceFrame& mask = pictureOf(reader_, document_, layer, cel);
        if (reader_.spend(reader_.root(), mask.rect.area() * 4)) {
          addLayerMarks(frame, uses_[layer], mask, cel.text);
        }
      } else if (layers.contains(layer) || !reader_.source().layers.areAnimations) {
        addCelEvents(frame.art, cel.text);
      }
    }
    return frame;
  }

  /// It runs from the layer's first picture to its last.
  void addLayerAsAnimation(int layer) {
    Atlas atlas;
    std::size_t length = 0;
    for (const AsepriteFrame& frame : document_.frames) {
      const bool hasArt =
          frame.cels.contains(layer) &&
          !visibleBounds(pictureOf(reader_, document_, layer, frame.cels.at(layer))).empty();
      if ((hasArt || length > 0) && reader_.spend(reader_.root(), 2048)) {
        atlas.frames.push_back(frameFrom(frame, {layer}));
        if (hasArt) {
          length = atlas.frames.size();
        }
      }
    }
    atlas.frames.resize(length);
    atlas.holdPivots(atlas.all());
    if (length > 0) {
      SourceAnimation animation =
          atlas.animation(reader_, document_.layers[layer].name, atlas.all());
      animation.entity = typeNameFrom(titleOf(reader_.source().file) + " " + animation.name);
      reader_.add(reader_.root(), std::move(animation));
    }
  }

  Reader& reader_;
  const ReadOptions& options_;
  AsepriteDocument document_;
  /// By layer.
  std::vector<LayerUse> uses_;
  std::vector<int> artLayers_;
};

bool isAsepriteFile(std::string_view bytes, const io::Path& /*file*/) {
  return bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

void readAsepriteFile(Reader& reader) {
  reader.source().format = Format::Aseprite;
  reader.source().description = "Aseprite file";
  AsepriteDocument document = readAsepriteDocument(reader);
  if (!reader.failed()) {
    AsepriteFile(reader, std::move(document)).read();
  }
}

}  // namespace

Importer asepriteFileImporter() {
  return {.title = "Aseprite's files and sheets",
          .endings = {".aseprite", ".ase"},
          .ownsBytes = isAsepriteFile,
          .read = readAsepriteFile};
}

}  // namespace rexbox::sprite
