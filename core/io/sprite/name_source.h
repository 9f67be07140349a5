#pragma once

#include <map>
#include <set>
#include <string>

namespace tilestride {

/// Makes names unique by appending a number. Stays fast when many names are the same.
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
