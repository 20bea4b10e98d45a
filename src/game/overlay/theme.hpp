#pragma once

#include "base/io/image.hpp"

// Menus and messages bring their own backing, so that they read over any pack's art.
namespace rexbox::game::theme {

inline constexpr io::Color shade{16, 14, 22, 150};
inline constexpr io::Color panel{30, 27, 38, 245};
inline constexpr io::Color text{244, 236, 220, 255};
inline constexpr io::Color quiet{164, 156, 170, 255};
inline constexpr io::Color accent{244, 180, 84, 255};
inline constexpr io::Color fault{255, 138, 118, 255};

}  // namespace rexbox::game::theme
