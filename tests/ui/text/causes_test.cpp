#include <gtest/gtest.h>

#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/game_file.h"
#include "tests/support/process.h"
#include "tests/support/sample_games.h"
#include "ui/storage/store.h"
#include "ui/text/phrase.h"
#include "ui/text/troubles.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

class APolishCause : public testing::Test {
protected:
    template <typename Action>
    static std::string of(const Action& action) {
        try {
            action();
        } catch (const std::exception& error) {
            return describe(error);
        }
        return "(not refused)";
    }

    static std::string of_deck(std::string_view bytes) {
        return of([&] { return parse_deck_file(bytes); });
    }

    static std::string of_moves(const std::string& moves) {
        const std::string player = R"({"cards": [{"shape": ["XXX"], "colours": ["red", "blue"]}]})";
        const std::string game = R"({"players": [)" + player + ", " + player + R"(], "moves": [)" + moves + "]}";
        return of([&] { return judge(parse_game_file(game)); });
    }

    const InLanguage polish_{language_coded("pl").value()};
    Scratch scratch_;
};

TEST_F(APolishCause, NamesThePlaceOfAMistakeInADeck) {
    EXPECT_EQ(of_deck(R"({"crads": []})"), R"(nieznany klucz "crads"; czy chodziło o "cards"?)");
    EXPECT_EQ(of_deck("{}"), R"(brakuje klucza "cards")");
    EXPECT_EQ(of_deck(R"({"cards": 3})"), "cards: oczekiwano listy w nawiasach [ ], a jest liczba");
    EXPECT_EQ(of_deck(R"({"cards": [{"shape": ["XO"]}]})"),
              "cards[0].shape: w rzędzie 1 jest znak inny niż X (kamień) i . (puste pole)");
    EXPECT_EQ(of_deck(R"({"cards": [{"shape": ["XX"], "colours": ["red"]}]})"),
              "cards[0].colours: liczba pozycji na liście musi wynosić 2, a wynosi 1");
    EXPECT_EQ(of_deck(R"({"colours": ["red", "blue", "pink", "blue"]})"),
              "colours: cztery kolory muszą być różne, a niebieski się powtarza");
    EXPECT_EQ(of_deck(R"({"version": 3})"), "format w wersji 3 pochodzi z nowszego programu Molus; ten czyta wersję 2");
}

TEST_F(APolishCause, TellsWhereJsonIsBroken) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "wiersz 2, kolumna 9: błędny JSON: poszukaj przecinka",
                        of_deck("{\n\"cards\" []}"));
}

TEST_F(APolishCause, NamesTheMoveOfAGameFileThatMakesNoSense) {
    EXPECT_EQ(of_moves(R"("add red 1,0", "add red")"), R"(moves[1]: zapisz to jako "add KOLOR X,Y")");
    EXPECT_EQ(of_moves(R"("add red 1")"), R"(moves[0]: "1" nie jest polem; pole zapisuje się jako x,y)");
    EXPECT_EQ(of_moves(R"("turn 4")"), "moves[0]: nie ma gracza numer 4: gracze mają numery od 0 do 1");
}

TEST_F(APolishCause, TellsWhyACorrectionIsRefused) {
    Game game(setup_with({distant_card(), distant_card(), distant_card()}));
    const auto of_entry = [&](std::string_view line) { return of([&] { enter_lines(game, {line}); }); };
    EXPECT_EQ(of_entry("undo"), "nie ma czego cofnąć");
    enter_lines(game, {"add red 1,0", "leave 2"});
    EXPECT_EQ(of_entry("swap alike"), "żadne dwa kamienie tego samego koloru nie leżą obok siebie");
    EXPECT_EQ(of_entry("stock red 0"), "kolor czerwony może teraz liczyć od 1 do 24 kamieni, a nie 0");
    EXPECT_EQ(of_entry("table diamond 0,0 pink 1,0"), "w tej grze nie ma koloru „różowy”");
    EXPECT_EQ(of_entry("turn 2"), "ta osoba już odeszła z gry");
}

TEST_F(APolishCause, NamesAPictureOrAVideoThatCannotBeUsed) {
    const auto of_picture = [&](const std::string& bytes) {
        return of([&] { return read_picture(scratch_.write("a", bytes)); });
    };
    const auto of_video = [&](const std::string& bytes) {
        return of([&] { return open_source(scratch_.write("a", bytes)); });
    };
    const std::string unread = "nie można odczytać " + scratch_ / "a: ";
    EXPECT_EQ(of_picture("\x89PNG and no more"), unread + "zdjęcie jest ucięte: plik kończy się za wcześnie");
    EXPECT_EQ(of_picture("GIF89a"),
              unread + "to obraz w formacie GIF, którego Molus nie czyta; zapisz go jako JPEG albo PNG");
    const std::string unopened = "nie można otworzyć " + scratch_ / "a: ";
    EXPECT_EQ(of_video(""), unopened + "plik jest pusty");
    EXPECT_EQ(of_video("Hello there"), unopened + "to nie jest film");
}

TEST_F(APolishCause, PutsTheSystemsFaultsIntoPolish) {
    const std::string missing = scratch_ / "missing/a.json";
    EXPECT_EQ(of([&] { return read_deck_file(missing); }),
              missing + ": nie można otworzyć: nie ma takiego pliku ani folderu");
    EXPECT_EQ(of([&] { std::filesystem::create_directory(missing); }), missing + ": nie ma takiego pliku ani folderu");
    const auto of_fault = [](std::errc fault) { return describe(std::system_error(std::make_error_code(fault))); };
    EXPECT_EQ(of_fault(std::errc::permission_denied), "brak uprawnień");
    EXPECT_EQ(of_fault(std::errc::read_only_file_system), "dysk jest tylko do odczytu");
    EXPECT_EQ(of_fault(std::errc::no_space_on_device), "brak miejsca na dysku");
    EXPECT_EQ(of_fault(std::errc::too_many_links), "błąd systemu „Too many links”");
}

TEST_F(APolishCause, IsPartOfAStorageWarning) {
    Store store(folders_under(scratch_.write("in the way", "")));
    store.save_evening({});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "(część tej ścieżki nie jest folderem)",
                        describe(store.take_warnings().at(0)));
}

TEST_F(APolishCause, LeavesTheEnglishOneAsItIs) {
    const InputError error(placed("{0}", translated("{} wins!", name_of(Colour::red))));
    EXPECT_EQ(describe(error), "{0}: Wygrywa czerwony!");
    EXPECT_STREQ(error.what(), "{0}: red wins!");
    const InLanguage english(Language::english);
    EXPECT_EQ(describe(error), "{0}: red wins!");
    EXPECT_EQ(in_all_languages([] { return tr("Undo"); }), translated("Undo"));
}

}  // namespace
}  // namespace molus
