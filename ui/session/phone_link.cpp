#include "ui/session/phone_link.h"

#include <algorithm>

#include "ui/platform/network.h"

namespace molus {

PhoneLink::PhoneLink(PhoneSeats& seats, PhoneHost host, Store store, const GameId& unfinished)
    : seats_(seats), host_(std::move(host)), store_(std::move(store)), file_(store_.claim_phones(true, unfinished)) {
    if (file_) {
        on_disk_ = state_ = file_->load(parse_phones).value_or(StoredPhones{});
    }
    seats_.restore(state_.seats);
    seats_.set_in_reach(false);
    list_addresses_again();
}

void PhoneLink::turn_on(const std::string& address, int port) {
    list_addresses_again();
    const bool is_ours = std::ranges::count(view_.addresses, address) > 0;
    // Seated phones reconnect to the last port, which differs from `port` if that was taken.
    serve(is_ours || view_.addresses.empty() ? address : view_.addresses.front(),
          port_ > 0 && !seats_.stored().empty() ? port_ : port);
}

void PhoneLink::turn_off() {
    stop_serving();
    state_.game.clear();
}

void PhoneLink::turn_on_again_for(const GameId& game) {
    if (view_.on || game.empty() || game != state_.game) {
        return;
    }
    list_addresses_again();
    if (std::ranges::count(view_.addresses, state_.address) > 0) {
        serve(state_.address, state_.port);
    }
}

void PhoneLink::save_changes(const GameId& game) {
    state_.seats = seats_.stored();
    if (view_.on && !game.empty()) {
        state_.game = game;
        state_.address = address_;
        state_.port = port_;
    }
    if (state_ != on_disk_) {
        on_disk_ = state_;
        if (!file_) {
            file_ = store_.claim_phones(false);
        }
        if (file_) {
            file_->save(to_json(state_), parse_phones);
        }
    }
}

void PhoneLink::list_addresses_again() {
    view_.addresses = own_addresses();
}

void PhoneLink::serve(const std::string& address, int port) {
    stop_serving();
    address_ = address;
    port_ = server_.emplace(address_, port, seats_, host_).port();
    seats_.set_in_reach(true);
    view_.on = true;
    view_.url = server_->url();
    view_.qr = qr_code_of(view_.url);
}

void PhoneLink::stop_serving() {
    server_.reset();
    seats_.set_in_reach(false);
    view_ = {.addresses = view_.addresses};
}

}  // namespace molus
