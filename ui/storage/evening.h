#pragma once

#include <map>

#include "engine/setup.h"

namespace molus {

inline constexpr int wins_for_a_match = 3;

/// The group at the table, from one game to the next, until the scores are reset.
struct Evening {
    struct Member {
        std::string name;  ///< As on the roster.
        int wins = 0;
        bool operator==(const Member&) const = default;
    };
    struct Result {
        std::string winner;  ///< Empty for a draw.
        int moves = 0;
        std::string game;  ///< Its id, if that is known.
        bool operator==(const Result&) const = default;
    };

    std::vector<Member> players;  ///< Clockwise.
    int games = 0;
    std::optional<Seat> started_last;
    std::vector<Member> resting;  ///< Those who have won tonight, and sit out now.
    std::vector<Result> results;  ///< Of the latest games, the oldest first.
    /// Set while they play "first to three": the first of the results that counts towards it.
    std::optional<std::size_t> match_from;

    bool operator==(const Evening&) const = default;
};

[[nodiscard]] std::vector<std::string> names_in(const Evening& evening);
/// To the left of whoever began the last game; nothing before the first game.
[[nodiscard]] std::optional<Seat> next_to_start(const Evening& evening);
/// Without that seat's player. Whoever was to start the next game still does.
[[nodiscard]] Evening without(Evening evening, Seat seat);
/// With these players, each of whom keeps the wins that they have had tonight.
[[nodiscard]] Evening seated(const Evening& evening, const std::vector<std::string>& names);
void add_result(Evening& evening, Evening::Result result);
/// Does nothing if the scores have been reset since that game.
void take_back_result(Evening& evening, std::string_view game);
/// All at once, so two can swap names. Their wins stay theirs.
void rename_in(Evening& evening, const std::map<std::string, std::string>& new_names);

[[nodiscard]] int wins_in_match(const Evening& evening, std::string_view name);
[[nodiscard]] std::optional<std::string> winner_of_match(const Evening& evening);

[[nodiscard]] std::string to_json(const Evening& evening);
/// Throws InputError.
[[nodiscard]] Evening parse_evening(std::string_view bytes);

}  // namespace molus
