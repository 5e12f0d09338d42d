#pragma once

#include "ui/phone/server.h"
#include "ui/session/snapshot.h"

namespace molus {

/// Turns the phones' server on and off. Seats outlast it, so phones come back when it does.
class PhoneLink {
public:
    PhoneLink(PhoneSeats& seats, PhoneHost host);

    /// An address that this machine no longer has gives way to the likeliest. Throws InputError.
    void turn_on(const std::string& address, int port);
    void turn_off();
    void list_addresses_again();

    [[nodiscard]] const PhonesView& view() const { return view_; }
    [[nodiscard]] const std::string& address() const { return address_; }

private:
    PhoneSeats& seats_;
    PhoneHost host_;
    std::string address_;
    PhonesView view_;
    std::optional<PhoneServer> server_;
};

}  // namespace molus
