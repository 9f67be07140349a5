#include "core/io/screens/screen_json.h"

#include "core/io/file/read_error.h"
#include "core/io/json/basic_codecs.h"
#include "core/play/screens/screen_values.h"

namespace tilestride {
namespace {

constexpr int screenFormat = 1;
constexpr double farthestOnPage = 10'000;
constexpr std::array alignmentNames{"left", "center", "right"};

template <class Enum>
Enum choiceIn(const JsonCursor& json, std::span<const char* const> names) {
    return static_cast<Enum>(codec::choiceIndex(json.text(), names, json));
}

/// A misspelt member would otherwise do nothing, and not say why.
void allowOnly(const JsonCursor& json, std::initializer_list<const char*> keys) {
    json.forEachMember(
        [&](const JsonCursor& member) { codec::choiceIndex(member.key(), keys, member); });
}

template <class T>
void readIfGiven(const JsonCursor& json, std::string_view key, T& value,
                 codec::Range range = {-farthestOnPage, farthestOnPage}) {
    if (const auto member = json.find(key)) {
        codec::decode(*member, {.range = range}, value);
    }
}

class ScreenReader {
public:
    ScreenDefinition read(const JsonCursor& root) {
        checkFormatVersion(root, "format", screenFormat);
        allowOnly(root, {"format", "fade", "font", "focusColor", "focusTextColor", "deafTicks",
                         "actions", "entities"});
        readIfGiven(root, "fade", m_screen.fade);
        readIfGiven(root, "font", m_screen.font);
        readIfGiven(root, "focusColor", m_screen.focusColor);
        readIfGiven(root, "focusTextColor", m_screen.focusTextColor);
        readIfGiven(root, "deafTicks", m_screen.deafTicks, {0, 600});
        if (const auto actions = root.find("actions")) {
            actions->forEachMember([this](const JsonCursor& action) {
                m_screen.actions.emplace_back(action.key(),
                                              choiceIn<Command>(action, commandNames));
            });
        }
        root.member("entities").forEachItem([this](const JsonCursor& item) {
            m_screen.entities.push_back(entity(item));
        });
        return std::move(m_screen);
    }

private:
    void useValue(std::string_view name, const JsonCursor& place) {
        codec::choiceIndex(name, screenValueNames, place);
        m_screen.usedValues.emplace(name);
    }

    std::string condition(const JsonCursor& json, std::string_view key) {
        const auto member = json.find(key);
        if (!member) {
            return {};
        }
        const std::string& text = member->text();
        useValue(std::string_view(text).substr(text.starts_with('!') ? 1 : 0), *member);
        return text;
    }

    ScreenLabel label(const JsonCursor& json) {
        allowOnly(json, {"text", "size", "color", "bold", "align"});
        const JsonCursor text = json.member("text");
        ScreenLabel read{.pattern = text.text()};
        for (const std::string_view name : namesInPattern(read.pattern)) {
            useValue(name, text);
        }
        readIfGiven(json, "size", read.size, {1, screenPage.y});
        readIfGiven(json, "color", read.color);
        readIfGiven(json, "bold", read.bold);
        if (const auto align = json.find("align")) {
            read.align = choiceIn<TextAlign>(*align, alignmentNames);
        }
        return read;
    }

    ListColumn column(const JsonCursor& json) {
        allowOnly(json, {"x", "width", "shownIf", "label"});
        return {json.member("x").number(0, farthestOnPage),
                json.member("width").number(0, farthestOnPage), condition(json, "shownIf"),
                label(json.member("label"))};
    }

    ScreenList list(const JsonCursor& json) {
        allowOnly(json, {"of", "rows", "columns", "whenEmpty"});
        ScreenList read{.source = choiceIn<ListSource>(json.member("of"), listSourceNames),
                        .visibleRows = static_cast<int>(json.member("rows").integer(1, 100))};
        json.member("columns").forEachItem(
            [&](const JsonCursor& item) { read.columns.push_back(column(item)); });
        if (const auto whenEmpty = json.find("whenEmpty")) {
            read.whenEmpty = label(*whenEmpty);
        }
        return read;
    }

    ScreenEntity entity(const JsonCursor& json) {
        allowOnly(json, {"box", "anchor", "shownIf", "panel", "label", "button", "list"});
        ScreenEntity read{.shownIf = condition(json, "shownIf")};
        readIfGiven(json, "box", read.box);
        if (read.box.empty()) {
            json.member("box").fail("the width and the height must be more than 0");
        }
        readIfGiven(json, "anchor", read.anchor, {0, 1});
        if (const auto member = json.find("panel")) {
            allowOnly(*member, {"color", "radius"});
            ScreenPanel& panel = read.panel.emplace();
            readIfGiven(*member, "color", panel.color);
            readIfGiven(*member, "radius", panel.radius, {0, farthestOnPage});
        }
        if (const auto member = json.find("label")) {
            read.label = label(*member);
        }
        if (const auto member = json.find("button")) {
            allowOnly(*member, {"command", "enabledIf"});
            read.button = ScreenButton{choiceIn<Command>(member->member("command"), commandNames),
                                       condition(*member, "enabledIf")};
        }
        if (const auto member = json.find("list")) {
            if (read.button || read.label) {
                member->fail("a list cannot also be a button or a label");
            }
            read.list = list(*member);
        }
        return read;
    }

    ScreenDefinition m_screen;
};

} // namespace

Result<ScreenDefinition> parseScreen(std::string_view text, const std::filesystem::path& file) {
    return catchReadErrors(file, [&] {
        const Json json = parseJson(text);
        return ScreenReader().read(JsonCursor(json));
    });
}

} // namespace tilestride
