#include "ui/phone/api.h"

#include <algorithm>

#include "engine/hint.h"
#include "engine/input_error.h"
#include "ui/phone/seat_json.h"
#include "ui/text/phrase.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

/// A request whose token is good.
struct SeatedCall {
    const PhoneRequest& request;
    const PhoneTable& table;
    Seat seat;
    Claim claim;
};

PhoneReply refusal(int status, const std::string& why) {
    return {status, text_json("error", why)};
}

std::optional<Seat> seat_named(const PhoneTable& table, const std::string& name) {
    const auto found = std::ranges::find(table.names, name);
    return found != table.names.end() ? std::optional<Seat>(found - table.names.begin()) : std::nullopt;
}

PhoneReply take_seat(const PhoneRequest& request, const PhoneTable& table, PhoneSeats& seats, const PhoneHost& host) {
    const std::string name = name_in_json(request.body);
    const std::optional<std::string> token = seat_named(table, name) ? seats.take(name) : std::nullopt;
    if (!token) {
        return refusal(409, tr("That seat is not free."));
    }
    host.seats_changed();
    return {200, text_json("token", *token)};
}

PhoneReply give_hint(const SeatedCall& call) {
    if (!call.table.hints_allowed || !call.table.game) {
        return refusal(403, tr("This table plays without hints."));
    }
    if (is_closed_to(call.table.hands.at(call.seat), call.claim)) {
        return refusal(403, tr("This seat's card was entered elsewhere."));
    }
    return {200, hint_json(hint(*call.table.game, call.seat))};
}

PhoneReply change_hand(const SeatedCall& call, const PhoneHost& host) {
    const std::string& path = call.request.path;
    if (path != "/api/cards" && path != "/api/deal" && path != "/api/keep") {
        return refusal(404, tr("There is no such page."));
    }
    if (!call.table.taking_cards) {
        return refusal(409, tr("Cards can't be entered now."));
    }
    if (is_closed_to(call.table.hands.at(call.seat), call.claim)) {
        return refusal(403, tr("This seat's card was entered elsewhere."));
    }
    if (path == "/api/cards") {
        std::vector<Card> cards = cards_in_json(call.request.body);
        check_cards(cards, call.table.cards_each, call.table.options.colours);
        host.enter_cards(call.seat, std::move(cards), call.claim);
    } else if (path == "/api/deal") {
        host.deal(call.seat, call.claim);
    } else {
        host.keep(call.seat, index_in_json(call.request.body), call.claim);
    }
    return {.status = 202};
}

PhoneReply route_call(const PhoneRequest& request, PhoneSeats& seats, const PhoneHost& host) {
    const std::shared_ptr<const PhoneTable> table = host.table();
    const std::string route = request.method + " " + request.path;
    if (route == "GET /api/seats") {
        return {200, seats_json(*table, seats)};
    }
    if (route == "GET /api/texts") {
        return {200, texts_json()};
    }
    if (route == "POST /api/take") {
        return take_seat(request, *table, seats, host);
    }

    const std::optional<PhoneSeats::Holder> holder = seats.holder_of(request.token);
    if (!holder) {
        return refusal(401, tr("This phone has no seat."));
    }
    const std::optional<Seat> seat = seat_named(*table, holder->name);
    if (!seat) {  // As during the demo. The token is good again afterwards.
        return refusal(409, tr("Another game is being shown."));
    }
    const SeatedCall call{request, *table, *seat, holder->claim};
    if (route == "GET /api/table") {
        return {200, table_json(*table, call.seat, call.claim)};
    }
    if (route == "GET /api/hint") {
        return give_hint(call);
    }
    if (route == "POST /api/leave") {
        seats.free(holder->name);
        host.seats_changed();
        return {};
    }
    return request.method == "POST" ? change_hand(call, host) : refusal(404, tr("There is no such page."));
}

}  // namespace

PhoneReply answer_phone(const PhoneRequest& request, PhoneSeats& seats, const PhoneHost& host) {
    const InLanguage phones_own(request.language.value_or(language()));
    try {
        return route_call(request, seats, host);
    } catch (const InputError& error) {
        return {400, text_json("error", describe(error))};
    }
}

}  // namespace molus
