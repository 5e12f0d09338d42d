#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <utility>

namespace molus {

enum class Language : std::uint8_t { english, polish };

/// One text in every language, so that a missing translation can't compile. Whoever shows it picks the language.
template <typename Text>
class Translated {
public:
    Translated() = default;
    constexpr Translated(Text english, Text polish) : english_(std::move(english)), polish_(std::move(polish)) {}

    [[nodiscard]] constexpr const Text& in(Language language) const {
        return language == Language::polish ? polish_ : english_;
    }
    bool operator==(const Translated&) const = default;

private:
    Text english_{};
    Text polish_{};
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

///     worded("unknown key {}; {}", "nieznany klucz {}; {}", key, suggestion)
template <typename... Arguments>
[[nodiscard]] Bilingual worded(FormatOf<Arguments...> english, FormatOf<Arguments...> polish,
                               const Arguments&... arguments) {
    return {filled_in(Language::english, english, arguments...), filled_in(Language::polish, polish, arguments...)};
}

}  // namespace molus
