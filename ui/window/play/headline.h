#pragma once

#include "ui/window/play/task.h"
#include "ui/window/scene.h"

namespace molus {

/// The strip over the table while the game goes on: whose turn it is, or the task or question that matters more.
/// `prompt` is what to press next, if moves are made by mouse. Returns the cells of the answer that is being pointed
/// at.
std::vector<Cell> show_headline(Scene& scene, const PublicView& view, const std::optional<Task>& task, Box box,
                                std::string_view prompt);

/// What followed from the latest entry: a symbol, an elimination, the last round, a changed card.
[[nodiscard]] std::string latest_news(const PublicView& view);

}  // namespace molus
