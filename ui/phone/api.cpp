#include "ui/phone/api.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "ui/phone/game_json.h"
#include "ui/phone/request_json.h"
#include "ui/phone/seat_json.h"
#include "ui/text/near_misses.h"
#include "ui/text/phrase.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

/// A request with a valid token.
struct SeatedCall {
    const PhoneRequest& request;
    const PhoneTable& table;
    Seat seat;
    Claim claim;
};

PhoneReply refusal(int status, const std::string& why) {
    return {status, json_line({{"error", why}})};
}

std::optional<Seat> seat_named(const PhoneTable& table, const std::string& name) {
    const std::vector<std::string>& names = table.shown->plan.names;
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional<Seat>(found - names.begin()) : std::nullopt;
}

PhoneReply take_seat(const PhoneRequest& request, const PhoneTable& table, PhoneSeats& seats, const PhoneHost& host) {
    const std::string name = name_in_json(request.body);
    const std::optional<Seat> seat = seat_named(table, name);
    const std::optional<std::string> token =
        seat && !table.shown->people.at(*seat).computer
            ? seats.take(name, ticket_in_json(request.body), former_token_in_json(request.body))
            : std::nullopt;
    if (!token) {
        return refusal(409, tr("That seat is not free."));
    }
    host.seats_changed();
    return {200, json_line({{"token", *token}})};
}

/// The error reply, if this phone may not have help that depends on its seat's card.
std::optional<PhoneReply> refusal_of_help(const SeatedCall& call) {
    if (!call.table.shown->view) {
        return refusal(403, tr("The game has not begun yet."));
    }
    if (is_closed_to(call.table.hands.at(call.seat), call.claim)) {
        return refusal(403, tr("This seat's card was entered elsewhere."));
    }
    return std::nullopt;
}

PhoneReply give_hint(const SeatedCall& call) {
    if (!call.table.gives_hints_to(call.seat)) {
        return refusal(403, tr("Hints are off for you."));
    }
    const std::optional<PhoneReply> refused = refusal_of_help(call);
    return refused ? *refused : PhoneReply{200, hint_json(call.table, call.seat)};
}

PhoneReply tell_near_miss(const SeatedCall& call) {
    if (const std::optional<PhoneReply> refused = refusal_of_help(call)) {
        return *refused;
    }
    if (!may_wonder_why_not_won(*call.table.shown->view, call.seat)) {
        return refusal(403, tr("That can't be done now."));
    }
    return {200, near_miss_json(call.table, call.seat)};
}

PhoneReply forward_answer(const SeatedCall& call, const PhoneHost& host) {
    const PhoneAnswer answer = answer_in_json(call.request.body);
    const std::optional<Question>& question = call.table.shown->status.question;
    if (!question || id_of(*question) != answer.question || answer.index >= question->answers.size()) {
        return refusal(409, tr("That question is no longer open."));
    }
    if (seat_asked(*question, *call.table.shown).value_or(call.seat) != call.seat) {
        return refusal(403, tr("That question is for another player."));
    }
    host.answer(*question, answer.index);
    return {.status = 202};
}

PhoneReply change_hand(const SeatedCall& call, const PhoneHost& host) {
    const std::string& path = call.request.path;
    if (path != "/api/cards" && path != "/api/deal" && path != "/api/keep") {
        return refusal(404, tr("There is no such page."));
    }
    if (call.table.shown->stage != Stage::cards) {
        return refusal(409, tr("Cards can't be entered now."));
    }
    if (is_closed_to(call.table.hands.at(call.seat), call.claim)) {
        return refusal(403, tr("This seat's card was entered elsewhere."));
    }
    if (path == "/api/cards") {
        std::vector<Card> cards = cards_in_json(call.request.body);
        check_cards(cards, call.table.shown->plan.cards_each, call.table.shown->plan.options.colours);
        host.enter_cards(call.seat, std::move(cards), call.claim, drawn_in_json(call.request.body));
    } else if (path == "/api/deal") {
        if (call.table.why_no_deal) {
            return refusal(409, call.table.why_no_deal->in(language()));
        }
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
        return {200, seats_json(*table, seats, request.token)};
    }
    if (route == "GET /api/texts") {
        return {200, texts_json()};
    }
    if (route == "GET /api/portraits") {
        return {200, portraits_json(table->shown->people)};
    }
    if (route == "POST /api/take") {
        return take_seat(request, *table, seats, host);
    }

    const std::optional<PhoneSeats::Holder> holder = seats.authenticate(request.token);
    if (!holder) {
        return refusal(401, tr("This phone has no seat."));
    }
    if (holder->is_first_since_restart) {
        host.seats_changed();
    }
    const std::optional<Seat> seat = seat_named(*table, holder->name);
    if (!seat) {  // As during the demo. The token is valid again afterwards.
        return refusal(409, tr("Another game is being shown."));
    }
    const SeatedCall call{request, *table, *seat, holder->claim};
    if (route == "GET /api/table") {
        return {200, table_json(*table, call.seat, call.claim)};
    }
    if (route == "GET /api/pictures") {
        return {200, pictures_json(table->shown->deck)};
    }
    if (route == "GET /api/hint") {
        return give_hint(call);
    }
    if (route == "GET /api/why") {
        return tell_near_miss(call);
    }
    if (route == "POST /api/answer") {
        return forward_answer(call, host);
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
    const InLanguage phone_language(request.language.value_or(language()));
    try {
        return route_call(request, seats, host);
    } catch (const InputError& error) {
        return refusal(400, describe(error));
    }
}

}  // namespace molus
