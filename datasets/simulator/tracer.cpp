#include "datasets/simulator/tracer.h"

namespace molus::simulator {
namespace {

/// A body with what every ray needs worked out once.
struct Solid {
    explicit Solid(const Body& source)
        : body(&source),
          centre(source.centre()),
          bound(source.bound()),
          cosine(std::cos(source.yaw)),
          sine(std::sin(source.yaw)),
          shrink(Vec{1, 1 / source.oval, 1} * (1 / source.radius)) {
        const Rgb colour = source.material.core > 0 ? grey(0.9F) : source.material.colour + grey(0.001F);
        // Light crosses a stone twice, down to the table and up to the eye.
        absorption = Rgb{std::log(colour.x), std::log(colour.y), std::log(colour.z)} *
                     (1 / (1.8F * source.shape->height * source.radius));
    }

    [[nodiscard]] Vec local(Vec point) const { return turned(point - body->at, cosine, -sine) * shrink; }
    [[nodiscard]] Vec outward(Vec normal) const { return unit(turned(normal * shrink, cosine, sine)); }

    [[nodiscard]] bool near(Vec from, Vec along, float margin = 0) const {
        const Vec off = centre - from;
        const float ahead = dot(off, along);
        return ahead > -bound && dot(off, off) - ahead * ahead < (bound + margin) * (bound + margin);
    }

    [[nodiscard]] std::optional<Crossing> cross(Vec from, Vec along) const {
        return cross_shape(*body->shape, local(from), turned(along, cosine, -sine) * shrink);
    }

    const Body* body;
    Vec centre;
    float bound;
    float cosine;
    float sine;
    Vec shrink;
    Rgb absorption;
    std::vector<const Solid*> neighbours;
};

using Solids = std::vector<const Solid*>;

struct SolidHit {
    const Solid* solid = nullptr;
    Vec at;
    Vec normal;
};

SolidHit first_hit(const Solids& solids, Vec from, Vec along) {
    SolidHit hit;
    float nearest = 1e9F;
    for (const Solid* solid : solids) {
        if (!solid->near(from, along)) {
            continue;
        }
        if (const auto crossing = solid->cross(from, along);
            crossing && crossing->enter > 0 && crossing->enter < nearest) {
            nearest = crossing->enter;
            hit = {solid, from + along * nearest, solid->outward(crossing->enter_normal)};
        }
    }
    return hit;
}

class Tracer {
public:
    explicit Tracer(const Stage& stage) : stage_(stage), random_(1) {}

    Rgb pixel_colour(Pixel at, const Solids& solids, int samples, Backdrop backdrop, const cv::Vec3f& present) {
        const bool keep = backdrop == Backdrop::keep;
        if (solids.empty()) {
            return keep ? rgb(present) : table_in_view(stage_.view.ray(at), solids);
        }
        Rgb sum;
        for (int i = 0; i < samples; ++i) {
            const float step = static_cast<float>(i) + 0.5F;
            const float drop = step * 0.618F + 0.2F;
            const Pixel within(step / static_cast<float>(samples) - 0.5F, drop - std::floor(drop) - 0.5F);
            const Vec along = stage_.view.ray(at + within);
            const SolidHit hit = first_hit(solids, stage_.view.eye(), along);
            const Rgb colour = hit.solid != nullptr ? surface(hit, along)
                               : keep               ? rgb(present)
                                                    : table_in_view(along, solids);
            sum += colour * (1 / std::max(1.F, brightness(colour) / 25));
        }
        return sum * (1 / static_cast<float>(samples));
    }

private:
    [[nodiscard]] Rgb lit_table(Vec at) const { return stage_.table.at(at) * stage_.shadows.at(at); }

    [[nodiscard]] Rgb table_in_view(Vec along, const Solids& solids) const {
        const Vec eye = stage_.view.eye();
        const Vec at = eye + along * (eye.z / std::max(-along.z, 0.02F));
        const Table& table = stage_.table;
        if (table.gloss == 0) {
            return lit_table(at);
        }
        const Vec up{along.x, along.y, -along.z};
        const SolidHit mirrored = table.roughness < 0.15F ? first_hit(solids, at, up) : SolidHit{};
        const Rgb sheen = mirrored.solid != nullptr ? glimpse(mirrored) : stage_.room.seen(up, table.roughness);
        // Glare on a table is kept below white: nobody would play on under more.
        const Rgb glare = sheen * (table.gloss * fresnel(up.z));
        return lit_table(at) + glare * stage_.shadows.at(at) * (1 / (1 + 1.5F * brightness(glare)));
    }

    /// A body as it shows in a reflection, where detail is lost.
    [[nodiscard]] Rgb glimpse(const SolidHit& hit) const {
        const Material& material = hit.solid->body->material;
        return material.colour *
               mix(stage_.table.at(hit.solid->centre) * 0.7F, stage_.room.falling(hit.normal), material.cloud);
    }

    [[nodiscard]] Rgb surroundings(const Solid& solid, Vec from, Vec along, float spread) const {
        if (const SolidHit hit = first_hit(solid.neighbours, from, along); hit.solid != nullptr) {
            return glimpse(hit);
        }
        return along.z < -0.01F ? lit_table(from + along * (-from.z / along.z)) : stage_.room.seen(along, spread);
    }

    [[nodiscard]] Rgb diffuse_light(const SolidHit& hit) const {
        const Body& body = *hit.solid->body;
        const Vec beside = hit.at + Vec{hit.normal.x, hit.normal.y, 0} * 0.7F;
        const Rgb bounced =
            mix(stage_.table.at(beside), stage_.table.at(beside + hit.normal), 0.5F) * stage_.shadows.at(beside);
        Rgb light = stage_.room.falling(hit.normal, body.material.cloud < 1 ? 0.6F : 0.08F) +
                    bounced * ((1 - hit.normal.z) / 2);
        light = mix(light, grey(0.8F), body.material.glow);
        for (const Solid* other : hit.solid->neighbours) {
            const Vec off = other->centre - hit.at;
            const float size =
                other->body->radius * other->body->radius * other->body->oval * other->body->shape->height / 2;
            const float hidden = std::min(saturate(dot(hit.normal, unit(off))) * size / dot(off, off), 0.7F);
            light = light * mix(grey(1), other->body->material.colour * 0.45F, hidden);
        }
        return light;
    }

    Vec roughened(const Solid& solid, Vec at, Vec normal) {
        const Material& material = solid.body->material;
        if (material.ripple > 0) {
            const Vec p = solid.local(at) * 4 + grey(solid.body->quirk);
            normal += Vec{std::sin(p.y + std::sin(p.x * 1.3F)), std::sin(p.x + p.z * 1.7F), 0} * material.ripple;
        }
        if ((material.mark == Mark::rings || material.mark == Mark::grooves) && normal.z > 0.9F) {
            const Vec off = at - solid.centre;
            normal += unit({off.x, off.y, 0.01F}) * (-0.7F * ring_slope(*solid.body, solid.local(at)));
        }
        return unit(material.frost > 0 ? normal + random_.offset(material.frost) : normal);
    }

    /// Follows a ray that has entered glass, adding what escapes at each bounce.
    Rgb inside(const Solid& solid, Vec at, Vec along, float spread) {
        const Material& material = solid.body->material;
        Rgb sum;
        Rgb carried = grey(1);
        for (int bounce = 0; bounce < 8 && brightness(carried) > 0.02F; ++bounce) {
            const auto crossing = solid.cross(at, along);
            if (!crossing) {
                break;
            }
            const float path = std::max(crossing->leave, 0.F);
            if (material.core > 0) {
                const Vec nearest = solid.local(at + along * std::clamp(dot(solid.centre - at, along), 0.F, path));
                const Vec off = (nearest - Vec{0, 0, solid.body->shape->height / 2}) * Vec{0.7F, 1.2F, 1};
                if (length(off) < material.core) {
                    return sum + carried * material.colour * stage_.room.falling(-along, 0.6F);
                }
            }
            at += along * path;
            const Rgb loss = solid.absorption * path;
            carried = carried * Rgb{std::exp(loss.x), std::exp(loss.y), std::exp(loss.z)};
            const Vec exact = solid.outward(crossing->leave_normal);
            const Vec normal = roughened(solid, at, exact);
            if (const auto out = refract(along, -normal, material.index)) {
                const float kept =
                    std::max(fresnel(dot(*out, normal), material.index), exact.z < -0.2F ? material.foil : 0);
                sum += carried * surroundings(solid, at, *out, spread) * (1 - kept);
                carried = carried * kept;
            }
            along = reflect(along, normal);
        }
        return sum + carried * stage_.table.at(at) * 0.5F;
    }

    Rgb surface(const SolidHit& hit, Vec along) {
        const Solid& solid = *hit.solid;
        const Material& material = solid.body->material;
        const Vec normal = roughened(solid, hit.at, hit.normal);
        const float cosine = saturate(-dot(along, normal));
        // On a curved surface one ray stands for a fan of them.
        const float fan = solid.body->shape->above > 0 ? 0.8F / stage_.view.scale(hit.at) : 0.02F;
        const float spread = std::hypot(material.roughness, fan);
        const Rgb mirrored = surroundings(solid, hit.at, reflect(along, normal), spread);
        const Rgb colour = surface_colour(*solid.body, solid.local(hit.at));
        if (material.metal) {
            return colour * mix(mirrored, diffuse_light(hit), material.roughness * 0.7F);
        }
        Rgb reflected = grey(fresnel(mix(cosine, 1, material.roughness * 0.6F), material.index));
        if (material.lustre > 0) {
            const float phase = cosine * 7 + solid.body->quirk + 1.5F * solid.local(hit.at).x;
            const Rgb film = grey(1) + Rgb{std::cos(phase), std::cos(phase + 2.1F), std::cos(phase + 4.2F)} * 0.55F;
            reflected += (grey(1) - reflected) * film * material.lustre;
        }
        Rgb within = material.cloud > 0 ? colour * diffuse_light(hit) * material.cloud : Rgb{};
        if (material.cloud < 1) {
            const Vec bent = refract(along, normal, 1 / material.index).value_or(along);
            within += inside(solid, hit.at, bent, spread * 1.5F) * (1 - material.cloud);
        }
        return mirrored * reflected + within * (grey(1) - reflected);
    }

    const Stage& stage_;
    Random random_;
};

std::vector<Solid> prepare_solids(const std::vector<Body>& bodies) {
    std::vector<Solid> solids(bodies.begin(), bodies.end());
    for (Solid& solid : solids) {
        for (const Solid& other : solids) {
            if (&other != &solid && length(other.centre - solid.centre) < solid.bound + other.bound + 1) {
                solid.neighbours.push_back(&other);
            }
        }
    }
    return solids;
}

}  // namespace

cv::Rect footprint(const View& view, const Body& body, float margin) {
    const cv::Point centre = view.project(body.centre());
    const int reach = cvCeil((body.bound() * 1.3F + margin) * view.scale(body.centre())) + 2;
    return cv::Rect(centre.x - reach, centre.y - reach, 2 * reach, 2 * reach) & cv::Rect({}, view.size());
}

void trace(const Stage& stage, const std::vector<Body>& bodies, cv::Rect area, Image& image, Backdrop backdrop) {
    const std::vector<Solid> solids = prepare_solids(bodies);
    std::vector<cv::Rect> footprints(bodies.size());
    std::ranges::transform(bodies, footprints.begin(), [&](const Body& body) { return footprint(stage.view, body); });
    Tracer tracer(stage);
    Solids near;
    std::vector<std::size_t> in_row;
    for (int y = area.y; y < area.br().y; ++y) {
        in_row.clear();
        for (std::size_t i = 0; i < solids.size(); ++i) {
            if (y >= footprints[i].y && y < footprints[i].br().y) {
                in_row.push_back(i);
            }
        }
        for (int x = area.x; x < area.br().x; ++x) {
            const Pixel at(cv::Point(x, y));
            near.clear();
            int samples = 2;
            for (const std::size_t i : in_row) {
                if (footprints[i].contains(cv::Point(x, y)) &&
                    solids[i].near(stage.view.eye(), stage.view.ray(at), 0.06F)) {
                    near.push_back(&solids[i]);
                    samples = bodies[i].radius < 2 ? stage.samples : samples;
                }
            }
            image(y, x) = pixel(tracer.pixel_colour(at, near, samples, backdrop, image(y, x)));
        }
    }
}

bool is_hidden(const View& view, const std::vector<Body>& bodies, std::size_t index) {
    const Vec centre = bodies[index].centre();
    const Vec back = unit(view.eye() - centre);
    return std::ranges::any_of(bodies, [&](const Body& other) {
        const auto crossing = &other == &bodies[index] ? std::nullopt : Solid(other).cross(centre, back);
        return crossing && crossing->leave > 0;
    });
}

}  // namespace molus::simulator
