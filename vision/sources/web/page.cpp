#include "vision/sources/web/page.h"

#include <emscripten/em_asm.h>
#include <emscripten/threading.h>

#include <future>
#include <memory>

// No lock is shared between questions: while the page's thread waits for any lock, it serves other threads' calls.

namespace molus {

/// The page calls this once for each question, however late.
extern "C" [[gnu::used]] void molus_answer(std::promise<std::string>* question, const char* answer) {
    std::unique_ptr<std::promise<std::string>>(question)->set_value(answer);
}

bool can_wait_for_page() {
    return !emscripten_is_main_runtime_thread();
}

PageValue ask_page(const std::string& service, const PageValue& arguments, std::chrono::milliseconds patience) {
    auto question = std::make_unique<std::promise<std::string>>();
    std::future<std::string> answer = question->get_future();
    const std::string call =
        PageValue::array({service, arguments}).dump(-1, ' ', false, PageValue::error_handler_t::replace);
    MAIN_THREAD_EM_ASM(Module.ask($0, UTF8ToString($1)), question.release(), call.c_str());
    return answer.wait_for(can_wait_for_page() ? patience : patience.zero()) == std::future_status::ready
               ? PageValue::parse(answer.get())
               : PageValue();
}

}  // namespace molus
