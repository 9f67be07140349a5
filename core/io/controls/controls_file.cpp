#include "core/io/controls/controls_file.h"

#include "core/io/controls/controls_toml.h"
#include "core/io/file/file_io.h"
#include "core/io/file/game_folder.h"

#include <embedded/controls.h>

namespace tilestride {
namespace {

constexpr std::string_view controlsFileName = "controls.toml";

} // namespace

const Controls& defaultControls() {
    static const Controls controls = parseControls(embedded::controls.front().second, {}).value();
    return controls;
}

LoadedControls loadControls(const std::filesystem::path& gameFolder) {
    const std::filesystem::path file = gameFolder / controlsFileName;
    std::error_code error;
    if (gameFolder.empty() || (!std::filesystem::exists(file, error) && !error)) {
        return {defaultControls()};
    }
    Result<Controls> read = readFile(file).and_then(
        [](const std::string& text) { return parseControls(text, defaultControls()); });
    if (!read) {
        return {defaultControls(), Error{file, read.error().place, read.error().cause}};
    }
    return {std::move(*read)};
}

Result<> saveControls(const Controls& controls, const std::filesystem::path& gameFolder,
                      BrokenControls broken) {
    const std::filesystem::path file = gameFolder / controlsFileName;
    const LoadedControls stored = loadControls(gameFolder);
    if (stored.mistake) {
        if (broken == BrokenControls::Refuse) {
            return failure(*stored.mistake);
        }
        if (Result<> kept = keepBackupOf(file); !kept) {
            return kept;
        }
    } else if (stored.controls == controls) {
        // Writing would only lose the file's comments.
        return {};
    }
    return writeGameFile(file, controlsToToml(controls, defaultControls()));
}

} // namespace tilestride
