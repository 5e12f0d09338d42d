#include "datasets/simulator/film.h"

#include <opencv2/imgproc.hpp>
#include <utility>

#include "datasets/simulator/faults.h"
#include "datasets/simulator/hand_painter.h"
#include "datasets/simulator/lens.h"
#include "datasets/simulator/prints.h"

namespace molus::simulator {
namespace {

/// In the order of `Colour`.
Rgb body_colour(Colour colour) {
    const std::array colours{hsv(357, 0.9F, 0.88F),
                             hsv(26, 0.92F, 0.97F),
                             hsv(53, 0.88F, 0.97F),
                             hsv(135, 0.8F, 0.72F),
                             hsv(218, 0.82F, 0.92F),
                             hsv(280, 0.7F, 0.62F),
                             hsv(332, 0.42F, 0.95F),
                             hsv(24, 0.7F, 0.42F),
                             grey(0.88F),
                             grey(0.22F),
                             grey(0.01F),
                             grey(0.95F)};
    return colours.at(static_cast<std::size_t>(colour));
}

Room living_room(bool other_lamp) {
    Image walls(48, 192, cv::Vec3f(1, 1, 1));
    cv::rectangle(walls, {other_lamp ? 140 : 40, 20, 24, 16}, cv::Scalar::all(other_lamp ? 2 : 12), cv::FILLED);
    const Lamp lamp =
        other_lamp ? Lamp{direction(-0.5F, 0.7F), 0.08F, grey(1)} : Lamp{direction(2.4F, 1), 0.16F, grey(1)};
    return {walls, other_lamp ? 0.35F : 0.55F, {lamp}};
}

float span_of(const Aim& aim) {
    return 1.35F * static_cast<float>(aim.size.width) / aim.radius;
}

Table laid_table(const Location& location) {
    Random random(location.seed);
    Table table = random_table(random, {}, location.pattern, span_of(location.aim), location.aim.radius);
    table.gloss = std::min(table.gloss, 0.3F);
    const Rgb ground = mean(table.colour);
    table.colour = table.colour * (0.4F / std::max({ground.x, ground.y, ground.z})) + cv::Scalar::all(0.12);
    for (const Vec at : {Vec{-20, 9, 0}, Vec{-22, -6, 0}}) {
        lay_print(table, random_card(random, {}, table.texels), at, random.angle(), 8, 0.25F);
    }
    return table;
}

bool looks_the_same(const Moment& a, const Moment& b) {
    const auto is_idle = [](const Moment& moment) {
        return !moment.conditions.shadow && !moment.conditions.head &&
               std::ranges::none_of(moment.hands, &std::optional<Reach>::has_value);
    };
    const auto camera = [](const Conditions& c) {
        return std::tuple(c.knock.x, c.knock.y, c.twist, c.other_lamp, c.exposure, c.defocus, c.card.has_value());
    };
    return is_idle(a) && is_idle(b) && camera(a.conditions) == camera(b.conditions) &&
           std::ranges::equal(a.stones, b.stones,
                              [](const LaidStone& x, const LaidStone& y) { return length(x.at - y.at) == 0; });
}

class Studio {
public:
    Studio(const Location& location, const Moment& first)
        : location_(location), random_(location.seed + 1), table_(laid_table(location)), still_(location.aim.size) {
        const Body mould = random_mould(random_, location.make);
        const bool waxy = location.make == Make::gum;
        const Body diamond = waxy ? mould : random_diamond(random_, location.cut_diamond);
        const Rgb no_colour = waxy ? random_diamond_colour(random_, mould) : body_colour(Colour::diamond);
        for (const LaidStone& stone : first.stones) {
            bodies_.push_back(stone.colour == Colour::diamond ? stone_of(random_, diamond, no_colour)
                                                              : stone_of(random_, mould, body_colour(stone.colour)));
        }
        for (std::size_t seat = 0; seat < first.hands.size() / 2; ++seat) {
            people_.push_back(random_person(random_));
            people_.back().size = random_.between(0.62F, 0.85F);
        }
        if (location.bowl) {
            Body& bowl = props_.emplace_back(
                stone_of(random_, random_mould(random_, Make::go), random_stone_colour(random_, false)));
            bowl.radius = random_.between(3, 4.5F);
            bowl.at = {-19, 2, 0};
        }
    }

    cv::Mat shoot(const Moment& moment, const Moment& before) {
        set_stage(moment.conditions, std::exchange(staged_, moment.conditions));
        lay_stones(moment);
        still_.copyTo(image_);
        if (moment.conditions.card) {
            add_card(*moment.conditions.card);
        }
        add_hands(moment, before);
        if (moment.conditions.head) {
            add_head(*moment.conditions.head);
        }
        return photograph(moment.conditions);
    }

private:
    void set_stage(const Conditions& now, const Conditions& before) {
        if (stage_ && length(now.knock - before.knock) == 0 && now.twist == before.twist &&
            now.other_lamp == before.other_lamp) {
            return;
        }
        Aim aim = location_.aim;
        aim.target += now.knock;
        aim.roll += now.twist;
        const Room room = living_room(now.other_lamp);
        stage_ = std::make_unique<Stage>(
            Stage{View(aim), room, table_, Shadows(room, {}, span_of(aim), 6), location_.samples});
        traced_.clear();
    }

    /// Traces again round each stone that has come, gone or moved.
    void lay_stones(const Moment& moment) {
        cv::Rect changed = traced_.empty() ? cv::Rect({}, still_.size()) : cv::Rect();
        traced_.resize(bodies_.size());
        std::vector<Body> lying = props_;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const LaidStone& stone = moment.stones[i];
            if (stone.held != traced_[i].held || (!stone.held && length(stone.at - traced_[i].at) > 0)) {
                for (const Vec at : {traced_[i].at, stone.at}) {
                    bodies_[i].at = at;
                    changed |= footprint(stage_->view, bodies_[i], 3);
                }
            }
            bodies_[i].at = stone.at;
            if (!stone.held) {
                lying.push_back(bodies_[i]);
            }
        }
        traced_ = moment.stones;
        if (!changed.empty()) {
            stage_->shadows.cast(lying);
            trace(*stage_, lying, changed, still_);
        }
    }

    [[nodiscard]] Hand hand_at(std::size_t index, const Reach& reach, const std::optional<Reach>& before) const {
        Hand hand{people_[index / 2], {.tip = reach.tip, .heading = reach.heading, .pinch = 1 - 0.6F * reach.open}};
        hand.person.left = index % 2 == 1;
        for (std::size_t finger = 0; finger < 4; ++finger) {
            hand.pose.curl[finger] = finger == 0 ? mix(0.45F, 0.15F, reach.open) : mix(0.38F, 0.9F, reach.open);
        }
        hand.sweep = before ? (reach.tip - before->tip) * (location_.rate / 50) : Vec{};
        return hand;
    }

    void add_hands(const Moment& moment, const Moment& before) {
        std::vector<Hand> hands;
        for (std::size_t i = 0; i < moment.hands.size(); ++i) {
            if (const auto& reach = moment.hands[i]) {
                hands.push_back(hand_at(i, *reach, before.hands[i]));
                paint_hand_shadow(*stage_, hands.back(), image_);
            }
        }
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            if (moment.stones[i].held) {
                trace(*stage_, {bodies_[i]}, footprint(stage_->view, bodies_[i]), image_, Backdrop::keep);
            }
        }
        cv::Mat1f cover = cv::Mat1f::zeros(image_.size());
        for (const Hand& hand : hands) {
            paint_hand(*stage_, hand, image_, cover);
        }
    }

    /// With pictures of this very set's stones on it, at their own size and pitch.
    void add_card(Vec middle) {
        const Vec half{4, 5.5F, 0};
        paint(image_, [&](int x, int y) {
            const Vec ray = stage_->view.ray(Pixel(cv::Point(x, y)));
            const Vec off = stage_->view.eye() + ray * ((middle.z - stage_->view.eye().z) / ray.z) - middle;
            return std::abs(off.x) < half.x && std::abs(off.y) < half.y ? grey(0.8F) : rgb(image_(y, x));
        });
        Random print(location_.card_print);
        for (int cell = 0; cell < 9; ++cell) {
            Body gem = print.pick(bodies_);
            gem.at =
                middle + Vec{static_cast<float>(cell % 3 - 1), std::floor(static_cast<float>(cell) / 3) - 1, 0} * 2.4F;
            if (print.chance(0.6F)) {
                trace(*stage_, {gem}, footprint(stage_->view, gem), image_, Backdrop::keep);
            }
        }
    }

    void add_head(Vec centre) {
        constexpr float head_radius = 6;
        const Pixel middle = stage_->view.project(centre);
        const float radius = head_radius * stage_->view.scale(centre);
        const Rgb hair = people_[0].skin * 0.35F;
        paint(image_, [&](int x, int y) {
            const float off = std::hypot((static_cast<float>(x) - middle.x) / radius,
                                         (static_cast<float>(y) - middle.y) / radius / 1.2F);
            return mix(rgb(image_(y, x)), hair * (1.3F - 0.7F * off * off), smoothstep(1.04F, 0.96F, off));
        });
    }

    cv::Mat photograph(const Conditions& conditions) {
        if (conditions.shadow) {
            const float middle = mix(-0.3F, 1.3F, *conditions.shadow);
            paint(image_, [&](int x, int y) {
                const float off = std::abs(
                    (static_cast<float>(x) + 0.3F * static_cast<float>(y)) / static_cast<float>(image_.cols) - middle);
                return rgb(image_(y, x)) * mix(0.45F, 1, smoothstep(0.12F, 0.28F, off));
            });
        }
        const Rgb lamp = conditions.other_lamp ? Rgb{0.8F, 0.64F, 0.45F} : grey(1);
        cv::Mat picture = develop(image_, lamp * conditions.exposure);
        cv::GaussianBlur(picture, picture, {}, 0.45 + conditions.defocus);
        return picture;
    }

    Location location_;
    Random random_;
    Table table_;
    std::unique_ptr<Stage> stage_;
    std::vector<Body> bodies_;
    std::vector<Body> props_;
    Conditions staged_;
    std::vector<Person> people_;
    std::vector<LaidStone> traced_;
    Image still_;  ///< The table with no hand over it.
    Image image_;
};

}  // namespace

void film(const Location& location, const std::vector<Moment>& moments,
          const std::function<void(const cv::Mat&, double)>& show) {
    if (moments.empty()) {
        return;
    }
    Studio studio(location, moments.front());
    FaultyCamera camera(location);
    cv::Mat picture;
    for (std::size_t i = 0; i < moments.size(); i += location.stride()) {
        if (i == 0 || !looks_the_same(moments[i], moments[i - location.stride()])) {
            picture = studio.shoot(moments[i], moments[i == 0 ? 0 : i - 1]);
        }
        const double time = static_cast<double>(i) / location.rate;
        show(camera.deliver(picture, static_cast<float>(time)), time);
    }
}

}  // namespace molus::simulator
