// libFuzzer's entry points: `fuzz --target=NAME [--seeds=FOLDER] [libFuzzer's arguments]`. The seeds are
// written into that folder first.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.h"
#include "support/files.h"

namespace {

const assetc::test::FuzzTarget* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer fixes these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// libvorbisfile leaks a few bytes when it refuses a chain.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT(readability-identifier-naming)
    return "leak:libvorbisfile";
}

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace assetc::test;
    const auto option = [&](std::string_view start) {
        for (const std::string_view word : std::span(*arguments, *count)) {
            if (word.starts_with(start)) return word.substr(start.size());
        }
        return std::string_view();
    };
    for (const FuzzTarget& target : fuzz_targets()) {
        if (target.name == option("--target=")) chosen = &target;
    }
    if (chosen == nullptr) {
        for (const FuzzTarget& target : fuzz_targets()) std::puts(std::string(target.name).c_str());
        std::exit(option("--target=").empty() ? 0 : 2);
    }
    if (const fs::path folder = option("--seeds="); !folder.empty()) {
        for (const auto& [name, bytes] : chosen->seeds()) write_file(folder / name, bytes);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    const auto change = [](std::string& bytes) {
        const std::size_t used = bytes.size();
        bytes.resize(used + used / 4 + 16);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), used, bytes.size()));
    };
    assetc::test::Mutator mutator{std::minstd_rand(seed), change};
    const std::string result = chosen->mutate({reinterpret_cast<const char*>(data), size}, mutator);
    return result.copy(reinterpret_cast<char*>(data), room);
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
