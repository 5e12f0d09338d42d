#include "engine/deck.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/hint.h"
#include "tests/support/drawn_figure.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

constexpr int most_hinted_moves = 15;

Position position_after_random_moves(int seed) {
    std::mt19937 random(seed);
    Position position = opening_position({.beginners = seed % 5 == 0});
    for (int moves = 4 + seed % 14; moves > 0; --moves) {
        position = after(position, random_legal_move(position, random));
    }
    return position;
}

Move hinted_move(const Position& position, const Card& card) {
    PublicView view = public_view(Game(setup_with({card, card})));
    view.position = position;
    return hint(view, 0, {card}).value();
}

int hinted_moves_to_build(Position position, const Card& card) {
    int moves = 0;
    for (; moves < most_hinted_moves && !find_symbol(position.figure, card, {}); ++moves) {
        position = after(position, hinted_move(position, card));
    }
    return moves;
}

/// In seeded games against three cards of the deck, with players who take the hint three times in four.
double share_of_wins(const Shape& shape) {
    constexpr int games = 300;
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        std::mt19937 random(seed);
        Setup setup = setup_with(deal(stand_in_deck(), 1, 4, seed)[0]);
        setup.players[0].cards[0].shape = shape;
        setup.first = seed % 4;
        Game game(setup);
        while (!game.is_over()) {
            game.enter(random() % 4 == 0
                           ? random_legal_move(game.position(), random)
                           : hint(public_view(game), game.to_move(), game.state().cards.at(game.to_move())).value());
        }
        wins += game.state().outcome.value().winner == 0 ? 1 : 0;
    }
    return static_cast<double>(wins) / games;
}

TEST(StandInDeck, SaysWhatItIsAndHasThreeSoundCardsForEachPairOfColours) {
    const Deck deck = stand_in_deck();
    EXPECT_TRUE(deck.stand_in);
    EXPECT_TRUE(warnings_of(deck, {.mirror = true}).empty());
    std::map<std::set<Colour>, int> cards;
    for (const Card& card : deck.cards) {
        ++cards[{card.colours[0], card.colours[1]}];
    }
    EXPECT_EQ(cards.size(), 6);
    EXPECT_TRUE(std::ranges::all_of(cards, [](const auto& pair) { return pair.second == 3; }));
}

TEST(StandInDeck, GivesEveryShapeAboutOneWinInFourAmongFourPlayers) {
    const std::vector<Card> cards = stand_in_deck().cards;
    std::vector<double> shares;
    for (const Card& card : cards) {
        shares.push_back(share_of_wins(card.shape));
        EXPECT_NEAR(shares.back(), 0.25, 0.06) << testing::PrintToString(rows_of(card.shape));
    }
    RecordProperty("shares_of_wins", testing::PrintToString(shares));
}

TEST(StandInDeck, WouldShowAShapeThatIsTooEasyOrTooHard) {
    EXPECT_GT(share_of_wins(drawn_card("XXX/X..").shape), 0.4);
    EXPECT_LT(share_of_wins(drawn_card(".X./XXX/.X.").shape), 0.19);
}

TEST(Deck, KeepsSharedColoursWhenRecoloured) {
    const Deck deck{
        .cards = {drawn_card("XX", Colour::red, Colour::green), drawn_card("XX", Colour::blue, Colour::yellow)}};
    const Deck other = recoloured(deck, {Colour::blue, Colour::white, Colour::red, Colour::black});
    EXPECT_EQ(other.cards[0].colours, (std::array{Colour::red, Colour::white}));
    EXPECT_EQ(other.cards[1].colours, (std::array{Colour::blue, Colour::black}));
}

TEST(Deck, DealsEachCardOnceAndTheSameForOneSeed) {
    const Deck deck = stand_in_deck();
    std::vector<Card> dealt;
    for (const std::vector<Card>& hand : deal(deck, 6, 3, 7)) {
        dealt.insert(dealt.end(), hand.begin(), hand.end());
    }
    EXPECT_TRUE(std::ranges::is_permutation(dealt, deck.cards));
    EXPECT_EQ(deal(deck, 4, 2, 7), deal(deck, 4, 2, 7));
    EXPECT_NE(deal(deck, 4, 2, 7), deal(deck, 4, 2, 8));
    EXPECT_THROW(std::ignore = deal(deck, 6, 4, 7), InputError);
}

TEST(Deck, WarnsOfCardsThatCannotBeBuiltOrRepeat) {
    const Deck deck{.cards = {drawn_card("XXX"), drawn_card("X/X/X", Colour::blue, Colour::red), drawn_card("X"),
                              drawn_card("XXXXXXX/XXXXXXX"), Card{{{0, 0}, {13, 13}}, {Colour::red, Colour::blue}},
                              drawn_card("XX", Colour::red, Colour::red), drawn_card("XX", Colour::red, Colour::pink)}};
    EXPECT_EQ(warnings_of(deck), (std::vector<DeckWarning>{{CardFlaw::repeats, 1, 0},
                                                           {CardFlaw::too_small, 2},
                                                           {CardFlaw::too_many_cells, 3},
                                                           {CardFlaw::too_spread, 4},
                                                           {CardFlaw::same_colours, 5},
                                                           {CardFlaw::foreign_colour, 6}}));
}

TEST(Hint, FindsTheSwapThatWins) {
    Position position = opening_position({});
    position.figure = drawn_figure({".y...", "g*rgb", ".y..."});
    EXPECT_EQ(hinted_move(position, drawn_card("XXX")), (Move{Swap{{2, 0}, {3, 0}}}));
}

TEST(Hint, LeadsToTheSymbolFromAnyPosition) {
    const std::vector<Card> cards = stand_in_deck().cards;
    for (int seed = 100; seed < 300; ++seed) {
        EXPECT_LT(hinted_moves_to_build(position_after_random_moves(seed), cards[seed % cards.size()]),
                  most_hinted_moves)
            << seed;
    }
}

TEST(Hint, BridgesTheGapsOfAShape) {
    EXPECT_EQ(hinted_moves_to_build(opening_position({}), drawn_card("X..X")), 3);
}

TEST(Hint, HandsTheNextPlayerNoOpenSymbolUnlessItWins) {
    const Card rival = drawn_card("XX");
    const Card mine = drawn_card("XXXX");
    Game game(setup_with({mine, rival}, {.open_cards = true}));
    game.enter(hint(public_view(game), 0, {mine}).value());
    EXPECT_FALSE(game.is_over());

    Game race(setup_with({rival, rival}, {.open_cards = true}));
    race.enter(hint(public_view(race), 0, {rival}).value());
    EXPECT_EQ(race.state().outcome, (Outcome{Outcome::Kind::win, 0}));
}

TEST(Hint, InEliminationBuildsAnothersSymbolAndNotOnesOwn) {
    Game game(
        setup_with({drawn_card("XX"), drawn_card("XX", Colour::red, Colour::yellow)}, {.mode = Mode::elimination}));
    game.enter(hint(public_view(game), 0, game.state().cards.at(0)).value());
    EXPECT_EQ(game.state().outcome, (Outcome{Outcome::Kind::win, 0}));
}

}  // namespace
}  // namespace molus
