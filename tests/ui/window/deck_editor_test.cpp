#include <gtest/gtest.h>

#include <fstream>

#include "engine/deck_file.h"
#include "playing.h"
#include "ui/window/decks/deck_sheet.h"
#include "ui/window/decks/shelf.h"

namespace molus {

TEST(TheDeckEditor, CardsAreEnteredOnceWarnedOfSharedAndThenPickedByPicture) {
    Driver window;
    window.launch({"--no-camera"});
    window.click_all({"deck", "edit_decks", "new_deck", "deck_name"});
    window.type("Ours");
    window.click("add_card");
    draw_card(window, {"XXX"}, "red", "blue");
    window.click("keep_and_next");
    draw_card(window, {"X", "X", "X"}, "blue", "red");
    EXPECT_EQ(window.read("repeats"), "It repeats card 1.");
    window.click("keep_card");
    EXPECT_EQ(window.read("deck_warnings"), "Card 2 repeats card 1.");
    window.click_all({"card:1", "shape:3,2", "shape:3,4"});
    EXPECT_TRUE(window.shows("flaw"));
    window.click_all({"shape:4,3", "shape:4,4", "keep_card"});
    EXPECT_FALSE(window.shows("deck_warnings"));

    window.click_all({"export", "file_done"});
    const Deck shared = read_deck_file(window.home() / "Ours.json");
    ASSERT_EQ(shared.cards.size(), 2U);
    EXPECT_EQ(shared.cards[1].shape, shape_of({{0, 0}, {1, 0}, {1, 1}}));

    window.click_all({"dismiss", "back", "next", "uncover"});
    EXPECT_TRUE(window.shows("card:1"));
    EXPECT_FALSE(window.shows("card:2"));
}

TEST(TheDeckEditor, OpensASharedFileAndNamesTheFaultOfABadOne) {
    Driver window;
    Deck shared = stand_in_deck();
    shared.cards.resize(5);
    std::ofstream(window.home() / "good.json") << to_json(shared);
    std::ofstream(window.home() / "bad.json") << R"({"crads": []})";
    window.launch({"--no-camera"});
    window.click_all({"menu", "menu.decks", "import", "item:bad.json", "file_done"});
    EXPECT_NE(window.read("file_trouble").find("crads"), std::string::npos);
    window.click_all({"item:good.json", "file_done"});
    EXPECT_EQ(window.read("deck_cards"), "5");

    window.click_all({"dismiss", "deck:0", "print", "file_done"});
    EXPECT_TRUE(bytes_of(window.home() / "Stand-in deck.html").ends_with("</html>\n"));
    window.click_all({"dismiss", "print", "file_done"});
    EXPECT_NE(window.read("confirmation").find("exists"), std::string::npos);
}

TEST(TheDeckEditor, KeepsANameThatIsBeingTypedWhenTheDeckIsCopied) {
    Driver window;
    window.launch({"--no-camera"});
    window.click_all({"menu", "menu.decks", "copy_deck", "deck_name"});
    window.type("Ours");
    window.click_all({"copy_deck", "back"});
    const std::vector<StoredDeck> decks = Store({.data = window.home() / ".data/molus"}).decks();
    ASSERT_EQ(decks.size(), 2U);
    EXPECT_TRUE(decks[0].deck.name.ends_with("Ours") || decks[1].deck.name.ends_with("Ours"));
}

TEST(TheFileDialog, GoesUpAtOnceFromAFolderThatWasTypedWithASlash) {
    Driver window;
    std::filesystem::create_directories(window.home() / "games");
    window.launch({"--no-camera"});
    window.click_all({"menu", "menu.decks", "import", "file_name"});
    window.type("games/");
    window.click("file_done");
    EXPECT_FALSE(window.shows("item:games"));
    window.click("folder_up");
    EXPECT_TRUE(window.shows("item:games"));
}

TEST(TheDeckEditor, ADeckWithAMistakeThatWasCopiedIntoItsFolderIsToldOfAtOnce) {
    Driver window;
    std::filesystem::create_directories(window.home() / ".data/molus/decks");
    window.home().write(".data/molus/decks/ours.json", R"({"crads": []})");
    window.launch({"--no-camera"});
    window.click_all({"menu", "menu.decks"});
    EXPECT_NE(window.read("message").find(R"(did you mean "cards"?)"), std::string::npos);
}

TEST(TheDeckEditor, ACardThatIsAddedWhileOthersAreEnteredCanBePickedAtOnce) {
    Driver window;
    window.launch({"--no-camera"});
    window.click("next");
    enter_card(window, {"XXXX"}, "red", "blue");
    window.click_all({"menu", "menu.decks", "new_deck", "add_card"});
    draw_card(window, {"XXX"}, "red", "blue");
    window.click_all({"keep_card", "back"});
    EXPECT_EQ(window.read("called"), "Player 2");
    window.click("uncover");
    EXPECT_TRUE(window.shows("card:0"));
    EXPECT_FALSE(window.shows("card:1"));

    window.click_all({"cover", "menu", "menu.decks", "remove_deck"});
    window.agree();
    window.click_all({"back", "uncover", "way:0"});
    EXPECT_TRUE(window.shows("card:17")) << "the stand-in takes a deleted deck's place";
}

TEST(TheDeckEditor, KeepsBothVersionsOfADeckThatTwoCopiesEdit) {
    const Scratch scratch;
    Store store(folders_under(scratch / ""));
    const std::string id = store.save_deck({.name = "Ours"}).value();
    std::array shelves{Shelf(store, id), Shelf(store, id)};
    for (const char* rows : {"XX", "XXX"}) {
        shelves[0].deck().cards.push_back(drawn_card(rows));
        shelves[0].save();
        shelves[1].deck().cards.push_back(drawn_card(rows, Colour::green, Colour::yellow));
        shelves[1].save();
    }
    const std::vector<StoredDeck> kept = store.decks();
    EXPECT_EQ(kept.size(), 2);
    for (Shelf& shelf : shelves) {
        EXPECT_EQ(std::ranges::count(kept, shelf.deck(), &StoredDeck::deck), 1);
    }
}

TEST(ThePrintedDeck, HasEveryCardAndKeepsItsNameAsText) {
    Deck deck = stand_in_deck();
    deck.stand_in = false;
    deck.name = "<script>\"A&B\"";
    const std::string sheet = printable_sheet(deck);
    EXPECT_EQ(sheet.find("<script"), std::string::npos);
    EXPECT_NE(sheet.find("&#60;script&#62;&#34;A&#38;B"), std::string::npos);
    std::size_t cards = 0;
    for (std::size_t at = sheet.find("<svg"); at != std::string::npos; at = sheet.find("<svg", at + 1)) {
        ++cards;
    }
    EXPECT_EQ(cards, deck.cards.size());
}

}  // namespace molus
