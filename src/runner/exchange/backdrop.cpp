#include "runner/exchange/target.hpp"
#include "sprite/slicing/background.hpp"

namespace rexbox::exchange {
namespace {

constexpr io::Color pageWhite{247, 247, 247, 255};
constexpr io::Color pageDark{32, 33, 36, 255};
constexpr io::Color stockInk{83, 83, 83, 255};

constexpr std::array pageSkies{pageWhite, pageDark, io::Color{96, 110, 128, 255},
                               io::Color{176, 192, 208, 255}};

int contrastOf(io::Color a, io::Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

/// The browser's white page, unless the score or other art would vanish on it.
io::Color skyFor(io::Color digits, const std::vector<io::Color>& art) {
  constexpr int enough = 60;
  return std::ranges::max(pageSkies, {}, [&](io::Color sky) {
    int weakest = enough;
    for (const io::Color color : art) {
      weakest = std::min(weakest, contrastOf(color, sky));
    }
    return std::pair(isReadable(digits, sky), weakest);
  });
}

}  // namespace

bool isPageSky(io::Color sky) {
  return std::ranges::count(pageSkies, sky) > 0;
}

bool isReadable(io::Color digits, io::Color sky) {
  return std::abs(brightnessOf(digits) - brightnessOf(sky)) >= 100;
}

Backdrop backdropOf(const Source& source, std::optional<io::Color> background) {
  constexpr int faint = 60;
  const auto colorOfPiece = [&](const char* name) {
    const SourceFrame& frame =
        std::ranges::find(source.candidates, name, &Candidate::name)->frames.front();
    return commonestColor(*frame.image, frame.rect).value_or(stockInk);
  };
  const io::Color digits = colorOfPiece("digits");
  const bool painted =
      background && !isChromaKey(*background) && contrastOf(*background, digits) >= faint;
  const io::Color sky = painted
                            ? *background
                            : skyFor(digits, {colorOfPiece("ground"), colorOfPiece("trex-running"),
                                              colorOfPiece("cactus-small")});
  const bool inkShows = std::abs(brightnessOf(sky) - brightnessOf(digits)) >= faint;
  const io::Color contrasting = brightnessOf(sky) < 128 ? pageWhite : stockInk;
  return {sky, inkShows ? digits : contrasting, digits, painted};
}

}  // namespace rexbox::exchange
