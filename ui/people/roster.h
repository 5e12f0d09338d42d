#pragma once

#include <vector>

#include "ui/people/profile.h"

namespace molus {

inline constexpr std::size_t most_profiles = 200;
inline constexpr int most_games_counted = 1'000'000;

/// Everybody who is remembered, in the order in which they joined.
struct Roster {
    std::vector<Profile> people;
    ProfileId last_id = 0;

    /// Null if there is nobody such.
    [[nodiscard]] const Profile* named(std::string_view name) const;
    [[nodiscard]] const Profile* with_id(ProfileId id) const;

    /// Somebody new, with the animal and the colour that the fewest have. They are not added.
    [[nodiscard]] Profile newcomer(std::string name) const;
    /// Adds those who are not here yet, as far as there is room.
    void welcome(const std::vector<std::string>& names);
    /// Adds the profile, or replaces the one with its id, whose record stays. Throws InputError.
    void save(Profile profile);
    /// Adds to the person's record, or takes from it.
    void count(std::string_view name, int games, int wins);

    bool operator==(const Roster&) const = default;
};

/// One for each name. Those who are not on the roster get the looks that they would have on joining it.
[[nodiscard]] std::vector<Profile> profiles_of(const std::vector<std::string>& names, Roster roster);

[[nodiscard]] std::string to_json(const Roster& roster);
/// Throws InputError.
[[nodiscard]] Roster parse_roster(std::string_view bytes);

}  // namespace molus
