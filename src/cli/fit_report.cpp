#include "cli/fit_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "runner/fairness/offsets.hpp"

namespace rexbox::analysis {
namespace {

/// An entity's figures, pooled over its frames.
struct Measurement {
  sprite::FitFigures figures;
  std::optional<OffsetCounts> offsets;
  std::vector<std::vector<Rect>> frames;
  std::size_t maxBoxCount = 0;
};

Measurement measureRow(const sprite::Model& model, const FitRow& row) {
  Measurement measured;
  const auto* pack = dynamic_cast<const pack::Pack*>(&model);
  if (pack != nullptr && !pack::isTrex(row.entity) && row.kind == Kind::Hit) {
    measured.offsets.emplace();
  }
  for (int frame = 0; frame < artOf(model, row.entity).frameCount(); ++frame) {
    measured.figures += measureFit(model, row.entity, frame, only(row.kind));
    measured.frames.push_back(rectsOf(model, row.entity, frame, only(row.kind)));
    measured.maxBoxCount = std::max(measured.maxBoxCount, measured.frames.back().size());
    if (const auto counts =
            measured.offsets ? countOffsets(*pack, row.entity, frame) : std::nullopt) {
      *measured.offsets += *counts;
    } else {
      measured.offsets.reset();
    }
  }
  return measured;
}

json::Value jsonOf(const Measurement& measured) {
  const auto share = [](double value) { return json::plainNumber(std::round(value * 1e4) / 1e4); };
  const std::optional<OffsetCounts>& offsets = measured.offsets;
  json::Array frames;
  for (const std::vector<Rect>& boxes : measured.frames) {
    frames.push_back(toJson(boxes));
  }
  return json::object({{"air", share(measured.figures.air())},
                       {"cover", share(measured.figures.cover())},
                       {"iou", share(measured.figures.iou())},
                       {"falseHits", offsets ? json::Value(offsets->falseHits) : json::Value()},
                       {"missedHits", offsets ? json::Value(offsets->missedHits) : json::Value()},
                       {"frames", std::move(frames)}});
}

std::vector<std::string> cellsOf(const Measurement& measured) {
  const std::optional<OffsetCounts>& offsets = measured.offsets;
  return {std::to_string(measured.maxBoxCount),
          fmt::format("{:.0f}%", 100 * measured.figures.air()),
          fmt::format("{:.0f}%", 100 * measured.figures.cover()),
          fmt::format("{:.2f}", measured.figures.iou()),
          offsets ? std::to_string(offsets->falseHits) : "",
          offsets ? std::to_string(offsets->missedHits) : ""};
}

}  // namespace

std::string describe(const sprite::FitFigures& figures) {
  return fmt::format("air {:.0f}%, cover {:.0f}%, IoU {:.2f}", 100 * figures.air(),
                     100 * figures.cover(), figures.iou());
}

json::Value toJson(std::span<const Rect> boxes) {
  json::Array list;
  for (const Rect& box : boxes) {
    list.push_back(
        json::object({{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}}));
  }
  return list;
}

std::string describe(const sprite::Model& before, const sprite::Model& after,
                     const std::vector<FitRow>& rows) {
  std::vector<std::vector<std::string>> table{
      {"Before -> after", "Role", "Boxes", "Air", "Cover", "IoU", "False hits", "Missed hits"}};
  std::string notes;
  for (const FitRow& row : rows) {
    if (!row.skipped.empty()) {
      notes += fmt::format("{} stays as it is: {}\n", labelOf(before, row.entity), row.skipped);
      continue;
    }
    const std::vector<std::string> was = cellsOf(measureRow(before, row));
    const std::vector<std::string> now = cellsOf(measureRow(after, row));
    table.push_back({labelOf(before, row.entity), nameOf(row.kind)});
    for (std::size_t cell = 0; cell < was.size(); ++cell) {
      table.back().push_back(was[cell] == now[cell] ? now[cell] : was[cell] + " -> " + now[cell]);
    }
  }
  // The last two columns are about the T-rex.
  const bool isPack = dynamic_cast<const pack::Pack*>(&before) != nullptr;
  std::vector<std::size_t> widths(table.front().size() - (isPack ? 0 : 2));
  for (const std::vector<std::string>& line : table) {
    for (std::size_t cell = 0; cell < widths.size(); ++cell) {
      widths[cell] = std::max(widths[cell], line[cell].size() + 2);
    }
  }
  std::string text;
  for (const std::vector<std::string>& line : table) {
    for (std::size_t cell = 0; cell < widths.size(); ++cell) {
      text += fmt::format("{:<{}}", line[cell], widths[cell]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return (table.size() > 1 ? text : "") + notes;
}

json::Value toJson(const sprite::Model& before, const sprite::Model& after,
                   const std::vector<FitRow>& rows) {
  json::Array entities;
  for (const FitRow& row : rows) {
    const bool trex = pack::isTrex(row.entity);
    const bool skipped = !row.skipped.empty();
    const std::string name = before.namesOf(row.entity).first;
    json::Value entity =
        dynamic_cast<const pack::Pack*>(&before) == nullptr
            ? json::object({{"animation", name}})
            : json::object(
                  {{"type", trex ? json::Value() : json::Value(name)},
                   {"pose", trex ? json::Value(nameOf(pack::poseOf(row.entity))) : json::Value()},
                   {"size", pack::groupSize(row.entity)}});
    entity.set("kind", nameOf(row.kind));
    entity.set("skipped", skipped ? json::Value(row.skipped) : json::Value());
    entity.set("before", skipped ? json::Value() : jsonOf(measureRow(before, row)));
    entity.set("after", skipped ? json::Value() : jsonOf(measureRow(after, row)));
    entities.push_back(std::move(entity));
  }
  return json::object({{"format", 1}, {"entities", std::move(entities)}});
}

}  // namespace rexbox::analysis
