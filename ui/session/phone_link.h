#pragma once

#include "ui/phone/server.h"
#include "ui/session/snapshot.h"
#include "ui/storage/store.h"

namespace molus {

/// Turns the phones' server on and off. Seats outlast it, and the program too, so phones come back when it does.
class PhoneLink {
public:
    /// `unfinished` is the game that may be resumed, whose phones are the ones to expect.
    PhoneLink(PhoneSeats& seats, PhoneHost host, Store store, const GameId& unfinished);

    /// If this machine no longer has the address, its likeliest one is used. Throws InputError.
    void turn_on(const std::string& address, int port);
    void turn_off();
    /// Turns them on if they were on when this game broke off, and the machine is still at that address.
    void turn_on_again_for(const GameId& game);
    /// Stores what has changed. The id is empty unless a stored game is being played.
    void save_changes(const GameId& game);
    void list_addresses_again();

    [[nodiscard]] const PhonesView& view() const { return view_; }
    [[nodiscard]] const std::string& address() const { return address_; }

private:
    void serve(const std::string& address, int port);
    void stop_serving();

    PhoneSeats& seats_;
    PhoneHost host_;
    Store store_;
    std::optional<OwnFile> file_;
    StoredPhones state_;
    StoredPhones on_disk_;
    std::string address_;
    int port_ = 0;  ///< The latest that was served on.
    PhonesView view_;
    std::optional<PhoneServer> server_;
};

}  // namespace molus
