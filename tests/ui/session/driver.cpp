// A real session with no window, for the tests that need one in a process of its own.
//
//   session_driver FOLDER film VIDEO GAME   referees the film, and prints each event as soon as it is shown
//   session_driver FOLDER resume            goes on with the unfinished game, and prints its events
//   session_driver FOLDER obey NAME...      obeys each line of input, and answers "done" or "failed":
//       film VIDEO         looks through this film, which stands still until it is told otherwise
//       help SEAT, computer SEAT   changes that name's profile
//       set-up MODE [hints]        "basic", "open" or "elimination"; the first seat starts
//       card SEAT ROWS COLOUR COLOUR, deal, start, enter ENTRY, reveal, rematch, resume, free SEAT
//       phones PORT, phones-off
//       play MOVES, play-to-foul, cover, rewind   run the film until then, until it is blind, or until it asks

#include <algorithm>
#include <atomic>
#include <iostream>
#include <mutex>
#include <sstream>

#include "held_film.h"
#include "tests/support/noting_speaker.h"
#include "tests/support/process.h"
#include "tests/support/sample_games.h"
#include "ui/session/session.h"

namespace molus {
namespace {

class Driver {
public:
    explicit Driver(const std::string& folder)
        : options_{.folders = folders_under(folder),
                   .language = "en",
                   .paced = false,
                   .seed = 1,
                   .speaker = std::make_shared<NotingSpeaker>()} {}

    bool film(const std::string& video, const std::string& game) {
        options_.source = video;
        options_.game_file = game;
        std::size_t told = 0;
        launch([&](const Snapshot& shown) {
            for (; told < shown.events.size(); ++told) {
                std::cout << to_json(shown.events[told]) << std::endl;
            }
        });
        std::cout << "started" << std::endl;
        // However slow the machine, it is for the test to end this.
        while (!await([](const Snapshot& shown) { return shown.source.state == SourceView::State::ended; })) {
        }
        session_.reset();
        return true;
    }

    bool resume() {
        options_.no_camera = true;
        launch([](const Snapshot&) {});
        if (!run(command::Resume{}) || !session_->snapshot()->view) {
            return false;
        }
        const std::shared_ptr<const Snapshot> resumed = session_->snapshot();
        for (const Recorded& recorded : resumed->moments) {
            const Moment& moment = recorded.moment;
            for (const Event& event :
                 moment.foul ? std::vector{*moment.foul} : resumed->view->history.at(moment.entries - 1).events) {
                std::cout << to_json(event) << '\n';
            }
        }
        return resumed->messages.empty();
    }

    bool obey(std::vector<std::string> names) {
        names_ = std::move(names);
        options_.no_camera = true;
        options_.open = [this](const std::string& name, const SourceOptions& options) {
            return std::make_unique<HeldFilm>(open_source(name, options), projector_);
        };
        launch([this](const Snapshot& shown) {
            const std::scoped_lock lock(mutex_);
            if (hold_when_ && hold_when_(shown)) {
                projector_ = Projector::held;
            }
        });
        for (std::string line; std::getline(std::cin, line);) {
            std::istringstream words(line);
            std::cout << (obey(words) ? "done" : "failed") << std::endl;
            for (const Message& message : session_->snapshot()->messages) {
                std::cerr << message.text << '\n';
            }
        }
        return true;
    }

private:
    void launch(std::function<void(const Snapshot&)> on_snapshot) {
        options_.on_change = [this, heard = std::move(on_snapshot)] {
            if (comes_true([this] { return launched_.load(); })) {
                heard(*session_->snapshot());
            }
        };
        session_.emplace(options_);
        launched_ = true;
    }

    template <typename Value = std::string>
    static Value next(std::istream& words) {
        Value value{};
        words >> value;
        return value;
    }

    static std::string rest(std::istream& words) {
        std::string text;
        std::getline(words >> std::ws, text);
        return text;
    }

    bool obey(std::istream& words) {
        const std::string verb = next(words);
        if (verb == "play") {
            return project(Projector::running, [moves = next<int>(words)](const Snapshot& shown) {
                return std::ssize(shown.view->history) >= moves;
            });
        }
        if (verb == "play-to-foul") {
            return project(Projector::running, [](const Snapshot& shown) { return shown.status.foul.has_value(); });
        }
        if (verb == "cover") {
            return project(Projector::covered,
                           [](const Snapshot& shown) { return shown.status.attention == Attention::blind; });
        }
        if (verb == "rewind") {
            return project(Projector::rewound, [](const Snapshot& shown) { return shown.status.question.has_value(); });
        }
        const std::optional<Command> command = command_for(verb, words);
        return command && run(*command) && std::ranges::none_of(session_->snapshot()->messages, &Message::is_trouble);
    }

    std::optional<Command> command_for(const std::string& verb, std::istream& words) {
        if (verb == "set-up") {
            const std::string mode = next(words);
            run(command::SetUp{{.names = names_,
                                .options = {.mode = mode == "elimination" ? Mode::elimination : Mode::basic,
                                            .open_cards = mode == "open"},
                                .first = 0,
                                .hints_allowed = next(words) == "hints"}});
            return command::FinishAiming{};
        }
        if (verb == "help" || verb == "computer") {
            Profile person = profiles_of(names_, session_->snapshot()->roster).at(next<Seat>(words));
            person.helped = verb == "help";
            person.computer = verb == "computer" ? std::optional(Level::easy) : std::nullopt;
            return command::SaveProfile{person};
        }
        if (verb == "card") {
            const auto seat = next<Seat>(words);
            const std::string rows = next(words);
            const Colour colour = colour_named(next(words)).value();
            return command::EnterCards{seat, {drawn_card(rows, colour, colour_named(next(words)).value())}};
        }
        if (verb == "phones") {
            run(command::ChangeSettings{[port = next<int>(words)](Settings& settings) { settings.phone_port = port; }});
            return command::Phones{true, "127.0.0.1"};
        }
        if (verb == "enter") {
            return command::Enter{parse_entry(rest(words))};
        }
        if (verb == "film") {
            return command::ChooseSource{rest(words)};
        }
        if (verb == "free") {
            return command::FreeSeat{next<Seat>(words)};
        }
        const std::map<std::string, Command> plain{
            {"deal", command::Deal{}},       {"start", command::Start{}},   {"reveal", command::Reveal{true}},
            {"rematch", command::Rematch{}}, {"resume", command::Resume{}}, {"phones-off", command::Phones{false}}};
        return plain.contains(verb) ? std::optional(plain.at(verb)) : std::nullopt;
    }

    bool project(Projector projector, const std::function<bool(const Snapshot&)>& until) {
        {
            const std::scoped_lock lock(mutex_);
            hold_when_ = until;
            projector_ = projector;
        }
        return await([&](const Snapshot& shown) { return until(shown) && projector_ == Projector::held; });
    }

    bool run(Command command) {
        const std::uint64_t ticket = session_->post(std::move(command));
        return await([ticket](const Snapshot& shown) { return shown.commands_done >= ticket; });
    }

    bool await(const std::function<bool(const Snapshot&)>& condition) {
        return comes_true([&] { return condition(*session_->snapshot()); });
    }

    SessionOptions options_;
    std::atomic<bool> launched_ = false;
    std::vector<std::string> names_;
    std::mutex mutex_;
    std::function<bool(const Snapshot&)> hold_when_;
    std::atomic<Projector> projector_ = Projector::held;
    std::optional<Session> session_;
};

}  // namespace
}  // namespace molus

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    molus::Driver driver(arguments.at(0));
    const std::string& job = arguments.at(1);
    const bool done = job == "resume" ? driver.resume()
                      : job == "film" ? driver.film(arguments.at(2), arguments.at(3))
                                      : driver.obey({arguments.begin() + 2, arguments.end()});
    return done ? 0 : 1;
}
