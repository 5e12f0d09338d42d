#include "ui/storage/evening.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/base/json.h"
#include "engine/limits.h"
#include "ui/people/roster.h"

namespace molus {
namespace {

constexpr int evening_version = 3;
constexpr std::size_t most_results = 500;

Evening::Member* member_named(Evening& evening, std::string_view name) {
    for (auto* members : {&evening.players, &evening.resting}) {
        if (const auto found = std::ranges::find(*members, name, &Evening::Member::name); found != members->end()) {
            return &*found;
        }
    }
    return nullptr;
}

Json members_json(const std::vector<Evening::Member>& members) {
    Json list = Json::array();
    for (const Evening::Member& member : members) {
        list.push_back({{"name", member.name}, {"wins", member.wins}});
    }
    return list;
}

std::vector<Evening::Member> read_members(const JsonNode& list, std::size_t most) {
    std::vector<Evening::Member> members;
    for (const JsonNode& member : list.items(0, most)) {
        member.expect_keys({"name", "wins"});
        std::string name = member.at("name").name();
        const int wins = member.at("wins").number(0, most_games_counted);
        members.push_back({std::move(name), wins});
    }
    return members;
}

}  // namespace

std::vector<std::string> names_in(const Evening& evening) {
    std::vector<std::string> names(evening.players.size());
    std::ranges::transform(evening.players, names.begin(), &Evening::Member::name);
    return names;
}

std::optional<Seat> next_to_start(const Evening& evening) {
    if (!evening.started_last || evening.players.empty()) {
        return std::nullopt;
    }
    return (*evening.started_last + 1) % static_cast<int>(evening.players.size());
}

Evening without(Evening evening, Seat seat) {
    if (seat < 0 || seat >= std::ssize(evening.players)) {
        return evening;
    }
    if (evening.players[seat].wins > 0) {
        evening.resting.push_back(evening.players[seat]);
    }
    evening.players.erase(evening.players.begin() + seat);
    const auto remaining = static_cast<int>(evening.players.size());
    if (remaining == 0) {
        evening.started_last.reset();
    } else if (evening.started_last && *evening.started_last >= seat) {
        evening.started_last = (*evening.started_last - 1 + remaining) % remaining;
    }
    return evening;
}

Evening seated(const Evening& evening, const std::vector<std::string>& names) {
    Evening next = evening;
    next.resting.insert(next.resting.end(), evening.players.begin(), evening.players.end());
    next.players.clear();
    next.started_last.reset();
    for (const std::string& name : names) {
        if (evening.started_last && *evening.started_last < std::ssize(evening.players) &&
            evening.players[*evening.started_last].name == name) {
            next.started_last = static_cast<Seat>(next.players.size());
        }
        const Evening::Member* known = member_named(next, name);
        next.players.push_back({name, known != nullptr ? known->wins : 0});
    }
    std::erase_if(next.resting, [&](const Evening::Member& member) {
        return member.wins == 0 || std::ranges::count(names, member.name) > 0;
    });
    return next;
}

void add_result(Evening& evening, Evening::Result result) {
    ++evening.games;
    if (Evening::Member* winner = member_named(evening, result.winner)) {
        ++winner->wins;
    }
    if (evening.results.size() == most_results) {
        evening.results.erase(evening.results.begin());
        if (evening.match_from && *evening.match_from > 0) {
            --*evening.match_from;
        }
    }
    evening.results.push_back(std::move(result));
}

void take_back_result(Evening& evening, std::string_view game) {
    const auto result = std::ranges::find(evening.results, game, &Evening::Result::game);
    if (result == evening.results.end()) {
        return;
    }
    --evening.games;
    if (Evening::Member* winner = member_named(evening, result->winner)) {
        winner->wins = std::max(0, winner->wins - 1);
    }
    if (evening.match_from && std::cmp_less(result - evening.results.begin(), *evening.match_from)) {
        --*evening.match_from;
    }
    evening.results.erase(result);
}

void rename_in(Evening& evening, const std::map<std::string, std::string>& new_names) {
    const auto rename = [&](std::string& name) { name = new_names.contains(name) ? new_names.at(name) : name; };
    std::ranges::for_each(evening.players, rename, &Evening::Member::name);
    std::ranges::for_each(evening.resting, rename, &Evening::Member::name);
    std::ranges::for_each(evening.results, rename, &Evening::Result::winner);
}

int wins_in_match(const Evening& evening, std::string_view name) {
    const auto first = evening.results.begin() + evening.match_from.value_or(evening.results.size());
    return static_cast<int>(std::ranges::count(first, evening.results.end(), name, &Evening::Result::winner));
}

std::optional<std::string> winner_of_match(const Evening& evening) {
    for (const Evening::Result& result : evening.results) {
        if (!result.winner.empty() && wins_in_match(evening, result.winner) >= wins_for_a_match) {
            return result.winner;
        }
    }
    return std::nullopt;
}

std::string to_json(const Evening& evening) {
    Json results = Json::array();
    for (const Evening::Result& result : evening.results) {
        results.push_back({{"winner", result.winner}, {"moves", result.moves}, {"game", result.game}});
    }
    return json_document({{"version", evening_version},
                          {"players", members_json(evening.players)},
                          {"games", evening.games},
                          {"started_last", evening.started_last ? Json(*evening.started_last) : Json()},
                          {"resting", members_json(evening.resting)},
                          {"results", results},
                          {"match_from", evening.match_from ? Json(*evening.match_from) : Json()}});
}

Evening parse_evening(std::string_view bytes) {
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(evening_version);
    root.expect_keys({"version", "players", "games", "started_last", "resting", "results", "match_from"});
    Evening evening;
    evening.players = read_members(root.at("players"), limits::most_players);
    evening.games = root.at("games").number(0, most_games_counted);
    if (const auto started = root.find("started_last"); started && !started->is_null()) {
        evening.started_last = started->number(0, limits::most_players - 1);
    }
    // Version 1 has none of the rest.
    if (const auto resting = root.find("resting")) {
        evening.resting = read_members(*resting, most_profiles);
    }
    const auto results = root.find("results");
    for (const JsonNode& result : results ? results->items(0, most_results) : std::vector<JsonNode>{}) {
        result.expect_keys({"winner", "moves", "game"});
        std::string winner = result.at("winner").name();
        const int moves = result.at("moves").number(0, limits::log_entries);
        const auto game = result.find("game");  // Version 2 has none.
        evening.results.push_back({std::move(winner), moves, game ? game->text() : ""});
    }
    if (const auto from = root.find("match_from"); from && !from->is_null()) {
        evening.match_from = from->number(0, static_cast<int>(evening.results.size()));
    }
    return evening;
}

}  // namespace molus
