#pragma once

#include "ui/session/aiming.h"
#include "ui/session/eye.h"
#include "ui/session/messages.h"
#include "ui/session/phone_link.h"
#include "ui/session/table.h"
#include "ui/session/viewfinder.h"
#include "ui/sound/announcer.h"

namespace molus {

/// Passes frames and commands to the parts of a session, and gathers what they show. For one thread at a time.
/// host.cpp has the frames and host_commands.cpp the commands.
class Host {
public:
    /// `wake` is called from other threads when `look` has something to do. Throws InputError.
    Host(const SessionOptions& options, Store store, PhoneHost for_phones, std::function<void()> wake);

    /// What can't be done becomes a message.
    void carry_out(const Command& command);
    /// Deals with the source's next frame, if there is one, and tells whether there is anything new to show.
    bool look();

    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] PhoneTable secrets() const { return table_.secrets(); }

private:
    /// `Settings::camera` of those who play with the mouse.
    static constexpr std::string_view no_camera = "none";

    void launch(const SessionOptions& options);
    void change_settings(const std::function<void(Settings&)>& change);
    void follow_settings();
    void trim_storage();
    void greet_game();
    void clear_for_next_game(bool rewind);
    [[nodiscard]] Match& match();
    /// After the journal has them.
    void tell(const std::vector<Event>& events, const std::string& summary = {});

    bool judge_frame();
    bool aim(bool fresh_frame);
    bool start_rematch_if_ready();
    void note_source(const SourceView& before);
    [[nodiscard]] const Outlook& outlook() const;

    void on(const command::ChooseSource& command);
    void on(const command::RefreshDevices& command);
    void on(const command::ChangeSettings& command);
    void on(const command::Record& command);
    void on(const command::SaveProblem& command);
    void on(const command::ChooseDeck& command);
    void on(const command::SetUp& command);
    void on(const command::NewGame& command);
    void on(const command::EnterCards& command);
    void on(const command::Deal& command);
    void on(const command::Keep& command);
    void on(const command::ClearCards& command);
    void on(const command::Start& command);
    void on(const command::Enter& command);
    void on(const command::Answer& command);
    void on(const command::Reattribute& command);
    void on(const command::RejectAmendment& command);
    void on(const command::PointOut& command);
    void on(const command::Pause& command);
    void on(const command::Reveal& command);
    void on(const command::Rematch& command);
    void on(const command::PlayerLeaves& command);
    void on(const command::NewGroup& command);
    void on(const command::Resume& command);
    void on(const command::PlayDemo& command);
    void on(const command::Phones& command);
    void on(const command::FreeSeat& command);
    void on(const command::DismissMessage& command);

    Store store_;
    Settings settings_;
    PhoneSeats seats_;
    Table table_;
    Eye eye_;
    Aiming aiming_;
    Viewfinder viewfinder_;
    Outlook outlook_shown_;
    Announcer announcer_;
    Messages messages_;
    PhoneLink phones_;
};

}  // namespace molus
