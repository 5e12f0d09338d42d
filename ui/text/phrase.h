#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "ui/text/language.h"

namespace molus {

/// One text in every language, so that a missing translation can't compile:
///
///     inline constexpr Phrase undo{"Undo", "Cofnij"};                  undo.text()
///     inline constexpr Phrase wins{"{} wins!", "Wygrywa {}!"};         wins(name)
///
/// Names can't be declined and say nothing of gender: in Polish, keep them the subject of a verb in the present tense.
class Phrase {
public:
    constexpr Phrase(const char* english, const char* polish) : english_(english), polish_(polish) {}

    /// In the current language, for as long as the program runs.
    [[nodiscard]] const char* text() const { return language() == Language::polish ? polish_ : english_; }

    template <typename... Arguments>
    [[nodiscard]] std::string operator()(const Arguments&... arguments) const {
        return fmt::vformat(text(), fmt::make_format_args(arguments...));
    }

private:
    const char* english_;
    const char* polish_;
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

/// "Ala, Ola and Ela".
[[nodiscard]] std::string listed(const std::vector<std::string>& items);

}  // namespace molus
