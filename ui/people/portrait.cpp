#include "ui/people/portrait.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace molus {
namespace {

namespace fur {
constexpr std::uint32_t dark = 0x2a1c22;
constexpr std::uint32_t white = 0xfffaf2;
constexpr std::uint32_t cream = 0xf6dfba;
constexpr std::uint32_t pink = 0xf4a3ae;
constexpr std::uint32_t orange = 0xf08324;
constexpr std::uint32_t brown = 0x8a5a36;
}  // namespace fur

/// Draws in hundredths of the badge's radius. Shapes that are not on the middle line come in mirrored pairs.
class Sketch {
public:
    using Corners = std::vector<PortraitShape::Corner>;

    void lone_shape(std::uint32_t rgb, Corners corners) {
        float area = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const auto& next = corners[(index + 1) % corners.size()];
            area += corners[index].x * next.y - next.x * corners[index].y;
        }
        if (area < 0) {
            std::ranges::reverse(corners);
        }
        for (auto& corner : corners) {
            corner = {corner.x / 100, corner.y / 100};
        }
        shapes_.push_back({rgb, std::move(corners)});
    }

    void lone_oval(std::uint32_t rgb, float x, float y, float across, float down, float degrees = 0) {
        const int count = 12 + static_cast<int>(std::max(across, down) / 2);
        const float tilt = degrees * std::numbers::pi_v<float> / 180;
        Corners corners;
        for (int index = 0; index < count; ++index) {
            const float angle = 2 * std::numbers::pi_v<float> * index / count;
            const float u = across * std::cos(angle);
            const float v = down * std::sin(angle);
            corners.push_back(
                {x + u * std::cos(tilt) - v * std::sin(tilt), y + u * std::sin(tilt) + v * std::cos(tilt)});
        }
        lone_shape(rgb, std::move(corners));
    }

    void pair(std::uint32_t rgb, Corners corners) {
        lone_shape(rgb, corners);
        for (auto& corner : corners) {
            corner.x = -corner.x;
        }
        lone_shape(rgb, std::move(corners));
    }

    void oval(std::uint32_t rgb, float x, float y, float across, float down, float degrees = 0) {
        lone_oval(rgb, x, y, across, down, degrees);
        if (x != 0) {
            lone_oval(rgb, -x, y, across, down, -degrees);
        }
    }

    void eyes(float x, float y, float radius = 7) {
        oval(fur::dark, x, y, radius, radius * 1.15F);
        for (const float side : {-x, x}) {
            lone_oval(fur::white, side + radius * 0.3F, y - radius * 0.4F, radius * 0.33F, radius * 0.33F);
        }
    }

    /// A crescent: a dark oval, most of which the face's own colour covers again.
    void smile(std::uint32_t face, float x, float y, float across, float down) {
        oval(fur::dark, x, y, across, down);
        oval(face, x, y - 4, across + 1.5F, down);
    }

    void whiskers(float y) {
        oval(fur::dark, 52, y - 4, 19, 1.4F, -10);
        oval(fur::dark, 52, y + 7, 19, 1.4F, 10);
    }

    [[nodiscard]] std::vector<PortraitShape> take() { return std::move(shapes_); }

private:
    std::vector<PortraitShape> shapes_;
};

void draw_fox(Sketch& sketch) {
    sketch.pair(fur::orange, {{12, -34}, {56, -74}, {62, -6}});
    sketch.pair(fur::dark, {{28, -34}, {51, -57}, {54, -20}});
    sketch.oval(fur::orange, 0, -2, 60, 42);
    sketch.lone_shape(fur::white, {{-74, 8}, {-40, 2}, {40, 2}, {74, 8}, {46, 42}, {0, 66}, {-46, 42}});
    sketch.lone_shape(fur::orange, {{-42, 0}, {42, 0}, {8, 54}, {-8, 54}});
    sketch.oval(fur::dark, 0, 55, 11, 9);
    sketch.eyes(27, 0);
}

void draw_rabbit(Sketch& sketch) {
    sketch.oval(fur::white, 24, -46, 16, 44, 10);
    sketch.oval(fur::pink, 24, -46, 7, 32, 10);
    sketch.oval(fur::white, 0, 30, 54, 48);
    sketch.oval(fur::pink, 36, 42, 9, 7);
    sketch.smile(fur::white, 8, 47, 9, 8);
    sketch.oval(0xe0708a, 0, 37, 8, 6);
    sketch.eyes(22, 20);
}

void draw_frog(Sketch& sketch) {
    constexpr std::uint32_t skin = 0xa5dc4e;
    sketch.oval(skin, 36, -34, 27, 27);
    sketch.oval(skin, 0, 16, 76, 50);
    sketch.smile(skin, 0, 22, 46, 24);
    sketch.oval(fur::white, 36, -35, 18, 18);
    sketch.eyes(34, -34, 10);
    sketch.oval(fur::dark, 8, 4, 2.5F, 3);
    sketch.oval(fur::pink, 58, 16, 9, 7);
}

void draw_owl(Sketch& sketch) {
    sketch.pair(fur::brown, {{14, -46}, {62, -68}, {58, -14}});
    sketch.oval(fur::brown, 0, 8, 66, 64);
    sketch.oval(fur::cream, 0, 50, 34, 21);
    sketch.oval(fur::cream, 28, -6, 31, 31);
    sketch.oval(fur::white, 28, -6, 22, 22);
    sketch.eyes(27, -6, 12);
    sketch.lone_shape(fur::orange, {{0, 6}, {11, 16}, {0, 38}, {-11, 16}});
}

void draw_cat(Sketch& sketch) {
    constexpr std::uint32_t coat = 0xd5d2dc;
    sketch.pair(coat, {{10, -36}, {54, -70}, {62, -4}});
    sketch.pair(fur::pink, {{27, -34}, {49, -52}, {53, -20}});
    sketch.oval(coat, 0, 12, 66, 54);
    sketch.oval(0x77717f, 0, -28, 4, 13);
    sketch.oval(0x77717f, 15, -29, 3.5F, 10);
    sketch.smile(coat, 10, 34, 11, 9);
    sketch.lone_shape(0xe0708a, {{-9, 20}, {9, 20}, {0, 32}});
    sketch.whiskers(28);
    sketch.eyes(27, 4, 8);
}

void draw_bear(Sketch& sketch) {
    sketch.oval(fur::brown, 46, -44, 23, 23);
    sketch.oval(fur::cream, 46, -44, 12, 12);
    sketch.oval(fur::brown, 0, 8, 66, 60);
    sketch.oval(fur::cream, 0, 32, 31, 26);
    sketch.smile(fur::cream, 0, 38, 13, 10);
    sketch.oval(fur::dark, 0, 23, 12, 9);
    sketch.eyes(27, -6);
}

void draw_pig(Sketch& sketch) {
    constexpr std::uint32_t skin = 0xfcd0cb;
    constexpr std::uint32_t snout = 0xe98a98;
    sketch.pair(snout, {{18, -46}, {52, -64}, {68, -56}, {60, -16}});
    sketch.oval(skin, 0, 8, 68, 60);
    sketch.oval(snout, 0, 26, 30, 22);
    sketch.oval(fur::dark, 11, 26, 5, 8);
    sketch.eyes(29, -10);
}

void draw_mouse(Sketch& sketch) {
    constexpr std::uint32_t coat = 0xb9aea8;
    sketch.oval(coat, 47, -33, 35, 35);
    sketch.oval(fur::pink, 48, -34, 23, 23);
    sketch.oval(coat, 0, 16, 48, 44);
    sketch.lone_shape(coat, {{-40, 40}, {40, 40}, {8, 70}, {-8, 70}});
    sketch.oval(0xe0708a, 0, 63, 11, 10);
    sketch.whiskers(46);
    sketch.eyes(19, 18);
}

void draw_dog(Sketch& sketch) {
    sketch.oval(fur::cream, 0, 4, 54, 62);
    sketch.lone_oval(0xd09a5c, 23, -12, 19, 22);
    sketch.oval(0x6b4226, 58, -6, 20, 46, -16);
    sketch.oval(0xe0708a, 0, 54, 11, 17);
    sketch.oval(fur::white, 14, 34, 19, 16);
    sketch.oval(fur::dark, 0, 22, 14, 10);
    sketch.eyes(22, -10);
}

void draw_lion(Sketch& sketch) {
    constexpr std::uint32_t coat = 0xfbcf6b;
    constexpr int tufts = 11;
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const float angle = 2 * std::numbers::pi_v<float> * tuft / tufts;
        sketch.lone_oval(0xa9521e, 60 * std::sin(angle), -60 * std::cos(angle), 24, 24);
    }
    sketch.oval(coat, 37, -38, 14, 14);
    sketch.oval(coat, 0, 4, 52, 52);
    sketch.smile(coat, 11, 29, 12, 10);
    sketch.lone_shape(fur::dark, {{-12, 12}, {12, 12}, {0, 27}});
    sketch.eyes(21, -7);
}

void draw_panda(Sketch& sketch) {
    sketch.oval(fur::dark, 47, -44, 23, 23);
    sketch.oval(fur::white, 0, 8, 68, 60);
    sketch.oval(fur::dark, 29, 2, 17, 23, -28);
    sketch.oval(fur::white, 26, -2, 7, 7);
    sketch.oval(fur::dark, 25, -2, 3.5F, 3.5F);
    sketch.smile(fur::white, 0, 42, 14, 10);
    sketch.oval(fur::dark, 0, 30, 11, 8);
}

void draw_fish(Sketch& sketch) {
    constexpr std::uint32_t fin = 0xfff0b8;
    sketch.lone_shape(fin, {{26, 0}, {78, -38}, {78, 38}});
    sketch.lone_shape(fin, {{-36, -34}, {8, -66}, {20, -24}});
    sketch.lone_shape(fin, {{-20, 36}, {10, 60}, {16, 26}});
    sketch.lone_oval(0xff9a2e, -16, 0, 60, 43);
    sketch.lone_oval(fur::white, 0, 0, 9, 40);
    sketch.lone_oval(fur::white, -44, -9, 13, 13);
    sketch.lone_oval(fur::dark, -46, -9, 7, 8);
    sketch.lone_oval(fur::dark, -60, 16, 9, 2.5F, 15);
}

void draw_robot(Sketch& sketch) {
    constexpr std::uint32_t steel = 0xdde4ea;
    constexpr std::uint32_t lamp = 0x8ff0f5;
    sketch.oval(fur::dark, 0, -56, 3, 18);
    sketch.oval(fur::white, 0, -72, 10, 10);
    sketch.oval(0x5d6873, 60, 8, 13, 21);
    sketch.lone_shape(steel, {{-48, -44}, {48, -44}, {58, -34}, {58, 50}, {48, 60}, {-48, 60}, {-58, 50}, {-58, -34}});
    sketch.lone_shape(fur::dark,
                      {{-40, -28}, {40, -28}, {46, -22}, {46, 10}, {40, 16}, {-40, 16}, {-46, 10}, {-46, -22}});
    sketch.oval(lamp, 22, -6, 11, 12);
    sketch.smile(steel, 0, 36, 24, 12);
}

}  // namespace

std::vector<PortraitShape> portrait(Animal animal, BadgeColour colour) {
    constexpr std::array<void (*)(Sketch&), animal_words.size()> drawings{
        draw_fox,   draw_rabbit, draw_frog, draw_owl,   draw_cat,  draw_bear, draw_pig,
        draw_mouse, draw_dog,    draw_lion, draw_panda, draw_fish, draw_robot};
    Sketch sketch;
    sketch.oval(rgb_of(colour), 0, 0, 100, 100);
    drawings.at(static_cast<std::size_t>(animal))(sketch);
    return sketch.take();
}

}  // namespace molus
