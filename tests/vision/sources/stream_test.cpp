#include <gtest/gtest.h>

#include "tests/rigs/fake_phone.h"
#include "tests/rigs/source_probes.h"
#include "tests/rigs/test_card.h"

namespace molus {
namespace {

void expect_recovery(FakePhone::State trouble, Loss told) {
    FakePhone phone;
    const auto source = open_source(phone.url());
    const Frame before = next_frame(*source);
    EXPECT_TRUE(source->is_live());
    EXPECT_EQ(corners_of(before.picture), "rgbw");

    phone.become(trouble);
    ASSERT_TRUE(comes_to(*source, told));
    phone.become(FakePhone::State::streaming);
    ASSERT_TRUE(comes_to(*source, std::nullopt));
    EXPECT_GT(next_frame(*source).time, before.time);
}

TEST(AStream, ThatHangsUpIsPickedUpAgain) {
    expect_recovery(FakePhone::State::hanging_up, Loss::dropped);
}

TEST(AStream, ThatFallsSilentIsPickedUpAgain) {
    expect_recovery(FakePhone::State::silent, Loss::dropped);
}

TEST(AStream, ThatRepeatsOnePictureIsFrozenUntilItThaws) {
    expect_recovery(FakePhone::State::frozen, Loss::frozen);
}

TEST(AStream, ThatIsAWebPageIsRefusedWithoutShowingThePassword) {
    const FakePhone phone(FakePhone::State::web_page);
    const std::string refusal = refusal_to_open(phone.url().insert(7, "ala:secret@"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, phone.url() + ": what it sends is not a video", refusal);
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "secret", refusal);
}

TEST(AStream, ThatIsRefusedGivesItsCauseToAPatientReaderToo) {
    using State = FakePhone::State;
    for (const auto& [state, cause] : {std::pair{State::locked, "USER:PASSWORD@"},
                                       {State::not_found, "error 404"},
                                       {State::web_page, "not that of its web page"},
                                       {State::busy_page, "busy with another viewer"},
                                       {State::snapshot, "one snapshot"},
                                       {State::unsized_snapshot, "one snapshot"}}) {
        const FakePhone phone(state);
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, refusal_to_open(phone.url()));
        const auto source = open_source(phone.url(), {.patient = true});
        ASSERT_TRUE(comes_to(*source, Loss::dropped));
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause,
                            source->refusal().value_or(LocalizedText()).in(Language::english));
    }
}

TEST(AStream, WhoseAddressLacksItsSchemeIsToldWhatToType) {
    EXPECT_EQ(refusal_to_open("ala:secret@127.0.0.1:8080/video"),
              "can't open 127.0.0.1:8080/video: there is no such file; for a stream, type http://127.0.0.1:8080/video");
}

TEST(AStream, ThatStartsLateIsWaitedForByAPatientReader) {
    FakePhone phone(FakePhone::State::hanging_up);
    const auto source = open_source(phone.url(), {.patient = true});
    ASSERT_TRUE(comes_to(*source, Loss::dropped));
    phone.become(FakePhone::State::streaming);
    EXPECT_EQ(corners_of(next_frame(*source).picture), "rgbw");
}

}  // namespace
}  // namespace molus
