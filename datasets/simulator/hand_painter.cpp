#include "datasets/simulator/hand_painter.h"

#include <opencv2/imgproc.hpp>

namespace molus::simulator {
namespace {

/// A limb as the camera sees it.
struct FlatLimb {
    Limb limb;
    Pixel from;
    Pixel to;
    float from_radius = 0;
    float to_radius = 0;
    cv::Rect box;
};

FlatLimb flatten(const View& view, Limb limb) {
    const float nearest = view.eye().z * 0.45F;
    if (view.depth(limb.from) < nearest) {
        return {};
    }
    if (view.depth(limb.to) < nearest) {
        limb.to =
            mix(limb.from, limb.to, (view.depth(limb.from) - nearest) / (view.depth(limb.from) - view.depth(limb.to)));
    }
    FlatLimb flat{limb, view.project(limb.from), view.project(limb.to), limb.from_radius * view.scale(limb.from),
                  limb.to_radius * view.scale(limb.to)};
    const int reach = cvCeil(std::max(flat.from_radius, flat.to_radius)) + 2;
    flat.box = (cv::Rect(cv::Point(flat.from), cv::Point(flat.to)) - cv::Point(reach, reach) +
                cv::Size(2 * reach, 2 * reach)) &
               cv::Rect({}, view.size());
    return flat;
}

/// The nearest surface of a hand at one pixel.
struct Fragment {
    float cover = 0;
    float depth = 1e6F;
    Vec normal;
    Rgb colour;
};

/// `along` runs from 0 to 1 down the limb, and `across` from -1 to 1 over it.
void texture_limb(const Person& person, const Limb& limb, float along, float across, Fragment& fragment) {
    const float distance = along * length(limb.to - limb.from);
    switch (limb.part) {
        case Part::sleeve: {
            const bool striped = person.stripes > 0 && std::sin(distance * person.stripes * 2 * pi) > 0;
            const float fold = std::sin(distance * 1.1F + 3 * across + 2.5F * std::sin(distance * 0.43F - 2 * across));
            fragment.colour = (striped ? person.sleeve_stripe : person.sleeve) * (1 + 0.45F * person.folds * fold);
            fragment.normal.x += person.folds * fold * 0.5F;
            break;
        }
        case Part::finger: {
            const float knuckle = saturate(1 - 4 * along) * (0.6F + 0.4F * std::sin(distance * 14));
            fragment.colour = person.skin * mix(Rgb{1, 0.95F, 0.94F}, {0.8F, 0.65F, 0.62F}, knuckle * person.sheen);
            break;
        }
        case Part::nail:
            fragment.colour = person.nails;
            break;
        case Part::strap:
            fragment.colour = person.sleeve_stripe * 0.4F;
            break;
        case Part::skin:
            fragment.colour = person.skin;
    }
}

void rasterise(const View& view, const Person& person, const FlatLimb& flat, cv::Rect area,
               std::vector<Fragment>& fragments) {
    const Limb& limb = flat.limb;
    const Pixel axis = flat.to - flat.from;
    const float square = axis.dot(axis) + 1e-3F;
    const bool open_ended = limb.part == Part::sleeve || limb.part == Part::strap;
    // Flesh flows into flesh; nails and cloth have edges.
    const float blend = person.size * (limb.part == Part::skin ? 0.9F : limb.part == Part::finger ? 0.35F : 0.05F);
    for (int y = flat.box.y; y < flat.box.br().y; ++y) {
        for (int x = flat.box.x; x < flat.box.br().x; ++x) {
            const Pixel relative = Pixel(cv::Point(x, y)) - flat.from;
            const float reach = relative.dot(axis) / square;
            const float along = saturate(reach);
            const float radius = mix(flat.from_radius, flat.to_radius, along);
            Pixel off = (relative - axis * along) / radius;
            if (open_ended) {
                off += axis * ((reach - along) * 4 / radius);
            }
            const float cover = saturate((1 - std::sqrt(off.dot(off))) * radius + 0.5F);
            if (cover == 0) {
                continue;
            }
            const float bulge = std::sqrt(saturate(1 - off.dot(off)));
            const float depth =
                view.depth(mix(limb.from, limb.to, along)) - bulge * mix(limb.from_radius, limb.to_radius, along);
            Fragment fresh{cover, depth, {off.x, off.y, -bulge}};
            texture_limb(person, limb, along, static_cast<float>(axis.cross(off)) / std::sqrt(square), fresh);
            Fragment& old = fragments[(y - area.y) * area.width + x - area.x];
            const float share = smoothstep(-blend, blend, old.depth - depth) * (old.cover > cover ? cover : 1);
            old = {std::max(old.cover, cover), std::min(old.depth, depth), mix(old.normal, fresh.normal, share),
                   mix(old.colour, fresh.colour, share)};
        }
    }
}

/// Colour times cover, and cover.
cv::Mat4f shade_hand(const Stage& stage, const Person& person, const std::vector<Fragment>& fragments, cv::Rect area) {
    Random random(static_cast<std::uint64_t>(person.size * 1e6F));
    const float blob = stage.view.scale({}) * 2;
    const cv::Mat1f mottle = noise(random, area.size(), {blob, blob}, 3) * (0.13F * person.sheen);
    const Rgb bounced = stage.table.at({}) * 0.3F + grey(0.08F);
    const Vec along = stage.view.from_lens({0, 0, 1});
    cv::Mat4f layer = cv::Mat4f::zeros(area.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Fragment& fragment = fragments[y * area.width + x];
            if (fragment.cover == 0) {
                continue;
            }
            const Vec normal = unit(stage.view.from_lens(fragment.normal));
            const Rgb light = stage.room.falling(normal, 0.2F) + bounced * (1 - normal.z);
            const Rgb sheen = stage.room.seen(reflect(along, normal), 0.5F) * (0.035F * person.sheen);
            const Rgb colour = (fragment.colour * light * (1 + mottle(y, x)) + sheen) * fragment.cover;
            layer(y, x) = {colour.x, colour.y, colour.z, fragment.cover};
        }
    }
    return layer;
}

void smear(cv::Mat4f& layer, Pixel sweep) {
    const int steps = std::min(cvRound(cv::norm(sweep)), 12);
    if (steps < 2) {
        return;
    }
    cv::Mat padded;
    const int margin = cvCeil(cv::norm(sweep) / 2) + 1;
    cv::copyMakeBorder(layer, padded, margin, margin, margin, margin, cv::BORDER_REPLICATE);
    layer.setTo(0);
    for (int step = 0; step < steps; ++step) {
        const cv::Point shift = sweep * ((static_cast<float>(step) + 0.5F) / static_cast<float>(steps) - 0.5F);
        cv::scaleAdd(padded(cv::Rect(shift + cv::Point(margin, margin), layer.size())), 1.0 / steps, layer, layer);
    }
}

}  // namespace

void paint_hand_shadow(const Stage& stage, const Hand& hand, Image& image) {
    const float shrink = std::min(2.5F / stage.view.scale({}), 1.F);
    const cv::Size size(cvCeil(static_cast<float>(image.cols) * shrink),
                        cvCeil(static_cast<float>(image.rows) * shrink));
    std::vector<Lamp> lamps = stage.room.lamps();
    float rest = 1;
    for (const Lamp& lamp : lamps) {
        rest -= brightness(lamp.power) * lamp.towards.z;
    }
    lamps.push_back({{0, 0, 1}, 0.7F, grey(rest * 0.6F)});
    cv::Mat1f shade = cv::Mat1f::zeros(size);
    const std::vector<Limb> limbs = limbs_of(hand);
    for (const Lamp& lamp : lamps) {
        cv::Mat1f shadow = cv::Mat1f::zeros(size);
        const auto fallen = [&](Vec point) {
            return point - lamp.towards * (point.z / std::max(lamp.towards.z, 0.2F));
        };
        for (const Limb& limb : limbs) {
            const FlatLimb flat =
                flatten(stage.view, {fallen(limb.from), fallen(limb.to), limb.from_radius, limb.to_radius});
            if (!flat.box.empty()) {
                cv::line(shadow, flat.from * shrink, flat.to * shrink, brightness(lamp.power) * lamp.towards.z,
                         std::max(cvRound(2 * flat.from_radius * shrink), 1));
            }
        }
        const int blur = 2 * cvCeil(lamp.size * (hand.pose.tip.z + 4) * 1.6F) + 1;
        cv::blur(shadow, shadow, {blur, blur});
        cv::blur(shadow, shadow, {blur, blur});
        shade += shadow;
    }
    cv::resize(shade, shade, image.size());
    paint(image, [&](int x, int y) { return rgb(image(y, x)) * (1 - 0.88F * saturate(shade(y, x))); });
}

void paint_hand(const Stage& stage, const Hand& hand, Image& image, cv::Mat1f& cover) {
    std::vector<FlatLimb> flats;
    cv::Rect area;
    for (const Limb& limb : limbs_of(hand)) {
        flats.push_back(flatten(stage.view, limb));
        area |= flats.back().box;
    }
    if (area.empty()) {
        return;
    }
    const Pixel sweep = stage.view.project(hand.pose.tip + hand.sweep) - stage.view.project(hand.pose.tip);
    const int margin = cvCeil(cv::norm(sweep) / 2);
    area = (area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, image.size());
    std::vector<Fragment> fragments(area.area());
    for (const FlatLimb& flat : flats) {
        rasterise(stage.view, hand.person, flat, area, fragments);
    }
    cv::Mat4f layer = shade_hand(stage, hand.person, fragments, area);
    smear(layer, sweep);
    Image under = image(area);
    cv::Mat1f hidden = cover(area);
    paint(under, [&](int x, int y) {
        const cv::Vec4f& over = layer(y, x);
        hidden(y, x) = mix(hidden(y, x), 1, over[3]);
        return rgb(under(y, x)) * (1 - over[3]) + Rgb{over[0], over[1], over[2]};
    });
}

}  // namespace molus::simulator
