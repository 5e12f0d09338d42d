#include "vision/observing/observer.h"

#include <algorithm>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "calibration/lattice.h"

namespace molus {
namespace {

// In stone diameters, from the figure's stones.
constexpr double watched_reach = 3.6;  // Two cells at a wide pitch, and the stone itself.
constexpr double looked_reach = 4.3;   // And some surroundings for the net.
constexpr double covering = 0.8;       // A moving cover this near a stone stops all looks.

constexpr double noticeable = 0.12;       // Square diameters. A clear stone changes little more.
constexpr std::size_t many_to_agree = 8;  // Stones: enough to settle their size and the plane.
constexpr double suspicious_loss = 0.45;  // Of the stones, gone from their places: the whole picture is read.
constexpr int usual_looks = 3;            // At each change.
constexpr int most_looks = 7;

// Shorter pauses notice things sooner, and cost more CPU.
constexpr Seconds stirring_pause{0.25};  // Between looks while something moves by the figure.
constexpr Seconds seeking_pause{0.5};    // The same while there is no figure, and each look is a dear one.
constexpr Seconds whole_pause{6.0};      // Between looks at changes far from the figure.

constexpr Seconds longest_upheaval{4};  // After which people are told that the picture is of no use.
constexpr Seconds longest_cover{30};

std::vector<Pixel> pixels_of(const Focus& focus) {
    std::vector<Pixel> pixels(focus.figure.size());
    std::ranges::transform(focus.figure, pixels.begin(), &Focus::Member::pixel);
    return pixels;
}

cv::Rect2f reach_about(Pixel pixel, float stone_radius, double diameters) {
    const Pixel corner = Pixel(2, 2) * (stone_radius * diameters);
    return {pixel - corner, pixel + corner};
}

}  // namespace

Observer::Watch::Watch(const Frame& frame)
    : scale(frame.picture.size()), occlusion(scale.shrink(frame.picture), frame.time), unread(scale.size(), 255) {}

float Observer::varied(float radius) const {
    // A second look at the same pixels would repeat the first one's mistakes.
    constexpr std::array<float, most_looks> scales{1.F, 1.1F, 0.9F, 1.05F, 0.95F, 1.15F, 0.85F};
    return radius * scales.at(calm_looks_ % scales.size());
}

float Observer::radius_at(Pixel pixel) const {
    const float usual = watch_->scale.stone_radius();
    return std::clamp(pose_.plane.outline_at(pixel).radius, usual / 2, usual * 2);
}

Stone Observer::examine(Pixel centre, float radius) {
    return detector_.examine(frame_.picture, centre, varied(radius));
}

Observer::Look Observer::choose_look(const Focus& focus, Observation& observation) {
    const ThumbnailScale& scale = watch_->scale;
    const Occlusion& occlusion = watch_->occlusion;
    const std::vector<Pixel> figure = pixels_of(focus);
    // Until the first move, the diamond may be another thing than was thought.
    const cv::Mat1b zone = figure.size() <= 1 ? cv::Mat1b(scale.size(), 255) : scale.discs_about(figure, watched_reach);
    const cv::Mat1b unread = watch_->unread & ~scale.grown(occlusion.cover(), 0.5);
    const cv::Mat1b close = scale.discs_about(figure, covering);
    const bool upheaval = occlusion.is_knocked() || 2 * cv::countNonZero(occlusion.cover()) > scale.size().area();
    const bool covered = cv::countNonZero(occlusion.cover() & close) > 0;
    const bool stirring = scale.area_of(occlusion.moving() & zone) > noticeable;
    // What has come to lie still on the figure is noted before it becomes background.
    const bool came_to_rest = covered && looked_at_ < moved_at_ && !stirring;
    moved_at_ = stirring ? frame_.time : moved_at_;
    const bool changed = must_look_ || came_to_rest || scale.area_of(unread & zone) > noticeable;
    const Seconds idle = frame_.time - looked_at_;

    const bool mostly_covered = upheaval || 2 * cv::countNonZero(occlusion.cover() & close) > cv::countNonZero(close);
    clear_at_ = mostly_covered ? clear_at_ : frame_.time;
    if (frame_.time - clear_at_ > (upheaval ? longest_upheaval : longest_cover)) {
        observation.hindrance = upheaval ? Hindrance::unsteady : Hindrance::figure_hidden;
    }
    const bool at_work = covered && scale.area_of(occlusion.moving() & scale.discs_about(figure, 2)) > 3 * noticeable;
    const bool settling = mostly_covered && scale.area_of(occlusion.moving()) > noticeable;
    observation.occluded = upheaval || settling || at_work;
    if (observation.occluded || (changed && stirring && idle < (figure.size() > 1 ? stirring_pause : seeking_pause))) {
        return Look::none;
    }
    if (changed) {
        calm_looks_ = 0;
        return figure.size() > 1 && !pose_.thumbnail.empty() ? Look::figure : Look::whole;
    }
    if (calm_looks_ < usual_looks || (focus.unsure && calm_looks_ < most_looks && idle >= stirring_pause)) {
        return calm_looks_ == usual_looks && !figure.empty() ? Look::figure : Look::again;
    }
    const bool calm = scale.area_of(occlusion.moving()) < noticeable && frame_.time - whole_looked_at_ >= whole_pause;
    return calm && scale.area_of(unread) > noticeable ? Look::whole : Look::none;
}

std::vector<Stone> Observer::read_whole(const Focus& focus) {
    const cv::Mat& picture = frame_.picture;
    whole_looked_at_ = frame_.time;
    if (knows_size_) {
        std::vector<Stone> stones =
            detector_.look(picture, {{}, picture.size()}, varied(watch_->scale.stone_radius())).stones;
        const std::size_t sure = sure_stones(stones).size();
        if (sure >= many_to_agree || (focus.figure.size() > 1 && 2 * sure > focus.figure.size())) {
            return stones;
        }
    }
    Detection detection = detector_.survey(picture);
    // A few dots printed on a card can outvote a lone diamond on the stones' size, but they were not put down just now.
    for (const SpotMap::Entry& entry : spots_.entries()) {
        if (entry.spot.replaced > long_ago && entry.spot.is_sure() && !pose_.thumbnail.empty() &&
            sure_stones(detection.stones).size() < many_to_agree &&
            std::abs(std::log(entry.stone.radius / detection.radius)) > 0.25) {
            detection = detector_.look(picture, {{}, picture.size()}, entry.stone.radius);
            break;
        }
    }
    if (detection.radius > 0) {
        watch_->scale.set_stone_radius(detection.radius);
        knows_size_ = true;
    }
    return std::move(detection.stones);
}

void Observer::follow_knock(std::vector<Stone>& stones, Observation& observation) {
    const cv::Rect2f whole({}, frame_.picture.size());
    const bool lost = pose_.thumbnail.empty() || share_lost(spots_, view(), whole, stones) > suspicious_loss;
    const std::size_t sure = sure_stones(stones).size();
    // As the pool is hidden or runs out, a few stones would give a worse plane than the one already known.
    const auto known = std::ranges::count_if(spots_.entries(), [](const auto& entry) { return entry.spot.is_sure(); });
    if (stones.empty() || (!lost && sure < many_to_agree && std::cmp_less(sure, known))) {
        return;
    }
    const CameraPose now{fit_plane(stones, frame_.picture.size()), watch_->occlusion.steadied()};
    if (const auto knock = lost ? find_knock(spots_, view(), stones, pose_, now) : std::nullopt) {
        spots_.carry(*knock);
        observation.knock = *knock * observation.knock;
    }
    pose_ = now;
}

void Observer::seek_diamond() {
    constexpr int directions = 12;
    const auto was_laid = [](const Spot& spot) { return spot.is_sure() && spot.replaced > long_ago; };
    const Spot* first = nullptr;
    bool is_news = false;
    for (const SpotMap::Entry& entry : spots_.entries()) {
        const Spot& spot = entry.spot;
        const auto explains_it = [&](const SpotMap::Entry& other) {
            return other.spot.is_sure() && (!was_laid(other.spot) || likeliest(other.spot.odds) == Colour::diamond) &&
                   pose_.plane.distance(other.spot.centre, spot.centre) < 2;
        };
        if (was_laid(spot) && std::ranges::none_of(spots_.entries(), explains_it)) {
            is_news = is_news || spot.changed == frame_.time;
            first = first == nullptr || spot.replaced < first->replaced ? &spot : first;
        }
    }
    Stone best;
    for (int place = 0; is_news && place < 2 * directions; ++place) {
        const TablePoint step = std::polar(place % 2 == 0 ? usual_pitch : (usual_pitch + widest_pitch) / 2,
                                           std::numbers::pi * place / directions);
        const Stone stone =
            examine(pose_.plane.to_pixel(pose_.plane.to_table(first->centre) + step), radius_at(first->centre));
        best = stone.confidence * stone.colourless > best.confidence * best.colourless ? stone : best;
    }
    if (best.confidence > 0) {
        spots_.suspect(view(), best);
    }
}

void Observer::examine_news(cv::Rect2f area) {
    // Where a patch of a stone's size has changed, the detector's second stage is asked even if its first saw nothing.
    constexpr int most_examined = 6;
    const ThumbnailScale& scale = watch_->scale;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(watch_->occlusion.news(), labels, stats, centres);
    for (int blob = 1, examined = 0; blob < count && examined < most_examined; ++blob) {
        const double size = stats(blob, cv::CC_STAT_AREA) / (scale.diameter() * scale.diameter());
        const Pixel pixel = scale.to_picture(cv::Point2f(cv::Point2d(centres(blob, 0), centres(blob, 1))));
        if (size > 0.3 && size < 4 && area.contains(pixel) && !spots_.has_spot_at(pixel, radius_at(pixel))) {
            ++examined;
            spots_.suspect(view(), examine(pixel, radius_at(pixel)));
        }
    }
}

void Observer::look(Look kind, const Focus& focus, Observation& observation) {
    const Examine examiner = [this](Pixel centre, float radius) { return examine(centre, radius); };
    const Pixel swayed =
        (watch_->occlusion.sway() - std::exchange(sway_at_look_, watch_->occlusion.sway())) / watch_->scale.factor();
    observation.knock = {1, 0, swayed.x, 0, 1, swayed.y, 0, 0, 1};
    spots_.begin_look(looked_at_, observation.knock);
    if (kind == Look::again) {
        return spots_.look_again(view(), examiner);
    }
    const cv::Rect2f whole({}, frame_.picture.size());
    cv::Rect2f area;
    std::vector<Stone> stones;
    if (kind == Look::figure) {
        cv::Rect2f looked;
        float radius = 0;
        for (const Pixel pixel : pixels_of(focus)) {
            looked |= reach_about(pixel, radius_at(pixel), looked_reach);
            area |= reach_about(pixel, radius_at(pixel), watched_reach);
            radius += radius_at(pixel) / static_cast<float>(focus.figure.size());
        }
        stones = detector_.look(frame_.picture, looked & whole, varied(radius)).stones;
    }
    if (kind == Look::whole || share_lost(spots_, view(), area, stones) > suspicious_loss) {
        area = whole;
        stones = read_whole(focus);
        follow_knock(stones, observation);
        spots_.guess_colours(stones);
    }
    spots_.update(view(), area & whole, std::move(stones), examiner, focus);
    if (knows_size_) {
        examine_news(area);
    }
    if (knows_size_ && focus.figure.size() <= 1) {
        seek_diamond();
    }
    const cv::Rect read(watch_->scale.index_of(area.tl()), watch_->scale.index_of(area.br()) + cv::Point(1, 1));
    cv::Mat1b done = watch_->scale.discs_about(pixels_of(focus), watched_reach);
    done(read).setTo(255);
    watch_->unread.setTo(0, done & ~watch_->scale.grown(watch_->occlusion.cover(), 0.5));
    pose_.thumbnail = watch_->occlusion.steadied();
}

Observation Observer::observe(const Frame& frame, const Focus& focus) {
    Observation observation{.time = frame.time};
    const bool gap = watch_ && frame.time - frame_.time > longest_step;
    frame_ = frame;
    if (!watch_ || watch_->scale.picture_size() != frame.picture.size()) {
        watch_.emplace(frame);
        pose_.thumbnail.release();
        sway_at_look_ = {};
        knows_size_ = false;
    }
    Watch& watch = *watch_;
    const cv::Mat3b thumbnail = watch.scale.shrink(frame.picture);
    observation.hindrance = hindrance_in(thumbnail);
    if (observation.hindrance) {
        was_blind_ = true;
        return observation;
    }
    watch.occlusion.update(thumbnail, frame.time, watch.scale,
                           [&] { return hands_ = detector_.find_hands(frame.picture, watch.scale.stone_radius()); });
    if (cv::countNonZero(watch.occlusion.cover()) == 0) {
        hands_ = {};
    }
    if (std::exchange(was_blind_, false) || gap) {
        watch.occlusion.touch_everything();
        must_look_ = true;
    }
    must_look_ = must_look_ || watch.occlusion.is_knocked();
    watch.recall.add(watch.occlusion.steadied(), watch.occlusion.cover(), frame.time);
    watch.unread |= watch.occlusion.moving() | watch.occlusion.cover();
    observation.arms = watch.arms.update(watch.occlusion, watch.scale, frame.time);
    if (const Look kind = choose_look(focus, observation); kind != Look::none) {
        look(kind, focus, observation);
        ++calm_looks_;
        looked_at_ = frame.time;
        must_look_ = false;
        observation.looked = true;
        observation.plane = pose_.plane;
        for (const SpotMap::Entry& entry : spots_.entries()) {
            observation.spots.push_back(entry.spot);
        }
    }
    return observation;
}

bool Observer::is_idle() const {
    return watch_ && !must_look_ && calm_looks_ >= usual_looks &&
           watch_->scale.area_of(watch_->occlusion.moving() | watch_->occlusion.cover()) < noticeable;
}

void Observer::vouch(Pixel pixel, std::optional<Colour> colour) {
    if (watch_ && looked_at_ > long_ago) {
        spots_.vouch(view(), {.centre = pixel, .radius = radius_at(pixel)}, colour);
        must_look_ = true;
    }
}

}  // namespace molus
