#include "vision/referee.h"

#include <algorithm>

#include "vision/lookout/hints.h"
#include "vision/lookout/lookout.h"
#include "vision/scan.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

constexpr double told_weight = 3;  // In stones: what one that people have named teaches the palette.

}  // namespace

struct Referee::Stages {
    Stages(Game game, Questions questions)
        : palette(game.setup().options.colours), tracker(std::move(game), questions) {}

    Lookout lookout;
    Hints hints;
    Palette palette;
    Tracker tracker;

    Glance glance;
    Wish wish = Wish::whole_look;
    bool palette_confirmed = false;
    cv::Mat agreed_picture;
    cv::Mat picture_before;
    Outlook outlook;

    [[nodiscard]] std::vector<Pixel> figure_spots() const {
        std::vector<Pixel> spots;
        if (const auto& memory = tracker.view().memory()) {
            for (const auto& [cell, pixel] : memory->spots) {
                spots.push_back(pixel);
            }
        }
        return spots;
    }

    void name_stones(const cv::Mat& picture) {
        if (!palette_confirmed && lookout.has_seen_whole()) {
            palette.learn_from_crowd(sure_stones(lookout.stones()));
        }
        glance.plane = lookout.plane();
        glance.whole = lookout.has_seen_whole();
        glance.stones.clear();
        for (const Stone& stone : lookout.stones()) {
            glance.stones.push_back({stone, palette.odds(stone)});
        }
        hints.apply(picture, glance.stones);
    }

    /// The game knows the figure's colours. The pool's are taken as they seem, where that is plain.
    void learn_colours() {
        const Figure& figure = tracker.game().position().figure;
        std::vector<bool> in_figure(glance.stones.size());
        for (const auto& [cell, sight] : tracker.view().sighting().cells) {
            if (sight.stone && figure.contains(cell)) {
                in_figure[*sight.stone] = true;
                if (glance.stones[*sight.stone].stone.confidence >= sure_stone &&
                    !glance.stones[*sight.stone].vouched) {
                    palette.learn(glance.stones[*sight.stone].stone, figure.at(cell));
                }
            }
        }
        for (std::size_t index = 0; index < glance.stones.size(); ++index) {
            const SeenStone& seen = glance.stones[index];
            const Colour colour = likeliest(seen.odds);
            if (!in_figure[index] && !seen.vouched && colour != Colour::diamond &&
                seen.stone.confidence * std::exp(seen.odds.at(colour)) > 0.8) {
                palette.learn(seen.stone, colour, 0.5);
            }
        }
        palette_confirmed = palette_confirmed || figure.size() > 1;
    }

    void show_reading(const cv::Mat& picture) {
        const TableView& view = tracker.view();
        std::vector<std::optional<Cell>> cells(glance.stones.size());
        Reading reading{.cover = lookout.scene().cover(),
                        .tilt_degrees = glance.plane.tilt_degrees(),
                        .confusable = palette.confusable()};
        if (view.memory() && view.sighting().lattice.size() > 0) {
            reading.grid = view.sighting().lattice.grid(glance.plane);
            for (std::size_t index = 0; index < cells.size(); ++index) {
                for (const auto& [cell, sight] : view.sighting().cells) {
                    const Stone& stone = glance.stones[index].stone;
                    if (view.on_table().contains(cell) && cv::norm(stone.centre - sight.pixel) < stone.radius / 2) {
                        cells[index] = cell;
                    }
                }
            }
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const SeenStone& seen = glance.stones[index];
            const Colour colour = cells[index] ? view.on_table().at(*cells[index]) : likeliest(seen.odds);
            const auto odds = seen.odds.find(colour);
            if (cells[index] || seen.stone.confidence >= sure_stone) {
                const double chance = odds == seen.odds.end() ? 0 : seen.stone.confidence * std::exp(odds->second);
                reading.stones.push_back({seen.stone, colour, static_cast<float>(chance), cells[index]});
            }
        }
        outlook.reading = std::move(reading);
        outlook.read_from = picture;
    }

    std::vector<Event> judge(const Frame& frame, Glance::Look look) {
        glance.time = frame.time;
        glance.look = look;
        if (look != Glance::Look::none) {
            name_stones(frame.picture);
        }
        Verdict verdict = tracker.follow(glance, lookout.scene());
        wish = verdict.wish;
        if (!verdict.events.empty()) {
            picture_before = agreed_picture;
        }
        if (verdict.agreed) {
            learn_colours();
            if (tracker.game().position().figure.size() > 1) {
                lookout.scene().agree(lookout.stones());
            } else {
                lookout.scene().agree_on_opening();
            }
            agreed_picture = frame.picture;
        } else if (tracker.view().was_knocked()) {
            lookout.scene().note_knock();
        }
        if (look != Glance::Look::none || verdict.agreed) {
            show_reading(frame.picture);
        }
        return std::move(verdict.events);
    }

    std::vector<Event> after_people(std::vector<Event> events) {
        lookout.look_again();
        picture_before = agreed_picture;
        tracker.describe(outlook);
        return events;
    }
};

Referee::Referee(Game game, Questions questions) : stages_(std::make_unique<Stages>(std::move(game), questions)) {
    stages_->tracker.describe(stages_->outlook);
}

Referee::~Referee() = default;

std::vector<Event> Referee::watch(const Frame& frame) {
    Stages& stages = *stages_;
    std::vector<Event> events;
    switch (stages.lookout.watch(frame, stages.figure_spots(), stages.wish)) {
        case Lookout::Sight::blind:
            stages.tracker.interrupt(frame.time, stages.lookout.scene(), Attention::blind);
            break;
        case Lookout::Sight::covered:
            stages.tracker.interrupt(frame.time, stages.lookout.scene(), Attention::hand_in_view);
            break;
        case Lookout::Sight::stirring:
            break;
        case Lookout::Sight::unchanged:
            events = stages.judge(frame, Glance::Look::none);
            break;
        case Lookout::Sight::first_look:
            events = stages.judge(frame, Glance::Look::first);
            break;
        case Lookout::Sight::second_look:
            events = stages.judge(frame, Glance::Look::second);
            break;
    }
    stages.tracker.describe(stages.outlook);
    return events;
}

std::vector<Event> Referee::enter(const Entry& entry) {
    return stages_->after_people(stages_->tracker.enter(entry));
}

std::vector<Event> Referee::answer(std::optional<std::size_t> index) {
    return stages_->after_people(stages_->tracker.answer(index));
}

void Referee::pause(bool paused) {
    stages_->tracker.pause(paused);
    stages_->after_people({});
}

void Referee::point_out(Pixel pixel, std::optional<Colour> colour) {
    Stages& stages = *stages_;
    const auto& colours = game().setup().options.colours;
    if (stages.outlook.read_from.empty() ||
        (colour && colour != Colour::diamond && std::ranges::count(colours, *colour) == 0)) {
        return;
    }
    Stone stone = stages.lookout.plane().outline_at(pixel);
    stone.radius = std::max(stone.radius, stages.lookout.scene().stone_radius() / 2);
    for (const Stone& found : stages.lookout.stones()) {
        if (cv::norm(found.centre - pixel) < found.radius && found.confidence > stone.confidence) {
            stone = found;
        }
    }
    if (colour && stone.confidence > 0) {
        stages.palette.learn(stone, *colour, told_weight);
        stages.palette_confirmed = true;
    }
    stages.hints.add(stages.outlook.read_from, stone, colour);
    stages.lookout.look_again();
}

const Game& Referee::game() const {
    return stages_->tracker.game();
}

const Outlook& Referee::outlook() const {
    return stages_->outlook;
}

cv::Mat Referee::picture_before() const {
    return stages_->picture_before;
}

}  // namespace molus
