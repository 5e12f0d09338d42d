#include "datasets/simulator/still.h"

#include <opencv2/imgproc.hpp>
#include <utility>

#include "datasets/simulator/hand_painter.h"
#include "datasets/simulator/lens.h"
#include "datasets/simulator/prints.h"
#include "datasets/simulator/stones.h"
#include "datasets/simulator/textiles.h"

namespace molus::simulator {
namespace {

enum class Role { stone, diamond, held, decoy };

/// In stone radii. Larger things stay put, since training lays its own covers over a picture.
constexpr float largest_moved_prop = 1.6F;

Aim random_aim(Random& random, Framing framing) {
    Aim aim{.tilt = random.chance(0.65F) ? random.between(0, 40) : random.between(35, 63),
            .roll = random.chance(0.5F) ? random.around(10) : random.around(180),
            .bearing = random.between(0, 360),
            .distance = random.between(40, 90)};
    if (framing == Framing::close) {
        aim.size = {176, 176};
        aim.radius = random.scale(9, 15);
    } else if (framing == Framing::bare) {
        aim.size = {176, 176};
        aim.radius = random.scale(7, 14);
        aim.tilt *= 0.7F;
    } else if (framing == Framing::wide) {
        aim.size = {160, 128};
        aim.radius = random.scale(1.6F, 4.8F);
        aim.tilt *= 0.85F;
    } else {
        const bool small = framing == Framing::small;
        aim.size = small ? cv::Size(640, 360) : cv::Size(1280, 720);
        aim.radius = small ? random.scale(9, 18) : random.scale(13, 28);
        aim.distance = (small ? 700.F : 1100.F) / aim.radius;
        aim.tilt *= 0.85F;
        aim.roll = random.around(10);
    }
    return aim;
}

Pattern pattern_for(Random& random, const StillOrder& order, const Materials& materials) {
    if (order.unseen && random.chance(0.5F)) {
        return Pattern::terrazzo;
    }
    if (order.framing == Framing::bare) {
        return random_busy_pattern(random, materials);
    }
    // Clear glass is hardest to see on these.
    if (random.chance(0.18F)) {
        return random.pick(std::array{Pattern::granite, Pattern::dots, Pattern::dots, Pattern::floral,
                                      Pattern::blotches, Pattern::motifs});
    }
    return random_pattern(random, materials);
}

Stage random_stage(Random& random, const StillOrder& order, const Materials& materials) {
    const Aim aim = random_aim(random, order.framing);
    const View view(aim);
    const float span = static_cast<float>(aim.size.width) / aim.radius * (1.35F + aim.tilt * aim.tilt / 5000);
    const Pattern pattern = pattern_for(random, order, materials);
    const Room room = random_room(random, materials, unit(view.eye()));
    const float straight = random.chance(0.6F) ? 0 : random.between(0, 0.9F);
    const float focused = (1 - straight) * (random.chance(0.6F) ? 1 : random.between(0.15F, 1));
    Table table = random_table(random, materials, pattern, span, aim.radius);
    // Glass has no colour to see on a dark or vivid table, and so families seldom play on one.
    const Rgb ground = mean(table.colour);
    if (std::min({ground.x, ground.y, ground.z}) < 0.08F && random.chance(0.55F) && pattern != Pattern::felt &&
        pattern != Pattern::surface) {
        table.colour = table.colour * (0.3F / std::max({ground.x, ground.y, ground.z, 0.08F})) +
                       cv::Scalar::all(random.between(0.05F, 0.4F));
    }
    const bool crop = order.framing == Framing::close || order.framing == Framing::bare;
    if (crop && !materials.cutouts.empty() && random.chance(pattern == Pattern::plain ? 0.5F : 0.06F)) {
        print_all_over(random, table, materials.cutouts);
    }
    if (pattern == Pattern::dots || pattern == Pattern::motifs || pattern == Pattern::floral) {
        rumple(random, table);
    }
    return {view, room, table, Shadows(room, {focused, straight}, span, std::min(aim.radius * 0.8F, 7.F)),
            order.framing == Framing::wide ? 3
            : aim.radius > 12              ? 3
                                           : 5};
}

/// White, which passes for the diamond or burns out, or the colour of the table itself.
Rgb hard_colour(Random& random, Rgb ground) {
    return random.chance(0.65F)
               ? hsv(random.between(20, 60), random.between(0, 0.1F), random.between(0.72F, 0.97F))
               : ground * (std::min(random.scale(0.6F, 1.6F), 0.95F / std::max({ground.x, ground.y, ground.z})));
}

/// Lays things on a stage, renders them and labels them.
class StillMaker {
public:
    StillMaker(const StillOrder& order, const Materials& materials)
        : order_(order), materials_(materials), random_(order.seed), stage_(random_stage(random_, order, materials)) {}

    Sequence make() {
        if (order_.framing != Framing::bare || random_.chance(0.3F)) {
            lay_prints();
        }
        if (order_.framing == Framing::bare && random_.chance(0.1F)) {
            print_hollows(random_, stage_.table, anywhere(), random_.between(0.6F, 1.3F));
        }
        if (order_.framing == Framing::bare) {
            Still still = render();
            return {still.image, {still}};
        }
        lay_stones();
        lay_props();
        Sequence sequence{render_bare(), {render()}};
        if (close() || order_.framing == Framing::wide) {
            rearrange();
            if (random_.chance(0.15F)) {
                stage_.room = random_room(random_, materials_, unit(stage_.view.eye()));
                stage_.shadows =
                    Shadows(stage_.room, {}, stage_.table.span(), std::min(0.8F * stage_.table.texels, 7.F));
            }
            sequence.stills.push_back(render());
        }
        return sequence;
    }

private:
    [[nodiscard]] bool close() const { return order_.framing == Framing::close; }

    Image traced(const std::vector<Body>& bodies) {
        Image image(stage_.view.size());
        stage_.shadows.cast(bodies);
        trace(stage_, bodies, {{}, stage_.view.size()}, image);
        return image;
    }

    /// The same lens and fall-off for each picture of the sequence.
    void pass_through_lens(Image& image) const {
        Random random(order_.seed + 1);
        dim_unevenly(random, image);
        bloom(image, random.scale(0.005F, 0.2F));
    }

    Image render_bare() {
        std::vector<Body> props;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            if (roles_[i] == Role::decoy && (bodies_[i].radius > largest_moved_prop || random_.chance(0.5F))) {
                props.push_back(bodies_[i]);
            }
        }
        Image image = traced(props);
        pass_through_lens(image);
        return image;
    }

    Still render() {
        const std::size_t lying = bodies_.size();
        const std::vector<Hand> hands = reach_in();
        Still still{traced(bodies_), cv::Mat1f::zeros(stage_.view.size())};
        if (random_.chance(order_.framing == Framing::wide ? 0.3F : 0.15F)) {
            paint_hand_shadow(stage_, {random_person(random_), random_pose(random_, anywhere() + Vec{0, 0, 6})},
                              still.image);
        }
        for (const Hand& hand : hands) {
            paint_hand_shadow(stage_, hand, still.image);
            paint_hand(stage_, hand, still.image, still.cover);
        }
        pass_through_lens(still.image);
        label(still, hands);
        bodies_.resize(lying);
        roles_.resize(lying);
        return still;
    }

    /// Takes stones away, nudges them, or puts others in their places. Read backwards, stones also arrive.
    void rearrange() {
        const float share = close() ? random_.between(0.3F, 0.8F) : random_.scale(0.05F, 1);
        const std::vector<Body> bodies = std::exchange(bodies_, {});
        const std::vector<Role> roles = std::exchange(roles_, {});
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const bool touched = bodies[i].radius <= largest_moved_prop && random_.chance(share);
            const int change = !touched ? 0 : roles[i] == Role::decoy ? 1 : 1 + random_.weighted({3, 3, 5});
            const std::size_t other = random_.whole(0, std::ssize(bodies) - 1);
            const std::size_t from = change == 3 && roles[other] != Role::decoy ? other : i;
            if (change != 1) {
                Body& body = bodies_.emplace_back(bodies[from]);
                roles_.push_back(roles[from]);
                body.at = bodies[i].at + turned({change == 0 ? 0 : random_.scale(0.07F, 0.5F), 0, 0}, random_.angle());
                body.yaw = change == 0 ? body.yaw : random_.angle();
            }
        }
    }

    Vec anywhere(float border = 0) {
        const cv::Size2f size = stage_.view.size();
        return stage_.view.on_table(
            {size.width * random_.between(border, 1 - border), size.height * random_.between(border, 1 - border)});
    }

    void lay_prints() {
        Table& table = stage_.table;
        for (int left = close() ? random_.weighted({7, 2.5F, 0.5F}) : random_.whole(0, 4); left > 0; --left) {
            const cv::Mat card = random_card(random_, materials_, table.texels);
            const float length = random_.chance(0.8F) ? random_.between(7, 11) : random_.between(11, 35);
            lay_print(table, card, anywhere(), random_.angle(), length, random_.between(0, 0.3F));
        }
        for (int left = materials_.cutouts.empty() ? 0 : random_.weighted({8, 1.5F, 0.5F}); left > 0; --left) {
            lay_print(table, random_.pick(materials_.cutouts), anywhere(), random_.angle(),
                      random_.scale(2, close() ? 10 : 25), random_.between(0.1F, 0.7F));
        }
    }

    bool put(Body body, Vec at, Role role) {
        body.at = at;
        const auto reach = [](const Body& one) { return one.radius * std::sqrt(std::max(one.oval, 0.7F)); };
        const bool free = std::ranges::none_of(bodies_, [&](const Body& other) {
            const bool stacked = at.z > other.at.z && other.radius <= largest_moved_prop;
            return length((other.at - at) * Vec{1, 1, 0}) < (stacked ? 0.45F : 0.95F) * (reach(other) + reach(body));
        });
        const cv::Rect picture({}, stage_.view.size());
        if (!free || (footprint(stage_.view, body) & picture).empty()) {
            return false;
        }
        bodies_.push_back(std::move(body));
        roles_.push_back(role);
        return true;
    }

    /// Places on a lattice, in a heap or strewn about. A board has its squares under the lattice.
    std::vector<Vec> places(int count, bool on_board) {
        const int layout = on_board ? 0 : random_.weighted({5, 3, 2});
        const float pitch = on_board                ? random_.between(2.2F, 3.8F)
                            : random_.chance(0.35F) ? 2.02F
                                                    : random_.between(2.05F, 3.2F);
        const float yaw = random_.angle();
        const Vec origin = anywhere(0.3F);
        if (close() && !on_board && random_.chance(0.06F)) {
            print_hollows(random_, stage_.table, origin, random_.scale(0.6F, 3));
        }
        if (on_board) {
            print_squares(stage_.table, origin, yaw, pitch,
                          random_stone_colour(random_, false) * random_.scale(0.06F, 0.8F) + grey(0.004F));
        }
        std::vector<Vec> found{origin};
        for (int tries = 0; tries < count * 20 && std::ssize(found) < count; ++tries) {
            const Vec step = layout == 0 ? turned({pitch, 0, 0}, yaw + pi / 2 * static_cast<float>(random_.whole(0, 3)))
                                         : turned({pitch, 0, 0}, random_.angle());
            const Vec at = layout == 2 ? anywhere(0.04F) : random_.pick(found) + step;
            if (std::ranges::none_of(found, [&](Vec other) { return length(other - at) < 2; })) {
                found.push_back(at);
            }
        }
        if (layout == 0) {
            gaps_.push_back(origin + turned({pitch / 2, pitch / 2, 0}, yaw));
            gaps_.push_back(origin - turned({pitch / 2, pitch / 2, 0}, yaw));
        }
        for (Vec& at : found) {
            at += random_.flat_offset((pitch - 2) * 0.25F);
        }
        return found;
    }

    /// Small heaps, as in a bowl: stones touch, and some lie on others.
    std::vector<Vec> heap(int count, const Body& mould) {
        std::vector<Vec> found;
        while (std::ssize(found) < count) {
            const Vec middle = anywhere(0.15F);
            const float yaw = random_.angle();
            const int ring = random_.whole(2, 4);
            for (int stone = 0; stone < ring; ++stone) {
                const float turn = 2 * pi / static_cast<float>(ring);
                found.push_back(middle +
                                turned({1 / std::sin(turn / 2), 0, 0}, yaw + turn * static_cast<float>(stone)));
            }
            found.push_back(middle + random_.flat_offset(0.9F) + Vec{0, 0, 0.8F * mould.shape->height});
        }
        return found;
    }

    void lay_stones() {
        // Crops mix makes and colours, which teaches more for each scene than one set would.
        std::vector<Body> moulds(close() ? random_.whole(1, 2) : 1);
        const bool board_game = close() && random_.chance(0.15F);
        for (Body& mould : moulds) {
            mould = random_mould(random_, order_.unseen && random_.chance(0.5F) ? Make::swirled
                                          : board_game && random_.chance(0.75F) ? Make::draught
                                                                                : random_make(random_));
        }
        Body diamond =
            random_.chance(0.2F) ? random_mould(random_, Make::gum) : random_diamond(random_, random_.chance(0.42F));
        diamond.radius = random_.between(0.92F, 1.12F);
        // Calibration learns how likely a lone candidate is a stone. A game opens with one, and many looks hold one.
        const bool is_lone = order_.framing == Framing::small && random_.chance(0.2F);
        const bool has_diamond = !is_lone || random_.chance(0.5F);
        const int count = is_lone ? 1 : close() ? random_.whole(2, board_game ? 14 : 26) : random_.whole(1, 25);
        const std::uint64_t palette = random_.bits();
        const int colours = close() && random_.chance(0.7F) ? 1000 : 4;
        const Rgb ground = mean(stage_.table.colour);
        const bool heaped = close() && !board_game && random_.chance(0.14F);
        for (const Vec at : heaped ? heap(count, moulds[0]) : places(count, board_game && random_.chance(0.5F))) {
            if (close() ? random_.chance(0.22F) : has_diamond && bodies_.empty()) {
                put(stone_of(random_, diamond, random_diamond_colour(random_, diamond)), at, Role::diamond);
            } else {
                const Body& mould = random_.pick(moulds);
                Random shade(palette + random_.whole(1, colours));
                const bool glass = mould.material.cloud < 0.45F;
                const bool hard = close() && mould.material.cloud > 0.7F && shade.chance(0.18F);
                const Rgb colour = board_game && !glass && shade.chance(0.6F) ? random_wood_colour(shade)
                                   : hard                                     ? hard_colour(shade, ground)
                                                                              : random_stone_colour(shade, glass);
                put(stone_of(random_, mould, colour), at, Role::stone);
            }
        }
    }

    void lay_props() {
        const Body coin = random_coin(random_);
        for (int left = random_.chance(0.4F) ? random_.whole(1, 4) : 0; left > 0; --left) {
            Body another = random_coin(random_);
            another.shape = coin.shape;
            put(another, anywhere(0.05F), Role::decoy);
        }
        for (int left = close() ? random_.weighted({6, 3, 1}) : random_.whole(0, 4); left > 0; --left) {
            put(random_prop(random_), anywhere(), Role::decoy);
        }
    }

    std::vector<Hand> reach_in() {
        const bool wide = order_.framing == Framing::wide;
        std::vector<Hand> hands(wide ? random_.weighted({6, 4, 1}) : close() && random_.chance(0.17F) ? 1 : 0);
        for (Hand& hand : hands) {
            const float height = random_.chance(0.5F) ? 0.7F : random_.between(1, 8);
            hand = {random_person(random_), random_pose(random_, anywhere(0.05F) + Vec{0, 0, height}),
                    random_.chance(0.5F) ? Vec{} : random_.flat_offset(random_.scale(0.3F, wide ? 3 : 1.5F))};
            if (hand.pose.pinch == 1 && length(hand.sweep) < 0.7F && height > 1 && !bodies_.empty()) {
                bodies_.push_back(bodies_.front());
                bodies_.back().at = hand.pose.tip - Vec{0, 0, 0.45F};
                roles_.push_back(Role::held);
            }
        }
        return hands;
    }

    /// A near lamp's fall-off, a lens's dark corners, and the edge of something's shadow.
    static void dim_unevenly(Random& random, Image& image) {
        const auto side = static_cast<float>(image.cols);
        const cv::Mat1f field = noise(random, image.size(), {side, side}, 2);
        const float slope = random.scale(0.03F, 0.6F);
        const float depth = random.chance(0.15F) ? random.between(0.2F, 0.7F) : 0;
        const float edge = random.scale(0.02F, 0.4F);
        paint(image, [&](int x, int y) {
            return rgb(image(y, x)) * (std::max(1 + slope * field(y, x), 0.2F) *
                                       (1 - depth * smoothstep(edge, -edge, field(y, x) + 0.2F)));
        });
    }

    [[nodiscard]] Stone seen_at(Vec centre, float radius) const {
        return {.centre = stage_.view.project(centre),
                .radius = radius * stage_.view.scale(centre),
                .squash = stage_.view.squash(centre)};
    }

    void label(Still& still, const std::vector<Hand>& hands) const {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const Body& body = bodies_[i];
            Stone stone = seen_at(body.centre(), body.radius * std::sqrt(body.oval));
            const int reach = cvCeil(stone.radius * 0.75F);
            const cv::Rect core =
                cv::Rect(cv::Point(stone.centre) - cv::Point(reach, reach), cv::Size(2 * reach + 1, 2 * reach + 1)) &
                cv::Rect({}, still.cover.size());
            const double covered = core.empty() ? 0.5 : cv::mean(still.cover(core))[0];
            if (roles_[i] == Role::held) {
                cv::circle(still.cover, stone.centre, cvRound(stone.radius), 1, cv::FILLED);
            } else if (roles_[i] != Role::decoy && covered < 0.7) {
                stone.confidence = covered < 0.3 && !is_hidden(stage_.view, bodies_, i) ? 1 : 0.5F;
            }
            const Rgb tint = power(body.material.colour, 1 / 2.2F);
            stone.tint = {tint.x, tint.y, tint.z};
            stone.colourless = roles_[i] == Role::diamond ? 1 : 0;
            still.stones.push_back(stone);
        }
        for (const Vec gap : gaps_) {
            still.stones.push_back(seen_at(gap + Vec{0, 0, 0.4F}, 1));
        }
        for (const Hand& hand : hands) {
            for (const Limb& limb : limbs_of(hand)) {
                if (limb.part == Part::nail) {
                    still.stones.push_back(seen_at(limb.to, 1));
                }
            }
        }
    }

    StillOrder order_;
    const Materials& materials_;
    Random random_;
    Stage stage_;
    std::vector<Body> bodies_;
    std::vector<Role> roles_;
    std::vector<Vec> gaps_;
};

}  // namespace

Sequence random_sequence(const StillOrder& order, const Materials& materials) {
    return StillMaker(order, materials).make();
}

}  // namespace molus::simulator
