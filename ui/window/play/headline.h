#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The strip over the table: whose turn it is, or the foul, question or ending that matters more.
/// Returns the cells of the answer that is being pointed at.
std::vector<Cell> show_headline(Scene& scene, const PublicView& view, Box box, std::string_view prompt);

}  // namespace molus
