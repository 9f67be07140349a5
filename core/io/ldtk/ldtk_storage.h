#pragma once

#include "core/io/in_place/in_place_storage.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace tilestride::ldtk {

/// An LDtk project, with or without a file for each level.
class LdtkStorage final : public InPlaceStorage {
public:
    /// From LDtk 1.0, which gave levels and entities their iids.
    bool canSave(const Project& project) const override;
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
    std::vector<std::string_view> endings() const override { return {".ldtkl"}; }
    void reconcile(Project& read, const Project& own) const override;
};

} // namespace tilestride::ldtk
