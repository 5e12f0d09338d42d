#include "engine/setup.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/limits.h"

namespace molus {
namespace {

void check_player(const Player& player, const Options& options) {
    if (letters_in(player.name) > limits::name_letters) {
        throw InputError(translated("a name can have at most {} letters", limits::name_letters));
    }
    if (player.cards.empty() || std::ssize(player.cards) > limits::cards_in_hand) {
        throw InputError(
            translated("a player holds 1 to {} cards, not {}", limits::cards_in_hand, player.cards.size()));
    }
    for (const Card& card : player.cards) {
        check(card, options.colours);
    }
}

}  // namespace

void check(const std::array<Colour, 4>& colours) {
    for (const Colour colour : colours) {
        if (colour == Colour::diamond) {
            throw InputError(translated("the diamond is not one of the four colours"));
        }
        if (std::ranges::count(colours, colour) > 1) {
            throw InputError(translated("the four colours must differ, but {} is there twice", name_of(colour)));
        }
    }
}

void check(const Card& card, const std::array<Colour, 4>& colours) {
    if (card.shape.empty()) {
        throw InputError(translated("the card's shape has no stone"));
    }
    const Shape shape = shape_of(card.shape);
    const auto too_far = [](Cell cell) { return std::max(cell.x, cell.y) >= limits::shape_side; };
    if (shape.size() > limits::shape_cells || std::ranges::any_of(shape, too_far)) {
        throw InputError(translated("the card's shape is too large: the limit is {0} stones within {1} by {1} cells",
                                    limits::shape_cells, limits::shape_side));
    }
    if (card.colours[0] == card.colours[1]) {
        throw InputError(translated("the card's two colours must differ"));
    }
    for (const Colour colour : card.colours) {
        if (std::ranges::count(colours, colour) == 0) {
            throw InputError(translated("the card has a colour that is not one of {}, {}, {} and {}",
                                        name_of(colours[0]), name_of(colours[1]), name_of(colours[2]),
                                        name_of(colours[3])));
        }
    }
}

void check(const Setup& setup) {
    check(setup.options.colours);
    const auto players = std::ssize(setup.players);
    if (players < limits::fewest_players || players > limits::most_players) {
        throw InputError(
            translated("a game has {} to {} players, not {}", limits::fewest_players, limits::most_players, players));
    }
    if (setup.first < 0 || setup.first >= players) {
        throw InputError(translated("the first player is {}, but the players are 0 to {}", setup.first, players - 1));
    }
    for (Seat seat = 0; seat < players; ++seat) {
        at_place(fmt::format("players[{}]", seat), [&] { check_player(setup.players[seat], setup.options); });
    }
}

std::vector<std::string> names_of(const Setup& setup) {
    std::vector<std::string> names(setup.players.size());
    std::ranges::transform(setup.players, names.begin(), &Player::name);
    return names;
}

bool cards_are_open(const Options& options) {
    return options.open_cards || options.mode == Mode::elimination;
}

Notice notice_in_force(const Options& options) {
    return cards_are_open(options) ? Notice::named : options.notice;
}

Position opening_position(const Options& options) {
    Position position;
    position.beginners = options.beginners;
    for (const Colour colour : options.colours) {
        position.stock[colour] = limits::stones_of_a_colour;
    }
    return position;
}

}  // namespace molus
