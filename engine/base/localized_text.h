#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <string>
#include <utility>

namespace molus {

/// Each catalogue in datasets/languages takes one more value. `languages()` lists them all.
enum class Language : std::uint8_t { english };

inline constexpr std::size_t most_languages = 16;

/// One text in every language. Whoever shows it picks the language.
template <typename Text>
class Localized {
public:
    Localized() = default;

    [[nodiscard]] constexpr const Text& in(Language language) const {
        return texts_.at(static_cast<std::size_t>(language));
    }
    constexpr void set(Language language, Text text) {
        texts_.at(static_cast<std::size_t>(language)) = std::move(text);
    }
    bool operator==(const Localized&) const = default;

private:
    std::array<Text, most_languages> texts_{};
};

using LocalizedText = Localized<std::string>;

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

}  // namespace molus
