#include "ui/people/profile.h"

#include <algorithm>

namespace molus {
namespace {

template <typename Enum, typename Words>
std::optional<Enum> named_among(const Words& words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

}  // namespace

std::string_view to_text(Animal animal) {
    return animal_words.at(static_cast<std::size_t>(animal));
}

std::string_view to_text(BadgeColour colour) {
    return badge_colour_words.at(static_cast<std::size_t>(colour));
}

std::optional<Animal> animal_named(std::string_view word) {
    return named_among<Animal>(animal_words, word);
}

std::optional<BadgeColour> badge_colour_named(std::string_view word) {
    return named_among<BadgeColour>(badge_colour_words, word);
}

std::uint32_t rgb_of(BadgeColour colour) {
    constexpr std::array<std::uint32_t, badge_colour_words.size()> grounds{0x62b8f0, 0xf07fb0, 0xa283ee, 0xf7d154,
                                                                           0x5fb85a, 0xee6352, 0x2fb5a8, 0x4668c8};
    return grounds.at(static_cast<std::size_t>(colour));
}

}  // namespace molus
