#pragma once

#include <string>

#include "datasets/simulator/script.h"
#include "tests/support/process.h"

// Short films in the default colours. Each is written into the folder, and its path is given.
namespace molus {

inline const simulator::Location film_location{.seed = 7};

[[nodiscard]] std::string filmed(const std::vector<simulator::Moment>& moments, const std::string& path);

/// Red is added, and then green at a distance.
[[nodiscard]] std::string film_of_a_foul(const Scratch& folder);
/// Red is added, and once the hand has gone it is carried to another side of the diamond.
[[nodiscard]] std::string film_of_a_changed_mind(const Scratch& folder);
/// Red is added. After a gap in the film, green and blue lie there too, so their order can't be told.
[[nodiscard]] std::string film_of_two_moves_unseen(const Scratch& folder);
/// The guided game, upside down, and all laid by one hand.
[[nodiscard]] std::string film_of_the_lesson(const Scratch& folder);
/// The demo's last position, then the lone diamond that it began with.
[[nodiscard]] std::string film_of_a_sweep(const Scratch& folder, int figure_seconds, int diamond_seconds);

}  // namespace molus
