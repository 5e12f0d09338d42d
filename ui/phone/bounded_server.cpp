#include "ui/phone/bounded_server.h"

#include <algorithm>
#include <array>
#include <utility>

namespace molus {
namespace {

class BoundedStream final : public httplib::Stream {
public:
    BoundedStream(Connection& connection, std::size_t budget) : connection_(connection), budget_(budget) {}

    [[nodiscard]] bool is_readable() const override { return true; }
    [[nodiscard]] bool is_writable() const override { return true; }

    ssize_t read(char* bytes, std::size_t size) override {
        if (unread_.empty()) {
            const std::span<char> room = std::span(block_).first(std::min(block_.size(), budget_));
            const std::ptrdiff_t count = room.empty() ? -1 : connection_.receive(room);
            if (count <= 0) {
                return count;
            }
            budget_ -= count;
            unread_ = {block_.data(), static_cast<std::size_t>(count)};
        }
        const std::size_t given = unread_.copy(bytes, size);
        unread_.remove_prefix(given);
        return static_cast<ssize_t>(given);
    }

    ssize_t write(const char* bytes, std::size_t size) override {
        for (std::span<const char> left(bytes, size); !left.empty();) {
            const std::ptrdiff_t count = connection_.send(left);
            if (count <= 0) {
                return -1;
            }
            left = left.subspan(count);
        }
        return static_cast<ssize_t>(size);
    }

    void get_remote_ip_and_port(std::string& address, int& /*port*/) const override { address = connection_.peer(); }
    void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
    [[nodiscard]] socket_t socket() const override { return connection_.socket(); }

private:
    Connection& connection_;
    std::size_t budget_;
    std::array<char, 2048> block_{};
    std::string_view unread_;
};

/// Leaves it to `process_and_close_socket` to find a thread.
class AtOnce final : public httplib::TaskQueue {
public:
    // Later versions of the library want a bool back.
    using Result = decltype(std::declval<httplib::TaskQueue>().enqueue({}));

    Result enqueue(std::function<void()> task) override {
        task();
        return static_cast<Result>(true);
    }
    void shutdown() override {}
};

}  // namespace

BoundedServer::BoundedServer(const PhoneLimits& limits) : limits_(limits), threads_(limits.connections) {
    new_task_queue = [] { return new AtOnce; };
    set_payload_max_length(limits.body_bytes);
    set_socket_options(allow_quick_restart);
    set_tcp_nodelay(true);
}

BoundedServer::~BoundedServer() {
    {
        const std::scoped_lock lock(mutex_);
        std::ranges::for_each(open_, &Connection::cut);
    }
    threads_.shutdown();
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
    auto connection = std::make_shared<Connection>(socket, std::chrono::steady_clock::now() + limits_.connection_time);
    const std::scoped_lock lock(mutex_);
    make_room_for(connection->peer());
    open_.push_back(connection);
    threads_.enqueue([this, waiting = std::weak_ptr(connection)] {
        if (const std::shared_ptr<Connection> still_open = waiting.lock()) {
            serve(still_open);
        }
    });
    return true;
}

void BoundedServer::make_room_for(const std::string& peer) {
    const auto is_theirs = [&](const std::shared_ptr<Connection>& open) { return open->peer() == peer; };
    auto oldest = open_.end();
    if (std::cmp_greater_equal(std::ranges::count_if(open_, is_theirs), limits_.connections_of_one_address)) {
        oldest = std::ranges::find_if(open_, is_theirs);
    } else if (open_.size() >= limits_.connections) {
        oldest = open_.begin();
    }
    if (oldest != open_.end()) {
        (*oldest)->cut();
        open_.erase(oldest);
    }
}

void BoundedServer::serve(const std::shared_ptr<Connection>& connection) {
    BoundedStream stream(*connection, limits_.request_bytes);
    bool closed = false;
    // Later versions of the library are told the addresses here.
    [&](auto& server) {
        if constexpr (requires { server.process_request(stream, true, closed, nullptr); }) {
            server.process_request(stream, true, closed, nullptr);
        } else {
            server.process_request(stream, connection->peer(), 0, "", 0, true, closed, nullptr);
        }
    }(*this);
    connection->finish();
    const std::scoped_lock lock(mutex_);
    open_.remove(connection);
}

}  // namespace molus
