#include "engine/card_picture.h"

#include <algorithm>
#include <span>

#include "engine/base/input_error.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// From the frame header, since a few bytes can claim a size that fills the memory. 0 if this is no JPEG.
int longer_side_of(std::span<const std::uint8_t> jpeg) {
    const auto word_at = [&](std::size_t at) { return jpeg[at] * 256 + jpeg[at + 1]; };
    if (jpeg.size() < 2 || word_at(0) != 0xFFD8) {
        return 0;
    }
    for (std::size_t at = 2; at + 9 <= jpeg.size(); at += 2 + word_at(at + 2)) {
        const int marker = word_at(at);
        if (marker >= 0xFFC0 && marker <= 0xFFC2) {
            return std::max(word_at(at + 5), word_at(at + 7));
        }
        const bool is_table = marker == 0xFFC4 || marker == 0xFFDB || marker == 0xFFDD;
        if (!is_table && (marker < 0xFFE0 || marker == 0xFFFF)) {
            break;
        }
    }
    return 0;
}

[[noreturn]] void refuse_as_no_picture() {
    throw InputError(translated("a card's picture must be a JPEG in base64"));
}

}  // namespace

CardPicture::CardPicture(std::vector<std::uint8_t> jpeg) {
    const int side = longer_side_of(jpeg);
    if (side == 0) {
        refuse_as_no_picture();
    }
    if (side > limits::picture_side || jpeg.size() > limits::picture_bytes) {
        throw InputError(translated("the picture is too large: the limits are {} bytes, and {} pixels a side",
                                    limits::picture_bytes, limits::picture_side));
    }
    jpeg_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(jpeg));
}

std::string to_base64(const CardPicture& picture) {
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const std::uint8_t byte : picture.jpeg()) {
        bits = bits << 8U | byte;
        for (held += 8; held >= 6; held -= 6) {
            text += base64_digits[bits >> (held - 6) & 63U];
        }
    }
    if (held > 0) {
        text += base64_digits[bits << (6 - held) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

CardPicture picture_in_base64(std::string_view text) {
    std::vector<std::uint8_t> bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t digit = base64_digits.find(letter);
        if (digit == std::string_view::npos) {
            refuse_as_no_picture();
        }
        bits = bits << 6U | static_cast<unsigned>(digit);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> held));
        }
    }
    return CardPicture(std::move(bytes));
}

}  // namespace molus
