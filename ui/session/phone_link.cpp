#include "ui/session/phone_link.h"

#include <algorithm>

#include "ui/platform/network.h"

namespace molus {

PhoneLink::PhoneLink(PhoneSeats& seats, PhoneHost host) : seats_(seats), host_(std::move(host)) {
    list_addresses_again();
}

void PhoneLink::turn_on(const std::string& address, int port) {
    turn_off();
    list_addresses_again();
    const bool is_ours = std::ranges::count(view_.addresses, address) > 0;
    address_ = is_ours || view_.addresses.empty() ? address : view_.addresses.front();
    server_.emplace(address_, port, seats_, host_);
    view_.on = true;
    view_.url = server_->url();
    view_.qr = qr_code_of(view_.url);
}

void PhoneLink::turn_off() {
    server_.reset();
    view_ = {.addresses = view_.addresses};
}

void PhoneLink::list_addresses_again() {
    view_.addresses = own_addresses();
}

}  // namespace molus
