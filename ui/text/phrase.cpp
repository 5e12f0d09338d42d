#include "ui/text/phrase.h"

namespace molus {

const Phrase& Plural::form_for(long long count) const {
    if (count == 1) {
        return one_;
    }
    const bool teen = count % 100 / 10 == 1;
    return !teen && count % 10 >= 2 && count % 10 <= 4 ? few_ : many_;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string listed(const std::vector<std::string>& items) {
    static constexpr Phrase before_last{" and ", " i "};
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? before_last.text() : ", ";
        }
        list += items[i];
    }
    return list;
}

}  // namespace molus
