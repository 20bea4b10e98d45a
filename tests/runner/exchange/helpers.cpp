#include "runner/exchange/helpers.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "runner/formats/read_source.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/formats/export/sheet.hpp"

namespace rexbox::exchange {
namespace {

template <class T>
T must(io::Result<T> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

}  // namespace

void paint(io::Image& image, const Rect& area, io::Color color) {
  const Rect part = intersection(area, {0, 0, image.width, image.height});
  for (int y = part.y; y < part.bottom(); ++y) {
    std::fill_n(&image.at(part.x, y), part.width, color);
  }
}

io::Image picture(int width, int height, const std::vector<Rect>& areas) {
  io::Image image(width, height);
  for (const Rect& area : areas) {
    paint(image, area);
  }
  return image;
}

std::vector<std::string> spell(const sprite::Boxes& boxes) {
  std::vector<std::string> texts;
  for (const sprite::BoxDef& box : boxes) {
    texts.push_back(fmt::format("{} {}{}{},{},{},{}{}", nameOf(box.kind), box.name,
                                box.name.empty() ? "" : " ", box.rect.x, box.rect.y, box.rect.width,
                                box.rect.height, box.locked ? " locked" : ""));
  }
  return texts;
}

std::vector<std::string> targetsOf(const Source& source) {
  std::vector<std::string> targets;
  for (const Candidate& candidate : source.candidates) {
    if (candidate.chosen) {
      targets.push_back(toText(candidate.target));
    }
  }
  return targets;
}

std::vector<double> durationsOf(const Candidate& candidate) {
  std::vector<double> durations;
  durations.reserve(candidate.frames.size());
  for (const SourceFrame& frame : candidate.frames) {
    durations.push_back(frame.duration.value_or(0));
  }
  return durations;
}

Candidate& named(Source& source, const std::string& name) {
  const auto found = std::ranges::find(source.candidates, name, &Candidate::name);
  if (found == source.candidates.end()) {
    throw std::runtime_error("no candidate is called " + name);
  }
  return *found;
}

ImportTest::ImportTest() : mod(must(newModOfClassic(folder / "mod", "Mod"))) {
  folder.write("blocks.png", test::contentOf(test::fixture("exchange/blocks.png")));
}

Source ImportTest::readFixture(const std::string& name, const ReadOptions& options) const {
  return readText(name, test::contentOf(test::fixture("exchange/" + name)), options);
}

Source ImportTest::readText(const std::string& name, const std::string& text,
                            const ReadOptions& options, Hints hints) const {
  return must(readSource({folder.write(name, text)}, options, hints));
}

Source ImportTest::readImage(const std::string& name, const io::Image& image,
                             const ReadOptions& options, Hints hints) const {
  return readText(name, io::encodePng(image), options, hints);
}

Source ImportTest::readSample(const std::string& name, const ReadOptions& options, Hints hints) {
  return must(readSource({test::fixture("import/" + name)}, options, hints));
}

ImportReport ImportTest::import(const Source& source, const ApplyOptions& options) {
  const pack::Pack before = mod;
  ImportReport report = must(applySource(mod, source, options));
  must(pack::savePack(mod, {.lastRead = &before}));
  mod = test::loadGood(mod.folder.string());
  return report;
}

std::string ImportTest::refusalOf(const std::string& text, const ReadOptions& options) const {
  const io::Result<Source> source = parseSource(text, folder / "bad.json", options);
  return source ? "" : source.error().message;
}

sprite::EntityRef ImportTest::entity(const std::string& type, int size) const {
  if (mod.findType(type) < 0) {
    throw std::runtime_error("the pack has no type " + type);
  }
  return pack::groupOf(mod.findType(type), size);
}

const pack::ObstacleDef& ImportTest::type(const std::string& name) const {
  return mod.type(entity(name).id);
}

std::vector<std::string> ImportTest::boxes(sprite::EntityRef of, int frame) const {
  return spell(shownBoxes(mod, of, frame));
}

}  // namespace rexbox::exchange
