#pragma once

#include "core/io/in_place/in_place_storage.h"
#include "core/io/tiled/in_place/tiled_root.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace tilestride::tiled {

/// A map, a world, a `.tiled-project` or a folder of maps.
class TiledStorage final : public InPlaceStorage {
public:
    explicit TiledStorage(TiledRoot::Kind kind) : m_kind(kind) {}

    void conform(const std::filesystem::path& file, const Project& before,
                 Project& draft) const override;
    FileStamps stamps(const std::filesystem::path& file, const Project& project) const override;

private:
    StoredReading read(const ReadRequest& request) const override;
    void planSave(const std::filesystem::path& root, const Project& project,
                  const Project& previous, SavePlan& plan) const override;
    void listIds(const std::filesystem::path& root, const Project& project, const LevelScope& scope,
                 StoredIds& ids) const override;
    std::vector<std::filesystem::path> partFiles(const std::filesystem::path& root,
                                                 const Project& project) const override;
    std::vector<std::string_view> endings() const override { return fileEndings; }

    TiledRoot::Kind m_kind;
};

} // namespace tilestride::tiled
