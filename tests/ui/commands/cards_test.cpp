#include <gtest/gtest.h>

#include "engine/deck_file.h"
#include "tests/support/process.h"

namespace molus {
namespace {

constexpr const char* photo_of_a_box = MOLUS_SOURCE_DIR "/tests/ui/web/box.jpg";

TEST(TheCardsCommand, PrintsADeckFileOnOneLineAndCountsOnStandardError) {
    const auto done = Process({MOLUS_PROGRAM, "cards", photo_of_a_box, "--json", "--language", "en"}).wait();
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.output.find('\n'), done.output.size() - 1);
    EXPECT_EQ(parse_deck_file(done.output).cards.size(), 18);
    EXPECT_EQ(done.errors, "Cards found: 18. Not read: 0.\n");
}

TEST(TheCardsCommand, RefusesAPictureWithNoCardAndAWrongNumberOfColours) {
    const auto empty = Process({MOLUS_PROGRAM, "cards", MOLUS_SOURCE_DIR "/tests/fuzz/pictures/tiny.png"}).wait();
    EXPECT_EQ(empty.status, 1);
    EXPECT_EQ(empty.output, "");
    EXPECT_NE(empty.errors.find("tiny.png: There is no card"), std::string::npos);
    EXPECT_EQ(Process({MOLUS_PROGRAM, "cards", photo_of_a_box, "--colours", "red,blue"}).wait().status, 2);
}

}  // namespace
}  // namespace molus
