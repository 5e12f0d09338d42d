#include "ui/storage/journal_format.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/files/parts.h"
#include "engine/limits.h"
#include "engine/relabelling.h"

namespace molus {
namespace {

constexpr int journal_version = 1;

std::chrono::sys_seconds read_moment_time(const JsonNode& node) {
    constexpr std::int64_t far_future = 1LL << 37;
    return std::chrono::sys_seconds(std::chrono::seconds(node.long_number(0, far_future)));
}

StoredGame read_journal_heading(const JsonNode& line) {
    line.expect_version(journal_version);
    line.expect_keys(option_keys_and({"version", "started", "first", "players"}));
    const std::chrono::sys_seconds started = read_moment_time(line.at("started"));
    return {.started = started, .game = Game(read_setup(line))};
}

std::optional<Seat> read_seat(const JsonNode& line, const Game& game) {
    const auto player = line.find("player");
    const int last = static_cast<int>(game.setup().players.size()) - 1;
    return player && !player->is_null() ? std::optional(player->number(0, last)) : std::nullopt;
}

Event read_foul(const JsonNode& line, const Game& game) {
    const std::optional<Reason> reason = reason_named(line.at("foul").text());
    if (!reason) {
        line.refuse(translated("unknown foul"));
    }
    return {.kind = Event::Kind::illegal, .player = read_seat(line, game), .reason = reason};
}

void enter_journalled(const JsonNode& entry, Game& game) {
    if (game.enter(parse_entry(entry.text())).front().kind == Event::Kind::illegal) {
        entry.refuse(translated("an illegal move"));
    }
}

Amendment enter_amendment(const JsonNode& line, Game& game) {
    Amendment amendment{.kind = static_cast<Amendment::Kind>(line.at("amendment").choice(amendment_words)),
                        .player = read_seat(line, game),
                        .first_entry = game.log().size()};
    Game amended = game;  // A damaged line must leave no trace.
    for (const JsonNode& entry : line.at("entries").items(1, limits::log_entries)) {
        enter_journalled(entry, amended);
    }
    game = std::move(amended);
    amendment.end_entry = game.log().size();
    return amendment;
}

void read_moment(const JsonNode& line, StoredGame& stored) {
    line.expect_keys({"time", "entry", "foul", "player", "amendment", "entries", "cards_shown", "colours"});
    const std::chrono::sys_seconds time = read_moment_time(line.at("time"));
    Game& game = stored.game;
    const std::optional<Outcome> outcome = game.state().outcome;
    if (const auto entry = line.find("entry")) {
        enter_journalled(*entry, game);
        stored.moments.push_back({game.log().size(), std::nullopt, time});
    } else if (line.find("amendment")) {
        const Amendment amendment = enter_amendment(line, game);
        std::ranges::copy(moments_of(amendment, game, time), std::back_inserter(stored.moments));
    } else if (const auto colours = line.find("colours")) {
        game = with_colours(game, read_colours(*colours));
    } else if (const auto shown = line.find("cards_shown")) {
        stored.cards_shown = shown->flag();
    } else {
        stored.moments.push_back({game.log().size(), read_foul(line, game), time});
    }
    // The players have gone on from the ending at which the cards were shown.
    stored.cards_shown = stored.cards_shown && game.state().outcome == outcome;
}

std::string timed_line(std::chrono::sys_seconds time, const Json& keys) {
    Json line{{"time", time.time_since_epoch().count()}};
    line.update(keys);
    return json_line(line) + "\n";
}

Json seat_or_null(std::optional<Seat> seat) {
    return seat ? Json(*seat) : Json();
}

}  // namespace

std::string journal_heading(const Setup& setup, std::chrono::sys_seconds started) {
    Json line{{"version", journal_version}, {"started", started.time_since_epoch().count()}};
    line.update(setup_json(setup));
    return json_line(line) + "\n";
}

std::string journal_line(const Entry& entry, std::chrono::sys_seconds time) {
    return timed_line(time, {{"entry", to_text(entry)}});
}

std::string journal_foul_line(const Event& foul, std::chrono::sys_seconds time) {
    return timed_line(
        time, {{"foul", to_text(foul.reason.value_or(Reason::game_over))}, {"player", seat_or_null(foul.player)}});
}

std::string journal_colours_line(const std::array<Colour, 4>& colours, std::chrono::sys_seconds time) {
    return timed_line(time, {{"colours", colours_json(colours)}});
}

std::string journal_cards_shown_line(std::chrono::sys_seconds time) {
    return timed_line(time, {{"cards_shown", true}});
}

std::string journal_amendment_line(const Amendment& amendment, const Game& game, std::chrono::sys_seconds time) {
    const auto entries = std::span(game.log()).first(amendment.end_entry).subspan(amendment.first_entry);
    return timed_line(time, {{"amendment", amendment_words.at(static_cast<std::size_t>(amendment.kind))},
                             {"player", seat_or_null(amendment.player)},
                             {"entries", entries_json(entries)}});
}

JournalContent parse_journal(std::string_view bytes) {
    JournalContent content;
    for (std::size_t number = 1;; ++number) {
        const std::size_t end = bytes.find('\n', content.valid_bytes);
        if (end == std::string_view::npos) {
            return content;
        }
        try {
            const JsonNode line = JsonNode::parse(bytes.substr(content.valid_bytes, end - content.valid_bytes));
            if (content.stored) {
                read_moment(line, *content.stored);
            } else {
                content.stored = read_journal_heading(line);
            }
        } catch (const NewerFormatError&) {
            throw;
        } catch (const InputError&) {
            content.damaged_line = number;
            return content;
        }
        content.valid_bytes = end + 1;
    }
}

}  // namespace molus
