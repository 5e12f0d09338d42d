#include "ui/phone/server.h"

#include <gtest/gtest.h>

#include <list>

#include "engine/base/input_error.h"
#include "tests/support/loopback_client.h"
#include "tests/support/process.h"
#include "ui/phone/qr_code.h"

namespace molus {
namespace {

using namespace std::chrono_literals;

class PhoneServing : public testing::Test {
protected:
    void serve(const HttpLimits& limits = {}) {
        const Snapshot shown{
            .stage = Stage::cards, .plan = {.names = {"Ala", "Ola"}}, .people = std::vector<Profile>(2)};
        auto table = std::make_shared<PhoneTable>(PhoneTable{std::make_shared<Snapshot>(shown), std::vector<Hand>(2)});
        host = {.table = [table] { return table; },
                .enter_cards = [this](Seat, const std::vector<Card>&, Claim, bool) { ++cards_entered; },
                .seats_changed = [] {}};
        server.emplace("127.0.0.1", 0, seats, host, limits);
    }

    int status_of(const HttpCall& call) { return http_call(server->port(), call).status; }

    static constexpr const char* ala = R"({"name": "Ala"})";
    std::atomic<int> cards_entered = 0;
    PhoneSeats seats;
    PhoneHost host;
    std::optional<PhoneServer> server;
};

TEST_F(PhoneServing, ThePageComesWithAPolicyAndNoCookie) {
    serve();
    const HttpReply page = http_call(server->port(), {"/"});
    EXPECT_NE(page.body.find("main.js"), std::string::npos);
    EXPECT_NE(page.head.find("default-src 'none'"), std::string::npos);
    EXPECT_NE(page.head.find("frame-ancestors 'none'"), std::string::npos);
    const HttpReply taken = http_call(server->port(), {.path = "/api/take", .body = ala});
    EXPECT_EQ(taken.status, 200);
    EXPECT_EQ(taken.head.find("Set-Cookie"), std::string::npos);
    EXPECT_EQ(taken.head.find("Access-Control"), std::string::npos);
    EXPECT_EQ(status_of({"/../CMakeLists.txt"}), 404);
}

TEST_F(PhoneServing, OtherSitesCannotDriveIt) {
    serve();
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala, .headers = {{"Origin", "http://other.example"}}}), 403);
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala, .headers = {{"Origin", "null"}}}), 403);
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala, .headers = {{"Content-Type", "text/plain"}}}), 415);
    EXPECT_EQ(status_of({.path = "/api/seats", .headers = {{"Host", "other.example"}}}), 403);
    EXPECT_EQ(seats.claim_on("Ala"), no_phone);
}

TEST_F(PhoneServing, ASeatIsTakenOnceAndOnlyItsTokenOpensIt) {
    serve();
    const std::string token = take_seat(server->port(), "Ala");
    EXPECT_EQ(token.size(), 32);
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala}), 409);
    EXPECT_EQ(status_of({.path = "/api/take", .body = R"({"name": "Nobody"})"}), 409);
    EXPECT_EQ(status_of({"/api/table", token}), 200);

    const std::string near_miss = token.substr(0, 31) + (token.back() == '0' ? "1" : "0");
    for (const std::string& wrong : {std::string(), near_miss, token.substr(0, 31)}) {
        EXPECT_EQ(status_of({"/api/table", wrong}), 401);
        EXPECT_EQ(status_of({"/api/hint", wrong}), 401);
        EXPECT_EQ(status_of({"/api/deal", wrong, "{}"}), 401);
    }
    seats.free("Ala");
    EXPECT_NE(take_seat(server->port(), "Ala"), token);
    EXPECT_EQ(status_of({"/api/table", token}), 401);
}

TEST_F(PhoneServing, CardsThatMakeNoSenseAreRefused) {
    serve();
    const std::string token = take_seat(server->port(), "Ala");
    const auto card = [](const std::string& cells, const std::string& colour = "blue") {
        return R"({"cards": [{"cells": )" + cells + R"(, "colours": ["red", ")" + colour + R"("]}]})";
    };
    for (const std::string& body :
         {std::string("{"), std::string(4000, '['), std::string(R"({"cards": []})"), card("[]"), card("[[0,0]]"),
          card("[[0,0],[-1,0]]"), card("[[0,0],[1e99,0]]"), card("[[0,0],[18446744073709551615,0]]"),
          card("[[0,0],[1,0]]", "red"), card("[[0,0],[1,0]]", "pink"), card("[[0,0],[1,0]]", "\xff")}) {
        EXPECT_EQ(status_of({"/api/cards", token, body}), 400) << body;
    }
    EXPECT_EQ(cards_entered, 0);
    EXPECT_EQ(status_of({"/api/cards", token, card("[[0,0],[1,0]]")}), 202);
    EXPECT_EQ(cards_entered, 1);
}

TEST_F(PhoneServing, RequestsAreLimitedInSize) {
    serve();
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala + std::string(5000, ' ')}), 413);
    EXPECT_EQ(status_of({.path = "/api/take", .body = ala, .headers = {{"Content-Encoding", "gzip"}}}), 400);
    EXPECT_EQ(status_of({"/" + std::string(5000, 'a')}), 414);
    HttpCall many_headers{"/api/seats"};
    for (int i = 0; i < 2000; ++i) {
        many_headers.headers["X-" + std::to_string(i)] = "filler";
    }
    EXPECT_EQ(status_of(many_headers), 400);
    EXPECT_EQ(status_of({"/api/seats"}), 200);
}

TEST_F(PhoneServing, RequestsAreLimitedInRate) {
    serve({.requests_a_second = 0, .burst = 2});
    EXPECT_EQ(status_of({"/api/seats"}), 200);
    EXPECT_EQ(status_of({"/api/seats"}), 200);
    EXPECT_EQ(status_of({"/api/seats"}), 429);
}

TEST(RateLimit, RefillsAndIsEachAddressesOwn) {
    RateLimiter limiter(2, 1);
    const std::chrono::steady_clock::time_point start;
    EXPECT_TRUE(limiter.allows("a", start));
    EXPECT_FALSE(limiter.allows("a", start + 100ms));
    EXPECT_TRUE(limiter.allows("b", start + 100ms));
    EXPECT_TRUE(limiter.allows("a", start + 600ms));
}

TEST_F(PhoneServing, SilentClientsMakeWayForOneThatSpeaks) {
    // They would hold every connection for an hour.
    serve({.connection_time = 1h, .connections = 4, .connections_of_one_address = 4});
    std::list<LoopbackSocket> silent;
    for (int i = 0; i < 20; ++i) {
        silent.emplace_back(server->port()).send("GET / HT");
    }
    EXPECT_EQ(status_of({"/api/seats"}), 200);
    EXPECT_EQ(silent.front().read_to_end().find("200 OK"), std::string::npos);
    server.reset();
}

TEST_F(PhoneServing, ADrippingClientRunsOutOfTime) {
    serve({.request_bytes = 1U << 30U, .connection_time = 200ms});
    LoopbackSocket dripping(server->port());
    dripping.send("GET / HTTP/1.1\r\nX: ");
    EXPECT_TRUE(comes_true([&] { return !dripping.send("x"); }));
}

TEST_F(PhoneServing, APortInUseIsNeverShared) {
    serve();
    EXPECT_NE(PhoneServer("127.0.0.1", server->port(), seats, host).port(), server->port());
    EXPECT_THROW(PhoneServer("not an address", 0, seats, host), InputError);
}

TEST(QrCodes, HaveTheirThreeCornerMarks) {
    const QrCode code = qr_code_of("http://192.168.1.20:8642/");
    ASSERT_EQ(code.side, 25);
    for (const Cell corner : {Cell{0, 0}, Cell{18, 0}, Cell{0, 18}}) {
        for (int i = 0; i < 7; ++i) {
            EXPECT_EQ(code.is_dark(corner.x + i, corner.y + 3), i != 1 && i != 5);
        }
    }
}

}  // namespace
}  // namespace molus
