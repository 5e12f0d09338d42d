#pragma once

#include <functional>

#include "engine/retracing.h"
#include "ui/phone/phone_table.h"
#include "ui/platform/stay_awake.h"
#include "ui/session/commands.h"
#include "ui/session/computer_seats.h"
#include "ui/session/dealer.h"
#include "ui/session/game_record.h"
#include "ui/session/game_trace.h"
#include "ui/session/guide.h"
#include "ui/session/table.h"
#include "ui/sound/announcer.h"

namespace molus {

/// The stage at which a game is refereed, also after its end. Whatever happens is journalled before it is told.
class Playing {
public:
    struct Beginning {
        Game game;
        GameRecord record;
        Dealer dealer;                    ///< It knows whose each hand is, and who was dealt theirs.
        std::vector<GamePlayer> players;  ///< As stored with the game, if it is.
        /// Set for the demo and the guided game, which stay out of the tally: the plan to go back to.
        std::optional<Plan> plan_before_demo;
        Guide guide;
        cv::Mat bare_table;  ///< As aiming saw it, if it did.
    };

    Playing(Table& table, Announcer& announcer, const Settings& settings, Beginning beginning);

    void on(const command::Enter& command);
    void on(const command::EnterCards& command);
    void on(const command::Redo& command);
    void on(const command::GoBack& command);
    void on(const command::Answer& command);
    void on(const command::Reattribute& command);
    void on(const command::RejectAmendment& command);
    void on(const command::PointOut& command);
    void on(const command::Correct& command);
    void on(const command::ReadAfresh& command);
    void on(const command::MirrorAsked& command);
    void on(const command::MakeReport& /*command*/) { report_ = std::make_shared<const Report>(trace_.report()); }
    void on(const command::Pause& command);
    void on(const command::Reveal& command);
    void on(const command::PlayerLeaves& command) { on(command::Enter{Leave{command.seat}}); }

    /// The frames are flipped from now on, so a game that was read from them is mirrored too.
    void flip();
    /// Throws InputError.
    void rename_colours(const std::array<Colour, 4>& colours);
    /// A warning, given once for each colour whose stones look like another colour.
    [[nodiscard]] std::optional<std::string> take_colour_warning();
    /// Lets the cards follow phones that have changed seats.
    void follow_phones();
    /// Passes a frame to the referee. True if it gave any event.
    bool watch(const Frame& frame);
    /// The source is gone, so its last picture is no evidence for what is entered from now on.
    void lose_sight() { has_sight_ = false; }
    /// Another camera is now in use, so `flip` leaves the game alone until the table has matched it again.
    void change_camera() { table_has_matched_ = false; }
    /// Before another stage. A game that is not over is abandoned, or else left on the disk to be offered again.
    void finish(bool abandon);

    [[nodiscard]] bool is_demo() const { return plan_before_demo_.has_value(); }
    [[nodiscard]] bool is_lesson() const { return guide_.is_lesson(); }
    /// Empty unless the game is stored.
    [[nodiscard]] GameId id() const { return record_.id(); }
    [[nodiscard]] bool is_over() const { return game().is_over(); }
    [[nodiscard]] bool is_abandoned() const { return was_abandoned(game()); }
    [[nodiscard]] bool is_paused() const { return paused_; }
    [[nodiscard]] Seconds longest_interval() const { return referee_->longest_interval(); }
    [[nodiscard]] bool has_sight() const { return has_sight_; }
    [[nodiscard]] const std::vector<GamePlayer>& players() const { return players_; }
    [[nodiscard]] const Dealer& dealer() const { return dealer_; }
    [[nodiscard]] cv::Mat bare_table() const { return referee_->bare_table(); }
    [[nodiscard]] const RefereeStatus& status() const { return referee_->status(); }

    [[nodiscard]] static Stage stage() { return Stage::playing; }
    /// The snapshot's `source` and `status` must be set.
    void show_in(Snapshot& snapshot) const;
    void show_in(PhoneTable& secrets) const;

private:
    [[nodiscard]] const Game& game() const { return referee_->game(); }
    /// Starts a part of the trace, and tells the referee the computer seats, their moves and the pause. Each part
    /// needs these to replay on its own.
    void configure_referee();
    /// Unlike `Referee::enter`, an undo here always takes back an entry. Gives the events of the last.
    std::vector<Event> enter_all(const std::vector<Entry>& entries);
    [[nodiscard]] Attention attention(const SourceView& source) const;
    /// Throws InputError for a game that was abandoned, once its cards are known.
    void check_can_be_changed();
    /// Whether the seat holds another player's cards. It compares cards, since an undo can bring back replaced ones.
    [[nodiscard]] bool is_misplaced(Seat seat) const;
    [[nodiscard]] std::optional<LonePlayer> lone_player() const;
    void mark_misplaced(Seat seat);
    void store_players();
    void give_cards_to_holder(Seat seat);
    void replace_hands(const std::map<Seat, std::vector<Card>>& hands);
    /// Runs a call to the referee, and then records and announces its events. True if there were any.
    bool run_step(const std::function<std::vector<Event>()>& step, const std::string& summary = {});
    /// Lets a computer that has come to move choose, and passes on what it asks for.
    void prompt_for_computer(bool game_changed);
    /// After a frame: cheers if it showed the end of a foul, an accident or a move in a computer's place.
    void cheer_if_mended();
    void tell(const std::vector<Event>& events, const std::string& summary);
    void record(const std::vector<Event>& events);

    Table& table_;
    Announcer& announcer_;
    const Settings& settings_;
    std::unique_ptr<Referee> referee_;
    GameRecord record_;
    GameTrace trace_;
    Dealer dealer_;
    std::vector<GamePlayer> players_;
    std::optional<Plan> plan_before_demo_;
    Guide guide_;
    std::vector<Profile> people_;  ///< As at the start of the game.
    ComputerSeats computers_;

    std::optional<ComputerTurn> computer_turn_;
    bool is_mending_ = false;
    int mendings_ = 0;
    std::vector<Event> events_;
    std::vector<RevealedCard> revealed_;
    std::vector<Highlight> highlights_;
    bool has_sight_ = false;
    bool table_has_matched_ = false;  ///< The table has been seen to be as in the game, through this camera.
    bool was_mirror_asked_ = false;
    std::set<Colour> told_misnamed_;
    std::shared_ptr<const Report> report_;
    std::vector<Event> held_;  ///< What has been told of a move that is not entered yet.
    bool paused_ = false;
    std::unique_ptr<StayAwake> awake_;
};

}  // namespace molus
