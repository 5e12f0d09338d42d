#pragma once

#include <initializer_list>

#include "engine/figure.h"

namespace molus {

/// A figure drawn as rows of text: r, g, b and y for stones, * for the diamond, anything else for a free cell.
/// The diamond is at `diamond`; with no diamond, the top left is.
[[nodiscard]] Figure drawn_figure(std::initializer_list<std::string_view> rows, Cell diamond = {});

}  // namespace molus
