#pragma once

#include <map>
#include <set>
#include <string>

namespace tilestride {

/// Hands out names that differ from one another, as quickly however many are alike.
class NameSource {
public:
    void reserve(const std::string& name) { m_taken.insert(name); }
    std::string next(const std::string& wanted) {
        std::string name = wanted;
        while (!m_taken.insert(name).second) {
            name = wanted + ' ' + std::to_string(2 + m_repeats[wanted]++);
        }
        return name;
    }

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_repeats;
};

} // namespace tilestride
