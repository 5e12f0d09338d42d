#include "tests/rigs/fake_phone.h"

#include <fmt/core.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <map>

#include "tests/rigs/test_card.h"

namespace molus {
namespace {

/// It never waits, so a client that has stopped reading can't hold up the test.
bool send_whole(int client, const std::string& bytes) {
    return send(client, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) == std::ssize(bytes);
}

bool has_hung_up(int client) {
    char byte = 0;
    return recv(client, &byte, 1, MSG_DONTWAIT) == 0;
}

}  // namespace

FakePhone::FakePhone(State state) : state_(state), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(listener_, generic, size) != 0 || listen(listener_, 8) != 0 ||
        getsockname(listener_, generic, &size) != 0) {
        throw std::system_error(errno, std::generic_category(), "the fake phone can't listen");
    }
    port_ = ntohs(address.sin_port);
    thread_ = std::thread([this] {
        for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
            serve(client);
            close(client);
        }
    });
}

FakePhone::~FakePhone() {
    stopping_ = true;
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
}

void FakePhone::serve(int client) const {
    std::array<char, 4096> request{};
    if (recv(client, request.data(), request.size(), 0) <= 0 || state_ == State::hanging_up) {
        return;
    }
    const auto whole = [](const char* status, const std::string& body) {
        return fmt::format("HTTP/1.0 {}\r\nContent-Length: {}\r\n\r\n{}", status, body.size(), body);
    };
    const std::string snapshot = encoded(test_card(), ".jpg");
    const std::map<State, std::string> replies{{State::web_page, whole("200 OK", "<html>Webcam</html>")},
                                               {State::busy_page, whole("200 OK", "<html>The camera is Busy</html>")},
                                               {State::locked, whole("401 Unauthorized", "")},
                                               {State::not_found, whole("404 Not Found", "")},
                                               {State::snapshot, whole("200 OK", snapshot)},
                                               {State::unsized_snapshot, "HTTP/1.0 200 OK\r\n\r\n" + snapshot}};
    if (const auto reply = replies.find(state_); reply != replies.end()) {
        send_whole(client, reply->second);
        return;
    }
    bool open = send_whole(client, "HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace;boundary=frame\r\n\r\n");
    for (int frame = 1; open && !stopping_ && state_ != State::hanging_up && !has_hung_up(client); ++frame) {
        if (const State state = state_; state != State::silent) {
            const std::string jpeg = encoded(test_card(state == State::frozen ? 0 : frame), ".jpg");
            open = send_whole(client,
                              fmt::format("--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n{}\r\n",
                                          jpeg.size(), jpeg));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

}  // namespace molus
