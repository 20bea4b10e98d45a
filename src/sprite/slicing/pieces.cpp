#include "sprite/slicing/pieces.hpp"

#include <algorithm>
#include <cstdlib>

#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

Piece tracePiece(const io::Image& image, int x, int y, std::vector<bool>& seen) {
  Piece piece{.color = image.at(x, y)};
  flood(image, x, y, true, seen, [&](int u, int v) {
    const io::Color pixel = image.at(u, v);
    if (pixel.a != 0) {
      piece.bounds = enclosing(piece.bounds, {u, v, 1, 1});
      ++piece.area;
      piece.isOneColor = piece.isOneColor && (pixel.a < 128 || areAlike(pixel, piece.color));
    }
    return pixel.a != 0;
  });
  return piece;
}

/// Letters of one colour, side by side on a line.
struct Word {
  Rect bounds;
  io::Color color;
  int letters = 1;

  bool goesOnWith(const Piece& letter) const {
    const int height = std::max(bounds.height, letter.bounds.height);
    return areAlike(color, letter.color) && letter.bounds.x - bounds.right() <= height / 2 + 1 &&
           std::abs(letter.bounds.bottom() - bounds.bottom()) <= 1 + (height / 4) &&
           2 * std::min(bounds.height, letter.bounds.height) >= height;
  }
};

std::vector<Word> wordsAmong(std::vector<Piece> pieces) {
  constexpr int minLetterHeight = 5;
  std::erase_if(pieces, [](const Piece& piece) {
    return !piece.isOneColor || piece.bounds.height < minLetterHeight;
  });
  std::ranges::sort(pieces, {}, [](const Piece& piece) { return piece.bounds.x; });
  std::vector<Word> words;
  for (const Piece& letter : pieces) {
    const auto word =
        std::ranges::find_if(words, [&](const Word& each) { return each.goesOnWith(letter); });
    if (word == words.end()) {
      words.push_back({letter.bounds, letter.color});
    } else {
      word->bounds = enclosing(word->bounds, letter.bounds);
      ++word->letters;
    }
  }
  std::erase_if(words, [](const Word& word) {
    return word.letters < 2 || 2 * word.bounds.width < 3 * word.bounds.height;
  });
  return words;
}

/// Dust and sparks can line up by chance, but not into several words of one height and colour.
bool isLettering(const Word& word, const std::vector<Word>& all) {
  int letters = 0;
  int longest = 0;
  for (const Word& other : all) {
    if (areAlike(word.color, other.color) &&
        4 * std::abs(word.bounds.height - other.bounds.height) <= word.bounds.height) {
      letters += other.letters;
      longest = std::max(longest, other.letters);
    }
  }
  return longest >= 3 && letters >= 7;
}

}  // namespace

std::vector<Piece> piecesOf(const io::Image& image, std::size_t limit) {
  std::vector<Piece> pieces;
  std::vector<bool> seen(image.pixels.size());
  for (int y = 0; y < image.height && pieces.size() < limit; ++y) {
    for (int x = 0; x < image.width && pieces.size() < limit; ++x) {
      if (image.at(x, y).a != 0 && !seen[image.offset(x, y)]) {
        pieces.push_back(tracePiece(image, x, y, seen));
      }
    }
  }
  return pieces;
}

bool eraseLettering(io::Image& sheet) {
  constexpr std::size_t maxPieces = 20'000;
  const std::vector<Piece> pieces = piecesOf(sheet, maxPieces);
  std::int64_t surplusOfFigures = 0;
  for (const Piece& piece : pieces) {
    surplusOfFigures += piece.isOneColor ? -piece.area : piece.area;
  }
  // Where the figures are of one colour too, they cannot be told from letters.
  if (surplusOfFigures <= 0) {
    return false;
  }
  const std::vector<Word> words = wordsAmong(pieces);
  bool found = false;
  for (const Word& word : words) {
    if (!isLettering(word, words)) {
      continue;
    }
    found = true;
    // The margin takes in dots and hyphens.
    const int margin = word.bounds.height / 2;
    const Rect around{word.bounds.x - margin, word.bounds.y - margin,
                      word.bounds.width + (2 * margin), word.bounds.height + (2 * margin)};
    for (const Piece& piece : pieces) {
      if (piece.isOneColor && areAlike(piece.color, word.color) && around.contains(piece.bounds)) {
        copyPixels(io::Image(piece.bounds.width, piece.bounds.height),
                   {0, 0, piece.bounds.width, piece.bounds.height}, sheet, piece.bounds.x,
                   piece.bounds.y);
      }
    }
  }
  return found;
}

}  // namespace rexbox::sprite
