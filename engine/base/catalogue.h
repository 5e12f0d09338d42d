#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

#include "engine/base/localized_text.h"

// The gettext catalogues in datasets/languages, which are compiled in. A text is named by its English words.

namespace molus {

/// English first, then the others by their codes.
[[nodiscard]] std::span<const Language> languages();
/// Its catalogue's name, such as "pl".
[[nodiscard]] std::string_view code_of(Language language);

/// The English itself where there is no translation. `context` tells apart two uses of the same words.
[[nodiscard]] std::string_view look_up(Language language, std::string_view english, std::string_view context = {});
[[nodiscard]] std::string_view look_up_plural(Language language, std::string_view one, std::string_view other,
                                              long long count);

struct CatalogueEntry {
    std::string_view context;
    std::string_view english;
    std::string_view english_plural;
    std::span<const std::string_view> forms;  ///< One, or one for each plural form.
};

[[nodiscard]] std::span<const CatalogueEntry> entries_of(Language language);

/// Shows the extractor a text that is looked up elsewhere.
[[nodiscard]] constexpr std::string_view marked(std::string_view english) {
    return english;
}

template <typename Words>
[[nodiscard]] auto in_each_language(const Words& words) {
    Localized<decltype(words(Language::english))> text;
    for (const Language language : languages()) {
        text.set(language, words(language));
    }
    return text;
}

/// A text that is no format.
[[nodiscard]] Localized<std::string_view> in_catalogues(std::string_view english);

/// A translation whose `{}`s don't fit the arguments gives way to the English.
template <typename... Arguments>
[[nodiscard]] std::string translation_filled_in(Language language, std::string_view translation,
                                                std::string_view english, const Arguments&... arguments) {
    try {
        return filled_in(language, translation, arguments...);
    } catch (const std::runtime_error&) {
        return filled_in(language, english, arguments...);
    }
}

template <typename... Arguments>
[[nodiscard]] std::string translated_into(Language language, std::string_view context, fmt::string_view format,
                                          const Arguments&... arguments) {
    const std::string_view english(format.data(), format.size());
    return translation_filled_in(language, look_up(language, english, context), english, arguments...);
}

/// For an error's cause, which may be shown in any language: `translated("unknown key {}; {}", key, suggestion)`.
template <typename... Arguments>
[[nodiscard]] LocalizedText translated(FormatOf<Arguments...> english, const Arguments&... arguments) {
    return in_each_language([&](Language language) { return translated_into(language, {}, english, arguments...); });
}

/// Where the system or a library has English words of its own.
[[nodiscard]] LocalizedText with_english(const std::string& english, const LocalizedText& others);

struct Catalogue {
    std::string_view code;
    long long (*plural_form)(long long n) = nullptr;
    std::span<const CatalogueEntry> entries;  ///< Sorted by their English, and then by context.
};

/// In the order of `languages()`. cmake/catalogues.py writes it.
[[nodiscard]] std::span<const Catalogue> catalogues();

}  // namespace molus
