#pragma once

#include <string>
#include <vector>

#include "ui/text/language.h"

// Texts in the current language. The English stands in the call, and `./molus.sh texts` takes it to the catalogues.

namespace molus {

///     tr("{} wins!", name)
template <typename... Arguments>
[[nodiscard]] std::string tr(FormatOf<Arguments...> english, const Arguments&... arguments) {
    return translated_into(language(), {}, english, arguments...);
}

/// With a gettext context, for words that have another sense elsewhere.
template <typename... Arguments>
[[nodiscard]] std::string tr_in(std::string_view context, FormatOf<Arguments...> english,
                                const Arguments&... arguments) {
    return translated_into(language(), context, english, arguments...);
}

/// For a text that depends on a number, which is its first argument: `tr_n("{} stone", "{} stones", count)`.
template <typename... Arguments>
[[nodiscard]] std::string tr_n(std::string_view one, std::string_view other, long long count,
                               const Arguments&... arguments) {
    const Language current = language();
    return translation_filled_in(current, look_up_plural(current, one, other, count), count == 1 ? one : other, count,
                                 arguments...);
}

/// What `words()` gives in each language, for an error that may be shown in any.
template <typename Words>
[[nodiscard]] LocalizedText in_all_languages(const Words& words) {
    return in_each_language([&](Language language) {
        const InLanguage only_here(language);
        return words();
    });
}

/// As its own speakers call it: "Polski".
[[nodiscard]] std::string own_name_of(Language language);

/// Only an ASCII first letter is changed.
[[nodiscard]] std::string capitalised(std::string text);

/// With a space between those that are not empty.
[[nodiscard]] std::string joined(const std::vector<std::string>& sentences);

/// "Ala, Ola and Ela".
[[nodiscard]] std::string listed(const std::vector<std::string>& items);

}  // namespace molus
