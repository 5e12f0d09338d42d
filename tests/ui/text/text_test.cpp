#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <thread>

#include "ui/text/troubles.h"
#include "ui/text/wording.h"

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
    EXPECT_EQ(language_with({{"LANG", "pl_PL.UTF-8"}}), Language::polish);
    EXPECT_EQ(language_with({{"LANG", "pl_PL.UTF-8"}, {"LC_MESSAGES", "de_DE"}}), Language::english);
    EXPECT_EQ(language_with({{"LC_ALL", ""}, {"LC_MESSAGES", "pl"}}), Language::polish);
    EXPECT_EQ(language_with({{"LANGUAGE", "uk:pl:en"}, {"LC_ALL", "C"}}), Language::polish);
    EXPECT_EQ(language_with({{"LANG", "plt_MG"}}), Language::english);
}

TEST(Language, OfOneThreadLeavesTheOthersAlone) {
    constexpr Phrase undo{"Undo", "Cofnij"};
    set_language(Language::english);
    {
        const InLanguage polish(Language::polish);
        EXPECT_EQ(undo(), "Cofnij");
        std::thread([&] { EXPECT_EQ(undo(), "Undo"); }).join();
    }
    EXPECT_EQ(undo(), "Undo");
}

TEST(Plurals, FollowThePolishRule) {
    constexpr Plural stones{"{} stone", "{} stones", "{} kamień", "{} kamienie", "{} kamieni"};
    const InLanguage polish(Language::polish);
    EXPECT_EQ(listed({stones(0), stones(1), stones(4), stones(5), stones(12), stones(21), stones(22)}),
              "0 kamieni, 1 kamień, 4 kamienie, 5 kamieni, 12 kamieni, 21 kamieni i 22 kamienie");
}

TEST(Wording, ANameIsNeverAFormat) {
    const InLanguage english(Language::english);
    const std::vector<std::string> names{"{0} %s"};
    EXPECT_EQ(describe(Event{.kind = Event::Kind::win, .player = 0}, names), "{0} %s wins!");
}

TEST(Wording, ARemedySaysWhatToDoWithWhichStone) {
    const InLanguage english(Language::english);
    const auto remedy = [](const std::vector<Difference>& differences) { return describe_remedy(differences); };
    EXPECT_EQ(remedy({{{1, 1}, {}, Colour::red}}), "Take away the red stone that is marked.");
    EXPECT_EQ(remedy({{{0, 0}, Colour::diamond, {}}}), "Put the diamond on the marked spot.");
    EXPECT_EQ(remedy({{{1, 0}, {}, Colour::blue}, {{2, 0}, Colour::blue, {}}}),
              "Move the blue stone back to where it was.");
    EXPECT_EQ(remedy({{{1, 0}, Colour::red, Colour::blue}, {{3, 0}, Colour::blue, Colour::red}}),
              "Swap the red stone and the blue stone back.");
    EXPECT_EQ(remedy(std::vector<Difference>(3)), "Put the 3 marked spots right.");
}

template <typename Enum, typename Describe>
void expect_own_words(Enum last, Describe words_for) {
    std::set<std::string> seen{""};
    for (const Language tongue : {Language::english, Language::polish}) {
        const InLanguage in(tongue);
        for (int value = 0; value <= static_cast<int>(last); ++value) {
            const std::string words = words_for(static_cast<Enum>(value));
            EXPECT_TRUE(seen.insert(words).second) << value << ": " << words;
        }
    }
}

TEST(Wording, EveryCaseHasWordsOfItsOwnInBothLanguages) {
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
        return describe(StorageWarning{kind, "", {"why", "czemu"}});
    });
    expect_own_words(Question::Kind::foul_stands, [&](auto kind) { return describe(Question{kind}, names); });
    expect_own_words(Event::Kind::corrected, [&](auto kind) { return describe(Event{kind, 1}, names); });
    expect_own_words(Correction::abandon, [&](auto correction) {
        return describe(Event{.kind = Event::Kind::corrected, .player = 0, .correction = correction}, names);
    });
}

}  // namespace
}  // namespace molus
