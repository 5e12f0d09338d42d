#include "ui/people/roster.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int roster_version = 2;
constexpr std::size_t games_remembered = 200;

/// The first of `choices` values that the fewest people have.
template <typename Enum>
Enum rarest(const std::vector<Profile>& people, Enum Profile::*look, std::size_t choices) {
    Enum best{};
    for (std::size_t index = 1; index < choices; ++index) {
        const auto value = static_cast<Enum>(index);
        if (std::ranges::count(people, value, look) < std::ranges::count(people, best, look)) {
            best = value;
        }
    }
    return best;
}

Profile read_profile(const JsonNode& node) {
    node.expect_keys({"id", "name", "animal", "colour", "helped", "computer", "games", "wins"});
    Profile profile;
    profile.id = node.at("id").number(1, greatest_profile_id);
    profile.name = node.at("name").name();
    profile.animal = static_cast<Animal>(node.at("animal").choice(animal_words));
    profile.colour = static_cast<BadgeColour>(node.at("colour").choice(badge_colour_words));
    profile.helped = node.at("helped").flag();
    profile.computer = read_computer(node);
    profile.games = node.at("games").number(0, most_games_counted);
    profile.wins = node.at("wins").number(0, most_games_counted);
    return profile;
}

CountedGame read_counted_game(const JsonNode& node) {
    node.expect_keys({"game", "players", "winner"});
    CountedGame counted{node.at("game").text()};
    for (const JsonNode& player : node.at("players").items(0, limits::most_players)) {
        counted.players.push_back(player.number(0, greatest_profile_id));
    }
    counted.winner = node.at("winner").number(0, greatest_profile_id);
    return counted;
}

}  // namespace

const Profile* Roster::named(std::string_view name) const {
    const auto found = std::ranges::find(people, name, &Profile::name);
    return found == people.end() ? nullptr : &*found;
}

const Profile* Roster::with_id(ProfileId id) const {
    const auto found = std::ranges::find(people, id, &Profile::id);
    return found == people.end() ? nullptr : &*found;
}

const CountedGame* Roster::counted_game(std::string_view game) const {
    const auto found = std::ranges::find(counted, game, &CountedGame::game);
    return found == counted.end() ? nullptr : &*found;
}

std::string Roster::free_name(const std::string& name) const {
    std::string free = name;
    for (int number = 2; named(free) != nullptr; ++number) {
        free = name + " " + std::to_string(number);
    }
    return free;
}

Profile Roster::newcomer(std::string name) const {
    return {.name = std::move(name),
            .animal = rarest(people, &Profile::animal, static_cast<std::size_t>(Animal::robot)),
            .colour = rarest(people, &Profile::colour, badge_colour_words.size())};
}

void Roster::welcome(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (!trimmed(name).empty() && named(trimmed(name)) == nullptr && people.size() < most_profiles) {
            save(newcomer(name));
        }
    }
}

void Roster::save(Profile profile) {
    profile.name = trimmed(profile.name);
    if (profile.name.empty()) {
        throw InputError(translated("Everybody needs a name."));
    }
    if (letters_in(profile.name) > limits::name_letters) {
        throw InputError(translated("A name can have at most {} letters.", limits::name_letters));
    }
    if (const Profile* namesake = named(profile.name); namesake != nullptr && namesake->id != profile.id) {
        throw InputError(translated("Somebody else is called {}.", profile.name));
    }
    if (profile.computer) {
        profile.animal = Animal::robot;
        profile.helped = false;
    }
    if (const auto known = std::ranges::find(people, profile.id, &Profile::id); known != people.end()) {
        profile.games = known->games;
        profile.wins = known->wins;
        *known = std::move(profile);
    } else if (people.size() < most_profiles) {
        profile.id = ++last_id;
        people.push_back(std::move(profile));
    } else {
        throw InputError(translated("I can remember at most {} players.", most_profiles));
    }
}

void Roster::count(ProfileId id, int games, int wins) {
    if (const auto person = std::ranges::find(people, id, &Profile::id); person != people.end()) {
        person->games = std::clamp(person->games + games, 0, most_games_counted);
        person->wins = std::clamp(person->wins + wins, 0, person->games);
    }
}

void Roster::count(CountedGame game) {
    take_back(game.game);
    for (const ProfileId id : game.players) {
        count(id, 1, id == game.winner ? 1 : 0);
    }
    if (counted.size() == games_remembered) {
        counted.erase(counted.begin());
    }
    counted.push_back(std::move(game));
}

void Roster::take_back(std::string_view game) {
    const auto found = std::ranges::find(counted, game, &CountedGame::game);
    if (found == counted.end()) {
        return;
    }
    for (const ProfileId id : found->players) {
        count(id, -1, id == found->winner ? -1 : 0);
    }
    counted.erase(found);
}

void Roster::reset_records() {
    for (Profile& profile : people) {
        profile.games = profile.wins = 0;
    }
    for (CountedGame& game : counted) {
        game.players.clear();
    }
}

std::vector<Profile> profiles_of(const std::vector<std::string>& names, Roster roster) {
    std::vector<Profile> profiles;
    for (const std::string& name : names) {
        if (roster.named(name) == nullptr) {
            roster.people.push_back(roster.newcomer(name));
        }
        profiles.push_back(*roster.named(name));
    }
    return profiles;
}

Json computer_json(std::optional<Level> level) {
    return level ? Json(to_text(*level)) : Json();
}

std::optional<Level> read_computer(const JsonNode& object) {
    const std::optional<JsonNode> level = object.find("computer");
    if (!level || level->is_null()) {
        return std::nullopt;
    }
    std::array<std::string_view, all_levels.size()> words;
    std::ranges::transform(all_levels, words.begin(), [](Level each) { return to_text(each); });
    return all_levels.at(level->choice(words));
}

std::string to_json(const Roster& roster) {
    Json people = Json::array();
    for (const Profile& profile : roster.people) {
        people.push_back({{"id", profile.id},
                          {"name", profile.name},
                          {"animal", to_text(profile.animal)},
                          {"colour", to_text(profile.colour)},
                          {"helped", profile.helped},
                          {"computer", computer_json(profile.computer)},
                          {"games", profile.games},
                          {"wins", profile.wins}});
    }
    Json counted = Json::array();
    for (const CountedGame& game : roster.counted) {
        counted.push_back({{"game", game.game}, {"players", game.players}, {"winner", game.winner}});
    }
    return json_document(
        {{"version", roster_version}, {"last_id", roster.last_id}, {"people", people}, {"counted", counted}});
}

Roster parse_roster(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(roster_version);
    root.expect_keys({"version", "last_id", "people", "counted"});
    Roster roster;
    roster.last_id = root.at("last_id").number(0, greatest_profile_id);
    for (const JsonNode& node : root.at("people").items(0, most_profiles)) {
        Profile profile = read_profile(node);
        if (profile.name.empty() || roster.with_id(profile.id) != nullptr) {
            node.refuse(translated("everybody needs a name and an id of their own"));
        }
        // Version 1.0.0 stored names as they were typed, and two of those may be equal after NFC normalisation.
        profile.name = roster.free_name(profile.name);
        roster.last_id = std::max(roster.last_id, profile.id);
        roster.people.push_back(std::move(profile));
    }
    // Version 1 has none.
    if (const auto counted = root.find("counted")) {
        std::ranges::transform(counted->items(0, games_remembered), std::back_inserter(roster.counted),
                               read_counted_game);
    }
    return roster;
}

}  // namespace molus
