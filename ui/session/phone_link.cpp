#include "ui/session/phone_link.h"

#include <algorithm>

#include "ui/platform/network.h"

namespace molus {

PhoneLink::PhoneLink(PhoneSeats& seats, PhoneHost host, Store store, const GameId& unfinished)
    : seats_(seats), host_(std::move(host)), store_(std::move(store)), file_(store_.claim_phones(true, unfinished)) {
    if (file_) {
        on_disk_ = kept_ = file_->load(parse_phones).value_or(StoredPhones{});
    }
    seats_.restore(kept_.seats);
    seats_.set_in_reach(false);
    list_addresses_again();
}

void PhoneLink::turn_on(const std::string& address, int port) {
    list_addresses_again();
    const bool is_ours = std::ranges::count(view_.addresses, address) > 0;
    // Seated phones look for us where they last found us, which is not `port` if that was in use.
    serve(is_ours || view_.addresses.empty() ? address : view_.addresses.front(),
          port_ > 0 && !seats_.stored().empty() ? port_ : port);
}

void PhoneLink::turn_off() {
    stop_serving();
    kept_.game.clear();
}

void PhoneLink::come_back_for(const GameId& game) {
    if (view_.on || game.empty() || game != kept_.game) {
        return;
    }
    list_addresses_again();
    if (std::ranges::count(view_.addresses, kept_.address) > 0) {
        serve(kept_.address, kept_.port);
    }
}

void PhoneLink::keep_up(const GameId& game) {
    kept_.seats = seats_.stored();
    if (view_.on && !game.empty()) {
        kept_.game = game;
        kept_.address = address_;
        kept_.port = port_;
    }
    if (kept_ != on_disk_) {
        on_disk_ = kept_;
        if (!file_) {
            file_ = store_.claim_phones(false);
        }
        if (file_) {
            file_->save(to_json(kept_), parse_phones);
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
