#pragma once

#include <vector>

#include "engine/base/json.h"
#include "ui/people/profile.h"

namespace molus {

inline constexpr std::size_t most_profiles = 200;
inline constexpr int most_games_counted = 1'000'000;
inline constexpr ProfileId greatest_profile_id = 1'000'000'000;

/// What one game has added to the records, so that it is counted once and can be taken back.
struct CountedGame {
    std::string game;
    std::vector<ProfileId> players;  ///< Empty once the records have been reset.
    ProfileId winner = 0;            ///< 0 for a draw.
    bool operator==(const CountedGame&) const = default;
};

/// Everybody who is remembered, in the order in which they joined.
struct Roster {
    std::vector<Profile> people;
    ProfileId last_id = 0;
    std::vector<CountedGame> counted;  ///< The most recent games, the oldest first.

    /// These three give null if there is no match.
    [[nodiscard]] const Profile* named(std::string_view name) const;
    [[nodiscard]] const Profile* with_id(ProfileId id) const;
    [[nodiscard]] const CountedGame* counted_game(std::string_view game) const;
    /// This name, with a number if somebody has it.
    [[nodiscard]] std::string free_name(const std::string& name) const;

    /// Somebody new, with the animal and the colour that the fewest have. They are not added.
    [[nodiscard]] Profile newcomer(std::string name) const;
    /// Adds those who are not here yet, as far as there is room.
    void welcome(const std::vector<std::string>& names);
    /// Adds the profile, or replaces the one with its id, whose record stays. Throws InputError.
    void save(Profile profile);
    /// Adds to the person's record, or takes from it.
    void count(ProfileId id, int games, int wins);
    /// Adds a game to its players' records, in place of what it had added before.
    void count(CountedGame game);
    void take_back(std::string_view game);
    void reset_records();

    bool operator==(const Roster&) const = default;
};

/// One for each name. Those who are not on the roster get the badge that they would have on joining it.
[[nodiscard]] std::vector<Profile> profiles_of(const std::vector<std::string>& names, Roster roster);

[[nodiscard]] Json computer_json(std::optional<Level> level);
/// The object's "computer". Throws InputError.
[[nodiscard]] std::optional<Level> read_computer(const JsonNode& object);
[[nodiscard]] std::string to_json(const Roster& roster);
/// Throws InputError.
[[nodiscard]] Roster parse_roster(std::string_view bytes);

}  // namespace molus
