#pragma once

#include "core/base/result.h"
#include "tests/support/scratch_folder.h"

/// A fuzzer's input is one string, but maps and projects are several files. Each comes after a
/// line such as `==> cave.tsx`.
namespace tilestride::fuzz {

struct NamedFile {
    std::string name;
    std::string bytes;
};

std::string packFiles(const std::vector<NamedFile>& files);

/// Writes them into `folder` of `scratch`, and gives the first. Refuses input in which a file's
/// name, or anything that a reader could take for a path, leads out of that folder.
Result<std::filesystem::path>
unpackFiles(std::string_view input, const test::ScratchFolder& scratch, const std::string& folder);

} // namespace tilestride::fuzz
