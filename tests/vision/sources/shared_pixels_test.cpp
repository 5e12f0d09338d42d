#include <gtest/gtest.h>

#include <atomic>
#include <opencv2/core/mat.hpp>
#include <thread>

#ifdef __SANITIZE_THREAD__

namespace molus {
namespace {

/// One thread reads a pixel, and then another lets go of the picture. A relaxed flag gives the sanitizer no order.
void read_and_then_free(bool reader_holds_it) {
    cv::Mat1b picture(64, 64, 7);
    std::atomic<int> read = 0;
    std::thread reader([&read, pixel = picture.data, held = reader_holds_it ? picture : cv::Mat1b()]() mutable {
        const int level = *pixel;
        held.release();
        read.store(level, std::memory_order_relaxed);
    });
    while (read.load(std::memory_order_relaxed) == 0) {
        std::this_thread::yield();
    }
    picture.release();
    reader.join();
}

TEST(TheThreadSanitizer, TellsAPictureFreedUnderItsReaderFromOneThatWasShared) {
    read_and_then_free(true);
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(read_and_then_free(false), "data race");
}

}  // namespace
}  // namespace molus

#endif
