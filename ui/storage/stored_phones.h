#pragma once

#include "ui/storage/stored_game.h"

namespace molus {

inline constexpr std::size_t token_length = 32;
/// As many games as `Store::unfinished_game` searches.
inline constexpr std::size_t games_kept_for_a_phone = 10;

struct StoredSeat {
    std::string name;
    std::string token;
    std::vector<GameId> games;  ///< The latest in which this phone had the seat's cards.
    bool operator==(const StoredSeat&) const = default;
};

/// What brings the phones back after a restart.
struct StoredPhones {
    std::vector<StoredSeat> seats;
    GameId game;  ///< The latest that was played with phones on. Empty once they are turned off.
    /// Where they were served in that game. A browser keeps its token for one address and port.
    std::string address;
    int port = 0;
    bool operator==(const StoredPhones&) const = default;
};

[[nodiscard]] std::string to_json(const StoredPhones& phones);
/// Throws InputError.
[[nodiscard]] StoredPhones parse_phones(std::string_view bytes);

}  // namespace molus
