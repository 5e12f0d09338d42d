#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <thread>

#include "ui/text/refereeing.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

Language language_with(std::initializer_list<std::pair<const char*, const char*>> variables) {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        unsetenv(name);
    }
    for (const auto& [name, value] : variables) {
        setenv(name, value, 1);
    }
    return system_language();
}

TEST(Language, ComesFromTheEnvironmentInTheUsualOrder) {
    EXPECT_EQ(language_with({}), Language::english);
    EXPECT_EQ(language_with({{"LANG", "pl_PL.UTF-8"}}), language_coded("pl").value());
    EXPECT_EQ(language_with({{"LANG", "pl_PL.UTF-8"}, {"LC_MESSAGES", "fi_FI"}}), Language::english);
    EXPECT_EQ(code_of(language_with({{"LANG", "de_AT.UTF-8"}})), "de");
    EXPECT_EQ(language_with({{"LC_ALL", ""}, {"LC_MESSAGES", "pl"}}), language_coded("pl").value());
    EXPECT_EQ(language_with({{"LANGUAGE", "uk:pl:en"}, {"LC_ALL", "C"}}), language_coded("pl").value());
    EXPECT_EQ(language_with({{"LANG", "plt_MG"}}), Language::english);
}

TEST(Language, OfOneThreadLeavesTheOthersAlone) {
    const auto undo = [] { return tr("Undo"); };
    set_language(Language::english);
    {
        const InLanguage polish(language_coded("pl").value());
        EXPECT_EQ(undo(), "Cofnij");
        std::thread([&] { EXPECT_EQ(undo(), "Undo"); }).join();
    }
    EXPECT_EQ(undo(), "Undo");
}

TEST(Plurals, FollowThePolishRule) {
    const auto moves = [](int count) { return tr_n("{} move", "{} moves", count); };
    const InLanguage polish(language_coded("pl").value());
    EXPECT_EQ(listed({moves(0), moves(1), moves(4), moves(5), moves(12), moves(21), moves(22)}),
              "0 ruchów, 1 ruch, 4 ruchy, 5 ruchów, 12 ruchów, 21 ruchów i 22 ruchy");
    const InLanguage german(language_coded("de").value());
    EXPECT_EQ(listed({moves(0), moves(1), moves(2)}), "0 Züge, 1 Zug und 2 Züge");
}

/// Which of five arguments a text shows. Throws if it is no format.
std::string arguments_shown_by(std::string_view format) {
    std::string shown = filled_in(Language::english, format, "\1", "\2", "\3", "\4", "\5");
    std::erase_if(shown, [](char letter) { return letter < 1 || letter > 5; });
    return shown;
}

TEST(ATranslation, AsksForNoArgumentThatItsEnglishLacks) {
    for (const Language tongue : languages().subspan(1)) {
        ASSERT_FALSE(entries_of(tongue).empty());
        for (const CatalogueEntry& entry : entries_of(tongue)) {
            for (const std::string_view form : entry.forms) {
                const std::string given =
                    arguments_shown_by(entry.english_plural.empty() ? entry.english : entry.english_plural);
                EXPECT_EQ(arguments_shown_by(form).find_first_not_of(given), std::string::npos)
                    << code_of(tongue) << ": " << form;
            }
        }
    }
}

TEST(ATranslation, ThatIsMissingOrBrokenGivesWayToTheEnglish) {
    const InLanguage polish(language_coded("pl").value());
    EXPECT_EQ(tr("In no catalogue: {}", 1), "In no catalogue: 1");
    EXPECT_EQ(translation_filled_in(language_coded("pl").value(), "{} i {}", "only {}", 1), "only 1");
}

TEST(Wording, ANameIsNeverAFormat) {
    const InLanguage english(Language::english);
    const std::vector<std::string> names{"{0} %s"};
    EXPECT_EQ(describe(Event{.kind = Event::Kind::win, .player = 0}, names), "{0} %s wins!");
}

TEST(Wording, ARemedySaysWhatToDoWithWhichStone) {
    const InLanguage english(Language::english);
    const auto remedy = [](const std::vector<Difference>& differences) { return describe_remedy(differences); };
    EXPECT_EQ(remedy({{{1, 1}, {}, Colour::red}}), "Put the red stone back in the pool.");
    EXPECT_EQ(remedy({{{0, 0}, Colour::diamond, {}}}), "Put the diamond on the marked spot.");
    EXPECT_EQ(remedy({{{1, 0}, {}, Colour::blue}, {{2, 0}, Colour::blue, {}}}),
              "Move the blue stone back to where it was.");
    EXPECT_EQ(remedy({{{1, 0}, Colour::red, Colour::blue}, {{3, 0}, Colour::blue, Colour::red}}),
              "Swap the red stone and the blue stone back.");
    EXPECT_EQ(remedy(std::vector<Difference>(3)), "Put the 3 marked spots right.");
}

template <typename Enum, typename Describe>
void expect_own_words(Enum last, Describe words_for) {
    std::set<std::string> english{""};
    for (const Language tongue : languages()) {
        // Two translations may agree, as on "Pause", but none may be the English.
        std::set<std::string> seen = english;
        const InLanguage in(tongue);
        for (int value = 0; value <= static_cast<int>(last); ++value) {
            const std::string words = words_for(static_cast<Enum>(value));
            EXPECT_TRUE(seen.insert(words).second) << value << ": " << words;
        }
        english = tongue == Language::english ? seen : english;
    }
}

TEST(Wording, EveryCaseHasWordsOfItsOwnInEachLanguage) {
    const std::vector<std::string> names{"Ala", "Ola"};
    const auto plainly = [](auto value) { return describe(value); };
    expect_own_words(Colour::diamond, colour_word);
    expect_own_words(Reason::shifted, plainly);
    expect_own_words(Attention::accident, plainly);
    expect_own_words(Hindrance::figure_hidden, plainly);
    expect_own_words(Amendment::Kind::table_taken, [&](auto kind) { return describe(Amendment{kind, 1}, names); });
    expect_own_words(Advice::banding, plainly);
    expect_own_words(Loss::broke_off, plainly);
    expect_own_words(CardFlaw::repeats, plainly);
    expect_own_words(StorageWarning::Kind::not_utf8, [](auto kind) {
        return describe(StorageWarning{kind, "", translated("the file is empty")});
    });
    expect_own_words(Question::Kind::foul_stands, [&](auto kind) { return describe(Question{kind}, names); });
    expect_own_words(Event::Kind::corrected, [&](auto kind) { return describe(Event{kind, 1}, names); });
    expect_own_words(Correction::abandon, [&](auto correction) {
        return describe(Event{.kind = Event::Kind::corrected, .player = 0, .correction = correction}, names);
    });
}

}  // namespace
}  // namespace molus
