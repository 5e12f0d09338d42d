#include <gtest/gtest.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "datasets/simulator/script.h"
#include "engine/game_file.h"
#include "tests/support/drawn_figure.h"
#include "vision/observing/observer.h"
#include "vision/referee.h"

namespace molus {
namespace {

/// A red stone has been added, and the table lies still.
class StillTable : public testing::Test {
protected:
    static void SetUpTestSuite() {
        const simulator::Location location{.seed = 7};
        simulator::Script script(dealt(), location);
        script.add(Colour::red, {1, 0}).wait(0.5F);
        simulator::film(location, script.moments(),
                        [](const cv::Mat& picture, double) { pictures().push_back(picture.clone()); });
    }

    static molus::Setup dealt() {
        return parse_game_file(R"({"players": [
            {"name": "South", "cards": [{"shape": ["XXXX"], "colours": ["red", "yellow"]}]},
            {"name": "North", "cards": [{"shape": ["XXXX"], "colours": ["green", "blue"]}]}]})")
            .setup;
    }

    static std::vector<cv::Mat>& pictures() {
        static std::vector<cv::Mat> filmed;
        return filmed;
    }

    void SetUp() override {
        for (const cv::Mat& picture : pictures()) {
            show(picture, 1);
        }
        ASSERT_EQ(referee.game().log().size(), 1);
        played = std::get<Add>(std::get<Move>(referee.game().log()[0])).cell;
        events.clear();
    }

    void show(const cv::Mat& picture, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            time += Seconds(0.1);
            std::ranges::move(referee.watch({picture, time}), std::back_inserter(events));
        }
    }

    void point_out(Cell cell, std::optional<Colour> colour) {
        referee.point_out(referee.status().reading.grid->pixel_of(cell), colour);
        show(pictures().back(), 40);
    }

    Referee referee{Game(dealt())};
    Seconds time{};
    Cell played;
    std::vector<Event> events;
};

TEST_F(StillTable, AnotherColourPointedOutMendsTheMoveAndAccusesNobody) {
    point_out(played, Colour::yellow);
    ASSERT_TRUE(referee.status().question);
    EXPECT_EQ(referee.status().question->answers[0], (std::vector<Entry>{Undo{}, Add{Colour::yellow, played}}));
    referee.answer(0);
    show(pictures().back(), 40);
    EXPECT_EQ(referee.status().attention, Attention::watching);
    EXPECT_TRUE(events.empty());
}

TEST_F(StillTable, AStonePointedOutBesideTheFigureIsAMove) {
    point_out(played + played, Colour::green);
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events[0].move, Move(Add{Colour::green, played + played}));
}

TEST_F(StillTable, NoStoneHereOffersToTakeItsMoveBack) {
    point_out(played, std::nullopt);
    ASSERT_TRUE(referee.status().question);
    EXPECT_EQ(referee.status().question->answers[0], std::vector<Entry>{Undo{}});
    referee.answer(0);
    show(pictures().back(), 40);
    EXPECT_EQ(referee.game().position().figure, drawn_figure({"*"}));
    EXPECT_TRUE(events.empty());
}

TEST_F(StillTable, UndoWithdrawsAWrongAnswerAndKeepsTheMove) {
    point_out(played, Colour::yellow);
    referee.enter(Undo{});
    show(pictures().back(), 40);
    EXPECT_EQ(referee.game().log().size(), 1);
    EXPECT_EQ(referee.status().attention, Attention::watching);
    EXPECT_FALSE(referee.status().answer_stands);
}

TEST_F(StillTable, UndoWithdrawsAnAnswerWithTheMoveThatCameOfIt) {
    const Figure before = referee.game().position().figure;
    point_out(played + played, Colour::green);
    referee.enter(Undo{});
    show(pictures().back(), 40);
    EXPECT_EQ(referee.game().position().figure, before);
    EXPECT_EQ(referee.status().attention, Attention::watching);
}

TEST_F(StillTable, AfterTheMirrorIsSwitchedTheTableIsReadAfresh) {
    cv::Mat flipped;
    cv::flip(pictures().back(), flipped, 1);
    const Pixel before = referee.status().reading.grid->pixel_of(played);
    referee.read_afresh(true);
    show(flipped, 40);
    EXPECT_EQ(referee.status().on_table, referee.game().position().figure);
    const Pixel mirrored(static_cast<float>(flipped.cols - 1) - before.x, before.y);
    EXPECT_LT(cv::norm(referee.status().reading.grid->pixel_of(played) - mirrored), 4);
    EXPECT_TRUE(events.empty());
}

TEST_F(StillTable, TheFirstStoneIsSeenThoughTheDiamondWasThoughtToLieElsewhere) {
    Observer observer(dealt().options.colours);
    const Focus mistaken{{{{20, 20}, 0, Colour::diamond}}};
    std::vector<Spot> spots;
    for (const cv::Mat& picture : pictures()) {
        time += Seconds(0.1);
        const Observation observation = observer.observe({picture, time}, mistaken);
        spots = observation.looked ? observation.spots : spots;
    }
    EXPECT_TRUE(std::ranges::any_of(spots, [](const Spot& spot) {
        return spot.is_sure() && spot.replaced > long_ago && likeliest(spot.log_probs) == Colour::red;
    }));
}

TEST_F(StillTable, ACoveredLensIsToldAndPassesWithoutAVerdict) {
    show(cv::Mat(pictures().back().size(), CV_8UC3, cv::Scalar::all(6)), 30);
    EXPECT_EQ(referee.status().attention, Attention::blind);
    show(pictures().back(), 30);
    EXPECT_EQ(referee.status().attention, Attention::watching);
    EXPECT_TRUE(events.empty());
}

TEST_F(StillTable, ACameraThatComesBackAtAnotherSizeKeepsTheGame) {
    cv::Mat larger;
    cv::resize(pictures().back(), larger, {}, 2, 2, cv::INTER_CUBIC);
    const Pixel before = referee.status().reading.grid->pixel_of(played);
    show(larger, 30);
    EXPECT_EQ(referee.status().attention, Attention::watching);
    EXPECT_LT(cv::norm(referee.status().reading.grid->pixel_of(played) - 2 * before), 6);
    EXPECT_TRUE(events.empty());
}

}  // namespace
}  // namespace molus
