// Whole evenings at the size of a phone, with doubled taps, stray taps, swipes, Back and reloads at random moments.

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "playing.h"
#include "ui/session/stored_set_up.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

/// It notes what each tap means where it lands. The second half of a doubled tap means nothing.
class AClumsyEvening : public testing::TestWithParam<unsigned> {
protected:
    AClumsyEvening() {
        // Each of these is built within a few moves.
        const std::array colours = deck_.colours;
        for (std::size_t one = 0; one < colours.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                deck_.cards.push_back(drawn_card("XX", colours[one], colours[other]));
            }
        }
        store_.save_settings({.deck = store_.save_deck(deck_).value(), .animation = false});
        launch();
    }

    void launch() {
        window_.launch({"--no-camera"}, {"MOLUS_COMPACT=1"});
        holder_.clear();
    }

    int any(int count) { return static_cast<int>(random_() % count); }

    StoredSetUp::Place place_of(const std::string& name) {
        const StoredSetUp set_up = parse_set_up(bytes_of(store_.folders().data / "set-ups/1.json"));
        return set_up.places.at(std::ranges::find(set_up.plan.names, name) - set_up.plan.names.begin());
    }

    StoredGame latest_game() { return store_.load_game(store_.past_games().at(0).id).value(); }

    void note_press(const std::string& control) {
        const bool lifts_cover = control == "uncover" && place_of(window_.read("called")).hand.offered.empty();
        if (lifts_cover || (control == "own_card" && window_.shows("called"))) {
            holder_ = window_.read("called");
            picked_.reset();
        } else if (control.starts_with("card:")) {
            picked_ = deck_.cards.at(std::stoi(control.substr(5)));
        } else if (control == "confirm") {
            confirmed_[holder_] = picked_.value();
        } else if (control.starts_with("keep:")) {
            confirmed_[holder_] = place_of(holder_).hand.offered.at(std::stoi(control.substr(5)));
        } else if (control == "undo") {
            winners_.erase(latest_game().id);
        }
    }

    void tap_at(cv::Point point, int taps) {
        std::vector<std::string> commands{"mousemove", std::to_string(point.x), std::to_string(point.y)};
        for (int tap = 0; tap < taps; ++tap) {
            commands.insert(commands.end(), {"mousedown", "1", "mouseup", "1", "sleep", tap + 1 < taps ? "0.1" : "0"});
        }
        window_.send(commands, taps);
        last_tap_ = point;
        check_screen();
    }

    cv::Point scrolled_to(const std::string& control) {
        window_.scroll_to(control);
        window_.wait_until("the window to take a tap", [&] { return !window_.shows("waiting"); });
        const cv::Rect place = window_.place_of(control);
        return (place.tl() + place.br()) / 2;
    }

    void tap(const std::string& control, int taps = 0) {
        const cv::Point point = scrolled_to(control);
        note_press(control);
        tap_at(point, taps > 0 ? taps : 1 + any(2));
    }

    /// Those within a few pixels, which rounding may put on either side.
    std::vector<std::string> controls_at(cv::Point point, int margin) {
        std::vector<std::string> names;
        for (const auto& [name, place] : window_.controls()) {
            if ((place - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)).contains(point)) {
                names.push_back(name);
            }
        }
        return names;
    }

    void stray_tap() {
        const cv::Point point(any(phone.width), any(phone.height));
        const std::vector<std::string> hit = controls_at(point, 3);
        if (hit.size() <= 1 && hit == controls_at(point, -3) && cv::norm(point - last_tap_) > 50) {
            note_press(hit.empty() ? "" : hit.front());
            tap_at(point, 1 + any(2));
        }
    }

    void swipe() {
        const cv::Point from(any(phone.width), any(phone.height));
        const cv::Point to(any(phone.width), (from.y + phone.height / 2) % phone.height);
        window_.send({"mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", "1", "sleep", "0.05",
                      "mousemove", std::to_string(to.x), std::to_string(to.y), "sleep", "0.05", "mouseup", "1"},
                     1);
    }

    void reload() {
        const bool was_won = window_.shows("ending") && !latest_game().cards_shown;
        launch();
        EXPECT_TRUE(!was_won || window_.shows("ending"));
    }

    void blunder() {
        const int kind = any(12);
        if (kind < 5) {
            stray_tap();
        } else if (kind < 7) {
            swipe();
        } else if (kind < 8) {
            window_.press("Escape");
        } else if (kind < 10) {
            reload();
        }
        check_screen();
    }

    void check_screen() {
        if (window_.shows("dealt_to")) {
            ASSERT_EQ(window_.last_read("dealt_to"), holder_) << "a card is shown to somebody else";
        }
        if (window_.shows("called")) {
            holder_.clear();
            ASSERT_FALSE(confirmed_.contains(window_.last_read("called"))) << "a card is asked for again";
        }
        if (window_.shows("turn") && games_.insert(latest_game().id).second) {
            const StoredGame begun = latest_game();
            for (const Player& player : begun.game.setup().players) {
                ASSERT_EQ(player.cards, std::vector{confirmed_[player.name]}) << player.name;
            }
            confirmed_.clear();
        }
        if (window_.shows("ending")) {
            winners_[latest_game().id] = window_.read("crowned");
        }
    }

    void seat_everybody() {
        for (const std::string& name : family) {
            while (window_.shows("next") && !is_seated(name)) {
                tap("person:" + name, 1);
            }
        }
        tap("next");
    }

    bool is_seated(const std::string& name) {
        return std::ranges::any_of(std::array{"seated:0", "seated:1", "seated:2"}, [&](const char* chair) {
            return window_.shows(chair) && window_.last_read(chair) == name;
        });
    }

    void come_to_the_screen() {
        const std::string name = window_.read("called");
        if (any(5) == 0) {
            tap(any(2) == 0 ? "deal_all" : "seat:" + std::to_string(any(3)));
        } else if (place_of(name).hand.offered.empty()) {
            tap("uncover");
        } else {
            last_tap_ = scrolled_to("uncover");
            holder_ = name;
            window_.hold_until("uncover", "dealt_to");
        }
    }

    void make_a_move() {
        std::vector<Move> moves = legal_moves(latest_game().game.position());
        std::erase_if(moves, [](const Move& move) { return !std::holds_alternative<Add>(move); });
        const Add add = std::get<Add>(moves.at(any(static_cast<int>(moves.size()))));
        tap("pool:" + std::string(to_text(add.colour)), 1);
        if (window_.shows("cell:" + to_text(add.cell))) {
            tap("cell:" + to_text(add.cell));
        }
    }

    /// What the family means to do on this screen.
    void go_on() {
        const auto shows = [&](const char* name) { return window_.shows(name); };
        if (shows("locked")) {
            window_.agree();
        } else if (shows("resume")) {
            tap("resume");
        } else if (shows("next")) {
            seat_everybody();
        } else if (shows("uncover")) {
            come_to_the_screen();
        } else if (shows("keep:0")) {
            tap("keep:" + std::to_string(any(2)));
        } else if (shows("turn_over")) {
            tap("turn_over");
        } else if (shows("shape:0,0")) {
            tap("way:0");
        } else if (shows("card:0")) {
            tap(shows("confirm") ? "confirm" : any(3) == 0 ? "deal" : "card:" + std::to_string(any(6)));
        } else if (shows("start")) {
            tap("start");
        } else if (shows("rematch")) {
            tap(any(3) == 0 ? "new_game" : "rematch");
        } else if (shows("pool:red")) {
            make_a_move();
        } else {
            window_.press("Escape");
        }
        check_screen();
    }

    static inline const cv::Size phone{390, 664};
    const std::vector<std::string> family{"Ala", "Bob", "Cat"};
    Driver window_{phone};
    Store store_{{window_.home() / ".config/molus", window_.home() / ".data/molus"}};
    Deck deck_;
    std::mt19937 random_{GetParam()};
    cv::Point last_tap_;
    std::string holder_;  ///< Who has opened their private screen.
    std::optional<Card> picked_;
    std::map<std::string, Card> confirmed_;
    std::set<GameId> games_;
    std::map<GameId, std::string> winners_;
};

TEST_P(AClumsyEvening, ShowsNoCardToAnotherStoresWhatWasConfirmedAndLosesNothing) {
    for (const std::string& name : family) {
        tap("add_person", 2);
        window_.type(name);
        tap("save_person", 2);
        ASSERT_TRUE(window_.shows("next"));
    }
    for (int step = 0; winners_.size() < 3; ++step) {
        ASSERT_LT(step, 400);
        ASSERT_NO_FATAL_FAILURE(go_on());
        ASSERT_NO_FATAL_FAILURE(blunder());
    }
    launch();
    const Roster roster = store_.load_roster();
    EXPECT_EQ(roster.people.size(), family.size());
    for (const std::string& name : family) {
        const auto is_theirs = [&](const auto& game) { return game.second == name; };
        EXPECT_EQ(roster.named(name)->wins, std::ranges::count_if(winners_, is_theirs)) << name;
    }
    for (const GameId& id : games_) {
        const GameSummary game = summary_of(store_.load_game(id).value());
        EXPECT_EQ(game.outcome ? game.names.at(game.outcome->winner.value()) : "", winners_[id]);
    }
}

INSTANTIATE_TEST_SUITE_P(WithSeed, AClumsyEvening, testing::Values(1, 2, 3));

}  // namespace
}  // namespace molus
