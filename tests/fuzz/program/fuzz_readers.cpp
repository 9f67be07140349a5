// fuzz_readers --reader=NAME [--seed-folder=FOLDER] [libFuzzer's options and folders]
// With no reader, it lists them. libFuzzer passes over options that start with two dashes.

#include "tests/fuzz/program/text_mutation.h"
#include "tests/fuzz/targets/fuzz_targets.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <tuple>

namespace {

using namespace tilestride;

const fuzz::Target* chosenTarget = nullptr;

std::string_view optionAmong(std::span<char*> arguments, std::string_view start) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(start)) {
            return argument.substr(start.size());
        }
    }
    return {};
}

void writeSeeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    int count = 0;
    for (const std::string& seed : chosenTarget->seeds()) {
        std::ofstream(folder / ("seed-" + std::to_string(++count)), std::ios::binary) << seed;
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** words) {
    const std::span arguments(*words, static_cast<std::size_t>(*count));
    const std::string_view name = optionAmong(arguments, "--reader=");
    chosenTarget = fuzz::findTarget(name);
    if (!chosenTarget) {
        for (const fuzz::Target& target : fuzz::allTargets()) {
            std::cout << target.name << '\n';
        }
        std::exit(name.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (const std::string_view folder = optionAmong(arguments, "--seed-folder="); !folder.empty()) {
        writeSeeds(folder);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::ignore = chosenTarget->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    test::Dice dice(seed);
    std::string text(data, data + size);
    const bool isBinary = text.find('\0') != std::string::npos;
    if (!dice.oneIn(isBinary ? 4 : 1) || dice.oneIn(4)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    fuzz::mutateText(text, dice);
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}
}
// NOLINTEND(readability-identifier-naming)
