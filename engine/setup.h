#pragma once

#include <vector>

#include "engine/card.h"
#include "engine/position.h"

namespace molus {

/// Players are numbered from 0, clockwise.
using Seat = int;

enum class Mode : std::uint8_t { basic, elimination };
enum class Notice : std::uint8_t { anonymous, named, silent };

struct Player {
    std::string name;
    std::vector<Card> cards;
    bool operator==(const Player&) const = default;
};

/// What the table agrees on before the deal. None of it is secret.
struct Options {
    std::array<Colour, 4> colours{Colour::red, Colour::green, Colour::blue, Colour::yellow};
    Mode mode = Mode::basic;
    bool beginners = false;
    bool open_cards = false;
    Laying laying;
    Notice notice = Notice::anonymous;
    bool operator==(const Options&) const = default;
};

struct Setup {
    Options options;
    Seat first = 0;
    std::vector<Player> players;
    bool operator==(const Setup&) const = default;
};

/// Throws InputError if no game can be played with it.
void check(const Setup& setup);
/// Throws InputError if the card is not one for a game in these colours. The message gives nothing of it away.
void check(const Card& card, const std::array<Colour, 4>& colours);
/// Throws InputError unless these are four different colours of stone.
void check(const std::array<Colour, 4>& colours);

/// By seat.
[[nodiscard]] std::vector<std::string> names_of(const Setup& setup);

[[nodiscard]] bool cards_are_open(const Options& options);
/// Open cards override the table's choice.
[[nodiscard]] Notice notice_in_force(const Options& options);

/// The lone diamond, and a full pool.
[[nodiscard]] Position opening_position(const Options& options);

}  // namespace molus
