#include "engine/relabelling.h"

#include <gtest/gtest.h>

#include "engine/base/input_error.h"
#include "tests/support/drawn_figure.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

void enter_mirror_image(Game& game) {
    for (const Entry& entry : entries_to_mirror(game)) {
        ASSERT_NE(game.enter(entry).front().kind, Event::Kind::illegal);
    }
}

Game game_with_corrections(std::mt19937& random) {
    Game game(random_setup(random));
    for (int step = 0; step < 30; ++step) {
        try {
            game.enter(step % 3 == 2 ? random_correction(game, random) : random_legal_move(game.position(), random));
        } catch (const InputError&) {
            continue;  // A random correction need not make sense.
        }
    }
    return game;
}

TEST(AFigure, DiffersFromItsMirrorImageOnlyIfNoTurnGivesThat) {
    EXPECT_FALSE(is_chiral(drawn_figure({"r*g"})));
    EXPECT_FALSE(is_chiral(drawn_figure({"*r", "r."})));
    EXPECT_TRUE(is_chiral(drawn_figure({"*r", "g."})));
}

TEST(AMirroredGame, IsWonAtTheMoveThatReallyBuiltTheSymbol) {
    Game game(setup_with({drawn_card("X./X./XX"), distant_card()}));
    enter_lines(game, {"add red 0,1", "add red 0,2", "add blue -1,2", "add green 1,0"});
    ASSERT_FALSE(game.is_over());
    enter_mirror_image(game);
    EXPECT_EQ(game.state().outcome, (Outcome{Outcome::Kind::win, 0}));
    EXPECT_EQ(game.position().figure, drawn_figure({"*.", "r.", "rb"}));
}

TEST(AMirroredGame, TakesTheCrownFromARivalWithTheMirroredShape) {
    Game game(setup_with({distant_card(), drawn_card("X./X./XX")}));
    enter_lines(game, {"add red 0,1", "add red 0,2", "add blue 1,2"});
    ASSERT_TRUE(game.is_over());
    enter_mirror_image(game);
    EXPECT_FALSE(game.is_over());
    EXPECT_EQ(game.to_move(), 1);
}

TEST(AMirroredGame, IsNotWonByACardThatHasSinceBeenMended) {
    Game game(setup_with({drawn_card("X./X./XX"), distant_card()}));
    enter_lines(game, {"add red 0,1", "add red 0,2", "add blue -1,2", "card 0 0 XXXXX red blue", "add green 1,0"});
    enter_mirror_image(game);
    EXPECT_FALSE(game.is_over());
    EXPECT_EQ(game.position().figure.size(), 5);
}

TEST(AnyGame, GoesOnFromItsMirrorImageUnlessThatHasEnded) {
    std::mt19937 random(22);
    int compared = 0;
    for (int round = 0; round < 200; ++round) {
        Game game = game_with_corrections(random);
        const Figure figure = game.position().figure;
        enter_mirror_image(game);
        if (!game.is_over()) {
            EXPECT_EQ(game.position().figure, mirrored(figure));
            ++compared;
        }
    }
    EXPECT_GT(compared, 20);
}

TEST(AnyGame, ComesOutTheSameUnderOtherNamesForItsColours) {
    constexpr std::array others{Colour::black, Colour::red, Colour::pink, Colour::brown};
    std::mt19937 random(23);
    for (int round = 0; round < 60; ++round) {
        const Game game = game_with_corrections(random);
        const Game renamed = with_colours(game, others);
        EXPECT_EQ(renamed.state().outcome, game.state().outcome);
        EXPECT_EQ(count_of(renamed.position().figure, Colour::pink),
                  count_of(game.position().figure, game.setup().options.colours[2]));
        EXPECT_EQ(with_colours(renamed, game.setup().options.colours).history(), game.history());
    }
}

}  // namespace
}  // namespace molus
