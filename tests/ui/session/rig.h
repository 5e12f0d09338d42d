#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "tests/support/loopback_client.h"
#include "tests/support/noting_speaker.h"
#include "tests/support/process.h"
#include "tests/support/sample_games.h"
#include "ui/session/session.h"

namespace molus {

/// A session with no camera and with folders of its own, which waits for each command.
class Rig {
public:
    /// Also again, as after a crash: a session writes nothing on its way out.
    void launch() {
        session.reset();
        launched_ = false;
        session.emplace(options);
        launched_ = true;
    }

    /// From the next launch on. It is called on the session's thread, which waits for it.
    void on_each_snapshot(std::function<void(const Snapshot&)> check) {
        options.on_change = [this, check = std::move(check)] {
            if (comes_true([this] { return launched_.load(); })) {
                check(now());
            }
        };
    }

    [[nodiscard]] Snapshot now() const { return *session->snapshot(); }

    Snapshot run(Command command) {
        const std::uint64_t ticket = session->post(std::move(command));
        return await([&](const Snapshot& snapshot) { return snapshot.commands_done >= ticket; });
    }

    template <typename Condition>
    Snapshot await(Condition condition) {
        EXPECT_TRUE(comes_true([&] { return condition(*session->snapshot()); }));
        return now();
    }

    Snapshot enter(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            run(command::Enter{parse_entry(line)});
        }
        return now();
    }

    /// The first seat starts.
    static Plan plan_for(std::size_t players) {
        Plan plan{.names = {"Ala", "Ola", "Ela", "Ula"}, .first = 0};
        plan.names.resize(players);
        return plan;
    }

    /// As far as the card round.
    Snapshot set_up(const Plan& plan) {
        run(command::SetUp{plan});
        return run(command::FinishAiming{});
    }

    [[nodiscard]] bool all_are_ready() const { return std::ranges::all_of(now().seats, &SeatStatus::has_cards); }

    Snapshot start_with(const std::vector<Card>& cards) {
        set_up(plan_for(cards.size()));
        for (Seat seat = 0; seat < std::ssize(cards); ++seat) {
            run(command::EnterCards{seat, {cards[seat]}});
        }
        return run(command::Start{});
    }

    void turn_phones_on() {
        const std::string url = run(command::Phones{true, "127.0.0.1"}).phones.url;
        port = std::stoi(url.substr(url.rfind(':') + 1));
    }

    /// Waits until the session has done what the call asks.
    HttpReply phone(const HttpCall& call) {
        HttpReply reply = http_call(port, call);
        if (reply.status == 202) {
            run(command::RefreshDevices{});
        }
        return reply;
    }

    HttpReply enter_on_phone(const std::string& token, const Card& card) {
        std::string cells;
        for (const Cell cell : card.shape) {
            cells += (cells.empty() ? "[" : ",[") + to_text(cell) + "]";
        }
        const std::string colours =
            std::string(to_text(card.colours[0])) + "\",\"" + std::string(to_text(card.colours[1]));
        return phone(
            {"/api/cards", token, R"({"cards":[{"cells":[)" + cells + R"(],"colours":[")" + colours + "\"]}]}"});
    }

    Scratch scratch;
    std::filesystem::path root = scratch / "";
    std::shared_ptr<NotingSpeaker> speaker = std::make_shared<NotingSpeaker>();
    SessionOptions options{
        .folders = folders_under(root), .no_camera = true, .language = "en", .seed = 1, .speaker = speaker};
    std::optional<Session> session;
    int port = 0;

private:
    std::atomic<bool> launched_ = false;
};

inline bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

}  // namespace molus
