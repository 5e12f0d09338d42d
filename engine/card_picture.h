#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace molus {

/// A small JPEG photograph of a card, or none. Copies share their bytes.
class CardPicture {
public:
    CardPicture() = default;
    /// Throws InputError if it is no JPEG, or is past the limits.
    explicit CardPicture(std::vector<std::uint8_t> jpeg);

    explicit operator bool() const { return jpeg_ != nullptr; }
    /// There must be one.
    [[nodiscard]] const std::vector<std::uint8_t>& jpeg() const { return *jpeg_; }
    bool operator==(const CardPicture& other) const {
        return *this && other ? *jpeg_ == *other.jpeg_ : jpeg_ == other.jpeg_;
    }

private:
    std::shared_ptr<const std::vector<std::uint8_t>> jpeg_;
};

[[nodiscard]] std::string to_base64(const CardPicture& picture);
/// Throws InputError.
[[nodiscard]] CardPicture picture_in_base64(std::string_view text);

}  // namespace molus
