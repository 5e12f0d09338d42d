#include "ui/text/remedy.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

using Arrows = std::vector<RemedyArrow>;

TEST(RemedyArrows, AStoneTooManyGoesToThePoolAndAMissingOneComesFromIt) {
    EXPECT_EQ(remedy_arrows(std::array{Difference{{1, 1}, {}, Colour::red}}), (Arrows{{Colour::red, Cell{1, 1}, {}}}));
    EXPECT_EQ(remedy_arrows(std::array{Difference{{1, 0}, Colour::blue, Colour::red}}),
              (Arrows{{Colour::red, Cell{1, 0}, {}}, {Colour::blue, {}, Cell{1, 0}}}));
}

TEST(RemedyArrows, ASwapShowsTwo) {
    const std::array swapped{Difference{{0, 0}, Colour::diamond, Colour::red},
                             Difference{{2, 0}, Colour::red, Colour::diamond}};
    EXPECT_EQ(remedy_arrows(swapped),
              (Arrows{{Colour::red, Cell{0, 0}, Cell{2, 0}}, {Colour::diamond, Cell{2, 0}, Cell{0, 0}}}));
    EXPECT_EQ(as_it_lies({{{0, 0}, Colour::diamond}, {{2, 0}, Colour::red}}, swapped),
              (Figure{{{0, 0}, Colour::red}, {{2, 0}, Colour::diamond}}));
}

TEST(RemedyArrows, OfTwoAlikeTheNearerGoesBack) {
    const std::array scattered{Difference{{-4, 0}, {}, Colour::red}, Difference{{1, 0}, Colour::red, {}},
                               Difference{{2, 1}, {}, Colour::red}};
    EXPECT_EQ(remedy_arrows(scattered),
              (Arrows{{Colour::red, Cell{-4, 0}, {}}, {Colour::red, Cell{2, 1}, Cell{1, 0}}}));
}

}  // namespace
}  // namespace molus
