#pragma once

#include <string>
#include <string_view>

namespace tilestride {

/// A short name being typed. It starts with a suggestion, which typing replaces.
class NameField {
public:
    /// In characters.
    static constexpr int longest = 16;

    /// `utf8` may hold backspaces. Other control characters are left out.
    void type(std::string_view utf8);
    const std::string& text() const { return m_text; }
    /// Returns the name, which is never blank, and keeps it as the next suggestion.
    const std::string& accept();

private:
    static constexpr const char* nameless = "Player";

    std::string m_text = nameless;
    bool m_isOffer = true;
};

} // namespace tilestride
