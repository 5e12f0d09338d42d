#pragma once

#include "vision/naming/vouched_spots.h"

namespace molus {

/// Gives each stone the odds of this game's colours, and learns how they look from the game and from people.
class Namer {
public:
    explicit Namer(std::span<const Colour> colours) : palette_(colours) {}

    /// With `whole`, these are all the stones of the picture.
    [[nodiscard]] std::vector<SeenStone> name(const cv::Mat& picture, std::span<const Stone> stones, bool whole);
    /// Table and game agree, and `members` says which of these stones lies at each cell. The game knows their colours;
    /// the pool's are taken as they seem, where that is plain.
    void learn(std::span<const SeenStone> stones, const std::map<Cell, std::size_t>& members, const Figure& game);
    /// People say what this is: a stone of one of the game's colours, the diamond, or no stone.
    void vouch(const cv::Mat& picture, const Stone& stone, std::optional<Colour> colour);

    [[nodiscard]] const Palette& palette() const { return palette_; }

private:
    Palette palette_;
    VouchedSpots vouched_;
    bool confirmed_ = false;  ///< By a move or by people. Until then, each whole look names the pool afresh.
};

}  // namespace molus
