#include <gtest/gtest.h>

#include <opencv2/imgcodecs.hpp>

#include "engine/deck_file.h"
#include "inspection.h"
#include "playing.h"
#include "tests/rigs/fake_cameras.h"
#include "tests/support/card_styles.h"
#include "ui/storage/store.h"
#include "ui/window/decks/photographed_cards.h"

namespace molus {
namespace {

constexpr std::uint64_t gems_artwork = 179;
constexpr std::array purple_set{Colour::orange, Colour::green, Colour::blue, Colour::purple};

class TheFamilysBox : public testing::Test {
protected:
    void photograph(const std::string& name, const simulator::CardPhotoPlan& plan) const {
        cv::imwrite(window_.home() / name, simulator::card_photo(plan));
    }

    void open_photograph(const std::string& name, const std::string& outcome) {
        press({"open_photo", "item:" + name, "file_done"});
        window_.wait_until(outcome, [&] { return window_.shows(outcome) && !window_.shows("reading_cards"); });
    }

    void press(const std::vector<std::string>& controls) {
        window_.click_all(controls);
        presses_ += controls.size();
    }

    void launch_with_camera(const cv::Mat& picture) {
        cameras_.plug_in(0, {.picture = picture});
        window_.launch({}, {"LD_PRELOAD=" MOLUS_FAKE_V4L2, "ASAN_OPTIONS=verify_asan_link_order=0"});
        window_.read("picture");
    }

    FakeCameras cameras_;
    Driver window_;
    Store store_{{window_.home() / ".config/molus", window_.home() / ".data/molus"}};
    std::size_t presses_ = 0;
};

TEST_F(TheFamilysBox, BecomesADeckInSixPressesAndGivesTheGameItsColours) {
    const Deck box = stand_in_deck(purple_set);
    photograph("box.jpg", {gems_artwork, box.cards, {2016, 1512}});
    window_.launch({"--no-camera"});
    press({"next", "have_box"});
    inspect(window_, "box-spread");
    open_photograph("box.jpg", "cards_read");
    inspect(window_, "box-readings");
    press({"accept_cards"});
    EXPECT_LE(presses_, 8);

    const Deck deck = store_.decks().at(0).deck;
    EXPECT_TRUE(std::ranges::is_permutation(deck.cards, box.cards,
                                            [](const Card& a, const Card& b) { return are_alike(a, b, {}); }));
    EXPECT_EQ(deck.pictures.size(), 18);
    EXPECT_EQ(store_.load_settings().options.colours, purple_set);
    EXPECT_FALSE(window_.shows("box_asked"));
    window_.click_all({"dismiss", "dismiss", "uncover", "card:17"});
    inspect(window_, "box-picked");
}

TEST_F(TheFamilysBox, IsReadUnderTheCameraAndThenFourAreAtTheirFirstMoveInFourteenPresses) {
    launch_with_camera(simulator::card_photo({gems_artwork, stand_in_deck().cards, {1280, 720}}));
    press({"next", "aimed", "have_box", "reads_well", "read_cards"});
    EXPECT_EQ(window_.read("cards_read"), "18");
    press({"accept_cards"});
    EXPECT_LE(presses_, 8);
    window_.click("back");

    store_.save_evening({.players = {{"Ala"}, {"Bob"}, {"Ela"}, {"Jan"}}, .games = 1, .started_last = 3});
    launch_with_camera({});
    presses_ = 0;
    press({"next", "aimed"});
    for (const char* card : {"card:0", "card:4", "card:9", "card:13"}) {
        press({"uncover", card, "confirm"});
    }
    EXPECT_EQ(window_.read("turn"), "Ala's turn");
    EXPECT_LE(presses_, 14);
}

TEST_F(TheFamilysBox, IsReadInSeveralGoesAndMendedWhileABadPictureChangesNothing) {
    const std::vector<Card> cards = stand_in_deck().cards;
    photograph("backs.jpg", {gems_artwork, {cards.begin(), cards.begin() + 6}, {960, 540}, true});
    photograph("first.jpg", {gems_artwork, {cards.begin(), cards.begin() + 6}, {960, 540}});
    photograph("second.png", {gems_artwork, {cards.begin() + 4, cards.begin() + 10}, {960, 540}});
    window_.launch({"--no-camera"});
    window_.click_all({"menu", "menu.decks", "photograph"});
    open_photograph("backs.jpg", "photo_trouble");
    EXPECT_NE(window_.read("photo_trouble").find("backs"), std::string::npos);
    inspect(window_, "box-backs-up");
    open_photograph("first.jpg", "cards_read");
    window_.click("more_cards");
    open_photograph("second.png", "cards_read");
    EXPECT_EQ(window_.read("cards_read"), "10");
    window_.click_all({"reading:0", "leave_out", "reading:0", "clear"});
    draw_card(window_, {"XXX"}, "red", "blue");
    inspect(window_, "box-mending");
    window_.click("keep_card");
    EXPECT_TRUE(store_.decks().empty());
    window_.click("accept_cards");
    EXPECT_EQ(window_.read("deck_cards"), "9");
    EXPECT_TRUE(picture_of(store_.decks().at(0).deck, drawn_card("XXX")));
}

TEST_F(TheFamilysBox, OpenedTwiceAsAFileAddsNoTwinAndSaysSo) {
    Deck shared = stand_in_deck(purple_set);
    shared.name = "Granny's";
    window_.home().write("deck.json", to_json(shared));
    window_.launch({"--no-camera"});
    window_.click_all({"deck", "edit_decks", "import", "item:deck.json", "file_done"});
    EXPECT_EQ(window_.read("message"), "We now play with “Granny's”, which has 18 cards.");
    window_.click("dismiss");
    EXPECT_NE(window_.read("message").find("colours: "), std::string::npos);
    window_.click_all({"import", "item:deck.json", "file_done"});
    EXPECT_EQ(window_.read("message"), "That deck is here already, as “Granny's”. We now play with it.");
    EXPECT_EQ(store_.decks().size(), 1);
    window_.click_all({"back", "next", "uncover", "way:1"});
    EXPECT_TRUE(window_.shows("ink:purple"));
}

TEST(CardsUnderReview, ComeUnreadFirstAndThenDoubtfulAsTwoAlikeAre) {
    const auto reading = [](const char* rows) {
        const Card card = drawn_card(rows);
        return CardReading{cv::Mat3b(30, 20, cv::Vec3b()), card.shape, card.colours};
    };
    CardSpread spread{{reading("XX"), reading("XXX"), reading("X/X/X"), reading("XXXX")}};
    spread.cards[3].colours.reset();
    PhotographedCards read;
    EXPECT_EQ(read.add(spread), 4);
    EXPECT_EQ(read.count_read(), 3);
    EXPECT_FALSE(read.cards[0].card());
    EXPECT_TRUE(read.cards[1].doubtful && read.cards[2].doubtful);
    EXPECT_EQ(read.cards[3].card(), drawn_card("XX"));
}

}  // namespace
}  // namespace molus
