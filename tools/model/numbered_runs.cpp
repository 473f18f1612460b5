#include "model/numbered_runs.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <tuple>

#include "model/names.h"

namespace assetc {
namespace {

struct Numbered {
    std::string_view run;
    std::string_view density;  // Such as `@2x`.
    std::string_view prefix;   // The run with its separator.
    std::optional<std::uint64_t> number;
    std::size_t digits = 0;
    std::string_view name;
    std::size_t position = 0;

    // A name with no number comes just before the runs that it may start.
    auto order() const {
        return std::tuple(run, density, number.has_value(), prefix, number, name, position);
    }
};

std::optional<Numbered> split_number(std::string_view name, std::size_t position, Numbering numbering) {
    // The `.0001` of `walk.0001` is a number, not an extension.
    const bool ends_in_digit = !name.empty() && name.back() >= '0' && name.back() <= '9';
    std::string_view stem = ends_in_digit ? name : without_extension(name);
    const bool dense = stem.size() > 3 && stem.back() == 'x' && stem[stem.size() - 3] == '@';
    const std::string_view density = stem.substr(stem.size() - (dense ? 3 : 0));
    stem.remove_suffix(density.size());
    const std::string_view bare = stem;
    if (stem.ends_with(')')) stem.remove_suffix(1);  // Explorer renames a batch to `walk (1)`, `walk (2)`.
    const std::size_t start = number_start(stem, numbering);
    std::uint64_t number = 0;
    if (std::from_chars(stem.data() + start, stem.data() + stem.size(), number).ec != std::errc())
        return bare.empty() ? std::nullopt
                            : std::optional(Numbered{bare, density, {}, {}, 0, name, position});

    std::string_view run = stem.substr(0, start);
    run = run.substr(0, run.find_last_not_of("_-. (") + 1);
    if (run.ends_with('/')) run.remove_suffix(1);
    if (run.empty() && !numbering.nameless) return std::nullopt;
    return Numbered{run, density, stem.substr(0, start), number, stem.size() - start, name, position};
}

// `alike` have one prefix, and are in order. `bare` has their name with no number, and may be null.
NumberedRun make_run(std::span<const Numbered> alike, const Numbered* bare) {
    NumberedRun run;
    std::vector<const Numbered*> frames;
    for (const Numbered& each : alike) {
        if (frames.empty() || frames.back()->number != each.number) {
            frames.push_back(&each);
            continue;
        }
        // Of two with one number, that which is padded as the last is stays.
        const bool fits_better = each.digits == alike.back().digits && frames.back()->digits != each.digits;
        const Numbered* left_out = fits_better ? std::exchange(frames.back(), &each) : &each;
        run.doubts.emplace_back(left_out->position, RunDoubt::same_number);
    }
    const std::uint64_t first = *frames.front()->number;
    const bool has_gaps = *frames.back()->number - first != frames.size() - 1;
    const auto are_neighbors = [](const Numbered* a, const Numbered* b) {
        return *a->number + 1 == *b->number;
    };
    const bool is_sparse = std::ranges::adjacent_find(frames, are_neighbors) == frames.end();
    if (first == 2 && bare != nullptr) {
        frames.insert(frames.begin(), bare);
    } else if (frames.size() < 2 || (first > 1 && is_sparse)) {
        return {};
    } else if (first > 1 && has_gaps) {
        return {.doubts = {{frames.front()->position, RunDoubt::gaps}}};
    } else if (is_sparse && frames.size() > 2 && *frames.back()->number - first > 3 * (frames.size() - 1)) {
        run.doubts.emplace_back(frames.front()->position, RunDoubt::sparse);
    } else if (first == 1 && bare != nullptr) {
        run.doubts.emplace_back(bare->position, RunDoubt::no_number);
    }
    for (const Numbered* frame : frames) run.members.push_back(frame->position);
    return run;
}

}  // namespace

std::size_t number_start(std::string_view name, Numbering numbering) {
    const std::size_t digits = name.size() - (name.find_last_not_of("0123456789") + 1);
    return name.size() - std::min(digits, numbering.most_digits);
}

std::vector<NumberedRun> numbered_runs(std::span<const std::string_view> names, Numbering numbering) {
    std::vector<Numbered> all;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto split = split_number(names[i], i, numbering)) all.push_back(*split);
    }
    std::ranges::sort(all, {}, &Numbered::order);

    std::vector<NumberedRun> runs;
    std::string taken;
    const Numbered* bare = nullptr;
    for (auto first = all.begin(), last = first; first != all.end(); first = last) {
        last = std::find_if(first + 1, all.end(), [&](const Numbered& other) {
            return other.run != first->run || other.prefix != first->prefix ||
                   other.density != first->density || other.number.has_value() != first->number.has_value();
        });
        if (!first->number) {
            bare = &*first;
            continue;
        }
        // `walk.png` is no frame of the folder `walk/`.
        const bool has_bare = bare != nullptr && bare->run == first->run && bare->density == first->density &&
                              first->prefix.find('/', first->run.size()) == std::string_view::npos;
        NumberedRun run = make_run({first, last}, has_bare ? bare : nullptr);
        if (run.members.empty() && run.doubts.empty()) continue;
        // Where `walk1` and `walk_1` would share a name, the later run keeps its separator.
        const std::string plain = std::string(first->run).append(first->density);
        run.name = plain == taken ? std::string(first->prefix).append(first->density) : plain;
        if (!run.members.empty()) taken = plain;
        runs.push_back(std::move(run));
    }
    std::ranges::stable_sort(runs, {}, &NumberedRun::name);
    return runs;
}

void report_doubt(const NumberedRun& run, RunDoubt doubt, std::string_view name, const Place& place,
                  Diagnostics& diagnostics) {
    const auto left_out = [&](std::string_view why) {
        return fmt::format("is left out of the animation '{}', as {}", run.name, why);
    };
    std::string what;
    switch (doubt) {
    case RunDoubt::same_number: what = left_out("another frame has its number"); break;
    case RunDoubt::no_number: what = left_out("it has no number and frame 1 exists"); break;
    case RunDoubt::gaps:
        what = "and its numbered siblings make no animation, as their numbers start above 1 and have gaps";
        break;
    case RunDoubt::sparse:
        what = fmt::format("starts the animation '{}', though its numbers do not count by ones", run.name);
        break;
    }
    diagnostics.warning(place, "ambiguous-animation", fmt::format("'{}' {}", name, what),
                        "number the frames from 1, or give the file a rule with guess_animations = false");
}

}  // namespace assetc
