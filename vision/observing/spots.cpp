#include "vision/observing/spots.h"

#include <algorithm>
#include <opencv2/core.hpp>

namespace molus {
namespace {

constexpr float same_place = 1.1F;           // Radii. A stone this near a spot is on it.
constexpr float widest_gem_spacing = 4;      // In radii, between two gems that are printed on a card.
constexpr double most_cover_nats = 3;        // The most that the segmenter adds to the examiner's logit of a cover.
constexpr double gem_nats = 2.5;             // By which the examiner's logit of a cover falls short on a printed gem.
constexpr double half_covered_presence = 1;  // Presence is capped at this, less the logit of a cover.
constexpr double large_presence_change = 8;  // Of a spot's presence, in nats.
constexpr double same_colour_nats = 4;       // The most that an unchanged colour counts against a replacement.
constexpr float least_score_share = 0.25F;   // Context can't lower a confidence below this share of the raw score.
constexpr double vouched_nats = 30;
constexpr Seconds empty_spot_lifetime{20};  // For which a place that has been emptied stays a spot.

/// In eighths of a pixel, which keeps a trace short.
void place(Spot& spot, const Stone& stone) {
    spot.centre = Pixel(cv::Point(stone.centre * 8)) / 8;
    spot.radius = std::round(stone.radius * 8) / 8;
}

/// The log odds that a place is covered. Both nets tend to leave out a gem that is printed on a card, but not all of
/// the card or of its other gems. So what looks like a stone is judged with its surroundings, and more strictly.
double cover_logit(const Stone& stone, std::span<const Stone> found, const LookContext& look) {
    const auto is_stone = [](const Stone& one) { return one.score > sure_stone; };
    const auto by_segmenter = [&](const Stone& one) {
        const int reach = is_stone(one) ? cvRound(look.scale.diameter()) : 0;
        return std::clamp(look.changes.cover_logit(look.scale.index_of(one.centre), reach), -most_cover_nats,
                          most_cover_nats);
    };
    const auto by_examiner = [&](const Stone& one) { return logit_of(one.covered) + (is_stone(one) ? gem_nats : 0); };
    const auto is_next_gem = [&](const Stone& other) {
        const double gap = cv::norm(other.centre - stone.centre) / stone.radius;
        return is_stone(other) && gap > same_place && gap < widest_gem_spacing &&
               by_examiner(other) + by_segmenter(other) > 0;
    };
    return by_examiner(stone) +
           (is_stone(stone) && std::ranges::any_of(found, is_next_gem) ? most_cover_nats : by_segmenter(stone));
}

double presence_at(const SpotMap::Entry& entry, const Stone& stone, const Palette& palette) {
    if (!entry.on_bare) {
        // Context may suppress a faint stone that turns out to be the diamond, so the raw score sets a floor.
        return presence_of(std::max({stone.confidence, stone.score * least_score_share, stone.arrived}));
    }
    // The net doesn't know this set's colours, so a new object that matches the palette gets a bonus.
    const bool has_arrived = stone.arrived > std::max(stone.score / 2, faint_stone);
    return presence_of(probability_of(logit_of(stone.arrived) + (has_arrived ? palette.familiarity(stone) : 0)));
}

/// What the palette, which the net does not have, adds to the logit of a replacement. A new neighbour changes the
/// pixels of clear glass, but not its colour.
double recolouring_logit(const Spot& spot, const ColourLogProbs& seen, bool is_new) {
    if (spot.log_probs.empty()) {
        return 0;
    }
    const Colour before = likeliest(spot.log_probs);
    if (likeliest(seen) != before) {
        return is_new ? -seen.at(before) : 0;
    }
    return -spot.confidence() * std::min(logit_of(std::exp(seen.at(before))), same_colour_nats);
}

void take_reading(SpotMap::Entry& entry, const Stone& stone, std::span<const Stone> found, const LookContext& look) {
    Spot& spot = entry.spot;
    const double covered = cover_logit(stone, found, look);
    spot.hidden = covered > 0;
    const bool moved = std::max(stone.moved, stone.replaced) > 0.5F;
    if (spot.hidden || (spot.vouched && !moved)) {
        return;
    }
    const double presence = std::min(presence_at(entry, stone, look.palette), half_covered_presence - covered);
    const ColourLogProbs log_probs = look.palette.log_probs(stone);
    const bool came_or_went = (presence > 0) != (spot.presence > 0);
    const bool recoloured =
        presence > 0 && !spot.log_probs.empty() && likeliest(log_probs) != likeliest(spot.log_probs);
    const bool is_far_off = std::abs(presence - spot.presence) > large_presence_change;
    const bool contradicts = recoloured || stone.arrived > entry.stone.arrived + 0.5F || is_far_off;
    // A stone that is pushed along by its neighbours is never touched, so a second such look will do instead.
    const bool is_new = moved || spot.looks == 0 || (contradicts && spot.is_touched_since(entry.read)) ||
                        (is_far_off && entry.is_disputed);
    entry.is_disputed = is_far_off && !is_new;
    const Seconds last_changed = spot.changed;
    if (is_new) {
        spot.changed = look.time;
        spot.looks = 0;
        spot.vouched = false;
    }
    // A doubtful reading, as of a fingertip, would draw the spot off its cell.
    if (presence > presence_of(sure_stone) && (is_new || !spot.is_sure())) {
        place(spot, stone);
    }
    if (logit_of(stone.replaced) + (presence > 0 ? recolouring_logit(spot, log_probs, is_new) : 0) > 0 ||
        (is_new && came_or_went && (entry.on_bare || stone.arrived > 0.5F))) {
        const cv::Point at = look.scale.index_of(spot.centre);
        const Seconds first_seen = look.changes.first_changed(at);
        spot.replaced = first_seen > look.last_look ? std::min(first_seen, look.time) : look.time;
        spot.as_before =
            std::min(std::max(look.changes.last_unchanged(at), entry.read), std::max(spot.touched, entry.read));
    } else if (is_new && stone.arrived > 0.5F && spot.replaced == long_ago) {
        // The first look, in the shadow of the hand, showed the stone but not that it had arrived.
        spot.replaced = spot.as_before = last_changed;
    }
    spot.add_look(presence, log_probs);
    entry.stone = stone;
    entry.read = look.time;
}

}  // namespace

SpotMap::Entry& SpotMap::add(const Stone& stone) {
    Entry& entry = entries_.emplace_back(Entry{{.id = ++last_id_}, stone, stone.arrived > stone.score / 2});
    place(entry.spot, stone);
    return entry;
}

void SpotMap::update(const LookContext& look, std::span<const Stone> found, const IsDue& is_due,
                     const Examine& examine) {
    std::vector<std::optional<Stone>> matches(entries_.size());
    for (const Stone& stone : found) {
        const auto gap = [&](const Entry& entry) { return cv::norm(entry.spot.centre - stone.centre); };
        const auto nearest = std::ranges::min_element(entries_, {}, gap);
        // In an oblique view a neighbour is within that radius too, so the match must be mutually nearest.
        const auto is_nearer = [&](const Stone& other) {
            return cv::norm(nearest->spot.centre - other.centre) < gap(*nearest);
        };
        if (nearest != entries_.end() && gap(*nearest) < same_place * stone.radius &&
            std::ranges::none_of(found, is_nearer)) {
            matches[nearest - entries_.begin()] = stone;
        } else if (cover_logit(stone, found, look) <= 0) {
            add(stone);
            matches.emplace_back(stone);
        }
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        entry.spot.touched = look.changes.last_touched(look.scale.index_of(entry.spot.centre));
        if (matches[index]) {
            take_reading(entry, *matches[index], found, look);
        }
    }
    // These come second, so that a stone that has just been found is not given to another spot too.
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (Entry& entry = entries_[index]; !matches[index] && is_due(entry)) {
            Stone stone = examine(entry.spot);
            // The examiner snaps to the nearest stone, which may be a neighbouring spot's.
            const auto holds_it = [&](const Entry& other) {
                const double gap = cv::norm(other.spot.centre - stone.centre);
                return other.spot.presence > 0 &&
                       gap < std::min<double>(same_place * stone.radius, cv::norm(entry.spot.centre - stone.centre));
            };
            if (std::ranges::any_of(entries_, holds_it)) {
                stone.confidence = stone.score = stone.arrived = 0;
            }
            take_reading(entry, stone, found, look);
        }
    }
}

void SpotMap::forget_empty(Seconds time, const Focus& focus) {
    std::erase_if(entries_, [&](const Entry& entry) {
        const Spot& spot = entry.spot;
        return spot.presence < faint_presence && !spot.vouched && time - spot.replaced > empty_spot_lifetime &&
               !focus.holds(spot);
    });
}

void SpotMap::note_bare(const cv::Mat1b& updated) {
    for (Entry& entry : entries_) {
        const Pixel reach(entry.spot.radius / 2, entry.spot.radius / 2);
        const cv::Rect core =
            cv::Rect(entry.spot.centre - reach, entry.spot.centre + reach) & cv::Rect({}, updated.size());
        entry.on_bare = entry.on_bare || (entry.spot.replaced > long_ago && !core.empty() &&
                                          cv::countNonZero(updated(core)) == core.area());
    }
}

void SpotMap::warp(const cv::Matx33d& map, const Plane& plane, cv::Size picture) {
    for (Entry& entry : entries_) {
        const Stone outline = plane.outline_at(transform_point(entry.spot.centre, map));
        place(entry.spot, outline);
        entry.stone.centre = outline.centre;
        entry.stone.radius = outline.radius;
        entry.stone.squash = outline.squash;
        if (!cv::Rect({}, picture).contains(outline.centre)) {
            entry.spot.hidden = true;
            entry.on_bare = false;  // If it comes back into view, the bare picture takes that margin, stone and all.
        }
    }
}

SpotMap::Entry SpotMap::vouch(const Stone& place, std::optional<Colour> colour, const Palette& palette, Seconds time) {
    const auto known = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return cv::norm(entry.spot.centre - place.centre) < entry.spot.radius; });
    Entry& entry = known == entries_.end() ? add(place) : *known;
    Entry before = entry;
    Spot& spot = entry.spot;
    spot.vouched = true;
    spot.hidden = false;
    spot.presence = colour ? vouched_nats : -vouched_nats;
    spot.log_probs = palette.log_probs(entry.stone);
    for (auto& [named, log_prob] : spot.log_probs) {
        log_prob = named == colour ? 0 : -vouched_nats;
    }
    spot.changed = spot.replaced = spot.as_before = time;
    return before;
}

void SpotMap::restore(const Entry& before) {
    const auto entry = std::ranges::find(entries_, before.spot.id, [](const Entry& one) { return one.spot.id; });
    if (entry != entries_.end() && before.spot.looks == 0) {
        entries_.erase(entry);
    } else if (entry != entries_.end()) {
        const Pixel centre = entry->spot.centre;
        entry->spot = before.spot;
        entry->spot.centre = centre;
    }
}

std::vector<Stone> SpotMap::stones() const {
    std::vector<Stone> stones;
    for (const Entry& entry : entries_) {
        if (entry.spot.is_sure() && entry.stone.is_sure()) {
            stones.push_back(entry.stone);
        }
    }
    return stones;
}

}  // namespace molus
