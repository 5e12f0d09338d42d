#include "vision/tracking/assignment.h"

#include <algorithm>

namespace molus {
namespace {

// In nats. They bound what one look can prove, however sure the detector is.
constexpr double missed_stone = -8;
constexpr double missed_diamond = -6.5;
constexpr double least_diamond_penalty = 3.5;  // The least penalty for a missed or misread diamond.
constexpr double weak_presence = 3;            // A stone of the figure with less presence lowers the score.
constexpr double first_support = 4;
constexpr double most_support = 12;
constexpr double impossible = -100;

void fit_known_stone(CellEvidence& seen, const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const Spot* spot = seen.spot;
    const bool same_spot = spot == nullptr ? seen.before.spot == 0 : spot->id == seen.before.spot;
    const bool changed = !same_spot || evidence.resumed || (spot != nullptr && spot->changed > evidence.since);
    const bool novel = !same_spot || (spot != nullptr && spot->replaced > evidence.since);

    const double presence = std::max(spot != nullptr ? spot->presence : 0, 0.0);
    seen.fit.add_to({}, std::max(weak_presence - presence, 0.0));
    seen.fit.rescale(-std::max(presence, weak_presence), novel || evidence.resumed ? 1
                                                         : changed                 ? policy.nudged_look
                                                                                   : policy.repeated_look);
    // A new stone supports every hypothesis that has a stone here, whatever it had here before.
    if (presence > 0 && spot->replaced > evidence.since) {
        seen.fit.rescale(presence + policy.new_pixels);
        seen.fit.add_to({}, -policy.new_pixels);
    }
    const double inertia = (novel     ? 0
                            : changed ? policy.nudged_pixels
                                      : policy.same_pixels) +
                           (seen.touched ? 0 : policy.no_hand_came);
    seen.fit.rescale(-inertia);
    seen.fit.add_to(seen.before.content, inertia - (same_spot && novel && seen.touched ? policy.new_pixels : 0));
}

void fit_new_stone(CellEvidence& seen, const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const Spot* spot = seen.spot;
    double gain = -seen.misplacement;
    if (spot != nullptr && spot->replaced > evidence.since) {
        // If no hand was seen, a confident detection is penalised only a little: the film may have been cut.
        gain += seen.touched ? policy.new_pixels
                             : -std::clamp(2 * (presence_of(1) - spot->presence), 1.0, policy.no_hand_came);
    } else if (spot != nullptr && evidence.since > long_ago) {
        const bool overlooked = spot->replaced > seen.before.laid;
        gain -= overlooked ? policy.late_stone : std::max(spot->presence, 0.0);
        // An overlooked stone penalises a hypothesis that leaves it out, at every visit.
        seen.fit.add_to({}, overlooked ? -policy.nudged_look * std::max(0.0, spot->presence + gain - policy.move) : 0);
    }
    seen.fit.rescale(gain);
    seen.fit.add_to({}, -gain);
}

}  // namespace

Likelihoods::Likelihoods(const Spot* spot, double diamond_margin) {
    values_.fill(missed_stone);
    values_[index_of(Colour::diamond)] = std::max(missed_diamond, -std::max(diamond_margin, least_diamond_penalty));
    values_[no_stone] = 0;
    if (spot == nullptr) {
        return;
    }
    for (auto [colour, log_prob] : spot->log_probs) {
        if (colour == Colour::diamond && !spot->vouched) {
            // A diamond that has been misread as a colour before may be misread again.
            log_prob = std::max(log_prob, -std::max(diamond_margin + 2, least_diamond_penalty));
        }
        double& value = values_.at(index_of(colour));
        value = std::max(spot->presence + log_prob, spot->vouched ? impossible : value);
    }
}

Content Likelihoods::best() const {
    const auto index = static_cast<std::size_t>(std::ranges::max_element(values_) - values_.begin());
    return index == no_stone ? Content{} : static_cast<Colour>(index);
}

double Likelihoods::margin_of(Content content) const {
    Likelihoods others = *this;
    others.add_to(content, impossible);
    return of(content) - others.of(others.best());
}

void Likelihoods::rescale(double offset, double weight) {
    for (double& value : values_) {
        value = (value + offset) * weight;
    }
}

void Assignment::compute_fits(const VisitEvidence& evidence) {
    for (auto& [cell, seen] : cells) {
        const Spot* spot = seen.spot;
        seen.touched = spot == nullptr || spot->vouched || spot->is_touched_since(evidence.since) || evidence.resumed;
        if (spot != nullptr && spot->hidden) {
            // An occluded cell keeps its content, unless the other end of a swap outweighs that.
            seen.fit.rescale(-evidence.policy.hidden_change);
            seen.fit.add_to({}, seen.before.content ? missed_stone : 0);
            seen.fit.add_to(seen.before.content, evidence.policy.hidden_change);
            continue;
        }
        seen.fit = Likelihoods(spot, evidence.diamond_margin);
        if (seen.before.content) {
            fit_known_stone(seen, evidence);
        } else {
            fit_new_stone(seen, evidence);
        }
    }
}

double Assignment::fit_of(const Figure& figure) const {
    double fit = score;
    for (const auto& [cell, seen] : cells) {
        fit += seen.fit.of(content_of(figure, cell));
    }
    return fit;
}

Figure Assignment::likeliest_figure() const {
    const auto diamond = std::ranges::max_element(
        cells, {}, [](const auto& entry) { return entry.second.fit.margin_of(Colour::diamond); });
    Figure figure;
    for (const auto& [cell, seen] : cells) {
        Likelihoods fit = seen.fit;
        fit.add_to(Colour::diamond, cell == diamond->first ? 0 : impossible);
        fit.add_to({}, seen.before.content ? 0 : weak_presence);
        if (const Content content = fit.best()) {
            figure[cell] = *content;
        }
    }
    return figure;
}

Layout Assignment::layout_of(const Figure& lying, const Figure& game, const VisitEvidence& evidence) const {
    Layout layout;
    for (const auto& [cell, seen] : cells) {
        Place place = seen.before;
        place.content = content_of(lying, cell);
        if (!place.content && !game.contains(cell)) {
            continue;
        }
        const Spot* spot = seen.spot;
        place.hidden = spot != nullptr && spot->hidden;
        const bool is_new = place.content != seen.before.content;
        // An emptied cell keeps its pixel, even if its spot moved as the stone was lifted.
        if (spot != nullptr && (place.content || spot->id == place.spot)) {
            place.spot = spot->id;
            place.pixel = place.content ? spot->centre : place.pixel;
        }
        if (place.content && spot != nullptr && !spot->hidden) {
            const double lead = Likelihoods(spot, evidence.diamond_margin).margin_of(place.content);
            place.support =
                std::min(is_new ? std::min(lead, first_support) : place.support + evidence.policy.repeated_look * lead,
                         most_support);
        }
        if (is_new && place.content) {
            place.laid = spot != nullptr ? spot->replaced : evidence.observation.time;
        }
        layout.emplace_hint(layout.end(), cell, place);
    }
    return layout;
}

Lattice lattice_of(const Layout& layout, const Plane& plane) {
    Lattice lattice;
    for (const auto& [cell, place] : layout) {
        lattice.pin(cell, plane.to_table(place.pixel));
    }
    return lattice;
}

}  // namespace molus
