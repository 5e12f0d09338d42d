#include "ui/storage/samples.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"
#include "tests/support/process.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

TEST(AReading, AsJsonGivesPoolStonesNoCell) {
    const Reading reading{.stones = {{{.centre = {640.24F, 355}, .radius = 18.4F}, Colour::diamond, 0.9F, Cell{0, -1}},
                                     {{.centre = {10.5F, 290}, .radius = 18}, Colour::red, 1, {}}}};
    EXPECT_EQ(to_json(reading),
              R"({"stones":[{"colour":"diamond","px":[640.2,355.0],"radius":18.4,"cell":[0,-1],"confidence":0.9},)"
              R"({"colour":"red","px":[10.5,290.0],"radius":18.0,"cell":null,"confidence":1.0}]})");
    EXPECT_EQ(to_json(Reading{}), R"({"stones":[]})");
}

TEST(ASample, KeepsThePictureExactlyBesideUncorrectedLabelsAndNeverReplacesAnother) {
    const Scratch scratch;
    const cv::Mat picture = test_card();
    const Reading reading{.stones = {{{.centre = {20, 50}, .radius = 8}, Colour::green, 1, {}}}};
    const auto first = save_sample(scratch / "", picture, reading);
    const auto second = save_sample(scratch / "", cv::Mat3b::zeros(8, 8), {});
    EXPECT_NE(first, second);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(first).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_EQ(cv::norm(read_picture(first), picture, cv::NORM_INF), 0);
    const auto labels = nlohmann::json::parse(bytes_of(std::filesystem::path(first).replace_extension(".json")));
    EXPECT_EQ(labels.at("corrected"), false);
    EXPECT_EQ(labels.at("stones"), nlohmann::json::parse(to_json(reading)).at("stones"));
}

TEST(ASample, ThatCannotBeKeptSaysWhy) {
    const Scratch scratch;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "can't write", refusal_from([&] {
                            save_sample(scratch.write("file", "") + "/samples", cv::Mat3b::zeros(8, 8), {});
                        }));
}

}  // namespace
}  // namespace molus
