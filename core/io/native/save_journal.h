#pragma once

#include "core/base/result.h"
#include "core/io/native/project_layout.h"

#include <map>

namespace tilestride {

struct FileChanges {
    std::map<std::filesystem::path, std::string> writes;
    std::vector<std::filesystem::path> removals;
};

/// Stages every new file, then writes a journal, then puts the files in place. Until the journal
/// is there nothing has changed; from then on `finishSave` can do the rest.
Result<> applyChanges(const ProjectLayout& layout, const FileChanges& changes);
/// Does nothing if there is no journal.
Result<> finishSave(const ProjectLayout& layout);

} // namespace tilestride
