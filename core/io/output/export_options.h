#pragma once

#include "core/model/value.h"

namespace tilestride {

/// A setting of an export, declared beside the writer that reads it. The command line's flag and
/// the dialog's field are both made from it. Its value is a number: 0 or 1, a count, or a choice's
/// index.
struct FormatOption {
    enum class Kind { Flag, Number, Choice };
    struct Choice {
        std::string_view name;
        const char* label = "";
    };

    /// The flag without its dashes, and the key in a project's file.
    std::string_view name;
    /// These two are translatable, as are `suffix` and `zeroLabel`.
    const char* label = "";
    const char* help = "";
    Kind kind = Kind::Flag;
    int initial = 0;
    int least = 0;
    int most = 1;
    /// What `--help` calls its value.
    std::string_view placeholder;
    const char* suffix = "";
    /// Shown in place of a number's 0.
    const char* zeroLabel = "";
    std::vector<Choice> choices;
    /// It has no effect while one of these is set.
    std::vector<const FormatOption*> excludes;

    /// In any letter case.
    std::optional<int> choiceCalled(std::string_view choice) const;
};

struct ExportOptions {
    /// A format's name. Without one, the file's ending decides.
    std::string format;
    /// Leaves out every other level. Without one, a format that holds one level takes the first.
    std::optional<LevelId> level;
    /// The format's options, where they are not as they start.
    Properties values;
    /// For a format that holds clips.
    std::vector<ClipId> clips;

    /// Always within the option's range.
    int valueOf(const FormatOption& option) const;
    bool isOn(const FormatOption& flag) const { return valueOf(flag) != 0; }
    bool excludes(const FormatOption& option) const;
    ExportOptions& set(const FormatOption& option, int value);

    friend bool operator==(const ExportOptions&, const ExportOptions&) = default;
};

} // namespace tilestride
