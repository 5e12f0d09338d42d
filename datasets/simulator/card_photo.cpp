#include "datasets/simulator/card_photo.h"

#include <algorithm>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "datasets/simulator/table.h"
#include "engine/setup.h"

namespace molus::simulator {
namespace {

enum class MarkForm { disc, gem, square, tile, ring, box, rhombus, hexagon, star, contour, faceted, linked, path };
constexpr std::array mark_forms{"disc",    "gem",  "square",  "tile",    "ring",   "box", "rhombus",
                                "hexagon", "star", "contour", "faceted", "linked", "path"};
/// Where the card's two colours are.
enum class ColourPlace {
    marks,
    split_marks,
    samples,
    band,
    frame,
    corners,
    paper,
    stripes,
    striped_marks,
    two_frames,
    wash,
    near_samples
};
constexpr std::array colour_places{"marks", "split marks", "samples",       "band",       "frame", "corners",
                                   "paper", "stripes",     "striped marks", "two frames", "wash",  "near samples"};
enum class EmptyCells { blank, dots, lines, ghosts, panel };
constexpr std::array empty_cells{"blank", "dots", "lines", "ghosts", "panel"};

struct Artwork {
    MarkForm form;
    ColourPlace place;
    EmptyCells empty;
    cv::Size size;
    cv::Scalar paper;
    cv::Scalar ink;
    cv::Scalar trim;  ///< Of the frame, the title and the ornaments.
    float pitch;
    float mark;  ///< Its radius, in pitches.
    float jitter;
    bool frame;
    bool title;
    bool ornaments;
    bool fitted;    ///< A small symbol is drawn larger.
    bool sparkles;  ///< Small ornaments, in other places on each card.
    bool logo;      ///< In four colours.
    bool diamond;   ///< One mark is drawn as the colourless stone.
};

Artwork random_artwork(std::uint64_t seed) {
    Random random(seed);
    Artwork art{};
    art.form = static_cast<MarkForm>(random.whole(0, mark_forms.size() - 1));
    art.place = static_cast<ColourPlace>(random.whole(0, colour_places.size() - 1));
    art.empty = static_cast<EmptyCells>(random.weighted({4, 1, 1, 1, 1}));
    art.size = {300, random.chance(0.1F) ? 320 : random.whole(400, 480)};
    const std::array<cv::Scalar, 7> papers{
        {{245, 245, 245}, {205, 232, 244}, {240, 228, 215}, {232, 238, 240}, {28, 26, 26}, {70, 34, 22}, {58, 28, 52}}};
    art.paper = random.pick(papers);
    const bool dark = art.paper[1] < 128;
    art.ink = cv::Scalar::all(dark || art.place == ColourPlace::paper || art.place == ColourPlace::wash
                                  ? random.between(200, 250)
                                  : random.between(20, 110));
    art.trim = random.chance(0.3F) ? cv::Scalar(70, 160, 200) : (art.paper + art.ink) / 2;
    art.pitch = random.between(36, 50) * (art.size.height < 400 ? 0.85F : 1);
    const bool round = art.form == MarkForm::disc || art.form == MarkForm::gem;
    art.mark = art.form == MarkForm::tile || art.form == MarkForm::contour ? 0.51F
               : art.form == MarkForm::linked                              ? 0.33F
               : art.form == MarkForm::path                                ? 0.32F
                                            : random.between(0.36F, round || art.form == MarkForm::box ? 0.52F : 0.47F);
    art.jitter = round && art.mark < 0.45F && random.chance(0.4F) ? 0.07F : 0;
    art.frame = random.chance(0.6F);
    art.title = random.chance(0.7F);
    art.ornaments = random.chance(0.4F);
    art.diamond = round && art.place == ColourPlace::marks && random.chance(0.4F);
    art.fitted = random.chance(0.2F);
    art.sparkles = random.chance(0.25F);
    art.logo = random.chance(0.2F);
    return art;
}

cv::Scalar printed(Colour colour) {
    const std::array<cv::Scalar, 11> inks{{{45, 40, 205},
                                           {25, 130, 240},
                                           {40, 205, 240},
                                           {70, 155, 45},
                                           {200, 100, 35},
                                           {160, 55, 125},
                                           {180, 130, 245},
                                           {35, 70, 115},
                                           {245, 245, 245},
                                           {135, 135, 135},
                                           {25, 25, 25}}};
    return inks.at(static_cast<std::size_t>(colour));
}

void print_mark(cv::Mat& card, MarkForm form, cv::Point2f centre, float radius, const cv::Scalar& ink) {
    const bool square = form == MarkForm::square || form == MarkForm::tile || form == MarkForm::box ||
                        form == MarkForm::path || form == MarkForm::contour;
    const int corners = square || form == MarkForm::rhombus                      ? 4
                        : form == MarkForm::hexagon || form == MarkForm::faceted ? 6
                        : form == MarkForm::star                                 ? 10
                                                                                 : 24;
    std::vector<cv::Point> outline;
    for (int i = 0; i < corners; ++i) {
        const float angle = 2 * pi * (static_cast<float>(i) + (square ? 0.5F : 0)) / static_cast<float>(corners);
        const float reach = radius * (square ? 1.414F : form == MarkForm::star && i % 2 == 1 ? 0.55F : 1);
        outline.emplace_back(centre + cv::Point2f(std::sin(angle), -std::cos(angle)) * reach);
    }
    if (form == MarkForm::ring || form == MarkForm::box) {
        cv::polylines(card, outline, true, ink, 4, cv::LINE_AA);
        return;
    }
    cv::fillPoly(card, std::vector{outline}, form == MarkForm::gem ? ink * 0.65 : ink, cv::LINE_AA);
    for (int i = 0; form == MarkForm::faceted && i < corners; ++i) {
        const std::vector<cv::Point> facet{centre, outline[i], outline[(i + 1) % corners]};
        cv::fillConvexPoly(card, facet, ink * (0.6 + 0.1 * (i * 2 % 5)) + cv::Scalar::all(i == 5 ? 70 : 0),
                           cv::LINE_AA);
        cv::polylines(card, facet, true, cv::Scalar::all(40), 1, cv::LINE_AA);
    }
    if (form == MarkForm::gem) {
        const cv::Point2f light(-radius, -radius);
        cv::circle(card, centre + light * 0.1F, cvRound(radius * 0.75F), ink, cv::FILLED, cv::LINE_AA);
        cv::circle(card, centre + light * 0.35F, cvRound(radius * 0.2F), cv::Scalar::all(250), cv::FILLED, cv::LINE_AA);
    }
}

void print_colours(cv::Mat& card, const Artwork& art, const std::array<cv::Scalar, 2>& inks) {
    const auto [width, height] = std::pair(card.cols, card.rows);
    for (int side = 0; side < 2; ++side) {
        const cv::Scalar& ink = inks.at(side);
        const cv::Point corner(side * width, side * height);
        if (art.place == ColourPlace::samples) {
            print_mark(card, art.form == MarkForm::square ? art.form : MarkForm::gem,
                       cv::Point(width / 2 - 32 + 64 * side, height - 44), art.pitch * 0.45F, ink);
        } else if (art.place == ColourPlace::band) {
            const int inset = art.frame ? 14 : 0;
            card(cv::Rect(cv::Point(side == 0 ? inset : width - inset, height - 60),
                          cv::Point(width / 2, height - inset))) = ink;
        } else if (art.place == ColourPlace::frame) {
            cv::Mat half = card.rowRange(side * height / 2, (side + 1) * height / 2);
            cv::rectangle(half, cv::Rect(0, -side * height / 2, width, height), ink, 36);
        } else if (art.place == ColourPlace::corners) {
            const int leg = side == 0 ? 85 : -85;
            cv::fillConvexPoly(card, std::vector{corner, corner + cv::Point(leg, 0), corner + cv::Point(0, leg)}, ink,
                               cv::LINE_AA);
        } else if (art.place == ColourPlace::paper) {
            card(cv::Rect(cv::Point(12, side == 0 ? 12 : height - 12), cv::Point(width - 12, height / 2))) = ink;
        } else if (art.place == ColourPlace::two_frames) {
            const int inset = 16 + 10 * side;
            cv::rectangle(card, cv::Rect(inset, inset, width - 2 * inset, height - 2 * inset), ink, 5);
        } else if (art.place == ColourPlace::wash) {
            for (int y = 12; y < height - 12; ++y) {
                card(cv::Rect(12, y, width - 24, 1)) =
                    inks[0] + (inks[1] - inks[0]) * std::clamp(2.0 * y / height - 0.5, 0.0, 1.0);
            }
        } else if (art.place == ColourPlace::near_samples) {
            print_mark(card, MarkForm::disc,
                       cv::Point2f(width / 2.F + art.pitch * (side - 0.5F), height / 2.F + 2.9F * art.pitch),
                       art.pitch * art.mark, ink);
        } else if (art.place == ColourPlace::stripes) {
            card(cv::Rect(side == 0 ? 18 : width - 30, 70, 12, height - 140)) = ink;
        }
    }
}

void print_symbol(Random& random, cv::Mat& card, const Artwork& art, const std::vector<Cell>& shape,
                  const std::array<cv::Scalar, 2>& inks) {
    const std::vector<std::string> rows = rows_of(shape);
    const cv::Size cells(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    const cv::Size field(std::max(cells.width, 3), std::max(cells.height, 3));
    const cv::Size centred = art.empty == EmptyCells::blank ? cells : field;
    const auto at = [&](Cell cell) {
        return cv::Point2f(card.size()) / 2 +
               (cv::Point2f(cell.x, cell.y) - cv::Point2f(centred - cv::Size(1, 1)) / 2) * art.pitch;
    };
    const cv::Scalar faint = art.paper * 0.82 + cv::Scalar::all(art.paper[1] < 128 ? 45 : 8);
    const cv::Point2f half(art.pitch / 2, art.pitch / 2);
    for (int index = 0; index < field.area(); ++index) {
        const cv::Point2f centre = at({index % field.width, index / field.width});
        if (art.empty == EmptyCells::dots) {
            cv::circle(card, centre, 4, art.trim, cv::FILLED, cv::LINE_AA);
        } else if (art.empty == EmptyCells::lines) {
            cv::rectangle(card, centre - half, centre + half, art.trim, 2);
        } else if (art.empty == EmptyCells::ghosts && art.place != ColourPlace::paper) {
            print_mark(card, art.form == MarkForm::gem ? MarkForm::ring : art.form, centre, art.pitch * art.mark - 2,
                       faint);
        } else if (art.empty == EmptyCells::panel && art.place != ColourPlace::paper) {
            cv::rectangle(card, centre - half * 1.5, centre + half * 1.5, faint, cv::FILLED);
        }
    }
    for (const Cell cell : shape) {
        for (const Cell next : {cell + sides[0], cell + sides[1]}) {
            if (art.form >= MarkForm::linked && std::ranges::count(shape, next) > 0) {
                cv::line(card, at(cell), at(next), art.ink,
                         cvRound(art.pitch * (art.form == MarkForm::path ? 0.62 : 0.14)));
            }
        }
    }
    const cv::Mat under = card.clone();
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const cv::Point2f centre =
            at(shape[i]) + cv::Point2f{random.around(art.jitter), random.around(art.jitter)} * art.pitch;
        const float radius = art.pitch * art.mark;
        const bool coloured = art.place == ColourPlace::marks || art.place == ColourPlace::split_marks ||
                              art.place == ColourPlace::striped_marks;
        const cv::Scalar ink = coloured ? inks.at(art.place == ColourPlace::marks ? i % 2 : 0) : art.ink;
        print_mark(card, art.form, centre, radius, art.diamond && i == 2 ? cv::Scalar::all(240) : ink);
        if (art.diamond && i == 2) {
            print_mark(card, MarkForm::ring, centre, radius - 2, cv::Scalar::all(140));
        } else if (art.place == ColourPlace::split_marks) {
            cv::Mat right = card(cv::Rect(centre - cv::Point2f(0, art.pitch), cv::Size2f(art.pitch, 2 * art.pitch)));
            print_mark(right, art.form, {0, art.pitch}, radius, inks[1]);
        }
        for (float left = -art.pitch / 2; art.place == ColourPlace::striped_marks && left < art.pitch / 2; left += 16) {
            cv::Mat stripe = card(cv::Rect(centre + cv::Point2f(left, -art.pitch), cv::Size2f(8, 2 * art.pitch)));
            print_mark(stripe, art.form, {-left, art.pitch}, radius, inks[1]);
        }
    }
    if (art.form == MarkForm::contour) {
        cv::Mat1b inside(card.size(), 0);
        for (const Cell cell : shape) {
            cv::rectangle(inside, at(cell) - half, at(cell) + half, 255, cv::FILLED);
        }
        cv::erode(inside, inside, cv::Mat1b(11, 11, 1));
        under.copyTo(card, inside);
    }
}

cv::Mat printed_card(Random& random, const Artwork& art, const Card& card, bool back) {
    cv::Mat face(art.size, CV_8UC3, art.paper);
    const std::array inks{printed(card.colours[0]), printed(card.colours[1])};
    if (back) {
        face(cv::Rect(14, 14, face.cols - 28, face.rows - 28)) = printed(Colour::blue);
        for (int i = 0; i < 4; ++i) {
            print_mark(face, art.form, cv::Point(face.size() / 2) + cv::Point(i % 2 * 50 - 25, i / 2 * 50 - 25), 20,
                       printed(Colour::yellow));
        }
        return face;
    }
    print_colours(face, art, inks);
    if (art.frame) {
        cv::rectangle(face, cv::Rect(10, 10, face.cols - 20, face.rows - 20), art.trim, 3);
    }
    if (art.title) {
        cv::putText(face, "MOLUS", {face.cols / 2 - 52, 52}, cv::FONT_HERSHEY_DUPLEX, 1, art.trim, 2, cv::LINE_AA);
    }
    for (int i = 0; art.ornaments && i < 4; ++i) {
        print_mark(face, MarkForm::star, cv::Point(i % 2 == 0 ? 42 : face.cols - 42, i < 2 ? 42 : face.rows - 42), 14,
                   art.trim);
    }
    for (int i = 0; art.logo && i < 4; ++i) {
        print_mark(face, MarkForm::rhombus, cv::Point(face.cols / 2 - 27 + 18 * i, 68), 8,
                   printed(Options{}.colours.at(i)));
    }
    for (int i = 0; art.sparkles && i < 12; ++i) {
        const cv::Point2f place{random.between(20, face.cols - 20), random.between(20, face.rows - 20)};
        print_mark(face, MarkForm::star, place, random.between(3, 8), art.trim);
    }
    const std::vector<std::string> rows = rows_of(card.shape);
    Artwork sized = art;
    sized.pitch *=
        art.fitted ? 3.8F / static_cast<float>(std::max({rows.size(), rows.front().size(), std::size_t{3}})) : 1;
    print_symbol(random, face, sized, card.shape, inks);
    return face;
}

void lay_card(cv::Mat& table, const cv::Mat& card, cv::Point2f centre, float degrees, float scale) {
    const int reach = cvRound(scale * static_cast<float>(card.rows) * 0.75F);
    const cv::Rect box = cv::Rect(cv::Point(centre) - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) &
                         cv::Rect({}, table.size());
    cv::Mat small;
    cv::resize(card, small, {}, scale, scale, cv::INTER_AREA);
    cv::Mat1f cover(small.size(), 0);
    const int corner = std::max(small.cols / 16, 1);
    cover(cv::Rect(corner, corner, small.cols - 2 * corner, small.rows - 2 * corner)) = 1;
    cv::dilate(cover, cover, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * corner + 1, 2 * corner + 1}));
    const cv::Point2f middle = cv::Point2f(small.size()) / 2;
    cv::Mat1d pose = cv::getRotationMatrix2D(middle, degrees, 1);
    pose(0, 2) += centre.x - middle.x - static_cast<float>(box.x);
    pose(1, 2) += centre.y - middle.y - static_cast<float>(box.y);
    cv::warpAffine(small, small, pose, box.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::warpAffine(cover, cover, pose, box.size());
    cv::Mat1f shadow;
    cv::GaussianBlur(cover, shadow, {}, 1 + 4 * scale);
    cv::blendLinear(small, table(box), cover, (1 - cover), table(box));
    cv::blendLinear(cv::Mat::zeros(box.size(), CV_8UC3), table(box), (1 - cover).mul(shadow) * 0.6,
                    1 - (1 - cover).mul(shadow) * 0.6, table(box));
}

/// Seen at a slant, under a tinted lamp that glares in one place, through a soft lens, as JPEG.
cv::Mat photographed(Random& random, const cv::Mat& table) {
    const auto [width, height] = std::pair<float, float>(table.cols, table.rows);
    const float slant = random.between(0, 0.1F) * width;
    const float squash = random.between(0, 0.08F) * height;
    const std::array<cv::Point2f, 4> from{{{0, 0}, {width, 0}, {width, height}, {0, height}}};
    const std::array<cv::Point2f, 4> to{
        {{slant, squash}, {width - slant, squash}, {width, height - squash}, {0, height}}};
    cv::Mat3b photo;
    cv::warpPerspective(table, photo, cv::getPerspectiveTransform(from.data(), to.data()), table.size(),
                        cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::GaussianBlur(photo, photo, {}, random.between(0.5F, 1.1F));
    const float warmth = random.between(-0.06F, 0.14F);
    const cv::Vec3f lamp = cv::Vec3f(1 - warmth, 1, 1 + warmth / 2) * random.between(0.72F, 1.02F);
    const cv::Point2f spot{random.between(0, width), random.between(0, height)};
    const float glare = random.between(0, 80);
    const float fall = random.around(0.3F);
    for (int y = 0; y < photo.rows; ++y) {
        for (int x = 0; x < photo.cols; ++x) {
            const cv::Point2f off = (cv::Point2f(x, y) - spot) / (0.09F * width);
            const float added = glare / (1 + off.dot(off) * off.dot(off)) + random.around(5);
            photo(y, x) = cv::Vec3f(photo(y, x)).mul(lamp) * (1 + fall * (x / width - 0.5F)) + cv::Vec3f::all(added);
        }
    }
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", photo, jpeg, {cv::IMWRITE_JPEG_QUALITY, 82});
    return cv::imdecode(jpeg, cv::IMREAD_COLOR);
}

}  // namespace

cv::Mat card_photo(const CardPhotoPlan& plan) {
    const Artwork art = random_artwork(plan.seed);
    Random random(~plan.seed);
    constexpr std::array patterns{Pattern::wood,  Pattern::wood,  Pattern::marble,  Pattern::granite,
                                  Pattern::plain, Pattern::weave, Pattern::gingham, Pattern::felt};
    cv::Mat table;
    cv::sqrt(cv::max(random_table(random, {}, random.pick(patterns), 60, 10).colour, 0), table);
    table.convertTo(table, CV_8U, 255);
    cv::cvtColor(table, table, cv::COLOR_RGB2BGR);
    cv::resize(table, table, plan.size);
    const int count = static_cast<int>(plan.cards.size());
    const int rows = count > 10 ? 3 : count > 3 ? 2 : 1;
    const int columns = std::max((count + rows - 1) / rows, 1);
    const cv::Size2f room(0.92F * plan.size.width / columns, 0.92F * plan.size.height / rows);
    const float scale = std::min(room.width / art.size.width / 1.3F, room.height / art.size.height / 1.2F);
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        cv::Point2f centre =
            cv::Point2f(plan.size) * 0.04F + cv::Point2f((column + 0.5F) * room.width, (row + 0.5F) * room.height);
        if (plan.overlapping && column % 2 == 1) {
            centre += cv::Point2f(0.6F * scale * art.size.width - room.width, 0.1F * room.height);
        }
        const float degrees = random.around(6);
        const cv::Mat card = printed_card(random, art, plan.cards[i], plan.backs_up);
        lay_card(table, card, centre, degrees + (random.chance(0.25F) ? 180.F : 0), scale);
    }
    return photographed(random, table);
}

std::string artwork_of(std::uint64_t seed) {
    const Artwork art = random_artwork(seed);
    return std::string(mark_forms.at(static_cast<std::size_t>(art.form))) + ", colours in " +
           colour_places.at(static_cast<std::size_t>(art.place)) + ", " +
           empty_cells.at(static_cast<std::size_t>(art.empty)) + (art.paper[1] < 128 ? ", dark" : ", light") +
           (art.fitted ? ", fitted" : "") + (art.sparkles ? ", sparkles" : "") + (art.logo ? ", logo" : "");
}

std::vector<Card> random_cards(std::uint64_t seed, int count, const std::array<Colour, 4>& colours) {
    Random random(seed);
    std::vector<Card> cards;
    while (std::ssize(cards) < count) {
        std::vector<Cell> shape{Cell{}};
        for (const int cells = 3 + random.weighted({1, 3, 6, 3, 1}); std::ssize(shape) < cells;) {
            const int side = random.whole(0, 3);
            const Cell from = random.pick(shape) + sides.at(side);
            const int leap = random.weighted({40, 4, 1});
            shape.push_back(leap == 0 ? from : from + sides.at((side + 2 - leap) % 4));
            shape = shape_of(shape);
        }
        const int first = random.whole(0, 3);
        const std::vector<std::string> rows = rows_of(shape);
        if (rows.size() <= 4 && rows.front().size() <= 4) {
            cards.push_back({shape, {colours.at(first), colours.at((first + random.whole(1, 3)) % 4)}});
        }
    }
    return cards;
}

}  // namespace molus::simulator
