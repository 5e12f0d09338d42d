#include "tests/fuzz/checks.h"

#include <sstream>

#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/game_file.h"
#include "engine/views.h"
#include "ui/storage/evening.h"
#include "ui/storage/journal_format.h"
#include "ui/storage/settings.h"
#include "vision/sources/linux/picture_header.h"

namespace molus {
namespace {

template <typename Work>
auto unless_refused(const Work& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// What was accepted must be accepted again once written, and be written the same.
template <typename Value>
std::optional<Value> read_and_rewritten(std::string_view bytes, Value (*parse)(std::string_view)) {
    std::optional<Value> value = unless_refused([&] { return parse(bytes); });
    if (value && parse(to_json(*value)) != *value) {
        throw std::logic_error("the value changed on being written and read");
    }
    return value;
}

void look_at(const Game& game) {
    const PublicView view = public_view(game);
    if (!view.outcome && view.players.at(view.to_move).presence != Presence::playing) {
        throw std::logic_error("the game waits for a player who is out");
    }
    std::ignore = reveal_winner(game);
    std::ignore = reveal_all(game);
}

bool fuzz_journal(std::string_view bytes) {
    const auto content = unless_refused([&] { return parse_journal(bytes); });
    if (!content || !content->stored) {
        return false;
    }
    look_at(content->stored->game);
    const JournalContent salvaged = parse_journal(bytes.substr(0, content->valid_bytes));
    if (salvaged.damaged_line || summary_of(salvaged.stored.value()) != summary_of(*content->stored)) {
        throw std::logic_error("the sound part of the journal is another game");
    }
    return !content->damaged_line;
}

bool fuzz_deck(std::string_view bytes) {
    const std::optional<Deck> deck = read_and_rewritten(bytes, parse_deck_file);
    if (deck) {
        std::ignore = warnings_of(recoloured(*deck, Options{}.colours));
    }
    return deck.has_value();
}

}  // namespace

bool fuzz_game(std::string_view bytes) {
    const std::optional<GameFile> file = read_and_rewritten(bytes, parse_game_file);
    if (const auto game = file ? unless_refused([&] { return replayed(*file); }) : std::nullopt) {
        look_at(*game);
    }
    return file.has_value();
}

bool fuzz_stored(std::string_view bytes) {
    const bool is_journal = fuzz_journal(bytes);
    const bool is_deck = fuzz_deck(bytes);
    const bool is_settings = read_and_rewritten(bytes, parse_settings).has_value();
    const bool is_evening = read_and_rewritten(bytes, parse_evening).has_value();
    const bool is_roster = read_and_rewritten(bytes, parse_roster).has_value();
    const bool are_players = read_and_rewritten(bytes, parse_game_players).has_value();
    return is_journal || is_deck || is_settings || is_evening || is_roster || are_players;
}

bool fuzz_picture(std::string_view bytes) {
    std::istringstream file{std::string(bytes)};
    const std::optional<PictureHeader> header = unless_refused([&] { return inspect_picture(file); });
    if (header && static_cast<double>(header->width) * static_cast<double>(header->height) > most_picture_pixels) {
        throw std::logic_error("a picture past the limit was accepted");
    }
    return header.has_value();
}

}  // namespace molus
