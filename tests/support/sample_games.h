#pragma once

#include <initializer_list>
#include <random>

#include "engine/game.h"

namespace molus {

/// Rows are parted by /, as in "XX/.X".
[[nodiscard]] Card drawn_card(std::string_view rows, Colour first = Colour::red, Colour second = Colour::blue);
/// Thirteen in a row, which no short game builds.
[[nodiscard]] Card distant_card();
/// One card for each player.
[[nodiscard]] Setup setup_with(const std::vector<Card>& cards, const Options& options = {});

/// Enters each line, and gives the last one's events in short, as in "move 0, win 1".
std::string enter_lines(Game& game, std::initializer_list<std::string_view> lines);

/// Any options, players and cards.
[[nodiscard]] Setup random_setup(std::mt19937& random);
[[nodiscard]] Move random_legal_move(const Position& position, std::mt19937& random);
/// It need not make sense in the game.
[[nodiscard]] Entry random_correction(const Game& game, std::mt19937& random);

}  // namespace molus
