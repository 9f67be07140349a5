#include "core/play/screens/name_field.h"

#include <algorithm>
#include <utility>

namespace tilestride {
namespace {

bool beginsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

void dropLastCharacter(std::string& text) {
    while (!text.empty()) {
        const char last = text.back();
        text.pop_back();
        if (beginsCharacter(last)) {
            return;
        }
    }
}

} // namespace

void NameField::type(std::string_view utf8) {
    for (const char byte : utf8) {
        const bool isText = static_cast<unsigned char>(byte) >= ' ' && byte != '\x7f';
        if ((isText || byte == '\b') && std::exchange(m_isOffer, false)) {
            m_text.clear();
        }
        if (isText) {
            m_text.push_back(byte);
        } else if (byte == '\b') {
            dropLastCharacter(m_text);
        }
    }
    while (std::ranges::count_if(m_text, beginsCharacter) > longest) {
        dropLastCharacter(m_text);
    }
}

const std::string& NameField::accept() {
    m_text.erase(m_text.find_last_not_of(' ') + 1);
    m_text.erase(0, m_text.find_first_not_of(' '));
    if (m_text.empty()) {
        m_text = nameless;
    }
    m_isOffer = true;
    return m_text;
}

} // namespace tilestride
