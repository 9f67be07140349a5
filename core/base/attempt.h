#pragma once

#include "core/base/result.h"

#include <exception>
#include <new>
#include <stdexcept>
#include <type_traits>

namespace tilestride {

/// Runs `work()` and returns its result, turning an exception into an error for the user.
template <class Work>
Result<std::invoke_result_t<Work>> attempt(const Work& work) {
    constexpr const char* outOfMemory = "there is not enough memory";
    constexpr const char* ownFault = "there is a fault in the program itself";
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure({.cause = outOfMemory});
    } catch (const std::length_error&) {
        return failure({.cause = outOfMemory});
    } catch (const std::exception& fault) {
        return failure({.cause = std::string(ownFault) + " (" + fault.what() + ")"});
    } catch (...) {
        return failure({.cause = ownFault});
    }
}

} // namespace tilestride
