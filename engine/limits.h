#pragma once

#include <cstddef>

namespace molus::limits {

inline constexpr int fewest_players = 2;
inline constexpr int most_players = 6;
inline constexpr int cards_in_hand = 3;
inline constexpr int stones_of_a_colour = 6;  ///< In the box.

// The rest lie well above real use, and keep the work that a file can cause small.
inline constexpr std::size_t file_bytes = 1U << 20U;
inline constexpr int nesting = 16;
/// After this many entries a game can still be undone or abandoned, and nothing else.
inline constexpr std::size_t entries_in_play = 10'000;
inline constexpr std::size_t log_entries = 3 * entries_in_play;
inline constexpr std::size_t name_letters = 100;
inline constexpr std::size_t deck_cards = 200;
/// A deck with all the cards and pictures that it may have stays within `file_bytes`.
inline constexpr std::size_t deck_pictures = 36;
inline constexpr std::size_t picture_bytes = 18'000;
inline constexpr int picture_side = 512;
inline constexpr int shape_side = 16;
inline constexpr std::size_t shape_cells = 36;
inline constexpr int coordinate = 1000;
inline constexpr int stock = 24;
inline constexpr std::size_t figure_stones = 4 * stock + 1;

}  // namespace molus::limits
