#pragma once

#include <chrono>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

// Calls from the program to the JavaScript page, whose services are in ui/web/page.

namespace molus {

using PageValue = nlohmann::json;

/// Calls a service such as "camera.open" on the page's thread, and gives its answer.
///
/// Another thread waits for an answer that takes time, for at most `patience`. The page's own thread can't. Where no
/// answer has come, the result is null. If the service fails, the result is {"error": the error's name}.
PageValue ask_page(const std::string& service, const PageValue& arguments = PageValue::object(),
                   std::chrono::milliseconds patience = std::chrono::seconds(5));

/// False on the page's own thread.
[[nodiscard]] bool can_wait_for_page();

/// Empty if the service did not fail.
[[nodiscard]] inline std::string error_in(const PageValue& answer) {
    return answer.is_object() ? answer.value("error", "") : "";
}

/// Bytes are passed by their address in the module's memory, which the page shares.
[[nodiscard]] inline std::uintptr_t place_of(const void* bytes) {
    return reinterpret_cast<std::uintptr_t>(bytes);
}

}  // namespace molus
