#pragma once

#include "core/base/result.h"
#include "core/io/file/text_stream.h"

#include <functional>
#include <string_view>

namespace tilestride {

/// All the bytes of a file of up to `limits::fileBytes`.
Result<std::string> readFile(const std::filesystem::path& path);

/// Whatever happens meanwhile, the file holds either its old bytes or the new ones. A symbolic
/// link stays one, and permissions are kept. The folder must exist.
Result<> writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

struct FileContent {
    std::filesystem::path path;
    /// It may throw a `ReadError`.
    TextSource content;
};

/// As `writeFileAtomically`, but no file is replaced until the bytes of all are on disk, and
/// `lastStep`, if there is one, has then succeeded. The first file is written first, and takes its
/// place last.
Result<> writeFilesTogether(const std::vector<FileContent>& files,
                            const std::function<Result<>()>& lastStep = {});

/// The two halves of `writeFileAtomically`, for changing several files together. Staging puts the
/// bytes on disk beside the file; `tag` keeps apart the staged files of different writers.
Result<> stageFile(const std::filesystem::path& path, std::string_view tag, std::string_view bytes);
Result<> commitStagedFile(const std::filesystem::path& path, std::string_view tag);
std::filesystem::path stagedPath(const std::filesystem::path& path, std::string_view tag);

} // namespace tilestride
