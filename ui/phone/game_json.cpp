#include "ui/phone/game_json.h"

#include "ui/phone/json_parts.h"
#include "ui/text/near_misses.h"
#include "ui/text/refereeing.h"
#include "ui/text/remedy.h"
#include "ui/text/standing_news.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

/// What play is waiting for, other than a move.
struct Holdup {
    std::string_view kind;
    std::string headline;
    std::string cause;
    std::vector<Difference> to_do;
};

/// With no camera, the table is what the game says.
std::vector<Difference> differences_in(const Snapshot& shown) {
    return shown.source.state == SourceView::State::none ? std::vector<Difference>{} : shown.status.differences;
}

std::optional<Holdup> holdup_of(const Snapshot& shown) {
    const RefereeStatus& status = shown.status;
    if (shown.view->outcome) {
        return std::nullopt;
    }
    if (shown.paused) {
        return Holdup{"paused", describe(Attention::paused)};
    }
    if (status.question) {
        return Holdup{"question", describe(*status.question, shown.plan.names)};
    }
    const std::optional<ComputerTurn>& turn = shown.computer_turn;
    if (turn && status.attention != Attention::blind && (!turn->waits_for_table || differences_in(shown).empty())) {
        return Holdup{"computer", describe_task(*turn), describe(*turn, shown.plan.names), turn->to_do};
    }
    if (status.foul) {
        const std::string foul = describe(*status.foul, shown.plan.names);
        return differences_in(shown).empty()
                   ? Holdup{"foul", foul}
                   : Holdup{"foul", describe_remedy(differences_in(shown)), foul, differences_in(shown)};
    }
    if (status.attention == Attention::blind) {
        return Holdup{"blind", describe(Attention::blind),
                      shown.source.loss  ? describe(*shown.source.loss)
                      : status.hindrance ? describe(*status.hindrance)
                                         : ""};
    }
    if (!differences_in(shown).empty()) {
        return Holdup{"mend", describe_remedy(differences_in(shown)),
                      status.attention == Attention::accident ? describe_accident() : describe(Attention::awaiting),
                      differences_in(shown)};
    }
    return std::nullopt;
}

Json stones_json(const Figure& figure) {
    return json_list(figure, [](const auto& stone) {
        return Json{{"cell", cell_json(stone.first)}, {"colour", colour_json(stone.second)}};
    });
}

Json arrow_json(const RemedyArrow& arrow) {
    return {{"colour", colour_json(arrow.colour)},
            {"from", arrow.from ? cell_json(*arrow.from) : Json()},
            {"to", arrow.to ? cell_json(*arrow.to) : Json()}};
}

Json question_json(const Question& question, const Snapshot& shown) {
    const std::optional<Seat> asked = seat_asked(question, shown);
    const Surroundings around = surroundings_of(*shown.view, shown.status);
    Json answers = Json::array();
    for (std::size_t index = 0; index < question.answers.size(); ++index) {
        answers.push_back({{"index", index},
                           {"text", describe_answer(question, index, around)},
                           {"cells", json_list(cells_of_moves(question.answers[index]), cell_json)}});
    }
    answers.push_back(
        {{"index", Json()}, {"text", describe_answer(question, std::nullopt, around)}, {"cells", Json::array()}});
    return {{"id", id_of(question)},
            {"seat", asked ? Json(*asked) : Json()},
            {"cells", json_list(question.cells, cell_json)},
            {"answers", answers}};
}

Json holdup_json(const Snapshot& shown, const Holdup& holdup) {
    const RefereeStatus& status = shown.status;
    return {{"kind", holdup.kind},
            {"headline", holdup.headline},
            {"cause", holdup.cause},
            {"stones", stones_json(as_it_lies(shown.view->position.figure, differences_in(shown)))},
            {"arrows", json_list(remedy_arrows(holdup.to_do), arrow_json)},
            {"question", status.question && !shown.paused ? question_json(*status.question, shown) : Json()}};
}

std::vector<Card> cards_face_up(const Snapshot& shown, Seat seat) {
    std::vector<Card> cards = shown.view->players[seat].open_cards;
    for (const RevealedCard& revealed : shown.revealed) {
        if (revealed.seat == seat && !cards_are_open(shown.plan.options)) {
            cards.push_back(revealed.card);
        }
    }
    return cards;
}

Json players_json(const Snapshot& shown) {
    const PublicView& view = *shown.view;
    Json players = Json::array();
    for (Seat seat = 0; seat < std::ssize(view.players); ++seat) {
        const PublicPlayer& player = view.players[seat];
        const std::vector<Card> cards = cards_face_up(shown, seat);
        Json nearness;
        if (view.outcome && view.options.mode == Mode::basic && !cards.empty()) {
            const Nearness at_the_end = nearness_of(view.position.figure, cards, view.options.laying);
            nearness = nearness_json(at_the_end, describe(at_the_end));
        }
        players.push_back({{"name", player.name},
                           {"badge", badge_json(shown.people.at(seat))},
                           {"out", player.presence != Presence::playing},
                           {"eliminated", player.presence == Presence::eliminated},
                           {"cards", json_list(cards, card_json)},
                           {"nearness", nearness}});
    }
    return players;
}

Json symbols_json(const Snapshot& shown) {
    Json symbols =
        json_list(shown.view->symbols, [](const NamedSymbol& symbol) { return json_list(symbol.cells, cell_json); });
    for (const RevealedCard& revealed : shown.revealed) {
        if (!revealed.cells.empty()) {
            symbols.push_back(json_list(revealed.cells, cell_json));
        }
    }
    return symbols;
}

std::string headline_of(const Snapshot& shown) {
    if (shown.view->outcome) {
        return describe(*shown.view->outcome, shown.plan.names);
    }
    return shown.paused ? describe(Attention::paused) : describe_turn(shown.view->to_move, shown.plan.names);
}

Json news_json(const Snapshot& shown) {
    Json news = Json::array();
    for (const Event& event : shown.view->history.empty() ? std::vector<Event>{} : shown.view->history.back().events) {
        if (event.kind != Event::Kind::corrected || !shown.status.amendment) {
            news.push_back(describe(event, shown.plan.names));
        }
    }
    return news;
}

}  // namespace

Json game_json(const Snapshot& shown) {
    const PublicView& view = *shown.view;
    const auto supply_json = [](const auto& supply) {
        return Json{{"colour", colour_json(supply.first)}, {"left", supply.second}};
    };
    const std::optional<Move>& last = view.position.last_move;
    const std::optional<Holdup> holdup = holdup_of(shown);
    const std::optional<Amendment>& amendment = shown.status.amendment;
    return {{"players", players_json(shown)},
            {"elimination", view.options.mode == Mode::elimination},
            {"steps", view.history.size()},
            {"toMove", view.outcome ? Json() : Json(view.to_move)},
            {"winner", view.outcome && view.outcome->winner ? Json(*view.outcome->winner) : Json()},
            {"paused", shown.paused},
            {"headline", headline_of(shown)},
            {"holdup", holdup ? holdup_json(shown, *holdup) : Json()},
            {"remark", amendment ? describe(*amendment, shown.plan.names) : ""},
            {"news", news_json(shown)},
            {"standing", standing_news(view)},
            {"stones", stones_json(view.position.figure)},
            {"symbols", symbols_json(shown)},
            {"lastMove", last ? json_list(cells_of(*last), cell_json) : Json::array()},
            {"pool", json_list(view.pool, supply_json)}};
}

std::string id_of(const Question& question) {
    std::string key = std::to_string(static_cast<int>(question.kind));
    for (const std::vector<Entry>& answer : question.answers) {
        key += '\n';
        for (const Entry& entry : answer) {
            key += to_text(entry) + ';';
        }
    }
    return fmt::format("{:x}", std::hash<std::string>{}(key));
}

std::optional<Seat> seat_asked(const Question& question, const Snapshot& shown) {
    const Seat seat = question.player.value_or(shown.view->to_move);
    return shown.people.at(seat).computer ? std::nullopt : std::optional(seat);
}

}  // namespace molus
