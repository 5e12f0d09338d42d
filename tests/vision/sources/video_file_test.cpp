#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"
#include "tests/support/process.h"
#include "vision/sources/linux/container.h"
#include "vision/sources/picture_file.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

class AVideo : public testing::Test {
protected:
    /// Six seconds at 30 frames a second.
    AVideo() {
        VideoWriter writer(original_, "Test cards");
        for (int frame = 0; frame < 180; ++frame) {
            writer.write({test_card(frame), Seconds(frame / 30.0)});
        }
    }

    std::string converted(const std::string& name, const std::string& arguments) {
        return run_ffmpeg(original_, arguments, scratch_ / name);
    }

    std::string first_half_of(const std::string& file) {
        const std::string bytes = bytes_of(file);
        return scratch_.write("half", bytes.substr(0, bytes.size() / 2));
    }

    static constexpr const char* h264 = "-r 30 -c:v libx264 -preset veryfast -crf 16 -pix_fmt yuv420p ";
    Scratch scratch_;
    std::string original_ = scratch_ / "original.mkv";
};

TEST_F(AVideo, GivesFramesATenthOfASecondApartWithTheirOwnTimes) {
    for (const std::string& file : {original_, converted("gra: żółć.mp4", h264), converted("late.ts", h264)}) {
        SCOPED_TRACE(file);
        const auto source = open_source(file);
        const std::vector<Frame> frames = all_frames(*source);
        ASSERT_EQ(frames.size(), 60);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            EXPECT_NEAR(frames[i].time.count(), i * 0.1, 0.002);
        }
        EXPECT_NEAR(source->length().value_or(Seconds(0)).count(), 6, 0.1);
        EXPECT_EQ(source->loss(), std::nullopt);
    }
}

TEST_F(AVideo, GivesTheLastFrameThatComesWithinTheAllowedInterval) {
    const auto source = open_source(original_);
    Seconds last = source->next().value().time;
    for (const auto& [allowed, frames] : {std::pair{0.31, 9}, {0.14, 4}, {0.0, 3}}) {
        source->allow_interval(Seconds(allowed));
        const Seconds before = std::exchange(last, source->next().value().time);
        EXPECT_NEAR((last - before).count(), frames / 30.0, 0.002) << allowed;
    }
}

TEST_F(AVideo, GivesEveryFrameOnRequestWithTheLastOnesTimedRightly) {
    const std::vector<Frame> frames = all_frames(*open_source(converted("a.mp4", h264), {.every_frame = true}));
    ASSERT_EQ(frames.size(), 180);
    EXPECT_NEAR(frames.back().time.count(), 179 / 30.0, 0.002);
}

TEST_F(AVideo, ThatDropsStillFramesGivesWhatALiveCameraWouldHave) {
    // Frames 32 and 121, each the last before a gap, fall between those that are delivered.
    const std::string with_gaps = "-vf select='lte(n,32)+between(n,90,121)' -vsync vfr ";
    for (const std::string& file : {converted("gaps.mp4", with_gaps + "-c:v libx264 -crf 16 -pix_fmt yuv420p"),
                                    converted("gaps.mkv", with_gaps + "-c:v mjpeg -q:v 2")}) {
        SCOPED_TRACE(file);
        const std::vector<Frame> every = all_frames(*open_source(file, {.every_frame = true}));
        const auto source = open_source(file);
        const std::vector<Frame> frames = all_frames(*source);
        ASSERT_NEAR(frames.back().time.count(), 121 / 30.0 + 5, 0.2);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            ASSERT_NEAR(frames[i].time.count(), i * 0.1, 0.035);
        }
        EXPECT_GT(cv::norm(frames[11].picture, frames[10].picture), 0);
        EXPECT_EQ(cv::norm(frames[11].picture, every.at(32).picture), 0);
        EXPECT_EQ(cv::norm(frames[29].picture, every.at(32).picture), 0);
        EXPECT_GT(cv::norm(frames[31].picture, every.at(32).picture), 0);
        EXPECT_EQ(cv::norm(frames.back().picture, every.back().picture), 0);
        EXPECT_EQ(source->loss(), std::nullopt);
    }
}

TEST_F(AVideo, OfASlowButConstantRateHasNothingRepeated) {
    const std::string file = converted("slow.mkv", "-vf fps=2 -c:v mjpeg");
    EXPECT_EQ(all_frames(*open_source(file)).size(), 12);
}

TEST_F(AVideo, WithAGapOfHoursSkipsMostOfIt) {
    const std::string file = converted("hours.mkv", "-vf setpts='PTS+gte(N,90)*9000/TB' -vsync vfr -c:v mjpeg");
    const std::vector<Frame> frames = all_frames(*open_source(file));
    EXPECT_LT(frames.size(), 1500);
    EXPECT_GT(frames.back().time.count(), 9005);
}

TEST_F(AVideo, ThatIsARecordingKeepsItsGaps) {
    const std::string recording = scratch_ / "recording.mkv";
    {
        VideoWriter writer(recording, recording_title);
        for (const double time : {0.0, 0.1, 0.2, 4.0, 4.1}) {
            writer.write({test_card(), Seconds(time)});
        }
    }
    EXPECT_EQ(all_frames(*open_source(recording)).size(), 5);
}

TEST_F(AVideo, JoinedFromTwoKeepsItsClockRunningForwards) {
    const std::string part = bytes_of(converted("part.ts", h264));
    const std::vector<Frame> frames = all_frames(*open_source(scratch_.write("joined.ts", part + part)));
    EXPECT_TRUE(std::ranges::is_sorted(frames, {}, &Frame::time));
    EXPECT_NEAR(frames.back().time.count(), 11.9, 0.2);
}

TEST_F(AVideo, TakenInPortraitOrUpsideDownComesOutAsAPlayerShowsIt) {
    const std::string plain = converted("plain.mp4", std::string(h264) + "-t 0.2");
    std::string bytes = bytes_of(plain);
    // The track header's matrix, as phones write it: a, b, c, d in 16.16 fixed point.
    const auto tagged = [&](std::array<int, 4> matrix) {
        const std::size_t start = bytes.rfind("tkhd") + 44;
        for (std::size_t i = 0; i < matrix.size(); ++i) {
            const char sign = matrix.at(i) < 0 ? '\xFF' : '\0';
            bytes.replace(start + 4 * (i + i / 2), 2, {sign, static_cast<char>(matrix.at(i))});
        }
        return scratch_.write("tagged.mp4", bytes);
    };
    for (const auto& [matrix, corners] : {std::pair{std::array{0, 1, -1, 0}, "wrgb"},
                                          {std::array{0, -1, 1, 0}, "gbwr"},
                                          {std::array{-1, 0, 0, -1}, "bwrg"}}) {
        const std::string file = tagged(matrix);
        const cv::Mat shown = read_picture(run_ffmpeg(file, "-frames:v 1", scratch_ / "shown.png"));
        const cv::Mat picture = next_frame(*open_source(file)).picture;
        EXPECT_EQ(corners_of(picture), corners);
        EXPECT_EQ(corners_of(shown), corners);
        EXPECT_EQ(picture.size(), shown.size());
    }
    EXPECT_EQ(corners_of(next_frame(*open_source(tagged({0, 1, -1, 0}), {.mirrored = true})).picture), "rwbg");
}

TEST_F(AVideo, KeepsItsColoursInEitherRangeAndMatrixAtAnyWidth) {
    const std::string hd = "-t 0.2 -vf scale=150:90:out_color_matrix=bt709:out_range=tv -colorspace bt709";
    for (const std::string& file : {original_, converted("hd.mp4", h264 + hd)}) {
        const cv::Mat picture = next_frame(*open_source(file)).picture;
        const cv::Scalar green = cv::mean(picture(cv::Rect(picture.cols - 4, 0, 4, 30)));
        EXPECT_LT(cv::norm(green - cv::Scalar(30, 220, 30), cv::NORM_INF), 6) << file << green;
        EXPECT_TRUE(picture.isContinuous());
    }
}

TEST_F(AVideo, ThatBreaksOffGivesWhatThereIsAndThenSaysSo) {
    for (const std::string& file : {original_, converted("a.avi", "-r 30 -c:v mjpeg -q:v 3"),
                                    converted("a.mp4", std::string(h264) + "-movflags faststart")}) {
        SCOPED_TRACE(file);
        const auto source = open_source(first_half_of(file));
        const std::vector<Frame> frames = all_frames(*source);
        EXPECT_NEAR(frames.back().time.count(), 3, 1);
        EXPECT_EQ(corners_of(frames.back().picture), "rgbw");
        EXPECT_EQ(source->loss(), Loss::broke_off);
    }
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "breaks off", refusal_to_open(first_half_of(converted("b.mp4", h264))));
}

TEST_F(AVideo, ThatIsNoVideoIsNamedForWhatItIs) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no such file", refusal_to_open(scratch_ / "missing.mp4"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "a folder", refusal_to_open(scratch_ / ""));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "empty", refusal_to_open(scratch_.write("a.mp4", "")));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "not a video", refusal_to_open(scratch_.write("b.mp4", "Hello there")));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no video",
                        refusal_to_open(scratch_.write("c.txt", std::string(900, 'a'))));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "a single picture",
                        refusal_to_open(scratch_.write("d.jpg", encoded(test_card(), ".jpg"))));
}

TEST_F(AVideo, ThatIsPacedSkipsNothingAndComesNoSoonerThanItsTime) {
    const std::string file = converted("short.mkv", "-t 0.65 -c copy");
    const auto start = std::chrono::steady_clock::now();
    const std::vector<Frame> frames = all_frames(*open_source(file, {.paced = true}));
    ASSERT_EQ(frames.size(), 7);
    EXPECT_GE(std::chrono::steady_clock::now() - start, frames.back().time);
}

TEST_F(AVideo, RecordedReplaysWithTheSamePixelsAndTimes) {
    const std::string recording = scratch_ / "recording.mkv";
    const std::vector<Frame> judged = all_frames(
        *open_source(converted("a.mp4", h264), {.mirrored = true, .every_frame = true, .record_to = recording}));
    const std::vector<Frame> replayed = all_frames(*open_source(recording));
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(recording).permissions(), perms::owner_read | perms::owner_write);
    ASSERT_EQ(replayed.size(), 180);
    ASSERT_EQ(judged.size(), 180);
    for (std::size_t i = 0; i < judged.size(); ++i) {
        ASSERT_EQ(replayed[i].time, judged[i].time);
        ASSERT_EQ(cv::norm(replayed[i].picture, judged[i].picture, cv::NORM_INF), 0);
    }
}

TEST_F(AVideo, RecordedUntilACrashCanStillBeReplayed) {
    const auto source = open_source(original_, {.record_to = scratch_ / "recording.mkv"});
    for (int frame = 0; frame < 20; ++frame) {
        ASSERT_TRUE(source->next());
    }
    EXPECT_EQ(all_frames(*open_source(scratch_.write("left.mkv", bytes_of(scratch_ / "recording.mkv")))).size(), 20);
}

TEST_F(AVideo, IsNeverRecordedOver) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "being watched", refusal_to_open(original_, {.record_to = original_}));
    EXPECT_EQ(all_frames(*open_source(original_)).size(), 60);
}

TEST_F(AVideo, GoesOnWhenTheDiskForItsRecordingIsFull) {
    const auto source = open_source(original_, {.record_to = "/dev/full"});
    EXPECT_EQ(all_frames(*source).size(), 60);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "No space left", source->recording_fault().value().in(Language::english));
}

TEST_F(AVideo, WhoseRecordingCannotBeBegunIsRefusedUnlessPatient) {
    const std::string nowhere = scratch_ / "missing/recording.mkv";
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "can't write", refusal_to_open(original_, {.record_to = nowhere}));
    const auto source = open_source(original_, {.record_to = nowhere, .patient = true});
    EXPECT_TRUE(source->recording_fault());
    EXPECT_EQ(all_frames(*source).size(), 60);
}

}  // namespace
}  // namespace molus
