#include "ui/storage/roster_recovery.h"

#include <algorithm>

namespace molus {
namespace {

/// For a roster that was lost: games go on referring to their players by these ids.
void add_players_by_id(Roster& roster, const StoredGame& stored) {
    const std::vector<std::string> names = names_of(stored.game.setup());
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const GamePlayer& player = stored.players[seat];
        if (player.id != 0 && roster.with_id(player.id) == nullptr && roster.people.size() < most_profiles) {
            Profile profile = roster.newcomer(roster.free_name(names[seat]));
            profile.id = player.id;
            profile.computer = player.computer;
            profile.animal = player.computer ? Animal::robot : profile.animal;
            roster.people.push_back(std::move(profile));
        }
        roster.last_id = std::max(roster.last_id, player.id);
    }
}

}  // namespace

std::vector<GamePlayer> identified_players(const StoredGame& stored, const Roster& roster) {
    std::vector<GamePlayer> players = stored.players;
    const std::vector<std::string> names = names_of(stored.game.setup());
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        if (const Profile* known = roster.named(names[seat]); known != nullptr && players[seat].id == 0) {
            players[seat] = {known->id, known->computer};
        }
    }
    return players;
}

Roster roster_from(const Evening& evening, const std::vector<GameFolder>& folders) {
    std::vector<StoredGame> games;
    for (const GameFolder& folder : folders) {
        if (std::optional<StoredGame> stored = folder.read().stored) {
            games.push_back(std::move(*stored));
        }
    }
    std::ranges::reverse(games);
    Roster roster;
    for (const StoredGame& stored : games) {
        add_players_by_id(roster, stored);
    }
    roster.welcome(names_in(evening));
    for (const StoredGame& stored : games) {
        if (std::ranges::count(stored.players, 0, &GamePlayer::id) > 0) {
            roster.welcome(names_of(stored.game.setup()));
        }
    }
    std::ranges::reverse(games);
    for (const StoredGame& stored : games) {
        if (has_ended(stored.game)) {
            std::vector<ProfileId> people;
            std::ranges::transform(identified_players(stored, roster), std::back_inserter(people), &GamePlayer::id);
            roster.count(counted(stored.id, stored.game, people));
        }
    }
    // Earlier versions deleted games to save space, so the evening may have wins that no stored game shows.
    for (const Evening::Member& member : evening.players) {
        if (const Profile* known = roster.named(member.name); known != nullptr && known->wins < member.wins) {
            roster.count(known->id, std::max(0, evening.games - known->games), member.wins - known->wins);
        }
    }
    return roster;
}

}  // namespace molus
