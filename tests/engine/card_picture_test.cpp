#include "engine/card_picture.h"

#include <gtest/gtest.h>

#include "engine/deck_file.h"
#include "engine/limits.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

/// A JPEG's frame header, padded.
std::vector<std::uint8_t> jpeg_header(std::size_t bytes, std::uint8_t height_in_256s = 1) {
    std::vector<std::uint8_t> jpeg{0xFF, 0xD8, 0xFF, 0xE0, 0, 2, 0xFF, 0xC0, 0, 17, 8, height_in_256s, 0, 0, 200};
    jpeg.resize(bytes, 0xA7);
    return jpeg;
}

std::string refusal_of_picture(const std::string& picture, int cards = 1) {
    std::string list;
    for (int card = 0; card < cards; ++card) {
        list +=
            (card > 0 ? "," : "") + (R"({"shape": ["XX"], "colours": ["red", "blue"], "picture": ")" + picture) + "\"}";
    }
    try {
        static_cast<void>(parse_deck_file(R"({"cards": [)" + list + "]}"));
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(ADecksPictures, AreWrittenInStandardBase64) {
    EXPECT_EQ(to_base64(CardPicture(jpeg_header(16))), "/9j/4AAC/8AAEQgBAADIpw==");
    EXPECT_EQ(to_base64(CardPicture(jpeg_header(17))), "/9j/4AAC/8AAEQgBAADIp6c=");
}

TEST(ADecksPictures, FitInItsFileAtEveryLimitAtOnce) {
    Deck deck{.cards = std::vector(limits::deck_cards, drawn_card("XXXX/X..X/X..X/XXXX"))};
    for (std::size_t index = 0; index < limits::deck_pictures; ++index) {
        deck.pictures[2 * index] = CardPicture(jpeg_header(limits::picture_bytes - index % 3));
    }
    EXPECT_TRUE(parse_deck_file(to_json(deck)) == deck);
}

TEST(ADecksPictures, AreRefusedPastTheLimitsWithThePlaceAndTheCause) {
    const std::string good = to_base64(CardPicture(jpeg_header(18)));
    EXPECT_EQ(refusal_of_picture(good, 36), "");
    EXPECT_EQ(refusal_of_picture(good, 37), "cards[36].picture: too many pictures: the limit is 36");
    for (const char* bad : {"", "===", "aGVsbG8=", "/9j/<b>"}) {
        EXPECT_EQ(refusal_of_picture(bad), "cards[0].picture: a card's picture must be a JPEG in base64");
    }
    EXPECT_NE(refusal_of_picture(good + std::string(24'000, 'A')).find("too large"), std::string::npos);
    EXPECT_THROW(CardPicture(jpeg_header(18, 200)), InputError);
}

TEST(ADecksPictures, StayWithTheirCardsAndTakeTheDrawnOnesPlaces) {
    const CardPicture first(jpeg_header(20));
    const CardPicture second(jpeg_header(21));
    Deck deck{.cards = {drawn_card("XX"), drawn_card("XXX")}};
    add_pictured_card(deck, drawn_card("X/X/X"), first);
    add_pictured_card(deck, drawn_card("XXXX"), second);
    add_pictured_card(deck, drawn_card("X/X/X/X"), first);
    remove_card(deck, 0);
    EXPECT_EQ(deck.cards, (std::vector{drawn_card("X/X/X"), drawn_card("XXXX")}));
    EXPECT_TRUE(picture_of(deck, drawn_card("X/X/X")) == first);
    EXPECT_TRUE(picture_of(deck, drawn_card("XXXX")) == second);
    EXPECT_FALSE(picture_of(deck, drawn_card("XX")));
}

}  // namespace
}  // namespace molus
