#include <algorithm>

#include "rig.h"

namespace molus {
namespace {

/// All that Ola, at the shared screen and on her phone, can learn during a game.
struct Overheard {
    std::vector<Snapshot> snapshots;
    std::vector<std::string> replies;
    std::vector<std::string> speech;
    std::vector<Chime> chimes;
    std::string logs;
    std::string ulas_last_reply;
};

/// Ala's card is entered on the laptop, Ela is dealt hers, and Ula draws hers on her phone.
Overheard overhear(Notice notice, const Card& alas, std::uint64_t seed, const Card& ulas) {
    Rig rig;
    rig.options.seed = seed;
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    rig.launch();
    rig.turn_phones_on();
    Plan plan = Rig::plan_for(4);
    plan.options.notice = notice;
    plan.hints_allowed = true;
    rig.run(command::SetUp{plan});
    const std::string ola = take_seat(rig.port, "Ola");
    const std::string ela = take_seat(rig.port, "Ela");
    const std::string ula = take_seat(rig.port, "Ula");
    const std::string alas_seat = take_seat(rig.port, "Ala");

    Overheard heard;
    const auto listen = [&] {
        heard.snapshots.push_back(rig.run(command::RefreshDevices{}));
        for (const HttpCall& call : {HttpCall{"/api/seats"}, HttpCall{"/api/table", ola}, HttpCall{"/api/hint", ola},
                                     HttpCall{"/api/table", alas_seat}, HttpCall{"/api/hint", alas_seat}}) {
            const HttpReply reply = rig.phone(call);
            EXPECT_TRUE(reply.status == 200 || reply.status == 403) << reply.status;
            heard.replies.push_back(reply.head + reply.body);
        }
    };
    rig.run(command::EnterCards{0, {alas}});
    rig.enter_on_phone(ola, drawn_card("XXX/X.X", Colour::green, Colour::yellow));
    rig.phone({"/api/deal", ela, "{}"});
    listen();
    rig.phone({"/api/keep", ela, "{\"index\":" + std::to_string(seed % 2) + "}"});
    rig.enter_on_phone(ula, ulas);
    listen();
    EXPECT_EQ(rig.run(command::Start{}).stage, Stage::playing);
    for (const char* line : {"add red 1,0", "add red 4,4", "add green 0,1", "undo", "add blue 2,0"}) {
        rig.enter({line});
        listen();
    }
    rig.run(command::Enter{ChangeCard{0, 0, drawn_card("XXXXX", alas.colours[1], alas.colours[0])}});
    rig.run(command::Reveal{true});
    listen();

    heard.speech = rig.speaker->all();
    heard.chimes = rig.speaker->chimes();
    heard.ulas_last_reply = rig.phone({"/api/table", ula}).body;
    heard.logs = testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr();
    return heard;
}

void expect_same_screen(const Snapshot& a, const Snapshot& b) {
    const auto shown = [](const Snapshot& s) {
        return std::tie(s.commands_done, s.stage, s.settings, s.evening, s.messages, s.plan, s.deck, s.seats, s.source,
                        s.picture.serial, s.status.attention, s.status.foul, s.status.question, s.status.differences,
                        s.status.on_table, s.view, s.events, s.revealed);
    };
    EXPECT_TRUE(shown(a) == shown(b)) << "after command " << a.commands_done;
    EXPECT_EQ(a.moments.size(), b.moments.size());
}

void expect_nothing_gives_them_away(const Overheard& one, const Overheard& other) {
    ASSERT_EQ(one.snapshots.size(), other.snapshots.size());
    for (std::size_t i = 0; i < one.snapshots.size(); ++i) {
        expect_same_screen(one.snapshots[i], other.snapshots[i]);
    }
    EXPECT_EQ(one.replies, other.replies);
    EXPECT_EQ(one.speech, other.speech);
    EXPECT_EQ(one.chimes, other.chimes);
    EXPECT_EQ(one.logs, other.logs);
    EXPECT_NE(one.ulas_last_reply, other.ulas_last_reply);
}

TEST(Secrecy, OtherHiddenCardsChangeNothingThatOthersSeeOrHear) {
    expect_nothing_gives_them_away(
        overhear(Notice::anonymous, distant_card(), 1, drawn_card("XX/XX")),
        overhear(Notice::anonymous, drawn_card("XX/.XX", Colour::yellow, Colour::red), 2, drawn_card("XXXX")));
}

TEST(Secrecy, ASilentTableIsNotToldEvenOfASymbolThatLiesThere) {
    const Overheard built = overhear(Notice::silent, distant_card(), 1, drawn_card("XXX"));
    EXPECT_TRUE(holds(built.ulas_last_reply, R"("symbol":[[0,0],[1,0],[2,0]])"));
    expect_nothing_gives_them_away(built, overhear(Notice::silent, distant_card(), 2, distant_card()));
}

TEST(Secrecy, AnAnonymousNoticeDoesNotSayWhose) {
    const Overheard ulas = overhear(Notice::anonymous, distant_card(), 1, drawn_card("XXX"));
    EXPECT_EQ(std::ranges::count(ulas.speech, "A hidden symbol is on the table."), 1);
    expect_nothing_gives_them_away(ulas, overhear(Notice::anonymous, distant_card(), 2, drawn_card("X.X")));
}

class SeatsOnPhones : public testing::Test, public Rig {
protected:
    SeatsOnPhones() {
        launch();
        EXPECT_FALSE(now().phones.on);
        turn_phones_on();
        Plan plan = plan_for(2);
        plan.hints_allowed = true;
        run(command::SetUp{plan});
    }

    bool is_shown_no_hand(const std::string& token) {
        return holds(phone({"/api/table", token}).body, R"("hand":null)") && phone({"/api/hint", token}).status == 403;
    }

    /// Gives the new token.
    std::string change_seat(const std::string& token, const std::string& name) {
        const std::string body =
            phone({"/api/take", "", R"({"name":")" + name + R"(","former":")" + token + "\"}"}).body;
        run(command::RefreshDevices{});
        return body.substr(body.find(':') + 2, token_length);
    }

    /// Each has entered their own card in the other's seat, and has now left it. Gives Ala's token and Ola's.
    std::pair<std::string, std::string> start_in_each_others_seats() {
        std::pair tokens{take_seat(port, "Ola"), take_seat(port, "Ala")};
        enter_on_phone(tokens.first, alas_card);
        enter_on_phone(tokens.second, olas_card);
        run(command::Start{});
        phone({"/api/leave", tokens.first, "{}"});
        phone({"/api/leave", tokens.second, "{}"});
        return tokens;
    }

    const Card alas_card = drawn_card("XXX");
    const Card olas_card = drawn_card("XXXX");
};

TEST_F(SeatsOnPhones, WhoeverTakesAFreedSeatDoesNotGetItsCard) {
    const std::string first = take_seat(port, "Ala");
    enter_on_phone(first, drawn_card("XXX"));
    run(command::EnterCards{1, {distant_card()}});
    EXPECT_TRUE(run(command::Start{}).seats[0].on_phone);
    EXPECT_EQ(phone({"/api/hint", first}).status, 200);

    EXPECT_FALSE(run(command::FreeSeat{0}).seats[0].on_phone);
    EXPECT_EQ(phone({"/api/table", first}).status, 401);
    EXPECT_TRUE(is_shown_no_hand(take_seat(port, "Ala")));
    EXPECT_EQ(session->hand(0).cards, std::vector{drawn_card("XXX")});
}

TEST_F(SeatsOnPhones, CardsFollowTwoPhonesThatChangeSeatsDuringTheGame) {
    const auto [alas_first, olas_first] = start_in_each_others_seats();
    const std::string ala = change_seat(alas_first, "Ala");
    EXPECT_TRUE(is_shown_no_hand(ala));
    for (const Seat seat : {0, 1}) {
        EXPECT_TRUE(session->hand(seat).misplaced && session->hand(seat).cards.empty() && !session->hint(seat));
    }
    const std::string ola = change_seat(olas_first, "Ola");
    EXPECT_EQ(session->hand(0).cards, std::vector{alas_card});
    EXPECT_EQ(session->hand(1).cards, std::vector{olas_card});
    EXPECT_TRUE(holds(phone({"/api/table", ala}).body, "[[0,0],[1,0],[2,0]]"));
    EXPECT_TRUE(holds(phone({"/api/table", ola}).body, "[[0,0],[1,0],[2,0],[3,0]]"));
    EXPECT_EQ(enter({"add red 1,0", "add blue 2,0"}).view->outcome.value().winner, 0);
}

TEST_F(SeatsOnPhones, NeitherAnUndoNorARestartShowsTheCardThatWasInTheWrongSeat) {
    const auto [alas_first, olas_first] = start_in_each_others_seats();
    change_seat(alas_first, "Ala");
    const std::string ola = change_seat(olas_first, "Ola");
    enter({"undo"});
    EXPECT_TRUE(is_shown_no_hand(ola));
    launch();
    run(command::Resume{});
    EXPECT_TRUE(session->hand(1).cards.empty());
    run(command::Redo{});
    EXPECT_EQ(session->hand(1).cards, std::vector{olas_card});
}

TEST_F(SeatsOnPhones, ACardWhoseOwnerHasChangedSeatsAloneIsEnteredAnew) {
    change_seat(start_in_each_others_seats().first, "Ala");
    run(command::EnterCards{0, {alas_card}});
    EXPECT_EQ(session->hand(0).cards, std::vector{alas_card});
    EXPECT_TRUE(session->hand(1).cards.empty());
    run(command::EnterCards{1, {olas_card}});
    EXPECT_EQ(session->hand(1).cards, std::vector{olas_card});
    EXPECT_FALSE(run(command::EnterCards{1, {alas_card}}).messages.empty());
}

TEST_F(SeatsOnPhones, APhoneThatWasLentGetsItsCardBackWithItsSeat) {
    const std::string first = take_seat(port, "Ala");
    enter_on_phone(first, alas_card);
    run(command::EnterCards{1, {olas_card}});
    run(command::Start{});
    phone({"/api/leave", first, "{}"});
    const std::string lent = change_seat(first, "Ola");
    EXPECT_TRUE(is_shown_no_hand(lent));
    phone({"/api/leave", lent, "{}"});
    EXPECT_TRUE(holds(phone({"/api/table", change_seat(lent, "Ala")}).body, "[[0,0],[1,0],[2,0]]"));
    EXPECT_EQ(session->hand(0).cards, std::vector{alas_card});
}

TEST_F(SeatsOnPhones, AReturnToASeatDoesNotShowTheCardThatAnUndoPutBackThere) {
    const auto [alas_first, olas_first] = start_in_each_others_seats();
    change_seat(alas_first, "Ala");
    const std::string ola = change_seat(olas_first, "Ola");
    enter({"undo"});
    phone({"/api/leave", ola, "{}"});
    EXPECT_TRUE(is_shown_no_hand(change_seat(ola, "Ola")));
}

TEST_F(SeatsOnPhones, ADeckThatIsTooSmallDealsToNobodyAndThePhoneIsToldWhy) {
    const Deck three{.cards = {drawn_card("XX"), drawn_card("XXX"), drawn_card("XXXX")}};
    run(command::ChooseDeck{session->store().save_deck(three).value()});
    const HttpReply reply = phone({"/api/deal", take_seat(port, "Ala"), "{}"});
    EXPECT_EQ(reply.status, 409);
    EXPECT_TRUE(holds(reply.body, "too few cards to deal: 3, and this table needs 4"));
    run(command::Deal{1});
    EXPECT_TRUE(session->hand(0).offered.empty() && session->hand(1).offered.empty());
}

TEST_F(SeatsOnPhones, APhoneNeitherSeesNorReplacesWhatWasDealtOnTheLaptop) {
    const std::string token = take_seat(port, "Ala");
    run(command::Deal{0});
    run(command::Keep{0, 0});
    EXPECT_TRUE(is_shown_no_hand(token));
    EXPECT_EQ(phone({"/api/deal", token, "{}"}).status, 403);
    EXPECT_EQ(enter_on_phone(token, distant_card()).status, 403);
}

TEST_F(SeatsOnPhones, APhoneThatJoinsAfterTheDealNeitherSeesNorKeepsItButIsDealtAfresh) {
    run(command::Deal{});
    const std::vector<Card> on_the_table = session->hand(0).offered;
    const std::string token = take_seat(port, "Ala");
    EXPECT_TRUE(holds(phone({"/api/table", token}).body, R"("offered":[])"));
    phone({"/api/keep", token, R"({"index":0})"});
    EXPECT_EQ(now().seats[0], SeatStatus{.on_phone = true});

    EXPECT_TRUE(run(command::Deal{}).seats[0].choosing);
    phone({"/api/keep", token, R"({"index":0})"});
    EXPECT_EQ(std::ranges::count(on_the_table, session->hand(0).cards.at(0)), 0);
}

TEST_F(SeatsOnPhones, WithPhonesOffEverybodyIsCalledToTheLaptop) {
    ASSERT_FALSE(take_seat(port, "Ala").empty());
    EXPECT_FALSE(run(command::Phones{false}).seats[0].on_phone);
    turn_phones_on();
    EXPECT_TRUE(now().seats[0].on_phone);
}

TEST_F(SeatsOnPhones, ADealThatSomebodyElseHasSeenIsNotDealtAgain) {
    const std::string snooper = take_seat(port, "Ala");
    phone({"/api/deal", snooper, "{}"});
    const std::vector<Card> seen = session->hand(0).offered;
    ASSERT_EQ(seen.size(), 2);
    run(command::FreeSeat{0});
    run(command::ClearCards{0});
    phone({"/api/deal", take_seat(port, "Ala"), "{}"});
    ASSERT_EQ(session->hand(0).offered.size(), 2);
    for (const Card& card : session->hand(0).offered) {
        EXPECT_EQ(std::ranges::count(seen, card), 0);
    }
}

TEST_F(SeatsOnPhones, ASeatOutlastsARematchAndGetsItsNewDeal) {
    const std::string token = take_seat(port, "Ola");
    run(command::Deal{});
    run(command::Keep{0, 0});
    phone({"/api/keep", token, R"({"index":1})"});
    EXPECT_EQ(run(command::Start{}).stage, Stage::playing);
    EXPECT_EQ(enter_on_phone(token, distant_card()).status, 409);
    run(command::Rematch{});
    EXPECT_TRUE(holds(phone({"/api/table", token}).body, R"("offered":[{)"));
}

TEST_F(SeatsOnPhones, BeforeTheGameAHintIsRefusedForThatReason) {
    const std::string token = take_seat(port, "Ala");
    enter_on_phone(token, drawn_card("XXX"));
    EXPECT_TRUE(holds(phone({"/api/hint", token}).body, "The game has not begun yet."));
}

TEST_F(SeatsOnPhones, AFreedSeatLosesItsPhonesCardBeforeTheGameButKeepsTheLaptops) {
    enter_on_phone(take_seat(port, "Ala"), drawn_card("XXX"));
    ASSERT_FALSE(take_seat(port, "Ola").empty());
    run(command::EnterCards{1, {distant_card()}});
    EXPECT_TRUE(all_are_ready());
    EXPECT_TRUE(run(command::FreeSeat{1}).seats[1].has_cards);
    EXPECT_TRUE(run(command::Phones{false}).seats[0].has_cards);
    EXPECT_FALSE(run(command::FreeSeat{0}).seats[0].has_cards);
}

TEST_F(SeatsOnPhones, AfterARestartOnlyThePhoneThatHadACardGetsItBack) {
    const std::string ala = take_seat(port, "Ala");
    const std::string ola = take_seat(port, "Ola");
    enter_on_phone(ala, drawn_card("XXX"));
    enter_on_phone(ola, drawn_card("XXXX"));
    run(command::Start{});
    launch();
    EXPECT_FALSE(now().phones.on);
    EXPECT_TRUE(run(command::Resume{}).phones.on);
    turn_phones_on();  // For the port, which another test may have taken meanwhile.
    EXPECT_TRUE(holds(phone({"/api/table", ala}).body, "[[0,0],[1,0],[2,0]]"));
    EXPECT_EQ(take_seat(port, "Ala"), "");
    EXPECT_TRUE(is_shown_no_hand(take_seat(port, "Ola")));
    EXPECT_EQ(phone({"/api/table", ola}).status, 401);

    run(command::Phones{false});
    launch();
    EXPECT_FALSE(run(command::Resume{}).phones.on);
    run(command::NewGroup{});
    EXPECT_TRUE(parse_phones(bytes_of(root / "data/phones.json")).seats.empty());
}

TEST_F(SeatsOnPhones, OfTwoRunningCopiesBothComeBackAfterARestart) {
    const auto start_game = [](Rig& copy) {
        std::string token = take_seat(copy.port, "Ala");
        copy.enter_on_phone(token, drawn_card("XXX"));
        copy.run(command::EnterCards{1, {distant_card()}});
        copy.run(command::Start{});
        copy.enter({"add red 1,0"});
        return token;
    };
    const std::string first = start_game(*this);
    Rig other;
    other.options.folders = options.folders;
    other.launch();
    other.set_up(plan_for(2));
    other.turn_phones_on();
    const std::string second = start_game(other);
    session.reset();
    other.session.reset();

    // The latest game is offered first, whichever copy played it.
    for (const auto& [copy, token] : {std::pair<Rig*, std::string>{this, second}, {&other, first}}) {
        copy->launch();
        EXPECT_TRUE(copy->run(command::Resume{}).phones.on);
        copy->turn_phones_on();
        EXPECT_TRUE(holds(copy->phone({"/api/table", token}).body, "[[0,0],[1,0],[2,0]]"));
    }
}

TEST_F(SeatsOnPhones, NoPhoneTakesAComputersSeat) {
    run(command::NewGame{});
    Profile robot = now().people.at(1);
    robot.computer = Level::easy;
    run(command::SaveProfile{robot});
    run(command::SetUp{plan_for(2)});
    EXPECT_EQ(phone({"/api/take", "", R"({"name": "Ola"})"}).status, 409);
}

TEST_F(SeatsOnPhones, HintsAndPhonesCanBeTurnedOff) {
    const std::string token = take_seat(port, "Ala");
    enter_on_phone(token, drawn_card("XXX"));
    run(command::EnterCards{1, {distant_card()}});
    run(command::Start{});
    EXPECT_TRUE(session->hint(0));
    run(command::ChangeSettings{[](Settings& settings) { settings.hints_allowed = false; }});
    EXPECT_FALSE(session->hint(0));
    EXPECT_EQ(phone({"/api/hint", token}).status, 403);
    EXPECT_EQ(run(command::Phones{false}).phones.url, "");
    EXPECT_EQ(phone({"/api/table", token}).status, 0);
}

}  // namespace
}  // namespace molus
