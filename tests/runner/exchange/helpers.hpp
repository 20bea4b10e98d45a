#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>
#include <vector>

#include "runner/exchange/apply.hpp"
#include "runner/pack/model/entity.hpp"
#include "support/support.hpp"

namespace rexbox::exchange {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr io::Color red{200, 30, 30, 255};

void paint(io::Image& image, const Rect& area, io::Color color = red);
/// Transparent but for these rectangles.
io::Image picture(int width, int height, const std::vector<Rect>& areas);

/// Each box as "KIND NAME X,Y,W,H", without the name if it has none.
std::vector<std::string> spell(const sprite::Boxes& boxes);
std::vector<std::string> targetsOf(const Source& source);
std::vector<double> durationsOf(const Candidate& candidate);
Candidate& named(Source& source, const std::string& name);

/// A scratch folder that starts with blocks.png, and a mod of classic to import into.
class ImportTest : public testing::Test {
 protected:
  ImportTest();

  // These throw if reading, applying, saving or loading fails.
  Source readFixture(const std::string& name, const ReadOptions& options = {}) const;
  Source readText(const std::string& name, const std::string& text, const ReadOptions& options = {},
                  Hints hints = {}) const;
  Source readImage(const std::string& name, const io::Image& image, const ReadOptions& options = {},
                   Hints hints = {}) const;
  /// A file or folder below tests/fixtures/import, where it lies.
  static Source readSample(const std::string& name, const ReadOptions& options = {},
                           Hints hints = {});
  /// Applies, saves, and loads `mod` from the disk again.
  ImportReport import(const Source& source, const ApplyOptions& options = {});

  /// Why a file cannot be read, or "" if it can.
  std::string refusalOf(const std::string& text, const ReadOptions& options = {}) const;
  sprite::EntityRef entity(const std::string& type, int size = 1) const;
  const pack::ObstacleDef& type(const std::string& name) const;
  std::vector<std::string> boxes(sprite::EntityRef of, int frame = 0) const;

  test::TempFolder folder;
  pack::Pack mod;
};

}  // namespace rexbox::exchange
