#include <fmt/core.h>

#include <algorithm>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/share/share.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {

namespace {

// src/game/web/page.html has these around the part that depends on the pack.
constexpr std::string_view packStart = "<!-- pack -->";
constexpr std::string_view packEnd = "<!-- /pack -->";
// And these around the bundled mods.
constexpr std::string_view modsStart = "<!-- mods -->";
constexpr std::string_view modsEnd = "<!-- /mods -->";

std::string htmlText(std::string_view text) {
  std::string safe;
  for (const char letter : io::printable(text)) {
    const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    safe += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return safe;
}

/// The one form of sound that every browser plays.
std::string plainWav(const io::Sound& sound) {
  const std::size_t size = 2 * sound.samples.size();
  std::string wav = "RIFF";
  io::putNumber(wav, 36 + size, 4);
  wav += "WAVEfmt ";
  constexpr int monoPcm = 0x10001;
  constexpr int sixteenBits = 0x100002;
  for (const int field : {16, monoPcm, sound.sampleRate, 2 * sound.sampleRate, sixteenBits}) {
    io::putNumber(wav, field, 4);
  }
  wav += "data";
  io::putNumber(wav, size, 4);
  for (const std::int16_t sample : sound.samples) {
    io::putNumber(wav, static_cast<std::uint16_t>(sample), 2);
  }
  return wav;
}

io::Result<std::string> zipForPage(const pack::Pack& pack) {
  io::Result<std::vector<io::FileContent>> files = standaloneFiles(pack, Receiver::HasOnlyClassic);
  if (!files) {
    return files.error();
  }
  for (const auto& [event, asset] : pack.sounds) {
    if (const auto file = std::ranges::find(*files, io::Path(asset.path), &io::FileContent::path);
        file != files->end() && asset.sound && !asset.sound->samples.empty()) {
      file->bytes = plainWav(*asset.sound);
    }
  }
  return io::zipOf(std::move(*files));
}

/// The game with the bundled packs, as `./run web` builds it.
io::Result<std::string> readPlayer() {
  for (const io::Path& file :
       {io::shareFolder() / "web/index.html", io::programFolder() / "../web/index.html"}) {
    if (io::isFile(file)) {
      return io::readFile(file, io::maxImageBytes);
    }
  }
  return io::Error{"this Rexbox was built without the web player. In its checkout, run: ./run web"};
}

/// The player, titled and loaded with the pack.
io::Result<std::string> pageOf(const pack::Pack& pack, std::string player) {
  if (const std::size_t mods = player.find(modsStart); mods != std::string::npos) {
    player.erase(mods, player.find(modsEnd, mods) - mods);
  }
  const std::size_t start = player.find(packStart);
  const std::size_t end = player.find(packEnd, start);
  if (end == std::string::npos) {
    return io::Error{"the web player is damaged. Install Rexbox again, or run: ./run web"};
  }
  const io::Result<std::string> zip = zipForPage(pack);
  if (!zip) {
    return zip.error();
  }
  // Earlier releases stored the page's scores under this id.
  const std::uint64_t id = io::fingerprintOf(pack.name) ^ pack::hashOf(pack::compile(pack));
  return player.replace(
      start, end - start,
      fmt::format(R"(<!-- pack -->
<title>{title}</title>
<meta name="author" content="{author}">
<meta name="description" content="{about}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{about}">
<link rel="icon" href="data:image/png;base64,{picture}">
<script id="pack" type="application/zip" data-id="{id:016x}">{zip}</script>
)",
                  fmt::arg("title",
                           htmlText(pack.name + (pack.author.empty() ? "" : " by " + pack.author))),
                  fmt::arg("author", htmlText(pack.author)),
                  fmt::arg("about", htmlText(pack.description)),
                  fmt::arg("picture", io::toBase64(pictureOf(pack))), fmt::arg("id", id),
                  fmt::arg("zip", io::toBase64(*zip))));
}

}  // namespace

std::string pictureOf(const pack::Pack& pack) {
  constexpr int side = 128;
  constexpr int room = 104;
  io::Image picture(side, side);
  std::ranges::fill(picture.pixels, sceneryIn(pack, firstLevelOf(pack)).sky);
  const sprite::Sprite& art = *artOf(pack, pack::trexIn(sim::Pose::Running)).sprite;
  if (const auto sheet = art.empty() ? nullptr : pack.image(art.frames.front().image)) {
    const Rect& part = art.frames.front().rect;
    const int longest = std::max(part.width, part.height);
    // A whole scale, where it fits, keeps the pixels even.
    const int length = longest <= room ? room / longest * longest : room;
    const io::Image hero =
        sprite::resized(sprite::cropped(*sheet, part), std::max(1, part.width * length / longest),
                        std::max(1, part.height * length / longest));
    for (int y = 0; y < hero.height; ++y) {
      for (int x = 0; x < hero.width; ++x) {
        if (hero.opaqueAt(x, y)) {
          picture.at(x + ((side - hero.width) / 2), y + ((side - hero.height) / 2)) = hero.at(x, y);
        }
      }
    }
  }
  return io::encodePng(picture);
}

io::Result<std::string> sharedPage(const pack::Pack& pack) {
  io::Result<std::string> player = readPlayer();
  io::Result<std::string> page = player ? pageOf(pack, std::move(*player)) : player;
  if (page) {
    *page += "<!-- ";
    *page += io::sealOf(*page).append(" -->\n");
  }
  return page;
}

}  // namespace rexbox::exchange
