#include "ui/storage/journal_format.h"

#include <fmt/core.h>

#include "engine/files/parts.h"
#include "engine/input_error.h"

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

Event read_foul(const JsonNode& line, const Game& game) {
    Event foul{.kind = Event::Kind::illegal, .reason = reason_named(line.at("foul").text())};
    if (!foul.reason) {
        line.refuse(worded("unknown foul", "nieznany faul"));
    }
    if (const auto player = line.find("player"); player && !player->is_null()) {
        foul.player = player->number(0, static_cast<int>(game.setup().players.size()) - 1);
    }
    return foul;
}

void read_moment(const JsonNode& line, StoredGame& stored) {
    line.expect_keys({"time", "entry", "foul", "player"});
    Moment moment{.time = read_moment_time(line.at("time"))};
    if (const auto entry = line.find("entry")) {
        if (stored.game.enter(parse_entry(entry->text())).front().kind == Event::Kind::illegal) {
            line.refuse(worded("an illegal move", "niedozwolony ruch"));
        }
    } else {
        moment.foul = read_foul(line, stored.game);
    }
    moment.entries = stored.game.log().size();
    stored.moments.push_back(std::move(moment));
}

}  // namespace

std::string journal_heading(const Setup& setup, std::chrono::sys_seconds started) {
    return fmt::format("{{\"version\": {}, \"started\": {}, {}}}\n", journal_version,
                       started.time_since_epoch().count(), setup_json(setup, 0));
}

std::string journal_line(const Entry& entry, std::chrono::sys_seconds time) {
    return fmt::format("{{\"time\": {}, \"entry\": {}}}\n", time.time_since_epoch().count(),
                       json_string(to_text(entry)));
}

std::string journal_foul_line(const Event& foul, std::chrono::sys_seconds time) {
    return fmt::format("{{\"time\": {}, \"foul\": \"{}\", \"player\": {}}}\n", time.time_since_epoch().count(),
                       to_text(foul.reason.value_or(Reason::game_over)),
                       foul.player ? std::to_string(*foul.player) : "null");
}

JournalContent parse_journal(std::string_view bytes) {
    JournalContent content;
    for (std::size_t number = 1;; ++number) {
        const std::size_t end = bytes.find('\n', content.sound_bytes);
        if (end == std::string_view::npos) {
            return content;
        }
        try {
            const JsonNode line = JsonNode::parse(bytes.substr(content.sound_bytes, end - content.sound_bytes));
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
        content.sound_bytes = end + 1;
    }
}

}  // namespace molus
