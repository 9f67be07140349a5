#pragma once

#include "core/edit/automap/rule_files.h"
#include "core/edit/document.h"
#include "core/io/output/file_stamps.h"

namespace tilestride {

/// Runs Tiled's rule maps over `cells` of a level, or all of it. With `editedLayers`, a rule map
/// runs only if it reads one of those, or what an earlier one wrote. Tilesheets and layers that the
/// output needs are added.
void automap(Project& project, LevelId level, const std::vector<RuleMap>& maps, IdSource& ids,
             const std::optional<Region>& cells = {},
             std::optional<std::set<std::string>> editedLayers = {});

/// Runs a project's rules after each edit of tiles, while it is switched on.
class LiveAutomap {
public:
    explicit LiveAutomap(IdSource& ids) : m_ids(ids) {}

    /// A `Derivation`. The rules are read again whenever their files change.
    void follow(const Project& before, Project& draft);

    bool isOn = false;
    /// The rules could not be read. It is said once for each version of the files.
    Signal<const Error&> failed;

private:
    IdSource& m_ids;
    std::filesystem::path m_file;
    RuleFiles m_rules;
    FileStamps m_stamps;
};

} // namespace tilestride
