#include "tests/support/small_project.h"

#include "core/edit/ops/project_ops.h"

namespace tilestride::test {

Project smallProject(const std::filesystem::path& atlas) {
    IdSource ids(0x5eed);
    Project project = makeProject(ids, "Small", {40, 20}, {16, 16});
    project.sheets.add({.id = smallSheet, .name = "atlas", .image = {atlas, {128, 128}}});
    return project;
}

} // namespace tilestride::test
