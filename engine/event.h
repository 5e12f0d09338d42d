#pragma once

#include "engine/position.h"
#include "engine/setup.h"

namespace molus {

enum class Correction : std::uint8_t {
    undo,
    let_stand,
    take_table,
    swap_alike,
    set_turn,
    set_stock,
    change_card,
    leave,
    abandon,
};

/// Something the whole table is told. It has no room for a card.
struct Event {
    enum class Kind : std::uint8_t { move, illegal, restored, symbol, eliminated, win, last_round, draw, corrected };

    Kind kind{};
    std::optional<Seat> player;
    std::optional<Move> move;
    std::optional<Reason> reason;
    std::vector<Seat> players;  ///< Of a symbol, where it is named.
    std::optional<Correction> correction;

    bool operator==(const Event&) const = default;
};

/// One line of JSON, with no line break. `seconds` becomes its "t".
[[nodiscard]] std::string to_json(const Event& event, std::optional<double> seconds = {});

}  // namespace molus
