#include "ui/text/standing_news.h"

#include <gtest/gtest.h>

#include "tests/support/sample_games.h"
#include "ui/text/language.h"

namespace molus {
namespace {

std::vector<std::string> news_two_moves_after_a_row(const Options& options) {
    const InLanguage english(Language::english);
    Setup setup =
        setup_with({distant_card(), distant_card(), distant_card(), distant_card(), drawn_card("XX")}, options);
    setup.players.back().name = "Ula";
    Game game(setup);
    enter_lines(game, {"add red 1,0", "add green 0,1", "add green 0,2"});
    return standing_news(public_view(game));
}

TEST(StandingNews, OutlastsTheMoveThatBroughtIt) {
    using News = std::vector<std::string>;
    EXPECT_EQ(news_two_moves_after_a_row({}), News{"A hidden symbol is on the table."});
    EXPECT_EQ(news_two_moves_after_a_row({.notice = Notice::named}), News{"Ula has a symbol on the table."});
    EXPECT_EQ(news_two_moves_after_a_row({.notice = Notice::silent}), News{});
    EXPECT_EQ(news_two_moves_after_a_row({.mode = Mode::elimination}), News{"Ula is out."});
}

}  // namespace
}  // namespace molus
