#include "ui/storage/restoring.h"

#include <algorithm>
#include <utility>

namespace molus {
namespace {

/// From the backup's ids to this roster's.
using IdMap = std::map<ProfileId, ProfileId>;

/// A game that both have tells who is who, even after a change of name.
IdMap ids_from_shared_games(const Backup& backup, const Store& store, const Roster& roster) {
    IdMap ids{{0, 0}};
    for (const auto& [id, game] : backup.games) {
        const std::optional<StoredGame> here = store.game_folder(id).read().stored;
        for (std::size_t seat = 0; here && seat < std::min(here->players.size(), game.stored.players.size()); ++seat) {
            if (roster.with_id(here->players[seat].id) != nullptr) {
                ids.try_emplace(game.stored.players[seat].id, here->players[seat].id);
            }
        }
    }
    return ids;
}

void add_missing_people(std::vector<Profile> people, Roster& roster, IdMap& ids) {
    // Free names first, so that a name which gets a number is not that of another in the backup.
    std::stable_partition(people.begin(), people.end(),
                          [&](const Profile& person) { return roster.named(person.name) == nullptr; });
    for (Profile& person : people) {
        const ProfileId id = std::exchange(person.id, 0);
        const Profile* namesake = roster.named(person.name);
        if (namesake != nullptr && namesake->computer.has_value() == person.computer.has_value()) {
            ids.try_emplace(id, namesake->id);
        } else if (!ids.contains(id)) {
            person.name = roster.free_name(person.name);
            person.games = person.wins = 0;
            roster.save(person);
            ids[id] = roster.last_id;
        }
    }
}

/// Whether the backup has nothing to add to that game.
bool is_known_here(const GameFolder& folder, const Backup::PastGame& game) {
    const std::string here = folder.journal_bytes();
    return folder.is_in_play() || here == game.journal || !game.journal.starts_with(here);
}

}  // namespace

void merge_people(Backup& backup, const Store& store, Roster& roster, Evening& evening) {
    IdMap ids = ids_from_shared_games(backup, store, roster);
    add_missing_people(backup.roster.people, roster, ids);
    // Somebody who was forgotten gets an id that nobody here has.
    const auto translate = [&](ProfileId& id) { id = ids.contains(id) ? ids.at(id) : ids[id] = ++roster.last_id; };
    std::erase_if(backup.games,
                  [&](const auto& game) { return is_known_here(store.game_folder(game.first), game.second); });
    for (auto& [id, game] : backup.games) {
        for (GamePlayer& player : game.stored.players) {
            translate(player.id);
        }
    }
    for (CountedGame game : backup.roster.counted) {
        if (backup.games.contains(game.game)) {
            std::ranges::for_each(game.players, translate);
            translate(game.winner);
            roster.count(std::move(game));
        }
    }
    std::map<std::string, std::string> new_names;
    // A record also holds games from before those that were just counted.
    for (const Profile& person : backup.roster.people) {
        const Profile here = *roster.with_id(ids.at(person.id));
        roster.count(here.id, std::max(0, person.games - here.games), std::max(0, person.wins - here.wins));
        new_names[person.name] = here.name;
    }
    rename_in(backup.evening, new_names);
    if (evening.games == 0) {
        evening = backup.evening;
    }
}

void restore_games_and_decks(Backup& backup, Store store) {
    for (const auto& [id, game] : backup.games) {
        const GameFolder folder = store.game_folder(id);
        folder.save_players(game.stored.players);
        folder.set(GameFolder::Mark::put_away);
        folder.set(GameFolder::Mark::cards_shown, game.stored.cards_shown || folder.has(GameFolder::Mark::cards_shown));
        folder.pending()->save(folder.journal_path(), game.journal, [](std::string_view /*bytes*/) {});
        for (const auto& [moment, evidence] : game.pictures) {
            folder.keep(moment, evidence);
        }
    }
    const std::vector<StoredDeck> here = store.decks();
    const std::string in_use = backup.settings.deck;
    for (const auto& [id, deck] : backup.decks) {
        const auto same = std::ranges::find(here, deck, &StoredDeck::deck);
        const bool is_id_taken = std::ranges::count(here, id, &StoredDeck::id) > 0;
        const std::string kept_as =
            same != here.end() ? same->id : store.save_deck(deck, is_id_taken ? "" : id).value_or("");
        if (id == in_use) {
            backup.settings.deck = kept_as;
        }
    }
}

Settings restored_settings(Settings backed_up, const Settings& here) {
    backed_up.camera = here.camera;
    backed_up.mirror_camera = here.mirror_camera;
    backed_up.camera_mirrors = here.camera_mirrors;
    backed_up.picture_quarter_turns = here.picture_quarter_turns;
    backed_up.full_screen = here.full_screen;
    backed_up.phone_address = here.phone_address;
    backed_up.phone_port = here.phone_port;
    backed_up.storage_megabytes = std::max(backed_up.storage_megabytes, here.storage_megabytes);
    return backed_up;
}

}  // namespace molus
