#include "ui/text/phrase.h"

namespace molus {

std::string own_name_of(Language language) {
    const InLanguage its_own(language);
    // Translators: the name of your language, in your language.
    return tr_in("this language", "English");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string joined(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) {
        text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
    }
    return text;
}

std::string listed(const std::vector<std::string>& items) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? tr(" and ") : ", ";
        }
        list += items[i];
    }
    return list;
}

}  // namespace molus
