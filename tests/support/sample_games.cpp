#include "tests/support/sample_games.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/text.h"
#include "engine/deck.h"
#include "engine/files/parts.h"

namespace molus {
namespace {

std::string in_short(const Event& event) {
    std::string text = JsonNode::parse(to_json(event)).at("event").text();
    if (event.reason) {
        return fmt::format("{} {}", text, to_text(*event.reason));
    }
    for (const Seat seat : event.player ? std::vector{*event.player} : event.players) {
        text += fmt::format(" {}", seat);
    }
    return text;
}

int random_below(std::size_t limit, std::mt19937& random) {
    return static_cast<int>(random() % limit);
}

Card random_card(const Options& options, std::mt19937& random) {
    Card card = deal(stand_in_deck(options.colours), 1, 1, random())[0][0];
    card.shape.resize(3 + random_below(3, random));  // Small shapes make endings common.
    card.shape = shape_of(card.shape);
    return card;
}

}  // namespace

Card drawn_card(std::string_view rows, Colour first, Colour second) {
    return {parse_shape(split(rows, '/')), {first, second}};
}

Card distant_card() {
    return drawn_card("XXXXXXXXXXXXX");
}

Setup setup_with(const std::vector<Card>& cards, const Options& options) {
    Setup setup{options};
    for (const Card& card : cards) {
        setup.players.push_back({fmt::format("Player {}", setup.players.size() + 1), {card}});
    }
    return setup;
}

std::string enter_lines(Game& game, std::initializer_list<std::string_view> lines) {
    std::vector<std::string> told;
    for (const std::string_view line : lines) {
        const std::vector<Event> events = game.enter(parse_entry(line));
        told.resize(events.size());
        std::ranges::transform(events, told.begin(), in_short);
    }
    return fmt::to_string(fmt::join(told, ", "));
}

Setup random_setup(std::mt19937& random) {
    const auto one_in = [&](std::size_t odds) { return random_below(odds, random) == 0; };
    Setup setup;
    if (one_in(2)) {
        setup.options.colours = {Colour::white, Colour::red, Colour::black, Colour::pink};
    }
    setup.options.mode = one_in(3) ? Mode::elimination : Mode::basic;
    setup.options.beginners = one_in(3);
    setup.options.open_cards = one_in(4);
    setup.options.laying = {!one_in(4), one_in(4)};
    setup.options.notice = static_cast<Notice>(random_below(3, random));
    setup.players.resize(2 + random_below(5, random));
    setup.first = random_below(setup.players.size(), random);
    const int each = one_in(3) ? 2 + random_below(2, random) : 1;
    for (Player& player : setup.players) {
        player.name = fmt::format("Żaneta \"{}\"", random_below(100, random));
        player.cards.resize(each);
        std::ranges::generate(player.cards, [&] { return random_card(setup.options, random); });
    }
    return setup;
}

Move random_legal_move(const Position& position, std::mt19937& random) {
    const std::vector<Move> moves = legal_moves(position);
    return moves.at(random_below(moves.size(), random));
}

Entry random_correction(const Game& game, std::mt19937& random) {
    const Options& options = game.setup().options;
    const Seat seat = random_below(game.setup().players.size(), random);
    const Colour colour = options.colours.at(random_below(4, random));
    Figure figure = game.position().figure;
    figure[{1 + random_below(2, random), random_below(3, random) - 1}] = colour;
    const std::vector<Entry> corrections{Undo{},
                                         Undo{},
                                         LetStand{figure},
                                         TakeTable{figure},
                                         SwapAlike{},
                                         SetTurn{seat},
                                         SetStock{colour, 3 + random_below(5, random)},
                                         ChangeCard{seat, 0, random_card(options, random)},
                                         Leave{seat},
                                         Abandon{}};
    return corrections[random_below(corrections.size(), random)];
}

}  // namespace molus
