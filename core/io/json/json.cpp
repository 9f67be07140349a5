#include "core/io/json/json.h"

#include "core/base/overloaded.h"
#include "core/io/numbers/word_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tilestride {
namespace {

class JsonPrinter {
public:
    explicit JsonPrinter(const TextSink& sink) : m_sink(sink) {}

    void print(const Json& json, int depth, bool oneLine) {
        oneLine = oneLine || json.oneLine;
        std::visit(Overloaded{
                       [&](std::monostate) { m_text += "null"; },
                       [&](bool value) { m_text += value ? "true" : "false"; },
                       [&](std::int64_t value) { printNumber(value); },
                       [&](double value) { printFloat(value); },
                       [&](const std::string& value) { m_text += quotedJson(value); },
                       [&](const Json::Array& items) {
                           printList("[]", items, depth, oneLine ? 0 : 1,
                                     [&](const Json& item) { print(item, depth + 1, oneLine); });
                       },
                       [&](const Json::Object& members) {
                           printList("{}", members, depth, oneLine ? 0 : 1, [&](const auto& each) {
                               m_text += quotedJson(each.key) + ": ";
                               print(each.value, depth + 1, oneLine);
                           });
                       },
                       [&](const Json::Words& array) {
                           printWordList(array.words, depth, oneLine ? 0 : array.perLine);
                       },
                       [&](const Json::LazyWords& array) {
                           printLazyWords(array.source, depth, oneLine ? 0 : array.perLine);
                       },
                   },
                   json.data);
    }

    void flush() {
        m_sink(m_text);
        m_text.clear();
    }

private:
    void printWordList(const std::vector<std::uint32_t>& words, int depth, std::size_t perLine) {
        printList("[]", words, depth, perLine, [&](std::uint32_t word) { printNumber(word); });
    }

    void printLazyWords(const CellSource& words, int depth, std::size_t perLine) {
        if (perLine == 0 || words.count == 0) {
            printWordList(words.all(), depth, perLine);
            return;
        }
        m_text += '[';
        startLine(depth + 1);
        const std::string lineBreak = m_text.substr(m_text.rfind('\n'));
        flush();
        printWords(words, perLine, lineBreak, m_sink);
        startLine(depth);
        m_text += ']';
    }

    template <class Number>
    void printNumber(Number value) {
        std::array<char, 32> digits{};
        char* const first = digits.data();
        m_text.append(first, std::to_chars(first, first + digits.size(), value).ptr);
    }

    /// Never looks like an integer, so that it is read back as what it was.
    void printFloat(double value) {
        const std::size_t start = m_text.size();
        printNumber(std::isfinite(value) ? value : 0);
        if (m_text.find_first_of(".e", start) == std::string::npos) {
            m_text += ".0";
        }
    }

    void startLine(int depth) {
        m_text += '\n';
        m_text.append(static_cast<std::size_t>(depth) * 2, ' ');
    }

    template <class Items, class Print>
    void printList(std::string_view brackets, const Items& items, int depth, std::size_t perLine,
                   const Print& printItem) {
        m_text += brackets.front();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (index > 0) {
                m_text += perLine == 0 ? ", " : ",";
            }
            if (perLine > 0 && index % perLine == 0) {
                startLine(depth + 1);
            }
            printItem(items[index]);
            if (m_text.size() >= flushLength) {
                flush();
            }
        }
        if (perLine > 0 && !items.empty()) {
            startLine(depth);
        }
        m_text += brackets.back();
    }

    static constexpr std::size_t flushLength = 1 << 16;

    const TextSink& m_sink;
    std::string m_text;
};

} // namespace

Json Json::object() {
    return {Object{}};
}

Json Json::integer(std::int64_t value) {
    return {value};
}

Json Json::number(double value) {
    const bool isWhole = value == std::floor(value) && std::abs(value) <= 0x1p53;
    return isWhole ? integer(static_cast<std::int64_t>(value)) : Json{value};
}

Json Json::text(std::string_view value) {
    return {std::string(value)};
}

Json::Array& Json::items() {
    return std::get<Array>(data);
}

void Json::endTable() {
    add(tableEnd, {});
}

void Json::add(std::string_view key, Json value) {
    std::get<Object>(data).push_back({std::string(key), std::move(value)});
}

Json& Json::at(std::string_view key) {
    auto& members = std::get<Object>(data);
    return members.at(std::ranges::find(members, key, &Member::key) - members.begin()).value;
}

void streamJson(const Json& json, const TextSink& sink) {
    JsonPrinter printer(sink);
    printer.print(json, 0, false);
    printer.flush();
    sink("\n");
}

std::string printJson(const Json& json) {
    return wholeText([&](const TextSink& sink) { streamJson(json, sink); });
}

std::string printJsonLine(const Json& json) {
    return wholeText([&](const TextSink& sink) {
        JsonPrinter printer(sink);
        printer.print(json, 0, true);
        printer.flush();
    });
}

} // namespace tilestride
