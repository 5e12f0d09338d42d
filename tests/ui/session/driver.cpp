// A real session with no window, for the tests that need one in a process of its own.
//
//   session_driver FOLDER film VIDEO GAME   referees the film, and prints each event as soon as it is shown
//   session_driver FOLDER resume            goes on with the unfinished game, and prints its events
//   session_driver FOLDER phones VIDEO GAME NAME...
//       sets up the game's options for these players, prints the phones' address, and obeys lines of input:
//       "play N" runs the film until N moves have been made, and "free SEAT" frees a seat

#include <algorithm>
#include <atomic>
#include <iostream>

#include "engine/game_file.h"
#include "tests/support/noting_speaker.h"
#include "tests/support/process.h"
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

    bool phones(const std::string& video, const std::string& game, std::vector<std::string> names) {
        options_.source = video;
        launch([this](const Snapshot& shown) {
            if (shown.view && !shown.paused && std::ssize(shown.view->history) >= moves_wanted_) {
                session_->post(command::Pause{});
            }
        });
        run(command::SetUp{{std::move(names), read_game_file(game).setup.options, 0, 1, true}});
        run(command::Phones{true, "127.0.0.1"});
        std::cout << session_->snapshot()->phones.url << std::endl;

        std::string verb;
        for (int number = 0; std::cin >> verb >> number;) {
            std::cout << ((verb == "play" ? play_until(number) : run(command::FreeSeat{number})) ? "done" : "failed")
                      << std::endl;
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

    bool play_until(int moves) {
        moves_wanted_ = moves;
        run(session_->snapshot()->view ? Command(command::Pause{false}) : command::Start{});
        return await([moves](const Snapshot& shown) {
            return shown.view && shown.paused && std::ssize(shown.view->history) == moves;
        });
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
    std::atomic<int> moves_wanted_ = 0;
    std::optional<Session> session_;
};

}  // namespace
}  // namespace molus

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    molus::Driver driver(arguments.at(0));
    const std::string& job = arguments.at(1);
    if (job == "resume") {
        return driver.resume() ? 0 : 1;
    }
    const std::string& video = arguments.at(2);
    const std::string& game = arguments.at(3);
    const bool done =
        job == "film" ? driver.film(video, game) : driver.phones(video, game, {arguments.begin() + 4, arguments.end()});
    return done ? 0 : 1;
}
