#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <string>
#include <utility>

namespace molus {

/// Each further catalogue in datasets/languages takes the next value. `languages()` lists them all.
enum class Language : std::uint8_t { english, polish };

inline constexpr std::size_t most_languages = 16;

/// One text in every language. Whoever shows it picks the language.
template <typename Text>
class Translated {
public:
    Translated() = default;
    /// Any other language gets the English.
    constexpr Translated(Text english, Text polish) {
        texts_.fill(english);
        set(Language::polish, std::move(polish));
    }

    [[nodiscard]] constexpr const Text& in(Language language) const {
        return texts_.at(static_cast<std::size_t>(language));
    }
    constexpr void set(Language language, Text text) {
        texts_.at(static_cast<std::size_t>(language)) = std::move(text);
    }
    bool operator==(const Translated&) const = default;

private:
    std::array<Text, most_languages> texts_{};
};

using Bilingual = Translated<std::string>;

/// What goes in place of a `{}`: a translated text in the sentence's own language, and anything else as it is.
template <typename Argument>
const auto& argument_in(Language language, const Argument& argument) {
    if constexpr (requires { argument.in(language); }) {
        return argument.in(language);
    } else {
        return argument;
    }
}

template <typename... Arguments>
[[nodiscard]] std::string filled_in([[maybe_unused]] Language language, fmt::string_view format,
                                    const Arguments&... arguments) {
    return fmt::vformat(format, fmt::make_format_args(argument_in(language, arguments)...));
}

/// A format whose `{}`s the compiler checks against these arguments.
template <typename... Arguments>
using FormatOf = fmt::format_string<decltype(argument_in(Language{}, std::declval<const Arguments&>()))...>;

/// For a program of your own, whose texts are in no catalogue. Ours go through `translated`.
template <typename... Arguments>
[[nodiscard]] Bilingual worded(FormatOf<Arguments...> english, FormatOf<Arguments...> polish,
                               const Arguments&... arguments) {
    return {filled_in(Language::english, english, arguments...), filled_in(Language::polish, polish, arguments...)};
}

}  // namespace molus
