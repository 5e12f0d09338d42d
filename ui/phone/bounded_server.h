#pragma once

#include <httplib.h>

#include <list>

#include "ui/phone/limits.h"
#include "ui/platform/network.h"

namespace molus {

/// cpp-httplib times each read alone and counts no headers, so a few dripping clients could hold all its threads.
/// Here a connection carries one request, within a deadline and a size, and the oldest makes way for a new one.
class BoundedServer : public httplib::Server {
public:
    explicit BoundedServer(const PhoneLimits& limits);
    /// Only after it has stopped listening.
    ~BoundedServer() override;

private:
    bool process_and_close_socket(socket_t socket) override;
    void make_room_for(const std::string& peer);
    void serve(const std::shared_ptr<Connection>& connection);

    PhoneLimits limits_;
    std::mutex mutex_;
    std::list<std::shared_ptr<Connection>> open_;  ///< The oldest first.
    httplib::ThreadPool threads_;
};

}  // namespace molus
