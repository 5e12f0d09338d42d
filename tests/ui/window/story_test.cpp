#include "playing.h"

namespace molus {
namespace {

class TheStoryOfAWin : public testing::TestWithParam<const char*> {};

TEST_P(TheStoryOfAWin, IsToldOnceTheCardsAreShownAndAMomentIsTriedAgain) {
    const std::string tongue = GetParam();
    Driver window({1280, 720});
    GameFile game{setup_with({drawn_card("XXX"), distant_card()})};
    game.setup.players[0].name = "Aleksandra";
    game.setup.players[1].name = "Maximilian";
    window.launch({"--no-camera", "--language", tongue, "--game", window.home().write("game.json", to_json(game))});
    add_stone(window, "red", "1,0");
    add_stone(window, "green", "0,1");
    add_stone(window, "green", "0,-1");
    add_stone(window, "blue", "2,0");
    EXPECT_NE(window.read("detail").find("Maximilian"), std::string::npos) << "whose stone it was";
    inspect(window, tongue + "-why-won");
    window.click("show_card");
    EXPECT_FALSE(window.shows("highlights"));

    window.click("show_all");
    inspect(window, tongue + "-story-offered");
    window.click("highlights");
    EXPECT_NE(window.read("detail").find("3: Aleksandra"), std::string::npos);
    inspect(window, tongue + "-missed-win");

    window.click("try_again");
    inspect(window, tongue + "-trying-again");
    add_stone(window, "red", "-1,0");
    EXPECT_EQ(window.read("crowned"), "Aleksandra");

    window.click_all({"menu", "menu.past_games", "game:0", "highlights"});
    EXPECT_NE(window.read("detail").find("3: Aleksandra"), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(InEachLanguage, TheStoryOfAWin, testing::Values("en", "pl", "de"));

}  // namespace
}  // namespace molus
