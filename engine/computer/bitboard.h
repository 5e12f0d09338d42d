#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "engine/figure.h"

namespace molus {

/// A set of the cells within five of the diamond, across and down. They are numbered row by row.
class Bitboard {
public:
    static constexpr int reach = 5;
    static constexpr int row = 2 * reach + 1;
    static constexpr int middle = reach * row + reach;  ///< The diamond's.

    [[nodiscard]] static constexpr std::optional<int> number_of(Cell from_diamond) {
        const auto is_near = [](int steps) { return steps >= -reach && steps <= reach; };
        return is_near(from_diamond.x) && is_near(from_diamond.y)
                   ? std::optional(middle + from_diamond.y * row + from_diamond.x)
                   : std::nullopt;
    }
    [[nodiscard]] static constexpr Cell from_diamond(int number) {
        return {number % row - reach, number / row - reach};
    }

    constexpr Bitboard() = default;
    [[nodiscard]] static constexpr Bitboard only(int number) {
        const std::uint64_t bit = std::uint64_t{1} << (number % 64);
        return number < 64 ? Bitboard(bit, 0) : Bitboard(0, bit);
    }

    friend constexpr Bitboard operator&(Bitboard a, Bitboard b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    friend constexpr Bitboard operator|(Bitboard a, Bitboard b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
    friend constexpr Bitboard operator-(Bitboard a, Bitboard b) { return {a.low_ & ~b.low_, a.high_ & ~b.high_}; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
    bool operator==(const Bitboard&) const = default;

    [[nodiscard]] constexpr bool empty() const { return (low_ | high_) == 0; }
    [[nodiscard]] constexpr bool has(int number) const { return !(*this & only(number)).empty(); }

    /// The search spends most of its time here. On plain x86-64, `std::popcount` is a call for each half.
    [[nodiscard]] constexpr int size() const {
        const auto by_fours = [](std::uint64_t bits) {
            bits -= (bits >> 1U) & 0x5555555555555555U;
            return (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
        };
        const std::uint64_t fours = by_fours(low_) + by_fours(high_);
        const std::uint64_t eights = (fours & 0x0F0F0F0F0F0F0F0FU) + ((fours >> 4U) & 0x0F0F0F0F0F0F0F0FU);
        return static_cast<int>((eights * 0x0101010101010101U) >> 56U);
    }

    /// The number of the member that has `skipped` others before it.
    [[nodiscard]] constexpr int member(int skipped) const {
        Bitboard rest = *this;
        for (; skipped > 0; --skipped) {
            std::uint64_t& half = rest.low_ != 0 ? rest.low_ : rest.high_;
            half &= half - 1;
        }
        return rest.low_ != 0 ? std::countr_zero(rest.low_) : 64 + std::countr_zero(rest.high_);
    }

    /// With the two cells' memberships exchanged.
    [[nodiscard]] constexpr Bitboard swapped(int a, int b) const {
        const Bitboard both = only(a) | only(b);
        return has(a) == has(b) ? *this : (*this - both) | (both - *this);
    }

    // Each member moved by one cell. Those that pass the edge are lost.
    [[nodiscard]] constexpr Bitboard left() const { return (*this - first_column()).lowered(1); }
    [[nodiscard]] constexpr Bitboard right() const { return (raised(1) - first_column()).trimmed(); }
    [[nodiscard]] constexpr Bitboard up() const { return lowered(row); }
    [[nodiscard]] constexpr Bitboard down() const { return raised(row).trimmed(); }

private:
    constexpr Bitboard(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    /// Every eleventh number.
    static constexpr Bitboard first_column() { return {0x0080100200400801U, 0x0000400801002004U}; }
    [[nodiscard]] constexpr Bitboard raised(unsigned by) const {
        return {low_ << by, (high_ << by) | (low_ >> (64 - by))};
    }
    [[nodiscard]] constexpr Bitboard lowered(unsigned by) const {
        return {(low_ >> by) | (high_ << (64 - by)), high_ >> by};
    }
    [[nodiscard]] constexpr Bitboard trimmed() const {
        return {low_, high_ & ((std::uint64_t{1} << (row * row - 64)) - 1)};
    }

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

}  // namespace molus
