#include "core/base/id.h"

#include "core/base/hash.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <random>

namespace tilestride {
namespace {

constexpr int idDigits = 12;

} // namespace

std::string detail::idToString(std::uint64_t value) {
    return fmt::format("{:0{}x}", value, idDigits);
}

std::optional<std::uint64_t> detail::parseId(std::string_view text) {
    return text.size() == idDigits ? parseInteger<std::uint64_t>(text, 16) : std::nullopt;
}

IdSource::IdSource() : m_state(0) {
    std::random_device device;
    m_state = mixHash(device(), device());
}

std::uint64_t IdSource::draw() {
    std::uint64_t id = 0;
    while (id < reserved) {
        m_state = mixHash(m_state, 0);
        id = m_state >> (64 - 4 * idDigits);
    }
    return id;
}

} // namespace tilestride
