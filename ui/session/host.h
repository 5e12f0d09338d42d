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
/// to another, host_people.cpp those about the roster and the scores, host_decks.cpp those about decks, and
/// host_devices.cpp the rest.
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
    /// Whether `look` is wanted each `retry_interval` even with no frame: to write what the disk has not taken, or to
    /// remind people.
    [[nodiscard]] bool keeps_time() const { return store_.is_behind() || announcer_.waits_without_frames(); }
    static constexpr std::chrono::seconds retry_interval{1};

    [[nodiscard]] Snapshot snapshot() const;
    /// What `shown` has for phones, and the hands.
    [[nodiscard]] PhoneTable secrets(std::shared_ptr<const Snapshot> shown) const;

private:
    /// `Settings::camera` of those who play with the mouse.
    static constexpr std::string_view no_camera = "none";
    /// The same, but only until a launch that does not go on with a game.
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
    void keep_set_up();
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
    /// A game of guests, of which nothing is stored.
    void begin_showing(Game game, Guide guide, std::vector<Profile> guests = {});
    /// Every way out of a stage passes here, and leaves the evening at planning.
    void leave_stage(bool abandon = true);
    void begin_dealing(Plan plan, bool is_rematch);
    void begin_game(const Setup& setup);
    void go_on_with(ResumedGame resumed);
    /// At launch: back to the set-up or the ending at which Molus was closed, if there is one.
    void return_to_last_screen();
    void go_on_with(StoredSetUp stored);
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
    /// Of a game that was won or drawn, once its cards are shown or it leaves the table.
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
    /// Null if people have said nothing of it.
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
    bool colours_are_due_ = false;  ///< A deck was chosen during a game.
    std::optional<Stage> shows_cards_at_;
    std::string source_followed_;             ///< The name of the last that was in use.
    std::string camera_;                      ///< The same, as in `CameraMirror`.
    bool mirror_is_named_ = false;            ///< On the command line, which holds for the first camera.
    std::optional<command::TryAgain> tried_;  ///< While that is the game on the screen.
};

}  // namespace molus
