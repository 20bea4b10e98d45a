#pragma once

#include "base/geometry/boxes.hpp"
#include "editor/ui/widgets/geometry.hpp"

namespace rexbox::editor {

/// Strokes on a 16 × 16 grid, separated by semicolons. Each is a letter and its coordinates: l for
/// a line, c for a closed one, f for a clockwise convex fill, o for a circle and d for a disc.
using Icon = const char*;

namespace icon {
inline constexpr Icon pointer = "c3.5 2 13 8.5 8.3 9.4 5.5 13.8";
inline constexpr Icon draw = "l8 12 2 12 2 2 12 2 12 8;l12 10 12 15;l9.5 12.5 14.5 12.5";
inline constexpr Icon marquee =
    "l2 5 2 2 5 2;l11 2 14 2 14 5;l14 11 14 14 11 14;l5 14 2 14 2 11;l7 2 9 2;l7 14 9 14;"
    "l2 7 2 9;l14 7 14 9";
inline constexpr Icon snap =
    "c2.5 2 6 2 6 8.5 7 10 9 10 10 8.5 10 2 13.5 2 13.5 9 12.2 12.3 9.5 14 6.5 14 3.8 12.3 2.5 9;"
    "l2.5 5 6 5;l10 5 13.5 5";
inline constexpr Icon grid = "c2 2 14 2 14 14 2 14;l6 2 6 14;l10 2 10 14;l2 6 14 6;l2 10 14 10";
inline constexpr Icon tints = "c2 2 10 2 10 10 2 10;f6 6 14.5 6 14.5 14.5 6 14.5";
inline constexpr Icon backdrop = "o8 8 6;f8 2 11 2.8 13.2 5 14 8 13.2 11 11 13.2 8 14";
inline constexpr Icon frameAll =
    "l2 6 2 2 6 2;l10 2 14 2 14 6;l14 10 14 14 10 14;l6 14 2 14 2 10;d8 8 1.6";
inline constexpr Icon wand = "l2 14 9 7;l11.5 1.5 11.5 7.5;l8.5 4.5 14.5 4.5;d4 4 1;d13 11.5 1";
inline constexpr Icon onion = "o5.5 8 4.2;o10.5 8 4.2";
inline constexpr Icon play = "f4 2.5 13.5 8 4 13.5";
inline constexpr Icon pause = "f3.5 3 6.5 3 6.5 13 3.5 13;f9.5 3 12.5 3 12.5 13 9.5 13";
inline constexpr Icon stepBack = "f12.5 3.5 12.5 12.5 5.5 8;l3.5 3.5 3.5 12.5";
inline constexpr Icon stepOn = "f3.5 3.5 10.5 8 3.5 12.5;l12.5 3.5 12.5 12.5";
inline constexpr Icon restart =
    "l2.8 9 3.9 11.7 6.3 13.4 9.3 13.5 12 11.9 13.4 9.2 13.2 6.2 11.4 3.8 8.5 2.8 5.6 3.5 3 6;"
    "l2.6 2.3 2.6 6.3 6.6 6.3";
inline constexpr Icon leftwards = "l7 3.5 2.5 8 7 12.5;l2.5 8 13.5 8";
inline constexpr Icon undo = "l5.5 3 2.5 6 5.5 9;l2.5 6 10 6 12.4 7 13.5 9.5 12.4 12 10 13 7 13";
inline constexpr Icon redo = "l10.5 3 13.5 6 10.5 9;l13.5 6 6 6 3.6 7 2.5 9.5 3.6 12 6 13 9 13";
inline constexpr Icon share = "l8 10 8 2;l5 4.8 8 1.8 11 4.8;l2.5 8.5 2.5 14 13.5 14 13.5 8.5";
inline constexpr Icon plus = "l8 3 8 13;l3 8 13 8";
inline constexpr Icon more = "d3 8 1.3;d8 8 1.3;d13 8 1.3";
inline constexpr Icon up = "l3.5 10 8 5.5 12.5 10";
inline constexpr Icon down = "l3.5 6 8 10.5 12.5 6";
inline constexpr Icon close = "l4 4 12 12;l12 4 4 12";
inline constexpr Icon check = "l3 8.5 6.5 12 13 4.5";
inline constexpr Icon copy = "c6 6 14 6 14 14 6 14;l3.5 10 2 10 2 2 10 2 10 3.5";
inline constexpr Icon trash =
    "l2.5 4.5 13.5 4.5;l4 4.5 4.8 14 11.2 14 12 4.5;l6 4.5 6 2 10 2 10 4.5";
inline constexpr Icon eye = "c1.5 8 4.3 4.7 8 3.6 11.7 4.7 14.5 8 11.7 11.3 8 12.4 4.3 11.3;d8 8 2";
inline constexpr Icon eyeShut =
    "l1.5 6.5 4.3 9.3 8 10.4 11.7 9.3 14.5 6.5;l8 10.4 8 13;l4.3 9.3 3 11.7;l11.7 9.3 13 11.7";
inline constexpr Icon lock = "f3 7 13 7 13 14.5 3 14.5;l5.2 7 5.2 4 6.7 2.2 9.3 2.2 10.8 4 10.8 7";
inline constexpr Icon unlocked =
    "c3.5 7.5 12.5 7.5 12.5 14 3.5 14;l5.2 7 5.2 4 6.7 2.2 9.3 2.2 10.8 4";
inline constexpr Icon link = "l4 2 4 10.5 13 10.5;l10 7.5 13 10.5 10 13.5";
inline constexpr Icon search = "o7 7 4.5;l10.4 10.4 14 14";
inline constexpr Icon warning = "c8 2 14.5 13.5 1.5 13.5;l8 6.2 8 9.6;d8 11.4 0.9";
inline constexpr Icon error = "o8 8 6.2;l5.6 5.6 10.4 10.4;l10.4 5.6 5.6 10.4";
inline constexpr Icon info = "o8 8 6.2;l8 7.2 8 11.4;d8 5 0.9";
inline constexpr Icon folder = "c1.5 3 6 3 7.6 5 14.5 5 14.5 13 1.5 13";
inline constexpr Icon file = "c3.5 1.8 9.5 1.8 12.8 5 12.8 14.2 3.5 14.2;l9.2 2 9.2 5.3 12.6 5.3";
inline constexpr Icon image = "c2 2.5 14 2.5 14 13.5 2 13.5;l2 12 6 8 9 11 11 9 14 12;d10.5 6 1.2";
inline constexpr Icon align =
    "l2 1.5 2 14.5;c4.8 3.2 14 3.2 14 6.6 4.8 6.6;c4.8 9.4 10 9.4 10 12.8 4.8 12.8";
inline constexpr Icon sound =
    "c2 6 5 6 8.5 2.8 8.5 13.2 5 10 2 10;l11 6 11.8 8 11 10;l13 4 14.5 8 13 12";
inline constexpr Icon screen = "c1.5 2.5 14.5 2.5 14.5 13.5 1.5 13.5;f6.3 5.3 11 8 6.3 10.7";
inline constexpr Icon waiting = "o8 8 6.2;l8 4.5 8 8.3 10.6 9.8";
inline constexpr Icon flag = "l3.5 14.5 3.5 1.8;f3.5 2 13.5 5.2 3.5 8.5";
inline constexpr Icon path = "l2.5 11 6.5 4.5 13.5 10;d2.5 11 1.6;d6.5 4.5 1.6;d13.5 10 1.6";
inline constexpr Icon boxes = "c2 2 10 2 10 10 2 10;c6 6 14 6 14 14 6 14";
inline constexpr Icon point = "o8 8 3.2;l8 1.5 8 4.8;l8 11.2 8 14.5;l1.5 8 4.8 8;l11.2 8 14.5 8";
inline constexpr Icon person = "o8 4.3 2.6;l2.8 14.2 3.6 10.6 6 9.2 10 9.2 12.4 10.6 13.2 14.2";
inline constexpr Icon between =
    "f1.5 4 4.5 4 4.5 12 1.5 12;f11.5 4 14.5 4 14.5 12 11.5 12;d6.6 8 0.9;d9.4 8 0.9";
inline constexpr Icon arc =
    "l1.5 13 3.3 7.5 5.6 4.2 8 3.2 10.4 4.2 12.7 7.5 14.5 13;f6.5 10 9.5 10 9.5 14 6.5 14";
}  // namespace icon

/// Each role has a shape as well as a colour.
Icon iconOf(Kind kind);

void drawIcon(Icon icon, ImVec2 centre, float size, ImU32 color);

}  // namespace rexbox::editor
