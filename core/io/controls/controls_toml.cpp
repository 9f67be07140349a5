#include "core/io/controls/controls_toml.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/controls/toml_text.h"
#include "core/io/file/conflict_markers.h"
#include "core/io/file/read_error.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <sstream>

namespace tilestride {
namespace {

constexpr int highestControllerNumber = 255;

[[noreturn]] void rejectAt(const toml::source_region& where, std::string cause) {
    throw ReadError(fmt::format("line {}", where.begin.line), std::move(cause));
}

template <class T>
const auto& expectToml(const toml::node& node, std::string_view what, std::string_view shape) {
    const auto* typed = node.as<T>();
    if (!typed) {
        rejectAt(node.source(), fmt::format("{} must be {}", what, shape));
    }
    return *typed;
}

/// A table with no other keys than `known`, so that a misspelt one is not passed over.
const toml::table& tableOf(const toml::node& node, std::string_view what,
                           std::initializer_list<std::string_view> known) {
    const std::string names = fmt::format("{}", fmt::join(known, ", "));
    const auto& table = expectToml<toml::table>(node, what, "a table with " + names);
    for (const auto& [key, value] : table) {
        if (std::ranges::find(known, key.str()) == known.end()) {
            rejectAt(key.source(),
                     fmt::format("{} has no \"{}\", only {}", what, key.str(), names));
        }
    }
    return table;
}

bool readFlag(const toml::table& table, std::string_view key, bool otherwise) {
    const toml::node* node = table.get(key);
    return node ? expectToml<bool>(*node, key, "true or false").get() : otherwise;
}

int readWhole(const toml::table& table, std::string_view key, int lowest, int highest) {
    const toml::node* node = table.get(key);
    if (!node) {
        rejectAt(table.source(), fmt::format("{} is missing", key));
    }
    const auto number = node->value_exact<std::int64_t>();
    if (!number || *number < lowest || *number > highest) {
        rejectAt(node->source(),
                 fmt::format("{} must be a whole number from {} to {}", key, lowest, highest));
    }
    return static_cast<int>(*number);
}

int readControllerId(const toml::table& table) {
    return table.contains("id") ? readWhole(table, "id", 0, highestControllerNumber) : 0;
}

ControllerAxis readControllerAxis(const toml::table& table) {
    return {readControllerId(table), readWhole(table, "axis", 0, highestControllerNumber)};
}

Button readControllerButton(const toml::node& node) {
    const auto& table = tableOf(node, "controller", {"id", "button", "axis", "direction"});
    if (!table.contains("axis") && !table.contains("direction")) {
        return ControllerButton{readControllerId(table),
                                readWhole(table, "button", 0, highestControllerNumber)};
    }
    const AxisPush push{readControllerAxis(table), readWhole(table, "direction", -1, 1)};
    if (push.direction == 0 || table.contains("button")) {
        rejectAt(table.source(), "controller takes a button, or an axis with direction -1 or 1");
    }
    return push;
}

MouseInput readMouseInput(const toml::node& node) {
    for (std::size_t index = 0; index < mouseInputNames.size(); ++index) {
        if (equalsIgnoringCase(node.value_or(std::string_view()), mouseInputNames.at(index)) ||
            node.value_exact<std::int64_t>() == static_cast<std::int64_t>(index)) {
            return static_cast<MouseInput>(index);
        }
    }
    rejectAt(node.source(),
             fmt::format("mouse_button must be \"{}\"", fmt::join(mouseInputNames, "\" or \"")));
}

Button readButton(const toml::node& node) {
    const auto& table = tableOf(node, "a button", {"key", "mouse_button", "controller"});
    if (table.size() != 1) {
        rejectAt(table.source(), "a button takes just one of key, mouse_button and controller");
    }
    if (const toml::node* controller = table.get("controller")) {
        return readControllerButton(*controller);
    }
    if (const toml::node* mouse = table.get("mouse_button")) {
        return readMouseInput(*mouse);
    }
    const auto& name = expectToml<std::string>(table.at("key"), "key", "a name in quotes");
    const std::optional<KeyButton> key = keyNamed(name.get());
    if (!key) {
        rejectAt(name.source(),
                 fmt::format("there is no key \"{}\"; keys are named like Up, Z, Escape, ShiftLeft",
                             name.get()));
    }
    return *key;
}

Chord readChord(const toml::node& node) {
    Chord chord;
    for (const toml::node& button :
         expectToml<toml::array>(node, "a chord", R"(a list, such as [{ key = "Up" }])")) {
        chord.push_back(readButton(button));
    }
    if (chord.empty()) {
        rejectAt(node.source(), "a chord needs at least one button");
    }
    return chord;
}

void readActionOver(const toml::node& node, ActionBinding& binding) {
    const auto& table = tableOf(node, "an action", {"combinations", "once"});
    binding.once = readFlag(table, "once", binding.once);
    if (const toml::node* list = table.get("combinations")) {
        binding.combinations.clear();
        for (const auto& chord : expectToml<toml::array>(*list, "combinations", "a list")) {
            binding.combinations.push_back(readChord(chord));
        }
    }
}

StickBinding readStick(const toml::node& node) {
    const auto& table = tableOf(node, "controller_axis", {"id", "axis", "invert", "dead_zone"});
    StickBinding stick{readControllerAxis(table), readFlag(table, "invert", false)};
    if (const toml::node* deadZone = table.get("dead_zone")) {
        stick.deadZone = deadZone->value_or(-1.0);
        const bool isInRange = stick.deadZone >= 0 && stick.deadZone < 1;
        if (!isInRange) {
            rejectAt(deadZone->source(), "dead_zone must be a number from 0 to under 1");
        }
    }
    return stick;
}

AxisBinding readAxis(const toml::node& node) {
    const auto& table = tableOf(node, "an axis", {"negative", "positive", "controller_axis"});
    if (table.contains("negative") != table.contains("positive")) {
        rejectAt(table.source(), "an axis takes both negative and positive, or neither");
    }
    AxisBinding binding;
    if (table.contains("negative")) {
        binding.negative = readButton(table.at("negative"));
        binding.positive = readButton(table.at("positive"));
    }
    if (const toml::node* stick = table.get("controller_axis")) {
        binding.stick = readStick(*stick);
    }
    return binding;
}

void readControlsOver(const toml::table& root, Controls& controls) {
    const toml::node* node = tableOf(root, "the file", {"controls"}).get("controls");
    if (!node) {
        return;
    }
    const auto& table = tableOf(*node, "controls", {"actions", "axes"});
    if (const toml::node* actions = table.get("actions")) {
        for (const auto& [name, action] : expectToml<toml::table>(*actions, "actions", "a table")) {
            readActionOver(action, controls.actions[std::string(name.str())]);
        }
    }
    if (const toml::node* axes = table.get("axes")) {
        for (const auto& [name, axis] : expectToml<toml::table>(*axes, "axes", "a table")) {
            controls.axes[std::string(name.str())] = readAxis(axis);
        }
    }
}

toml::table onOneLine(toml::table table) {
    table.is_inline(true);
    return table;
}

toml::table toToml(const Button& button) {
    const auto entry = [](std::string_view key, auto value) {
        toml::table table;
        table.insert(key, std::move(value));
        return onOneLine(std::move(table));
    };
    return std::visit(
        Overloaded{[&](const KeyButton& key) { return entry("key", key.name); },
                   [&](MouseInput mouse) {
                       return entry("mouse_button",
                                    mouseInputNames.at(static_cast<std::size_t>(mouse)));
                   },
                   [&](ControllerButton pad) {
                       return entry("controller",
                                    toml::table{{"id", pad.controller}, {"button", pad.button}});
                   },
                   [&](AxisPush push) {
                       return entry("controller", toml::table{{"id", push.axis.controller},
                                                              {"axis", push.axis.axis},
                                                              {"direction", push.direction}});
                   }},
        button);
}

toml::table toToml(const ActionBinding& binding) {
    toml::array combinations;
    for (const Chord& chord : binding.combinations) {
        toml::array buttons;
        for (const Button& button : chord) {
            buttons.push_back(toToml(button));
        }
        combinations.push_back(std::move(buttons));
    }
    return toml::table{{"combinations", std::move(combinations)}, {"once", binding.once}};
}

toml::table toToml(const AxisBinding& binding) {
    toml::table table;
    if (binding.negative && binding.positive) {
        table.insert("negative", toToml(*binding.negative));
        table.insert("positive", toToml(*binding.positive));
    }
    if (const auto& stick = binding.stick) {
        table.insert("controller_axis", onOneLine(toml::table{{"id", stick->axis.controller},
                                                              {"axis", stick->axis.axis},
                                                              {"invert", stick->invert},
                                                              {"dead_zone", stick->deadZone}}));
    }
    return table;
}

template <class Bindings>
void insertChanged(toml::table& into, std::string_view key, const Bindings& bindings,
                   const Bindings& base) {
    toml::table changed;
    for (const auto& [name, binding] : bindings) {
        if (const auto usual = base.find(name); usual == base.end() || usual->second != binding) {
            changed.insert(name, toToml(binding));
        }
    }
    if (!changed.empty()) {
        into.insert(key, std::move(changed));
    }
}

std::string spelled(const toml::node& value) {
    std::ostringstream text;
    text << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string spelled(const Chord& chord) {
    std::vector<std::string> buttons;
    for (const Button& button : chord) {
        buttons.push_back(spelled(toToml(button)));
    }
    return fmt::format("[{}]", fmt::join(buttons, ", "));
}

/// One by one, so that the others keep their spelling and their comments.
void editChords(TomlText& text, const TomlText::Path& path, std::vector<Chord> chords,
                const std::vector<Chord>& wanted) {
    if (!text.contains(path)) {
        text.set(path, "[]");
        chords.clear();
    }
    std::size_t next = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index, ++next) {
        const auto rest = std::span(chords).subspan(std::min(next, chords.size()));
        const auto kept = std::ranges::find(rest, wanted[index]);
        if (kept == rest.end()) {
            text.setItem(path, index, spelled(wanted[index]));
            continue;
        }
        for (auto skipped = rest.begin(); skipped != kept; ++skipped, ++next) {
            text.removeItem(path, index);
        }
    }
    for (; next < chords.size(); ++next) {
        text.removeItem(path, wanted.size());
    }
}

TomlText::Path withKey(TomlText::Path path, const char* key) {
    path.emplace_back(key);
    return path;
}

void editBinding(TomlText& text, const TomlText::Path& path, const ActionBinding& now,
                 const ActionBinding& wanted) {
    if (wanted.combinations != now.combinations) {
        editChords(text, withKey(path, "combinations"), now.combinations, wanted.combinations);
    }
    if (wanted.once != now.once) {
        text.set(withKey(path, "once"), wanted.once ? "true" : "false");
    }
}

void editBinding(TomlText& text, const TomlText::Path& path, const AxisBinding& now,
                 const AxisBinding& wanted) {
    // An axis is read whole, so one that the text lacks needs every key.
    const toml::table before = text.contains(path) ? toToml(now) : toml::table();
    const toml::table after = toToml(wanted);
    for (const char* key : {"negative", "positive", "controller_axis"}) {
        if (!after.contains(key)) {
            text.remove(withKey(path, key));
        } else if (before[key] != after[key]) {
            text.set(withKey(path, key), spelled(after.at(key)));
        }
    }
}

template <class Binding>
void editBindings(TomlText& text, const char* kind, const std::map<std::string, Binding>& now,
                  const std::map<std::string, Binding>& wanted) {
    for (const auto& [name, binding] : now) {
        if (!wanted.contains(name)) {
            text.remove({"controls", kind, name});
        }
    }
    for (const auto& [name, binding] : wanted) {
        const auto old = now.find(name);
        if (old == now.end() || old->second != binding) {
            editBinding(text, {"controls", kind, name}, old == now.end() ? Binding() : old->second,
                        binding);
            text.addTable({"controls", kind, name});
        }
    }
}

/// The library limits how deep brackets go, but recurses on the parts of a dotted key.
void checkKeyDepth(std::string_view toml) {
    int number = 0;
    for (const std::string_view line : split(toml, '\n')) {
        ++number;
        if (!trimmed(line).starts_with('#') && std::ranges::count(line, '.') > limits::nesting) {
            throw ReadError("line " + std::to_string(number), "keys are nested more than " +
                                                                  std::to_string(limits::nesting) +
                                                                  " deep");
        }
    }
}

} // namespace

Result<Controls> parseControls(std::string_view toml, Controls base) {
    return catchReadErrors({}, [&] {
        checkKeyDepth(toml);
        try {
            readControlsOver(toml::parse(toml), base);
        } catch (const toml::parse_error& error) {
            if (const auto conflict = findMergeConflict(toml)) {
                throw ReadError(conflict->place, conflict->cause);
            }
            rejectAt(error.source(), std::string(error.description()));
        }
        return std::move(base);
    });
}

std::optional<std::string> editControlsToml(std::string_view toml, const Controls& controls,
                                            const Controls& base) {
    const Result<Controls> now = parseControls(toml, base);
    if (!now) {
        return std::nullopt;
    }
    try {
        TomlText text{std::string(toml)};
        editBindings(text, "actions", now->actions, controls.actions);
        editBindings(text, "axes", now->axes, controls.axes);
        return parseControls(text.text(), base) == controls ? std::optional(text.text())
                                                            : std::nullopt;
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

std::string controlsToToml(const Controls& controls, const Controls& base) {
    toml::table table;
    insertChanged(table, "actions", controls.actions, base.actions);
    insertChanged(table, "axes", controls.axes, base.axes);
    toml::table root;
    root.insert("controls", std::move(table));
    std::ostringstream text;
    text << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings |
                                           toml::format_flags::indent_array_elements)
         << '\n';
    return text.str();
}

} // namespace tilestride
