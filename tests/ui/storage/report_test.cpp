#include "ui/storage/report.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "tests/rigs/source_probes.h"
#include "tests/support/process.h"
#include "ui/storage/disk.h"
#include "ui/storage/gzip.h"

namespace molus {
namespace {

std::string text_in(const RollingTrace& trace) {
    return gunzipped(trace.report().bytes, 1);
}

TEST(ARollingTrace, DropsItsOldestPartsWholeToStayInItsSize) {
    constexpr std::size_t most = 40'000;
    const Scratch scratch;
    RollingTrace trace(scratch / "", most);
    std::mt19937 random(1);
    for (int line = 0; line < 10'000; ++line) {
        if (line == 0 || trace.is_part_full()) {
            trace.begin_part();
            trace.add("heading");
        }
        trace.add(fmt::format("{} {} {}", random(), random(), line));
        if (line % 50 == 0) {
            trace.flush();
            ASSERT_LE(trace.report().bytes.size(), most);
        }
    }
    const std::string text = text_in(trace);
    EXPECT_TRUE(text.starts_with("heading\n") && text.ends_with(" 9999\n"));
    EXPECT_EQ(text.find(" 0\n"), std::string::npos);
    EXPECT_GT(trace.report().bytes.size(), most / 3);
    trace.flush();
    EXPECT_EQ(text_in(RollingTrace(scratch / "")), text);
}

TEST(ARollingTrace, LosesOnlyTheRestOfAPartToADamagedFile) {
    const Scratch scratch;
    for (const std::string part : {"a", "b"}) {
        RollingTrace trace(scratch / "");
        trace.begin_part();
        for (const char* line : {"1", "2", "3"}) {
            trace.add(part + line);
            trace.flush();
        }
    }
    std::filesystem::resize_file(paths_in(scratch / "").at(1), 12);
    EXPECT_EQ(text_in(RollingTrace(scratch / "")), "a1\nb1\nb2\nb3\n");
}

TEST(ARollingTrace, StaysInMemoryIfTheDiskRefusesIt) {
    RollingTrace trace("/dev/full/game");
    trace.begin_part();
    trace.add("heading");
    trace.flush();
    EXPECT_EQ(text_in(trace), "heading\n");
}

TEST(AGzipFile, ThatIsCutShortOrUnpacksToTooMuchIsRefused) {
    const std::string packed = gzipped(std::string(2 << 20, ' '));
    EXPECT_EQ(gunzipped(packed, 2).size(), 2 << 20);
    EXPECT_EQ(refusal_from([&] { std::ignore = gunzipped(packed, 1); }), "it unpacks to more than 1 MB");
    EXPECT_EQ(refusal_from([&] { std::ignore = gunzipped(packed.substr(0, 100), 2); }),
              "the file is cut short or damaged");
}

}  // namespace
}  // namespace molus
