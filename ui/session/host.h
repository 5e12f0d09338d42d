#pragma once

#include "ui/session/aiming.h"
#include "ui/session/dealing.h"
#include "ui/session/messages.h"
#include "ui/session/phone_link.h"
#include "ui/session/playing.h"
#include "ui/session/source_selector.h"
#include "ui/session/viewfinder.h"

namespace molus {

/// The stage at which the new-game screen is filled in. The window holds the draft, so there is nothing to keep.
struct Planning {
    [[nodiscard]] static Stage stage() { return Stage::planning; }
    static void show_in(Snapshot& /*snapshot*/) {}
    static void show_in(PhoneTable& /*secrets*/) {}
};

/// Gives frames and commands to the stage of the evening, and gathers what there is to show. For one thread at a time.
///
/// A stage carries out its own commands. The others are the host's: host_stages.cpp has those that lead from one stage
/// to another, host_people.cpp those about the roster and the scores, host_decks.cpp those about decks,
/// host_mirror.cpp those about mirrored cameras, and host_devices.cpp the rest.
class Host {
public:
    /// From other threads, `wake` is called when `look` has something to do, and `show` gets the camera's pictures
    /// while a look takes long. Throws InputError.
    Host(const SessionOptions& options, Store store, PhoneHost for_phones, std::function<void()> wake,
         std::function<void(const Picture&)> show);

    /// What can't be done becomes a message.
    void carry_out(const Command& command);
    /// Deals with the source's next frame, if there is one, and tells whether there is anything new to show.
    bool look();
    /// Whether `look` must be called each `retry_interval` even with no frame, to retry failed writes or to repeat a
    /// spoken prompt.
    [[nodiscard]] bool needs_timer() const { return store_.is_behind() || announcer_.waits_without_frames(); }
    static constexpr std::chrono::seconds retry_interval{1};

    [[nodiscard]] Snapshot snapshot() const;
    /// What phones and the private panel read: `shown`, with every player's hand.
    [[nodiscard]] PhoneTable secrets(std::shared_ptr<const Snapshot> shown) const;

private:
    /// `Settings::camera` of those who play with the mouse.
    static constexpr std::string_view no_camera = "none";
    /// `Settings::camera` after access was refused. It lasts until a launch that has no game or set-up to resume.
    static constexpr std::string_view refused_camera = "refused";

    void launch(const SessionOptions& options);
    void fall_back_on_demo();
    /// True if the camera had been refused, and may now be asked for again.
    bool forget_refusal();
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const RefereeStatus& status() const;
    bool aim(bool fresh_frame);
    bool advance_rematch();
    void note_source(const SourceView& before);
    /// Follows the seats that phones have taken or given up.
    void poll_phones();
    /// Stores the set-up as it stands, or removes it once it is over.
    void save_set_up();
    void poll_store();
    void announce();

    void on(const command::SetUp& command);
    void on(const command::NewGame& command);
    void on(const command::Start& command);
    void on(const command::Rematch& command);
    void on(const command::PlayerLeaves& command);
    void on(const command::NewGroup& command);
    void on(const command::Resume& command);
    void on(const command::TakeUp& command);
    void on(const command::PlayDemo& command);
    void on(const command::PlayLesson& command);
    void on(const command::TryAgain& command);
    /// For the demo, the guided game and trying again. Its players are not on the roster.
    void begin_unstored_game(Game game, Guide guide, std::vector<Profile> guests = {});
    /// Every way out of a stage passes here, and leaves the evening at planning.
    void leave_stage(bool abandon = true);
    void begin_dealing(Plan plan, bool is_rematch);
    void begin_game(const Setup& setup);
    void resume(ResumedGame resumed);
    /// At launch: back to the set-up or the ending at which Molus was closed, if there is one.
    void return_to_last_screen();
    void resume(StoredSetUp stored);
    void begin_playing(Playing::Beginning beginning);

    void on(const command::SaveProfile& command);
    void on(const command::ForgetProfile& command);
    void on(const command::PlayMatch& command);
    void on(const command::ResetScores& command);
    void on(const command::Restore& command);
    /// Throws InputError if they have a seat at a deal or a game.
    void check_not_seated(ProfileId id) const;
    void take_names_from_group();

    void on(const command::ChooseDeck& command);
    void on(const command::KeepCards& command);
    void on(const command::ShowCards& command);
    void take_colours_of_deck();
    /// Adds the cards that were drawn on the pad to the family's deck. For a game that has ended in a win or a draw,
    /// once its cards are shown or it is left.
    void keep_drawn_cards(const Playing& playing);

    void on(const command::ChooseSource& command);
    void on(const command::SetMains& command);
    void on(const command::RefreshDevices& command);
    void on(const command::ChangeSettings& command);
    void on(const command::NextVoice& command);
    void on(const command::SayAgain& /*command*/) { announcer_.say_again(); }
    void on(const command::Record& command);
    void on(const command::SaveProblem& command);
    void on(const command::SettleMirror& command);
    void on(const command::RenameColours& command);
    void on(const command::Phones& command);
    void on(const command::FreeSeat& command);
    void on(const command::DismissMessage& command);
    /// From the command line. Throws InputError.
    void open_named_source(const std::string& name);
    void change_settings(const std::function<void(Settings&)>& change);
    void follow_settings();
    /// What `Settings::camera` calls the source of this name.
    [[nodiscard]] std::string camera_id(const std::string& name) const;
    /// Sets the mirror switch as it was for the camera that is now in use.
    void follow_camera();
    /// Null if nobody has said whether this camera is mirrored.
    [[nodiscard]] const CameraMirror* mirror_of_camera() const;
    /// After people have set the mirror switch: remembers it, and mirrors the game if it was otherwise before.
    void note_mirror(bool before, bool by_figure);
    void trim_storage();

    Store store_;
    Settings settings_;
    Table table_;
    Viewfinder viewfinder_;  ///< The source's thread calls it.
    SourceSelector selector_;
    Aiming aiming_;
    RefereeStatus status_shown_;
    Announcer announcer_;
    Messages messages_;
    std::variant<Planning, Dealing, Playing> stage_;
    PhoneLink phones_;
    std::optional<OwnFile> set_up_file_;
    StoredSetUp stored_set_up_;
    std::chrono::steady_clock::time_point next_retry_;
    int restores_ = 0;
    bool deck_colours_pending_ = false;  ///< A deck was chosen during a game.
    std::optional<Stage> shows_cards_at_;
    std::string last_source_name_;                   ///< Of the last source in use, not counting the demo.
    std::string camera_;                             ///< That source, as `CameraMirror::camera` names it.
    bool mirror_from_command_line_ = false;          ///< It overrides what is remembered of the first camera.
    std::optional<command::TryAgain> trying_again_;  ///< While that is the game on the screen.
};

}  // namespace molus
