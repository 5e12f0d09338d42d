#include "vision/referee.h"

#include <algorithm>

#include "vision/lookout/lookout.h"
#include "vision/naming/namer.h"
#include "vision/tracking/tracker.h"

namespace molus {

struct Referee::Stages {
    Stages(Game game, Questions questions) : namer(game.setup().options.colours), tracker(std::move(game), questions) {}

    Lookout lookout;
    Namer namer;
    Tracker tracker;

    Glance glance;
    Wish wish = Wish::whole_look;
    cv::Mat agreed_picture;
    cv::Mat picture_before;
    Outlook outlook;

    std::vector<Event> judge(const Frame& frame, Glance::Look look) {
        glance.time = frame.time;
        glance.look = look;
        if (look != Glance::Look::none) {
            glance.plane = lookout.plane();
            glance.whole = lookout.has_seen_whole();
            glance.stones = namer.name(frame.picture, lookout.stones(), glance.whole);
        }
        Verdict verdict = tracker.follow(glance, lookout.overview());
        wish = verdict.wish;
        if (!verdict.events.empty()) {
            picture_before = agreed_picture;
        }
        if (verdict.agreed) {
            learn_from_agreement(frame.picture);
        } else if (tracker.view().was_knocked()) {
            lookout.overview().note_knock();
        }
        if (look != Glance::Look::none || verdict.agreed) {
            show_reading(frame.picture);
        }
        return std::move(verdict.events);
    }

    void learn_from_agreement(const cv::Mat& picture) {
        const Figure& figure = tracker.game().position().figure;
        namer.learn(glance.stones, tracker.view().sighting().members(figure), figure);
        if (figure.size() > 1) {
            lookout.overview().agree(lookout.stones());
        } else {
            lookout.overview().agree_on_opening();
        }
        agreed_picture = picture;
    }

    void show_reading(const cv::Mat& picture) {
        outlook.reading = tracker.view().reading(glance);
        outlook.reading.cover = lookout.overview().cover();
        outlook.reading.confusable = namer.palette().confusable();
        outlook.read_from = picture;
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
    switch (stages.lookout.watch(frame, stages.tracker.view().spots(), stages.wish)) {
        case Lookout::Sight::blind:
            stages.tracker.interrupt(frame.time, stages.lookout.overview(), Attention::blind);
            break;
        case Lookout::Sight::covered:
            stages.tracker.interrupt(frame.time, stages.lookout.overview(), Attention::hand_in_view);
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

std::vector<Event> Referee::reattribute() {
    return {};  // This tracker goes by the order of turns alone.
}

std::vector<Event> Referee::reject_amendment() {
    return {};  // This tracker amends nothing.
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
    stone.radius = std::max(stone.radius, stages.lookout.overview().stone_radius() / 2);
    for (const Stone& found : stages.lookout.stones()) {
        if (cv::norm(found.centre - pixel) < found.radius && found.confidence > stone.confidence) {
            stone = found;
        }
    }
    stages.namer.vouch(stages.outlook.read_from, stone, colour);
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
