#include "ui/text/wording.h"

#include <algorithm>

namespace molus {
namespace {

std::string name_at(std::optional<Seat> seat, Names names) {
    static constexpr Phrase somebody{"Somebody", "Ktoś"};
    return seat && *seat >= 0 && *seat < std::ssize(names) ? names[*seat] : somebody();
}

/// "a red stone". A Polish stone reads the same as subject and as object.
std::string a_stone(Colour colour) {
    static constexpr Phrase diamond{"the diamond", "diament"};
    static constexpr Phrase plain{"a {} stone", "{} kamień"};
    static constexpr Phrase before_vowel{"an {} stone", "{} kamień"};
    if (colour == Colour::diamond) {
        return diamond();
    }
    return (colour == Colour::orange ? before_vowel : plain)(colour_word(colour));
}

std::string the_stone(Colour colour) {
    static constexpr Phrase coloured{"the {} stone", "{} kamień"};
    return colour == Colour::diamond ? a_stone(colour) : coloured(colour_word(colour));
}

std::string describe_correction(const Event& event, Names names) {
    const std::string name = name_at(event.player, names);
    switch (event.correction.value_or(Correction::undo)) {
        case Correction::undo:
            return Phrase{"That is taken back.", "Cofnięto."}();
        case Correction::let_stand:
            return Phrase{"The foul stands as a move.", "Faul zostaje uznany za ruch."}();
        case Correction::take_table:
            return Phrase{"We go on from the table as it lies.", "Gramy dalej z tym, co leży na stole."}();
        case Correction::swap_alike:
            return Phrase{"{} swaps two stones alike.", "{} zamienia dwa jednakowe kamienie."}(name);
        case Correction::set_turn:
            return Phrase{"The turn is given to {}.", "Kolejkę dostaje {}."}(name);
        case Correction::set_stock:
            return Phrase{"The number of stones is changed.", "Zmieniono liczbę kamieni."}();
        case Correction::change_card:
            return Phrase{"{} has changed a card.", "{} poprawia swoją kartę."}(name);
        case Correction::leave:
            return Phrase{"{} leaves the game.", "{} odchodzi z gry."}(name);
        case Correction::abandon:
            return Phrase{"The game is abandoned.", "Gra została przerwana."}();
    }
    return {};
}

std::string describe_symbol(const Event& event, Names names) {
    static constexpr Phrase anonymous{"A hidden symbol is on the table.", "Na stole leży czyjś ukryty symbol."};
    static constexpr Phrase one{"{} has a symbol on the table.", "{} ma swój symbol na stole."};
    static constexpr Phrase several{"{} have symbols on the table.", "{} mają swoje symbole na stole."};
    std::vector<std::string> owners;
    owners.reserve(event.players.size());
    for (const Seat seat : event.players) {
        owners.push_back(name_at(seat, names));
    }
    return owners.empty() ? anonymous() : (owners.size() == 1 ? one : several)(listed(owners));
}

std::string remedy_at(const Difference& difference) {
    if (difference.in_game && difference.on_table) {
        return Phrase{"Put {} back in place of {}.", "Połóż z powrotem {} tam, gdzie leży {}."}(
            the_stone(*difference.in_game), the_stone(*difference.on_table));
    }
    if (difference.in_game) {
        return Phrase{"Put {} on the marked spot.", "Połóż {} w zaznaczonym miejscu."}(the_stone(*difference.in_game));
    }
    return Phrase{"Take away {} that is marked.",
                  "Zabierz zaznaczony {}."}(the_stone(difference.on_table.value_or(Colour::diamond)));
}

/// One stone carried elsewhere, or two that changed places.
std::optional<std::string> remedy_of_pair(const Difference& a, const Difference& b) {
    if (a.in_game != b.on_table || a.on_table != b.in_game) {
        return std::nullopt;
    }
    if (a.in_game && a.on_table) {
        return Phrase{"Swap {} and {} back.", "Zamień z powrotem {} i {}."}(the_stone(*a.in_game),
                                                                            the_stone(*a.on_table));
    }
    return Phrase{"Move {} back to where it was.", "Przesuń {} z powrotem na jego miejsce."}(
        the_stone(a.in_game.value_or(a.on_table.value_or(Colour::diamond))));
}

/// Short, since up to four answers of two moves share one line.
std::string move_in_brief(const Move& move) {
    const std::optional<Colour> colour = colour_laid(move);
    if (!colour) {
        return Phrase{"a swap", "zamiana"}();
    }
    const Phrase added{"{} added", "dołożony {}"};
    const Phrase exchanged{"an exchange for {}", "wymiana na {}"};
    return (std::holds_alternative<Add>(move) ? added : exchanged)(colour_word(*colour));
}

std::string answer_of_moves(const std::vector<Entry>& entries) {
    std::string words;
    for (const Entry& entry : entries) {
        if (const auto* move = std::get_if<Move>(&entry)) {
            words += words.empty() ? move_in_brief(*move) : Phrase{", then {}", ", potem {}"}(move_in_brief(*move));
        }
    }
    return words;
}

template <typename Kind>
bool answer_holds(const std::vector<Entry>& entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) { return std::holds_alternative<Kind>(entry); });
}

}  // namespace

std::vector<std::string> names_in(const PublicView& view) {
    std::vector<std::string> names(view.players.size());
    std::ranges::transform(view.players, names.begin(), &PublicPlayer::name);
    return names;
}

std::string colour_word(Colour colour) {
    return std::string(name_of(colour).in(language()));
}

std::string describe_turn(Seat seat, Names names) {
    return Phrase{"{}'s turn", "Teraz gra {}"}(name_at(seat, names));
}

std::string describe(const Move& move) {
    if (const auto* add = std::get_if<Add>(&move)) {
        return Phrase{"adds {}", "dokłada {}"}(a_stone(add->colour));
    }
    if (const auto* exchange = std::get_if<Exchange>(&move)) {
        return Phrase{"exchanges a stone for {}", "wymienia kamień na {}"}(colour_word(exchange->colour));
    }
    return Phrase{"swaps two stones", "zamienia dwa kamienie"}();
}

std::string describe(const Event& event, Names names) {
    const std::string name = name_at(event.player, names);
    switch (event.kind) {
        case Event::Kind::move:
            return fmt::format("{} {}.", name, describe(event.move.value_or(Swap{})));
        case Event::Kind::illegal: {
            const std::string what = describe(event.reason.value_or(Reason::game_over));
            return event.player ? Phrase{"{}, not like that. {}", "{}, tak nie wolno. {}"}(name, what) : what;
        }
        case Event::Kind::restored:
            return Phrase{"The table is right again.", "Już dobrze."}();
        case Event::Kind::symbol:
            return describe_symbol(event, names);
        case Event::Kind::eliminated:
            return Phrase{"{} is out.", "{} odpada."}(name);
        case Event::Kind::win:
            return Phrase{"{} wins!", "Wygrywa {}!"}(name);
        case Event::Kind::last_round:
            return Phrase{"The pool is empty: one more turn each.", "Pula jest pusta: każdy ma jeszcze jeden ruch."}();
        case Event::Kind::draw:
            return Phrase{"It's a draw.", "Remis."}();
        case Event::Kind::corrected:
            return describe_correction(event, names);
    }
    return {};
}

std::string describe(const Outcome& outcome, Names names) {
    if (outcome.kind == Outcome::Kind::abandoned) {
        return describe_correction({.correction = Correction::abandon}, names);
    }
    return describe(Event{outcome.winner ? Event::Kind::win : Event::Kind::draw, outcome.winner}, names);
}

std::string describe(const Foul& foul, Names names) {
    return describe(Event{.kind = Event::Kind::illegal, .player = foul.player, .reason = foul.reason}, names);
}

std::string describe_hint(const std::optional<Move>& move) {
    if (!move) {
        return Phrase{"There is no move to suggest.", "Nie mam żadnej podpowiedzi."}();
    }
    if (const auto* add = std::get_if<Add>(&*move)) {
        return Phrase{"Add {} on the marked spot.", "Dołóż {} w zaznaczonym miejscu."}(a_stone(add->colour));
    }
    if (const auto* exchange = std::get_if<Exchange>(&*move)) {
        return Phrase{"Exchange the marked stone for {}.",
                      "Wymień zaznaczony kamień na {}."}(colour_word(exchange->colour));
    }
    return Phrase{"Swap the two marked stones.", "Zamień dwa zaznaczone kamienie."}();
}

std::string describe(Reason reason) {
    switch (reason) {
        case Reason::occupied:
            return Phrase{"There is a stone there already.", "Tu już leży kamień."}();
        case Reason::not_touching:
            return Phrase{"A new stone must lie side by side with another.",
                          "Nowy kamień musi leżeć bok w bok z innym."}();
        case Reason::pool_empty:
            return Phrase{"The pool has no more of that colour.", "W puli nie ma już tego koloru."}();
        case Reason::no_stone:
            return Phrase{"There is no stone there.", "Tu nie ma kamienia."}();
        case Reason::not_neighbours:
            return Phrase{"Only stones that lie side by side can be swapped.",
                          "Zamieniać można tylko kamienie leżące bok w bok."}();
        case Reason::undo_swap:
            return Phrase{"Those two stones have only just been swapped.",
                          "Te dwa kamienie dopiero co zostały zamienione."}();
        case Reason::exchange_off:
            return Phrase{"In this game, stones can't be exchanged with the pool.",
                          "W tej grze nie wymieniamy kamieni na kamienie z puli."}();
        case Reason::exchange_diamond:
            return Phrase{"The diamond must stay on the table.", "Diament musi zostać na stole."}();
        case Reason::exchange_repeat:
            return Phrase{"That stone has only just been exchanged.", "Ten kamień dopiero co został wymieniony."}();
        case Reason::same_colour:
            return Phrase{"The new stone must have another colour.", "Nowy kamień musi mieć inny kolor."}();
        case Reason::game_over:
            return Phrase{"The game is over.", "Gra jest już skończona."}();
        case Reason::removed:
            return Phrase{"Stones can't be taken away.", "Kamieni nie można zabierać."}();
        case Reason::shifted:
            return Phrase{"A stone can't be moved to an empty spot.",
                          "Kamienia nie można przenosić na puste miejsce."}();
    }
    return {};
}

std::string describe_remedy(std::span<const Difference> differences) {
    static constexpr Plural many{"Put the marked spot right.", "Put the {} marked spots right.",
                                 "Popraw zaznaczone miejsce.", "Popraw {} zaznaczone miejsca.",
                                 "Popraw {} zaznaczonych miejsc."};
    switch (differences.size()) {
        case 0:
            return {};
        case 1:
            return remedy_at(differences[0]);
        case 2:
            return remedy_of_pair(differences[0], differences[1])
                .value_or(remedy_at(differences[0]) + " " + remedy_at(differences[1]));
        default:
            return many(std::ssize(differences));
    }
}

std::string describe(Attention attention) {
    switch (attention) {
        case Attention::seeking:
            return Phrase{"Looking for the stones", "Szukam kamieni"}();
        case Attention::watching:
            return Phrase{"Watching", "Patrzę"}();
        case Attention::hand_in_view:
            return Phrase{"Hand in view", "Widzę rękę"}();
        case Attention::unsure:
            return Phrase{"Unsure", "Nie mam pewności"}();
        case Attention::blind:
            return Phrase{"Can't see the table", "Nie widzę stołu"}();
        case Attention::awaiting:
            return Phrase{"Waiting for the table to match", "Czekam, aż stół będzie się zgadzał"}();
        case Attention::paused:
            return Phrase{"Paused", "Pauza"}();
        case Attention::over:
            return Phrase{"Game over", "Koniec gry"}();
        case Attention::accident:
            return Phrase{"Waiting for the stones", "Czekam na kamienie"}();
    }
    return {};
}

std::string describe(Hindrance hindrance) {
    switch (hindrance) {
        case Hindrance::covered_lens:
            return Phrase{"I can't see anything. Uncover the lens, or switch on the light.",
                          "Nic nie widzę. Odsłoń obiektyw albo zapal światło."}();
        case Hindrance::no_colour:
            return Phrase{"I can't see colours. Add a lamp, or turn off the camera's night mode.",
                          "Nie widzę kolorów. Zapal lampę albo wyłącz tryb nocny kamery."}();
        case Hindrance::unsteady:
            return Phrase{"The picture keeps changing. Steady the camera, or try another lamp.",
                          "Obraz ciągle się zmienia. Unieruchom kamerę albo zmień lampę."}();
        case Hindrance::figure_lost:
            return Phrase{"I can't find the stones. Aim the camera at them.",
                          "Nie mogę znaleźć kamieni. Skieruj na nie kamerę."}();
        case Hindrance::figure_hidden:
            return Phrase{"Something is hiding the stones. Take it away.", "Coś zasłania kamienie. Zabierz to."}();
    }
    return {};
}

std::string describe_accident() {
    return Phrase{"The stones were knocked. It is nobody's foul.", "Kamienie się rozsypały. To niczyj faul."}();
}

std::string describe(const Amendment& amendment, Names names) {
    const std::string name = name_at(amendment.player, names);
    switch (amendment.kind) {
        case Amendment::Kind::turn_skipped:
            return Phrase{"{} missed a turn, and we play on.", "{} traci kolejkę, gramy dalej."}(name);
        case Amendment::Kind::alike_swapped:
            return Phrase{"I think {} swapped two stones alike.", "Chyba {} zamienia dwa jednakowe kamienie."}(name);
        case Amendment::Kind::only_helped:
            return Phrase{"My mistake: {} only had help with that move.",
                          "Mój błąd: {} tylko korzysta z pomocy przy ruchu."}(name);
        case Amendment::Kind::foul_stood:
            return Phrase{"You played on, so {}'s foul counts as a move.",
                          "Gracie dalej, więc {} ma faul zaliczony jako ruch."}(name);
        case Amendment::Kind::changed_mind:
            return Phrase{"{} changed that move, and it stands.", "{} zmienia swój ruch i tak zostaje."}(name);
        case Amendment::Kind::misread:
            return Phrase{"I misread {}'s move, and have put it right.",
                          "Mój błąd: {} ma teraz zapisany właściwy ruch."}(name);
        case Amendment::Kind::table_taken:
            return Phrase{"You played on, so I take the table as it lies.",
                          "Gracie dalej, więc przyjmuję stół tak, jak leży."}();
    }
    return {};
}

std::string describe(const Attribution& attribution, Names names) {
    return Phrase{"I took that for {}'s move.",
                  "Przyjmuję, że ten ruch robi {}."}(name_at(attribution.taken_for, names));
}

std::string describe_reattribution(Seat seat, Names names) {
    return Phrase{"That was {}'s move.", "Ten ruch robi {}."}(name_at(seat, names));
}

std::string describe(const Question& question, Names names) {
    const std::string name = name_at(question.player, names);
    switch (question.kind) {
        case Question::Kind::which_move:
            return Phrase{"I didn't quite see that. Which move was it?", "Nie widzę tego dobrze. Jaki to był ruch?"}();
        case Question::Kind::changed_mind:
            return question.player ? Phrase{"{}, have you changed your mind?", "{}, zmieniasz zdanie?"}(name)
                                   : Phrase{"Changed your mind?", "Zmieniasz zdanie?"}();
        case Question::Kind::swept_away:
            return Phrase{"Many stones have gone. Is the game over?", "Zniknęło dużo kamieni. Czy to koniec gry?"}();
        case Question::Kind::table_differs:
            return Phrase{"The table doesn't match the game. What happened?",
                          "Stół nie zgadza się z grą. Co się stało?"}();
        case Question::Kind::foul_stands:
            return Phrase{"{}'s foul would end the game. Does it stand?",
                          "{} fauluje, a to kończy grę. Uznać ten faul?"}(name);
    }
    return {};
}

std::string describe_answer(const Question& question, std::optional<std::size_t> index) {
    if (!index || *index >= question.answers.size()) {
        if (question.kind == Question::Kind::table_differs || question.kind == Question::Kind::foul_stands) {
            return Phrase{"We'll put it right", "Poprawimy"}();
        }
        const bool yes_or_no =
            question.kind == Question::Kind::changed_mind || question.kind == Question::Kind::swept_away;
        return yes_or_no ? Phrase{"No", "Nie"}() : Phrase{"None of these", "Nic z tych rzeczy"}();
    }
    const std::vector<Entry>& entries = question.answers[*index];
    const std::string moves = answer_of_moves(entries);
    if (answer_holds<Abandon>(entries)) {
        return Phrase{"Yes, end the game", "Tak, kończymy grę"}();
    }
    if (answer_holds<LetStand>(entries)) {
        return Phrase{"Let it stand", "Niech tak zostanie"}();
    }
    if (answer_holds<TakeTable>(entries)) {
        return Phrase{"Take the table as it lies", "Przyjmij stół tak, jak leży"}();
    }
    if (answer_holds<Undo>(entries)) {
        if (question.kind == Question::Kind::changed_mind) {
            return Phrase{"Yes, change the last move", "Tak, zmień ostatni ruch"}();
        }
        return moves.empty() ? Phrase{"Take the last move back", "Cofnij ostatni ruch"}()
                             : Phrase{"The last move was: {}", "Ostatni ruch to: {}"}(moves);
    }
    return moves.empty() ? Phrase{"Nothing changed", "Nic się nie zmieniło"}() : capitalised(moves);
}

}  // namespace molus
