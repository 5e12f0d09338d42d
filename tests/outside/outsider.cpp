// Uses the libraries as version 1.0 offered them. If this has to change, so have other people's programs.

#include <iostream>

#include "datasets/simulator/script.h"
#include "engine/deck_file.h"
#include "engine/game_file.h"
#include "engine/hint.h"
#include "engine/input_error.h"
#include "engine/views.h"
#include "vision/referee.h"
#include "vision/scan.h"
#include "vision/sources/source.h"

namespace {

using namespace molus;

int failures = 0;

void expect(bool holds, const char* what) {
    std::cout << (holds ? "ok: " : "FAILED: ") << what << '\n';
    failures += holds ? 0 : 1;
}

void referee_the_first_move(const GameFile& file, const std::string& video) {
    const auto source = open_source(video, {.mirrored = false, .every_frame = false});
    Referee referee(Game(file.setup), Questions::unanswered);
    std::optional<Frame> frame = source->next();
    Detector detector;
    expect(frame && !scan(detector, frame->picture, file.setup.options.colours).stones.empty(), "scan finds stones");
    std::vector<Event> events;
    for (; frame && events.empty(); frame = source->next()) {
        events = referee.watch(*frame);
    }
    expect(!events.empty() && to_json(events.front()).starts_with(R"({"event":"move","player":0)"), "a move is seen");
    const Game& game = referee.game();
    expect(replayed(parse_game_file(to_json(file_of(game)))).log() == game.log(), "the game comes back from its file");
    expect(public_view(game).to_move == 1 && hint(game, 1).has_value(), "the next player gets a hint");
}

void word_errors() {
    constexpr Translated<const char*> stone("stone", "kamień");
    const InputError error("no {} {}", "brak: {} {}", name_of(Colour::red), stone);
    expect(error.cause().in(Language::polish) == "brak: czerwony kamień", "an error has its Polish");
    expect(error.cause() == Bilingual("no red stone", "brak: czerwony kamień"), "and equals its two texts");
    expect(placed("here", worded("{}", "{}!", 1)).in(Language::polish) == "here: 1!", "a cause is placed");
    try {
        static_cast<void>(read_deck_file("no such deck"));
        expect(false, "a missing deck is refused");
    } catch (const InputError& refusal) {
        expect(refusal.what() == refusal.cause().in(Language::english), "a missing deck is refused");
    }
}

void film_a_moment(const Setup& setup) {
    const simulator::Location location{.seed = 7};
    simulator::Script script(setup, location);
    script.add(setup.options.colours.front(), {1, 0}).wait(1);
    const std::vector<simulator::Moment> last{script.moments().back()};
    int pictures = 0;
    simulator::film(location, last,
                    [&](const cv::Mat& picture, double /*time*/) { pictures += picture.empty() ? 0 : 1; });
    expect(pictures == 1, "a script is filmed");
}

}  // namespace

/// Takes the demo's path, without an extension.
int main(int count, char** arguments) {
    const std::string demo = count == 2 ? arguments[1] : "";
    const molus::GameFile file = molus::read_game_file(demo + ".game.json");
    referee_the_first_move(file, demo + ".mp4");
    word_errors();
    film_a_moment(file.setup);
    return failures;
}
