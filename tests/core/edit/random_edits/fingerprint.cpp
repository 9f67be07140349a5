#include "tests/core/edit/random_edits/fingerprint.h"

#include "core/base/hash.h"

#include <bit>
#include <ranges>

namespace tilestride::test {

namespace {

struct AnyMember {
    template <class T>
    operator T() const&& {
        return {};
    }
};

/// As many as the struct takes initialisers, so that a new member is hashed without a word here.
template <class Struct, class... Members>
constexpr std::size_t memberCount() {
    if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
        return memberCount<Struct, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

class DeepHash {
public:
    std::uint64_t result = 0;

    void add(const Project& project) {
        addAll(static_cast<const ProjectInfo&>(project), project.sheets, project.clips,
               project.prefabs, project.levels);
    }
    void add(const Level& level) { addAll(static_cast<const LevelInfo&>(level), level.layers); }
    void add(const Layer& layer) { addAll(static_cast<const LayerInfo&>(layer), layer.content); }
    void add(const std::filesystem::path& path) { add(path.native()); }
    void add(const TileGrid& tiles) {
        tiles.forEach(
            [this](Point at, const Cell& cell) { addAll(at, cell.tile, cell.flips.bits()); });
    }
    void add(const CellGrid& words) {
        words.forEach([this](Point at, std::uint32_t word) { addAll(at, word); });
    }
    template <class T>
    void add(const Collection<T>& collection) {
        for (const auto& entry : collection.entries()) {
            addAll(entry.rank, *entry.value);
        }
    }
    template <class T>
    void add(const std::optional<T>& value) {
        value ? addAll(true, *value) : add(false);
    }
    template <class First, class Second>
    void add(const std::pair<First, Second>& pair) {
        addAll(pair.first, pair.second);
    }
    template <class... Choices>
    void add(const std::variant<Choices...>& value) {
        add(value.index());
        std::visit([this](const auto& choice) { this->add(choice); }, value);
    }

    template <class T>
    void add(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            // Adding zero turns -0 into 0, which it equals.
            add(std::bit_cast<std::uint64_t>(value + 0.0));
        } else if constexpr (std::is_scalar_v<T>) {
            result = mixHash(result, static_cast<std::uint64_t>(value));
        } else if constexpr (std::ranges::range<T>) {
            add(value.size());
            for (const auto& item : value) {
                add(item);
            }
        } else {
            addMembers(value);
        }
    }

private:
    void addAll(const auto&... values) { (add(values), ...); }

    template <class Struct>
    void addMembers(const Struct& value) {
        static_assert(std::is_aggregate_v<Struct>, "Add an overload for this class");
        constexpr std::size_t count = memberCount<Struct>();
        if constexpr (count == 1) {
            const auto& [a] = value;
            addAll(a);
        } else if constexpr (count == 2) {
            const auto& [a, b] = value;
            addAll(a, b);
        } else if constexpr (count == 3) {
            const auto& [a, b, c] = value;
            addAll(a, b, c);
        } else if constexpr (count == 4) {
            const auto& [a, b, c, d] = value;
            addAll(a, b, c, d);
        } else if constexpr (count == 5) {
            const auto& [a, b, c, d, e] = value;
            addAll(a, b, c, d, e);
        } else if constexpr (count == 6) {
            const auto& [a, b, c, d, e, f] = value;
            addAll(a, b, c, d, e, f);
        } else if constexpr (count == 7) {
            const auto& [a, b, c, d, e, f, g] = value;
            addAll(a, b, c, d, e, f, g);
        } else if constexpr (count == 8) {
            const auto& [a, b, c, d, e, f, g, h] = value;
            addAll(a, b, c, d, e, f, g, h);
        } else if constexpr (count == 9) {
            const auto& [a, b, c, d, e, f, g, h, i] = value;
            addAll(a, b, c, d, e, f, g, h, i);
        } else if constexpr (count == 10) {
            const auto& [a, b, c, d, e, f, g, h, i, j] = value;
            addAll(a, b, c, d, e, f, g, h, i, j);
        } else if constexpr (count == 11) {
            const auto& [a, b, c, d, e, f, g, h, i, j, k] = value;
            addAll(a, b, c, d, e, f, g, h, i, j, k);
        } else if constexpr (count == 12) {
            const auto& [a, b, c, d, e, f, g, h, i, j, k, l] = value;
            addAll(a, b, c, d, e, f, g, h, i, j, k, l);
        } else if constexpr (count == 13) {
            const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = value;
            addAll(a, b, c, d, e, f, g, h, i, j, k, l, m);
        } else if constexpr (count == 14) {
            const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n] = value;
            addAll(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
        } else {
            static_assert(count == 0, "Add a case for this many members");
        }
    }
};

} // namespace

std::uint64_t fingerprint(const Project& project) {
    DeepHash hash;
    hash.add(project);
    return hash.result;
}

} // namespace tilestride::test
