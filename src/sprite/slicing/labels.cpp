#include "sprite/slicing/labels.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sprite/slicing/background.hpp"
#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pieces.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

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

/// Outlined and blurred letters have many colours. Where small pieces stand in a lane without any
/// figure, their colours are set aside.
void overlookColorsOfCaptions(std::vector<Piece>& pieces) {
  const std::int64_t usual = usualAreaOf(pieces);
  const auto usualPiece = std::ranges::find(pieces, usual, &Piece::area);
  std::vector<Rect> figures;
  for (const Piece& piece : pieces) {
    // A blurred word is one piece, but far lower than a figure.
    const bool isLow = 4 * piece.bounds.height < usualPiece->bounds.height;
    if (!isLow && 8 * piece.area > usual && 20 * piece.area > piece.bounds.area() &&
        20 * piece.bounds.width > piece.bounds.height) {
      figures.push_back(piece.bounds);
    }
  }
  for (Piece& piece : pieces) {
    const auto isBeside = [&](const Rect& figure) { return overlapInY(figure, piece.bounds); };
    if (std::ranges::none_of(figures, isBeside)) {
      piece.isOneColor = true;
      piece.color = {255, 255, 255, 255};
    }
  }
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

/// Blur joins a word's letters into one piece, which still lines up with the other labels.
void addBlurredWords(const std::vector<Piece>& pieces, std::vector<Word>& text) {
  const std::vector<Word> known = text;
  for (const Piece& piece : pieces) {
    const Rect& own = piece.bounds;
    const auto linesUp = [&](const Word& word) {
      return areAlike(word.color, piece.color) && std::abs(word.bounds.x - own.x) <= own.height &&
             4 * std::abs(word.bounds.height - own.height) <= own.height;
    };
    if (std::ranges::any_of(known, linesUp)) {
      text.push_back({own, piece.color});
    }
  }
}

/// Leaves whatever else lies within the piece's bounds, as a figure does in a drawn box.
void erasePiece(io::Image& image, const Piece& piece, std::vector<bool>& seen) {
  flood(image, piece.firstX, piece.bounds.y, true, seen,
        [&](int x, int y) { return std::exchange(image.at(x, y), {}).a != 0; });
}

/// Whether a piece is a plain panel on which there is next to nothing but words.
bool isBoxOfText(const io::Image& sheet, const Piece& piece) {
  constexpr std::size_t maxLetters = 2000;
  constexpr int leastArea = 400;
  if (piece.area < leastArea || 20 * piece.area < 19 * piece.bounds.area()) {
    return false;
  }
  io::Image content = cropped(sheet, piece.bounds);
  removeBackground(content, piece.color, Keying::Exact);
  const std::vector<Word> words = wordsAmong(piecesOf(content, maxLetters));
  const auto inkLeft = [&] {
    return std::ranges::count_if(content.pixels, [](io::Color pixel) { return pixel.a != 0; });
  };
  const auto allInk = inkLeft();
  for (const Word& word : words) {
    if (isLettering(word, words)) {
      eraseArea(content, word.bounds);
    }
  }
  return 4 * inkLeft() < allInk;
}

/// Erases the boxes of text, and takes them out of `pieces`. Returns where they were.
std::vector<Rect> eraseBoxesOfText(io::Image& sheet, std::vector<Piece>& pieces) {
  std::vector<Rect> boxes;
  std::erase_if(pieces, [&](const Piece& piece) {
    const bool isBox = isBoxOfText(sheet, piece);
    if (isBox) {
      eraseArea(sheet, boxes.emplace_back(piece.bounds));
    }
    return isBox;
  });
  return boxes;
}

/// A straight run of one colour, one pixel thick.
struct GridLine {
  Rect rect;
  io::Color color;
};

/// Whether most of a run has transparency close by on both sides. The image's edge counts as that.
bool standsFree(const io::Image& image, const Rect& run, bool isLevel) {
  constexpr int maxThickness = 3;
  const auto clearsAt = [&](int x, int y, int side) {
    for (int away = 1; away <= maxThickness; ++away) {
      if (!image.opaqueAt(isLevel ? x : x + (side * away), isLevel ? y + (side * away) : y)) {
        return true;
      }
    }
    return false;
  };
  std::int64_t free = 0;
  for (int y = run.y; y < run.bottom(); ++y) {
    for (int x = run.x; x < run.right(); ++x) {
      free += clearsAt(x, y, -1) && clearsAt(x, y, 1) ? 1 : 0;
    }
  }
  return 5 * free >= 3 * run.area();
}

void findThinLines(const io::Image& image, bool isLevel, std::vector<GridLine>& lines) {
  constexpr int minLength = 16;
  const int length = isLevel ? image.width : image.height;
  for (int line = 0; line < (isLevel ? image.height : image.width); ++line) {
    const auto at = [&](int along) {
      return isLevel ? image.at(along, line) : image.at(line, along);
    };
    for (int first = 0, end = 0; first < length; first = end) {
      const io::Color color = at(first);
      const auto goesOnAt = [&](int along) {
        return along < length && (at(along).a == 0) == (color.a == 0) && areAlike(at(along), color);
      };
      // A line of another colour may cross it.
      while (goesOnAt(end) || (color.a != 0 && goesOnAt(end + 1) && at(end).a != 0)) {
        ++end;
      }
      const Rect run =
          isLevel ? Rect{first, line, end - first, 1} : Rect{line, first, 1, end - first};
      if (color.a != 0 && end - first >= minLength && standsFree(image, run, isLevel)) {
        lines.push_back({run, color});
      }
    }
  }
}

/// Erases borders of any thickness, if they are one piece that runs along the sheet's top and left
/// edges and touches no figure.
bool eraseBorders(io::Image& sheet) {
  const std::vector<Piece> first = piecesOf(sheet, 1);
  if (first.empty() || !first.front().isOneColor || first.front().bounds != wholeOf(sheet) ||
      2 * first.front().area > wholeOf(sheet).area()) {
    return false;
  }
  const auto isFilled = [&](const Rect& edge) { return isOpaque(cropped(sheet, edge)); };
  if (!isFilled({0, 0, sheet.width, 1}) || !isFilled({0, 0, 1, sheet.height})) {
    return false;
  }
  std::vector<bool> seen(sheet.pixels.size());
  erasePiece(sheet, first.front(), seen);
  return true;
}

}  // namespace

bool eraseGridLines(io::Image& sheet) {
  const Rect art = visibleBounds(sheet, wholeOf(sheet));
  if (art.area() * 10 < wholeOf(sheet).area() * 9) {
    return false;
  }
  const bool hadBorders = sheet.opaqueAt(0, 0) && eraseBorders(sheet);
  std::vector<GridLine> lines;
  findThinLines(sheet, true, lines);
  findThinLines(sheet, false, lines);
  std::vector<io::Color> colors;
  for (const GridLine& line : lines) {
    if (10 * line.rect.width >= 7 * sheet.width || 10 * line.rect.height >= 9 * sheet.height) {
      colors.push_back(line.color);
    }
  }
  std::erase_if(lines, [&](const GridLine& line) {
    return std::ranges::none_of(colors,
                                [&](io::Color color) { return areAlike(color, line.color); });
  });
  // A line that figures stand on is the ground, and has none that crosses it.
  const auto level =
      std::ranges::count(lines, 1, [](const GridLine& line) { return line.rect.height; });
  if (level == 0 || level == std::ssize(lines)) {
    return hadBorders;
  }
  for (const GridLine& line : lines) {
    eraseArea(sheet, line.rect);
  }
  return true;
}

std::vector<Rect> eraseLettering(io::Image& sheet) {
  std::vector<Piece> pieces = piecesOf(sheet, maxPiecesOnSheet);
  std::vector<Rect> places = eraseBoxesOfText(sheet, pieces);
  std::int64_t surplusOfFigures = 0;
  for (const Piece& piece : pieces) {
    surplusOfFigures += piece.isOneColor ? -piece.area : piece.area;
  }
  // Where the figures are of one colour too, they cannot be told from letters.
  if (surplusOfFigures <= 0) {
    return places;
  }
  overlookColorsOfCaptions(pieces);
  const std::vector<Word> words = wordsAmong(pieces);
  std::vector<Word> text;
  std::ranges::copy_if(words, std::back_inserter(text),
                       [&](const Word& word) { return isLettering(word, words); });
  std::erase_if(pieces, [](const Piece& piece) { return !piece.isOneColor; });
  addBlurredWords(pieces, text);
  std::vector<bool> seen(sheet.pixels.size());
  // Signs, short words and letters of other heights go with the text that they stand beside.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Word word = text[at];
    const int size = word.bounds.height;
    const Rect near{word.bounds.x - (2 * size), word.bounds.y - (size / 2),
                    word.bounds.width + (4 * size), 2 * size};
    std::erase_if(pieces, [&](const Piece& piece) {
      const bool belongs = overlap(near, piece.bounds) && areAlike(piece.color, word.color) &&
                           piece.bounds.height <= 2 * size;
      if (belongs) {
        erasePiece(sheet, piece, seen);
        text.push_back({{piece.bounds.x, word.bounds.y, piece.bounds.width, size}, word.color});
      }
      return belongs;
    });
  }
  std::ranges::transform(text, std::back_inserter(places), &Word::bounds);
  return places;
}

}  // namespace rexbox::sprite
