#include "ui/session/match.h"

#include <algorithm>

#include "ui/session/evidence.h"

namespace molus {
namespace {

bool is_foul(const Event& event) {
    return event.kind == Event::Kind::illegal && event.reason != Reason::game_over;
}

}  // namespace

Match::Match(Game game, std::optional<Journal> journal, std::vector<Recorded> moments)
    : referee_(std::move(game)),
      journal_(std::move(journal)),
      entries_recorded_(referee_.game().log().size()),
      moments_(std::move(moments)) {
    stay_awake_while_playing();
}

std::vector<Event> Match::watch(const Frame& frame) {
    latest_ = frame.picture;
    return recorded([&] { return referee_.watch(frame); });
}

std::vector<Event> Match::enter(const Entry& entry) {
    return recorded([&] { return referee_.enter(entry); });
}

std::vector<Event> Match::answer(std::optional<std::size_t> index) {
    return recorded([&] { return referee_.answer(index); });
}

void Match::pause(bool paused) {
    paused_ = paused;
    referee_.pause(paused);
}

void Match::reveal(bool everybody) {
    if (everybody) {
        revealed_ = reveal_all(game());
    } else if (std::optional<RevealedCard> card = reveal_winner(game())) {
        revealed_ = {std::move(*card)};
    }
}

std::vector<Event> Match::recorded(const std::function<std::vector<Event>()>& step) {
    std::vector<Event> events;
    try {
        events = step();
    } catch (...) {
        record({});  // The first of several entries may have been taken.
        throw;
    }
    record(events);
    events_.insert(events_.end(), events.begin(), events.end());
    return events;
}

void Match::record(const std::vector<Event>& events) {
    const std::size_t entries = game().log().size();
    if (entries_recorded_ == entries && std::ranges::none_of(events, is_foul)) {
        return;
    }
    std::shared_ptr<const Evidence> pictures;
    if (keeps_pictures_ && !latest_.empty()) {
        pictures =
            std::make_shared<Evidence>(evidence_of(referee_.picture_before(), at_last_verdict_, latest_, outlook()));
    }
    at_last_verdict_ = outlook().reading;

    while (entries_recorded_ < entries) {
        record_moment(++entries_recorded_, std::nullopt, pictures);
        revealed_.clear();
    }
    for (const Event& event : events) {
        if (is_foul(event)) {
            record_moment(entries, event, pictures);
        }
    }
    stay_awake_while_playing();
}

void Match::record_moment(std::size_t entries, std::optional<Event> foul, std::shared_ptr<const Evidence> pictures) {
    const Evidence none;
    if (journal_ && foul) {
        journal_->note_foul(*foul, pictures ? *pictures : none);
    } else if (journal_) {
        journal_->append(game().log()[entries - 1], pictures ? *pictures : none);
    }
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    moments_.push_back({{entries, std::move(foul), now}, std::move(pictures)});
}

void Match::stay_awake_while_playing() {
    if (game().is_over()) {
        awake_.reset();
    } else if (!awake_) {
        awake_.emplace();
    }
}

void Match::show_in(Snapshot& snapshot) const {
    snapshot.view = public_view(game());
    snapshot.game_id = journal_ ? journal_->id() : GameId{};
    snapshot.paused = paused_;
    snapshot.events = events_;
    snapshot.moments = moments_;
    snapshot.revealed = revealed_;
}

}  // namespace molus
