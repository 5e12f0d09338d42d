#include <opencv2/imgproc.hpp>

#include "program.h"
#include "tests/rigs/source_probes.h"
#include "tests/support/sample_games.h"
#include "ui/storage/store.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

TEST_F(TheProgram, PrintsNoPasswordWhereverTheAddressIsPut) {
    const std::string game = game_with("");
    for (const std::string address : {"ala:zzz@cam", "cam/video?pwd=zzz"}) {
        for (const Words& call : {Words{"watch", address, "--game", game}, Words{"scan", address},
                                  Words{"judge", game, address}, Words{"watch", "0", "--game=" + address}}) {
            const Process::Result result = run(call);
            EXPECT_PRED_FORMAT2(testing::IsSubstring, "cam", result.errors);
            EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "zzz", result.errors);
        }
    }
}

TEST_F(TheProgram, RefereesToTheEndWhenTheDiskTakesNoMorePictures) {
    const DemoFiles demo = find_demo();
    Words call = command({"watch", demo.video, "--game", demo.game, "--overlay", "seen.mkv", "--pictures", "seen"});
    call.insert(call.begin(), {"sh", "-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "sh"});
    const Process::Result result = Process(call).wait();
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(result.output.ends_with(" wins!\n")) << result.output;
    EXPECT_EQ(std::ranges::count(result.errors, '\n'), 2) << "each is told once: " << result.errors;
}

TEST_F(TheProgram, SaysSoWhenAPictureHasMoreStonesThanItReads) {
    const cv::Mat opening = next_frame(*open_source(find_demo().video)).picture;
    write_picture(home_ / "few.png", opening);
    EXPECT_EQ(run({"scan", "few.png", "--json"}).errors, "");

    cv::Mat crowd(1100, 2000, CV_8UC3, cv::Scalar(150, 170, 190));
    const std::array<cv::Scalar, 4> paints{{{30, 30, 200}, {200, 60, 30}, {50, 170, 30}, {30, 210, 220}}};
    cv::RNG random(1);
    for (int disc = 0; disc < 880; ++disc) {
        const cv::Point centre(25 + disc % 40 * 50 + random.uniform(-6, 7),
                               25 + disc / 40 * 50 + random.uniform(-6, 7));
        cv::circle(crowd, centre + cv::Point(3, 3), 17, cv::Scalar(90, 100, 115), cv::FILLED, cv::LINE_AA);
        cv::circle(crowd, centre, 17, paints.at(random.uniform(0, 4)), cv::FILLED, cv::LINE_AA);
        cv::circle(crowd, centre - cv::Point(6, 6), 3, cv::Scalar::all(245), cv::FILLED, cv::LINE_AA);
    }
    write_picture(home_ / "crowd.png", crowd);
    const Process::Result result = run({"scan", "crowd.png", "--json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "more than 380 stones", result.errors);
}

TEST_F(TheProgram, ReplacesAFileOnlyWhenToldToAndAnInputNever) {
    const std::string film = home_.write("film.mp4", bytes_of(find_demo().video));
    const std::string game = game_with("");
    const std::string game_bytes = bytes_of(game);
    const std::string kept = home_.write("kept.mkv", "an evening");
    for (const char* flag : {"--record", "--overlay", "--trace"}) {
        expect_refusal({"watch", film, "--game", game, flag, kept}, 1, "--overwrite");
        expect_refusal({"watch", "file://" + film, "--game", game, flag, "film.mp4", "--overwrite"}, 1, "also uses");
    }
    expect_refusal({film, "--record", kept}, 1, "--overwrite");
    expect_refusal({film, "--game", game, "--record", game, "--overwrite"}, 1, "also uses");
    home_.write("later-2.mkv", "its second part");
    expect_refusal({film, "--record", "later.mkv"}, 1, "later-2.mkv");
    for (const Words& fault :
         {Words{"--overlay", "no/folder.mkv"}, {"--trace", "./kept.mkv"}, {"--pictures", "film.mp4/x"}}) {
        expect_refusal({"watch", film, "--game", game, "--overwrite", "--record", kept, fault[0], fault[1]}, 1,
                       "can't");
    }
    expect_refusal({"watch", "gone.mp4", "--game", game, "--overwrite", "--record", kept}, 1, "no such file");
    EXPECT_EQ(bytes_of(kept), "an evening");
    EXPECT_EQ(bytes_of(game), game_bytes);
    EXPECT_TRUE(bytes_of(film) == bytes_of(find_demo().video));

    Store({.data = home_ / "data/molus"}).start_game(setup_with({distant_card(), distant_card()})).append(Abandon{});
    expect_refusal({"export", "last", kept}, 1, "--overwrite");
    EXPECT_EQ(run({"export", "last", kept, "--overwrite"}).status, 0);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "abandon", bytes_of(kept));
}

TEST_F(TheProgram, JournalsThatAnAbandonedGameWasExported) {
    Store store({.data = home_ / "data/molus"});
    store.start_game(setup_with({distant_card(), distant_card()})).append(Abandon{});
    const GameId id = store.past_games().at(0).id;
    EXPECT_EQ(run({"export", "last", "no/such/folder.json"}).status, 1);
    EXPECT_TRUE(can_be_taken_up(store.load_game(id).value()));
    EXPECT_EQ(run({"export", "last"}).status, 0);
    EXPECT_FALSE(can_be_taken_up(store.load_game(id).value()));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "cards_shown",
                        bytes_of(home_ / "data/molus/games/" + id + "/journal.jsonl"));
}

}  // namespace
}  // namespace molus
