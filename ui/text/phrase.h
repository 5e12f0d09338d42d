#pragma once

#include <string>
#include <vector>

#include "ui/text/language.h"

namespace molus {

/// A translated text that words itself in the current language:
///
///     inline constexpr Phrase undo{"Undo", "Cofnij"};                  undo.text()
///     inline constexpr Phrase wins{"{} wins!", "Wygrywa {}!"};         wins(name)
///
/// Names can't be declined and say nothing of gender: in Polish, keep them the subject of a verb in the present tense.
class Phrase : public Translated<const char*> {
public:
    constexpr Phrase(const char* english, const char* polish) : Translated(english, polish) {}

    /// In the current language, for as long as the program runs.
    [[nodiscard]] const char* text() const { return in(language()); }

    template <typename... Arguments>
    [[nodiscard]] std::string operator()(const Arguments&... arguments) const {
        const Language current = language();
        return filled_in(current, in(current), arguments...);
    }
};

/// A text that depends on a number, which is its first argument:
///
///     inline constexpr Plural stones{"{} stone", "{} stones", "{} kamień", "{} kamienie", "{} kamieni"};
class Plural {
public:
    constexpr Plural(const char* one, const char* other, const char* polish_one, const char* polish_few,
                     const char* polish_many)
        : one_(one, polish_one), few_(other, polish_few), many_(other, polish_many) {}

    template <typename... Arguments>
    [[nodiscard]] std::string operator()(long long count, const Arguments&... arguments) const {
        return form_for(count)(count, arguments...);
    }

private:
    [[nodiscard]] const Phrase& form_for(long long count) const;

    Phrase one_;
    Phrase few_;
    Phrase many_;
};

/// What `words()` gives in each language, for an error that may be shown in either.
template <typename Words>
[[nodiscard]] Bilingual in_both_languages(const Words& words) {
    const auto in = [&](Language language) {
        const InLanguage only_here(language);
        return words();
    };
    return {in(Language::english), in(Language::polish)};
}

/// For a text that starts a line, if its first letter is a plain one.
[[nodiscard]] std::string capitalised(std::string text);

/// "Ala, Ola and Ela".
[[nodiscard]] std::string listed(const std::vector<std::string>& items);

}  // namespace molus
