#include "engine/files/parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/base/unicode.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr std::array<std::string_view, 2> mode_words{"basic", "elimination"};
constexpr std::array<std::string_view, 3> notice_words{"anonymous", "named", "silent"};

Shape shape_marked_in(const std::vector<std::string>& rows) {
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == 'X' || rows[y][x] == 'x') {
                cells.push_back({x, y});
            }
        }
    }
    return shape_of(std::move(cells));
}

/// A row whose spaces could be gaps as well as slips, if there is one. Whoever writes gaps as dots means no space.
std::optional<std::size_t> row_in_doubt(const std::vector<std::string>& spaced, const std::vector<std::string>& tight) {
    const auto has_dot = [](const std::string& row) { return row.find('.') != std::string::npos; };
    const auto is_full = [&](const std::string& row) { return row.size() == tight.front().size(); };
    if (shape_marked_in(spaced) == shape_marked_in(tight) ||
        (std::ranges::any_of(tight, has_dot) && std::ranges::all_of(tight, is_full))) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < spaced.size(); ++index) {
        if (!has_dot(tight[index]) && !spaced[index].starts_with(tight[index])) {
            return index;
        }
    }
    return std::nullopt;
}

template <std::size_t Count>
std::array<Colour, Count> read_colour_list(const JsonNode& list) {
    std::array<Colour, Count> colours{};
    std::ranges::transform(list.items(Count, Count), colours.begin(), [](const JsonNode& item) {
        const std::string word = item.text();
        return at_place(item.place(), [&] { return parse_colour(word); });
    });
    return colours;
}

Player read_player(const JsonNode& object, std::size_t seat, const Options& options) {
    object.expect_keys({"name", "cards"});
    Player player;
    if (const auto name = object.find("name")) {
        player.name = name->name();
    }
    if (player.name.empty()) {
        player.name = fmt::format("Player {}", seat + 1);
    }
    for (const JsonNode& card : object.at("cards").items(1, limits::cards_in_hand)) {
        player.cards.push_back(read_card(card));
        at_place(card.place(), [&] { check(player.cards.back(), options.colours); });
    }
    return player;
}

}  // namespace

Colour parse_colour(std::string_view text) {
    const std::string word = folded(text);
    if (const std::optional<Colour> colour = colour_named(word)) {
        return *colour;
    }
    std::vector<std::string_view> known;
    known.reserve(static_cast<std::size_t>(Colour::diamond));
    for (int index = 0; index < static_cast<int>(Colour::diamond); ++index) {
        known.push_back(to_text(static_cast<Colour>(index)));
    }
    throw InputError(translated("unknown colour {}; {}", cited(word), suggestion_for(word, known)));
}

Shape parse_shape(const std::vector<std::string>& rows) {
    std::vector<std::string> spaced;
    std::vector<std::string> tight;
    for (const std::string& row : rows) {
        spaced.push_back(normalised(row));
        std::erase(tight.emplace_back(spaced.back()), ' ');
        if (std::ssize(tight) > limits::shape_side || std::ssize(tight.back()) > limits::shape_side) {
            throw InputError(translated("the shape is too large: the limit is {0} by {0} cells", limits::shape_side));
        }
        if (tight.back().find_first_not_of("Xx.") != std::string::npos) {
            throw InputError(translated("row {} has a mark other than X for a stone and . for a gap", tight.size()));
        }
    }
    if (const std::optional<std::size_t> row = row_in_doubt(spaced, tight)) {
        throw InputError(translated("row {} has a space that may or may not be a gap; write a gap as a dot", *row + 1));
    }
    return shape_marked_in(tight);
}

std::array<Colour, 4> read_colours(const JsonNode& list) {
    const auto colours = read_colour_list<4>(list);
    at_place(list.place(), [&] { check(colours); });
    return colours;
}

Card read_card(const JsonNode& object) {
    object.expect_keys({"shape", "colours"});
    return read_shape_and_colours(object);
}

Card read_shape_and_colours(const JsonNode& object) {
    const JsonNode shape = object.at("shape");
    std::vector<std::string> rows;
    for (const JsonNode& row : shape.items(0, limits::log_entries)) {
        rows.push_back(row.text());
    }
    Card card;
    card.shape = at_place(shape.place(), [&] { return parse_shape(rows); });
    card.colours = read_colour_list<2>(object.at("colours"));
    return card;
}

std::vector<std::string_view> option_keys_and(std::vector<std::string_view> others) {
    others.insert(others.end(), {"colours", "mode", "beginners", "open_cards", "rotate", "mirror", "notice"});
    return others;
}

Options read_options(const JsonNode& object) {
    Options options;
    if (const auto colours = object.find("colours")) {
        options.colours = read_colours(*colours);
    }
    if (const auto mode = object.find("mode")) {
        options.mode = static_cast<Mode>(mode->choice(mode_words));
    }
    if (const auto notice = object.find("notice")) {
        options.notice = static_cast<Notice>(notice->choice(notice_words));
    }
    const auto read_flag = [&](std::string_view key, bool& flag) {
        if (const auto given = object.find(key)) {
            flag = given->flag();
        }
    };
    read_flag("beginners", options.beginners);
    read_flag("open_cards", options.open_cards);
    read_flag("rotate", options.laying.rotate);
    read_flag("mirror", options.laying.mirror);
    return options;
}

Setup read_setup(const JsonNode& object) {
    Setup setup{read_options(object)};
    for (const JsonNode& player : object.at("players").items(limits::fewest_players, limits::most_players)) {
        setup.players.push_back(read_player(player, setup.players.size(), setup.options));
    }
    if (const auto first = object.find("first")) {
        setup.first = first->number(0, static_cast<int>(setup.players.size()) - 1);
    }
    return setup;
}

Json colours_json(std::span<const Colour> colours) {
    Json words = Json::array();
    for (const Colour colour : colours) {
        words.push_back(to_text(colour));
    }
    return words;
}

Json cards_json(std::span<const Card> cards) {
    Json list = Json::array();
    for (const Card& card : cards) {
        list.push_back({{"shape", rows_of(card.shape)}, {"colours", colours_json(card.colours)}});
    }
    return list;
}

Json entries_json(std::span<const Entry> entries) {
    Json list = Json::array();
    for (const Entry& entry : entries) {
        list.push_back(to_text(entry));
    }
    return list;
}

Json options_json(const Options& options) {
    return {{"colours", colours_json(options.colours)},
            {"mode", mode_words.at(static_cast<std::size_t>(options.mode))},
            {"beginners", options.beginners},
            {"open_cards", options.open_cards},
            {"rotate", options.laying.rotate},
            {"mirror", options.laying.mirror},
            {"notice", notice_words.at(static_cast<std::size_t>(options.notice))}};
}

Json setup_json(const Setup& setup) {
    Json keys = options_json(setup.options);
    keys["first"] = setup.first;
    for (const Player& player : setup.players) {
        keys["players"].push_back({{"name", player.name}, {"cards", cards_json(player.cards)}});
    }
    return keys;
}

}  // namespace molus
