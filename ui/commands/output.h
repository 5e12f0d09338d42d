#pragma once

#include <string>
#include <vector>

#include "engine/game_file.h"

namespace molus {

/// A line of results, flushed at once. Throws InputError if it can't be written.
void print_result(const std::string& line);
/// A line for standard error.
void print_remark(const std::string& line);

/// The event in words, with a move's cells, since a terminal has no picture to show them.
[[nodiscard]] std::string sentence_for(const Event& event, const std::vector<std::string>& names);
/// The figure as a table of colours' names, under its x and beside its y.
[[nodiscard]] std::string drawing_of(const Figure& figure);

/// Throws InputError.
void make_folder(const std::string& folder);

}  // namespace molus
