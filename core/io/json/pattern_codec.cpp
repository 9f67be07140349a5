#include "core/base/text.h"
#include "core/io/json/basic_codecs.h"

namespace tilestride::codec {
namespace {

constexpr std::string_view groupPrefix = "group ";

/// Such as `.`, `3`, `!3`, `*`, `!*` or `group Walls`.
std::string spelled(const CellTest& test) {
    const std::string sign = test.negated ? "!" : "";
    switch (test.kind) {
    case CellTest::Kind::Ignore:
        break;
    case CellTest::Kind::Value:
        return sign + std::to_string(test.value);
    case CellTest::Kind::Group:
        return sign + std::string(groupPrefix) + test.group;
    case CellTest::Kind::AnyValue:
        return sign + '*';
    }
    return ".";
}

CellTest cellTestOf(const JsonCursor& json) {
    using enum CellTest::Kind;
    std::string_view text = json.text();
    if (text == ".") {
        return {};
    }
    const bool negated = text.starts_with('!');
    text.remove_prefix(negated ? 1 : 0);
    if (text == "*") {
        return {.kind = AnyValue, .negated = negated};
    }
    if (text.starts_with(groupPrefix)) {
        return {Group, 0, std::string(text.substr(groupPrefix.size())), negated};
    }
    const auto value = parseInteger<std::uint32_t>(text);
    if (!value) {
        json.fail(R"(expected ".", a value, "*" or "group NAME", with or without a "!")");
    }
    return {Value, *value, {}, negated};
}

} // namespace

Json encode(const RulePattern& value, const Context& /*context*/) {
    Json rows{Json::Array{}};
    for (std::size_t index = 0; index < value.tests.size(); ++index) {
        if (value.stepOf(index).x == -value.radius) {
            rows.items().push_back({Json::Array{}, true});
        }
        rows.items().back().items().push_back(Json::text(spelled(value.tests[index])));
    }
    return rows;
}

void decode(const JsonCursor& json, const Context& /*context*/, RulePattern& value) {
    std::vector<std::size_t> widths;
    value.tests.clear();
    json.forEachItem([&](const JsonCursor& row) {
        const std::size_t before = value.tests.size();
        row.forEachItem([&](const JsonCursor& test) { value.tests.push_back(cellTestOf(test)); });
        widths.push_back(value.tests.size() - before);
    });
    if (widths.size() % 2 == 0 || widths.size() / 2 > RulePattern::mostRadius ||
        std::ranges::count(widths, widths.size()) != std::ssize(widths)) {
        json.fail("expected a square of 1, 3, 5, 7 or 9 rows");
    }
    value.radius = static_cast<int>(widths.size() / 2);
}

} // namespace tilestride::codec
