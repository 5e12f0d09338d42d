#include "vision/tracking/sighting.h"

#include <algorithm>
#include <cmath>

namespace molus {
namespace {

// All in nats. They bound what one look can prove, however sure the detector is.
constexpr double missed_stone = -6.0;
constexpr double missed_diamond = -5.5;
constexpr double overlooked_stone = -1.5;
constexpr double plainest_stone = 7.5;
constexpr double worst_miscolouring = -8.0;
constexpr double even_odds_stone = 3.0;  // A stone of confidence 0.5 is still rare on an empty cell.
constexpr double vouched_stone = 30;
constexpr double impossible = -100;

}  // namespace

Content content_of(const Figure& figure, Cell cell) {
    const auto found = figure.find(cell);
    return found == figure.end() ? Content{} : found->second;
}

Likelihoods::Likelihoods() : Likelihoods(missed_stone) {
    values_[index_of(Colour::diamond)] = missed_diamond;
}

Likelihoods::Likelihoods(double of_any_stone) {
    values_.fill(of_any_stone);
    values_[no_stone] = 0;
}

Likelihoods::Likelihoods(const SeenStone& seen, double misplacement) {
    values_.fill(impossible);
    values_[no_stone] = 0;
    if (seen.vouched) {
        values_.fill(missed_stone);
        values_.at(seen.stone.confidence > 0 ? index_of(likeliest(seen.odds)) : no_stone) = vouched_stone;
        return;
    }
    const double confidence = std::clamp<double>(seen.stone.confidence, 0.01, 0.999);
    const double stone = std::min(even_odds_stone + logit_of(confidence), plainest_stone) - misplacement;
    for (const auto& [colour, odds] : seen.odds) {
        values_.at(index_of(colour)) = std::max(stone + std::max(odds, worst_miscolouring), missed_stone);
    }
}

Content Likelihoods::best() const {
    const auto index = static_cast<std::size_t>(std::ranges::max_element(values_) - values_.begin());
    return index == no_stone ? Content{} : static_cast<Colour>(index);
}

double Likelihoods::lead_of(Content content) const {
    Likelihoods others = *this;
    others.favour(content, impossible);
    return of(content) - others.of(others.best());
}

void Likelihoods::blend(const Likelihoods& other, double share) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        // A colour that is not in the set would swamp the mean.
        const bool ruled_out = std::min(values_[i], other.values_[i]) <= impossible;
        values_[i] = ruled_out ? impossible : std::lerp(values_[i], other.values_[i], share);
    }
}

bool Sighting::hides_any() const {
    return std::ranges::any_of(cells, [](const auto& entry) { return entry.second.hidden; });
}

std::size_t Sighting::count_vanished() const {
    return std::ranges::count_if(cells, [](const auto& entry) { return entry.second.vanished; });
}

std::map<Cell, std::size_t> Sighting::members(const Figure& game) const {
    std::map<Cell, std::size_t> stones;
    for (const auto& [cell, sight] : cells) {
        if (sight.stone && game.contains(cell)) {
            stones[cell] = *sight.stone;
        }
    }
    return stones;
}

Likelihoods Sighting::weighed(Cell cell, const Figure& game) const {
    const auto found = cells.find(cell);
    if (found == cells.end()) {
        return {};
    }
    Likelihoods likelihoods = found->second.seen;
    likelihoods.favour(content_of(game, cell), found->second.inertia);
    return likelihoods;
}

Figure Sighting::as_it_lies(const Figure& game) const {
    Figure figure;
    std::vector<std::pair<double, Cell>> diamonds;
    for (const auto& [cell, sight] : cells) {
        const Likelihoods likelihoods = weighed(cell, game);
        const Content content = sight.hidden ? content_of(game, cell) : likelihoods.best();
        if (content && (game.contains(cell) || likelihoods.of(content) >= even_odds_stone)) {
            figure[cell] = *content;
            if (content == Colour::diamond) {
                diamonds.emplace_back(likelihoods.lead_of(content), cell);
            }
        }
    }
    std::ranges::sort(diamonds, std::greater{});
    for (std::size_t i = 1; i < diamonds.size(); ++i) {
        Likelihoods likelihoods = weighed(diamonds[i].second, game);
        likelihoods.favour(Colour::diamond, impossible);
        figure.erase(diamonds[i].second);
        if (const Content content = likelihoods.best()) {
            figure[diamonds[i].second] = *content;
        }
    }
    return figure;
}

void Sighting::average_with(const Sighting& earlier, int count) {
    const double share = 1 - 1.0 / count;
    // A stone seen in one look and not in the next is more often missed than invented.
    const Likelihoods overlooked(overlooked_stone);
    for (auto& [cell, sight] : cells) {
        const auto before = earlier.cells.find(cell);
        if (before == earlier.cells.end()) {
            sight.seen.blend(overlooked, share);
        } else if (!before->second.hidden) {
            sight.seen.blend(before->second.seen, share);
        }
    }
    for (auto [cell, sight] : earlier.cells) {
        if (!cells.contains(cell)) {
            sight.seen.blend(overlooked, 1 - share);
            sight.stone.reset();
            cells[cell] = sight;
        }
    }
}

}  // namespace molus
