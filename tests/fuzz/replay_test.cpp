// The fuzzing targets with no fuzzer, under any compiler.

#include <algorithm>

#include "fuzz/targets.h"
#include "support/files.h"

namespace assetc::test {
namespace {

class Replay : public testing::TestWithParam<const FuzzTarget*> {
protected:
    const FuzzTarget& target = *GetParam();
};

// So that the search starts past every check, and that mutation does not undo it.
TEST_P(Replay, SeedsAreAcceptedAndSoAreSomeOfTheirMutations) {
    Mutator mutator;
    mutator.change = [&](std::string& bytes) {
        if (!bytes.empty()) bytes[mutator.below(bytes.size())] ^= 1;
    };
    const Files seeds = target.seeds();
    int accepted = 0;
    for (const auto& [name, seed] : seeds) {
        EXPECT_EQ(target.run(seed), "") << name;
        for (std::size_t i = 0; i * seeds.size() < 12; ++i) {
            const std::string input = target.mutate(seed, mutator);
            accepted += input != seed && target.run(input).empty() ? 1 : 0;
        }
    }
    EXPECT_GT(accepted, 0);
}

TEST(Regressions, BreakNoPromise) {
    const Files inputs = read_folder(source_dir() / "tests" / "fuzz" / "regressions");
    ASSERT_FALSE(inputs.empty());
    for (const auto& [name, input] : inputs) {
        const auto target =
            std::ranges::find(fuzz_targets(), name.substr(0, name.find('/')), &FuzzTarget::name);
        ASSERT_NE(target, fuzz_targets().end()) << name;
        // A copy with no room to spare, so that the sanitizer sees a read past its end.
        const std::vector<char> bytes(input.begin(), input.end());
        EXPECT_NO_THROW(target->run({bytes.data(), bytes.size()})) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(, Replay, testing::ValuesIn([] {
                             std::vector<const FuzzTarget*> all;
                             for (const FuzzTarget& target : fuzz_targets()) all.push_back(&target);
                             return all;
                         }()),
                         [](const auto& one) { return std::string(one.param->name); });

}  // namespace
}  // namespace assetc::test
