#include "ui/window/play/celebration.h"

#include <cmath>
#include <numbers>
#include <random>

#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

constexpr Motion::Seconds celebration_length{4};

/// Clockwise from the right.
ImVec2 on_circle(ImVec2 centre, float radius, float turns) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
}

/// Grows to 1, and overshoots a little on the way.
float ease_out_back(float progress) {
    const float rest = progress - 1;
    return 1 + 2.7F * rest * rest * rest + 1.7F * rest * rest;
}

void paint_crown(ImVec2 foot, float width) {
    const auto at = [&](float x, float y) { return ImVec2(foot.x + x * width, foot.y - y * width); };
    for (const auto& [ink, edge] : {std::pair{theme::dark_text, 7.F}, std::pair{theme::gold, 1.F}}) {
        for (const ImVec2 tip : {ImVec2(-0.58F, 0.52F), ImVec2(0, 0.68F), ImVec2(0.58F, 0.52F)}) {
            const std::array corners{at(-0.42F, 0), at(tip.x, tip.y), at(0.42F, 0)};
            canvas().AddTriangle(corners[0], corners[1], corners[2], ink, edge);
            canvas().AddTriangleFilled(corners[0], corners[1], corners[2], ink);
            canvas().AddCircleFilled(corners[1], width * 0.08F + edge / 2, ink);
        }
    }
}

}  // namespace

void paint_winner(Box box, const Profile& winner, Motion& motion, Motion::Time start) {
    constexpr int rays = 14;
    const ImVec2 centre = box.centre();
    const float reach =
        std::min(box.width, box.height) / 2 * ease_out_back(motion.progress(start, Motion::Seconds(0.5)));
    const float spin = 0.25F * eased(motion.progress(start, celebration_length));
    for (int ray = 0; ray < rays; ++ray) {
        const float turns = spin + static_cast<float>(ray) / rays;
        canvas().AddTriangleFilled(on_circle(centre, reach * 0.6F, turns - 0.7F / rays),
                                   on_circle(centre, reach, turns),
                                   on_circle(centre, reach * 0.6F, turns + 0.7F / rays), theme::gold);
    }
    const float radius = reach * 0.7F;
    canvas().AddCircleFilled(centre, radius + 4, theme::dark_text);
    paint_badge(box_around(centre, radius), winner);
    paint_crown({centre.x, centre.y - radius * 0.84F}, radius);
}

void paint_confetti(Box box, Motion& motion, Motion::Time start) {
    constexpr int pieces = 140;
    constexpr std::array inks{theme::gold, theme::good, theme::alarm, theme::calm, theme::paper};
    const float progress = motion.progress(start, celebration_length);
    std::minstd_rand random;  // The same seed in each frame, so each piece keeps its path.
    std::uniform_real_distribution<float> share;
    for (int piece = 0; piece < pieces && progress < 1; ++piece) {
        const float across = share(random);
        const float fallen = (progress - 0.45F * share(random)) / 0.55F * (1 + 0.5F * share(random));
        const float turns = share(random) + fallen * 2;
        const ImVec2 centre{on_circle({box.x + box.width * across, 0}, 24, turns).x,
                            box.y - 20 + (box.height + 40) * fallen};
        const Ink ink = inks[piece % inks.size()];
        if (piece % 4 == 0) {
            paint_star(centre, 14, ink);
        } else {
            canvas().AddLine(on_circle(centre, 10, turns), on_circle(centre, -10, turns), ink, 9);
        }
    }
}

void paint_cheer(Box box, std::string_view words, Motion& motion, Motion::Time start) {
    constexpr int stars = 7;
    const float grown = ease_out_back(motion.progress(start, Motion::Seconds(0.45)));
    paint_panel(box.inset(-3), theme::dark_text, box.height);
    paint_panel(box, theme::good, box.height);
    const ImVec2 sign = box.cut_left(box.height, 16).centre();
    const float radius = box.height * 0.4F;
    canvas().AddCircleFilled(sign, radius, theme::dark_text);
    paint_tick(sign, radius * 0.55F * grown, theme::good, 9);
    for (int star = 0; star < stars; ++star) {
        const ImVec2 place = on_circle(sign, radius * 1.8F * grown, 0.17F + 0.11F * static_cast<float>(star));
        paint_star(place, 19, theme::dark_text);
        paint_star(place, 15, theme::gold);
    }
    paint_text(box.cut_left(box.width - 30), words, {Type::title, theme::dark_text, Align::centre});
}

}  // namespace molus
