#include "vision/sources/picture_file.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"
#include "tests/support/process.h"

namespace molus {
namespace {

std::string exif_with_orientation(int tag) {
    std::string exif("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0", 26);
    exif[19] = static_cast<char>(tag);
    return exif;
}

class APicture : public testing::Test {
protected:
    cv::Mat read(const std::string& bytes) { return read_picture(scratch_.write("zdjęcie stołu", bytes)); }
    std::string refusal(const std::string& bytes) {
        return refusal_from([&] { read(bytes); });
    }

    static constexpr std::array formats{".jpg", ".png", ".webp", ".tiff", ".bmp", ".ppm"};
    Scratch scratch_;
};

TEST_F(APicture, IsReadInEachFormatWhateverItsName) {
    for (const char* format : formats) {
        EXPECT_EQ(corners_of(read(encoded(test_card(), format))), "rgbw") << format;
    }
}

TEST_F(APicture, IsTurnedUprightByEachExifOrientation) {
    constexpr std::array upright{"rgbw", "grwb", "bwrg", "wbgr", "rwbg", "wrgb", "bgrw", "gbwr"};
    for (int tag = 1; tag <= 8; ++tag) {
        const std::string exif = exif_with_orientation(tag);
        std::string jpeg = encoded(test_card(), ".jpg");
        jpeg.insert(2, std::string("\xFF\xE1\0\x22"
                                   "Exif\0\0",
                                   10) +
                           exif);
        EXPECT_EQ(corners_of(read(jpeg)), upright.at(tag - 1)) << tag;

        std::string png = encoded(test_card(), ".png");
        png.insert(33, std::string("\0\0\0\x1A"
                                   "eXIf",
                                   8) +
                           exif + "sum?");
        EXPECT_EQ(corners_of(read(png)), upright.at(tag - 1)) << tag;
    }
}

TEST_F(APicture, InGreyOrSixteenBitsBecomesPlainColour) {
    cv::Mat deep;
    test_card().convertTo(deep, CV_16U, 257);
    EXPECT_EQ(cv::norm(read(encoded(deep, ".png")), test_card(), cv::NORM_INF), 0);

    const cv::Mat1b grey(40, 60, 90);
    for (const char* format : {".png", ".jpg"}) {
        EXPECT_EQ(read(encoded(grey, format)).at<cv::Vec3b>(20, 30), cv::Vec3b(90, 90, 90));
    }
}

TEST_F(APicture, ShowsNothingOfWhatLiesUnderItsTransparentParts) {
    cv::Mat4b picture(40, 60, cv::Vec4b(0, 0, 255, 255));
    picture.colRange(0, 30) = cv::Vec4b(0, 0, 255, 0);
    const cv::Mat3b result = read(encoded(picture, ".png"));
    EXPECT_EQ(result(0, 0)[0], result(0, 0)[2]);
    EXPECT_EQ(result(0, 59), cv::Vec3b(0, 0, 255));
}

TEST_F(APicture, ThatIsTruncatedIsNamedSoAndNoLibrarySpeaks) {
    for (const char* format : formats) {
        const std::string whole = encoded(test_card(), format);
        testing::internal::CaptureStderr();
        const std::string said = refusal(whole.substr(0, whole.size() * 3 / 4));
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "truncated", said) << format;
    }
}

TEST_F(APicture, WhoseDownloadStoppedIsTruncatedThoughItHasItsFullLength) {
    for (const char* format : {".jpg", ".png"}) {
        const std::string whole = encoded(test_card(), format);
        const std::string padded = whole.substr(0, whole.size() / 2) + std::string(whole.size(), '\0');
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "truncated", refusal(padded)) << format;
    }
}

TEST_F(APicture, WithAPhonesFilmAfterItsEndIsWhole) {
    EXPECT_EQ(corners_of(read(encoded(test_card(), ".jpg") + "ftypmp42\xFF\xC0 and so on")), "rgbw");
}

TEST_F(APicture, ThatIsHugeIsRefusedFromItsHeader) {
    std::string png = encoded(test_card(), ".png");
    png.replace(16, 8, std::string("\0\0\x75\x30\0\0\x75\x30", 8));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "too large: 30000×30000", refusal(png));

    std::string jpeg = encoded(test_card(), ".jpg");
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "N N ");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "too large: 20000×20000", refusal(jpeg));
}

TEST_F(APicture, ThatIsSomethingElseIsNamedForWhatItIs) {
    const std::string box(
        "\0\0\0\x18"
        "ftyp",
        8);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "HEIC", refusal(box + "heic and more"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "a video", refusal(box + "isom and more"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "not a picture", refusal("{\"players\": []}"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "empty", refusal(""));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no such file",
                        refusal_from([&] { static_cast<void>(read_picture(scratch_ / "missing.jpg")); }));
}

TEST_F(APicture, ThatCannotBeWrittenSaysWhy) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, ".png",
                        refusal_from([&] { write_picture(scratch_ / "a", test_card()); }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "No such file",
                        refusal_from([&] { write_picture(scratch_ / "missing/a.png", test_card()); }));
}

}  // namespace
}  // namespace molus
