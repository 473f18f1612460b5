#include "import/sheet/sheet_tags.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "import/sheet/frame_series.h"

namespace assetc {
namespace {

constexpr std::string_view sure_ways =
    "build from the .aseprite files, or export with {title}, {tag} and {tagframe} in the frames' names";

int length_of(const AseTag& tag) { return tag.last - tag.first + 1; }

int end_of(std::span<const AseTag> tags) {
    return tags.empty() ? 0 : std::ranges::max_element(tags, {}, &AseTag::last)->last + 1;
}

// In Aseprite's own names, the layer and the tag follow the title.
std::string_view file_title(const FrameSeries& series) {
    return std::string_view(series.stem).substr(0, std::min(series.stem.find(" ("), series.stem.find(" #")));
}

// Aseprite lists each file's tags by their first frame, and of those with the same, the longer first.
bool may_follow(const AseTag& before, const AseTag& tag) {
    return tag.first > before.first ||
           (tag.first == before.first && tag.last <= before.last && tag.name != before.name);
}

class TimelineFinder {
public:
    TimelineFinder(std::span<const std::string> names, std::span<const AseTag> tags,
                   std::span<const std::string> layers, Diagnostics& diagnostics)
        : count_(static_cast<int>(names.size())),
          series_(split_into_series(names)),
          tags_(tags),
          layers_(layers.begin(), layers.end()),
          diagnostics_(diagnostics) {
        for (std::size_t first = 0, end = 1; end <= tags.size(); ++end) {
            if (end < tags.size() && may_follow(tags[end - 1], tags[end])) continue;
            file_tags_.resize(end, tags.subspan(first, end - first));
            first = end;
            ++files_with_tags_;
        }
    }

    SheetTimelines find() && {
        if (!by_tag_names() && !by_one_series_each() && !by_position()) by_frame_numbers();
        return std::move(found_);
    }

private:
    using SeriesList = std::vector<const FrameSeries*>;

    bool are_tags_of_one_file() const { return files_with_tags_ <= 1; }

    void leave_out(const AseTag& tag, std::string_view why) {
        diagnostics_.warning(tag.place, "tag-left-out",
                             fmt::format("the tag '{}' is left out, as {}", tag.name, why),
                             std::string(sure_ways));
    }

    void doubt(const AseTag& tag, std::string message) {
        diagnostics_.warning(tag.place, "tag-ambiguous", std::move(message), std::string(sure_ways));
    }

    // The name of the layer that a series shows, if its name gives one.
    std::string_view layer_in(const FrameSeries& series) const {
        const std::string_view stem = series.stem;
        const std::size_t open = stem.rfind(" (");
        if (const std::size_t close = stem.rfind(')');
            open != std::string_view::npos && close != std::string_view::npos && open < close)
            return stem.substr(open + 2, close - open - 2);
        for (const std::string_view phrase :
             layers_.empty() ? std::vector<std::string_view>() : phrases_in(stem)) {
            if (layers_.contains(phrase)) return phrase;
        }
        return {};
    }

    std::string label_of(const FrameSeries& series) const {
        const std::string_view layer = layer_in(series);
        return std::string(layer.empty() ? series.stem.substr(0, series.stem.find_last_not_of(" _-#/") + 1)
                                         : layer);
    }

    // `frames` consecutive ones from `position` are the tag's.
    void add_tag(std::size_t tag, std::size_t position, int frames, std::string layer = {}) {
        const AseTag& own = tags_[tag];
        // With frames missing, where the tags inside it lie is not known.
        SheetTimeline timeline{std::move(layer), {}, own.last + 1, {tag}};
        if (frames == length_of(own)) timeline.file_tags = file_tags_[tag];
        for (int i = 0; i < frames; ++i) timeline.frames[own.first + i] = position + i;
        found_.all.push_back(std::move(timeline));
    }

    // Split tags, a single tag, or any export with the tags' names in those of the frames.
    bool by_tag_names() {
        std::map<std::string_view, std::vector<std::size_t>> tags_named;
        std::map<std::string_view, int> longest;
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            tags_named[tags_[i].name].push_back(i);
            longest[tags_[i].name] = std::max(longest[tags_[i].name], length_of(tags_[i]));
        }
        std::map<std::string_view, SeriesList> series_named;
        for (const FrameSeries& series : series_) {
            const std::string_view name = tag_name_in(series, longest);
            // A file that is named after one of its tags has more frames than the tag.
            if (!name.empty() && series.size() > longest[name]) return false;
            names_.push_back(name);
            if (!name.empty()) series_named[name].push_back(&series);
        }
        if (series_named.empty()) return false;
        found_.has_several_files = !are_tags_of_one_file();
        for (const auto& [name, tags] : tags_named) add_namesakes(tags, series_named[name]);
        std::ranges::stable_sort(found_.all, {}, [](const SheetTimeline& timeline) { return timeline.tags; });
        return true;
    }

    static std::string_view tag_name_in(const FrameSeries& series,
                                        const std::map<std::string_view, int>& tags) {
        // In the default form, the tag follows ` #`, and the title or the layer may be another tag's name.
        std::string_view stem = series.stem;
        if (const std::size_t mark = stem.rfind(" #"); mark != std::string_view::npos) {
            stem.remove_prefix(mark + 2);
        } else if (series.counts_from_zero && stem.ends_with(' ')) {
            return {};
        }
        std::string_view best;
        for (const std::string_view phrase : phrases_in(stem)) {
            // Titles come first in a name, so the phrase that ends last is the tag.
            if (tags.contains(phrase) &&
                (best.empty() || phrase.data() + phrase.size() > best.data() + best.size()))
                best = phrase;
        }
        return best;
    }

    // Tags of one name, and the series that have it.
    void add_namesakes(const std::vector<std::size_t>& tags, const SeriesList& series) {
        if (tags.size() == 1 && add_outer_tag(tags.front(), series)) return;
        const std::size_t layers = series.size() / tags.size();
        for (std::size_t i = 0; i < tags.size(); ++i) {
            if (series.empty() || series.size() % tags.size() != 0) {
                leave_out(tags_[tags[i]], series.empty() ? "no frame of the sheet is named after it"
                                                         : "which file's frames it means cannot be told");
                continue;
            }
            for (const FrameSeries* own : std::span(series).subspan(i * layers, layers))
                add_tag(tags[i], own->first, std::min(own->size(), length_of(tags_[tags[i]])),
                        layers > 1 ? label_of(*own) : "");
        }
    }

    // What comes before the tag in the name of a series that has one.
    std::string_view title_of(std::size_t series) const {
        const std::string_view stem = series_[series].stem;
        return stem.substr(0, names_[series].data() - stem.data());
    }

    // Where tags nest, a frame is named after the innermost, so an outer tag's frames have several names.
    bool add_outer_tag(std::size_t tag, const SeriesList& own) {
        const AseTag& outer = tags_[tag];
        if (std::ranges::any_of(
                own, [&](const FrameSeries* series) { return series->size() == length_of(outer); }))
            return false;
        std::set<std::string_view> inside;
        const AseTag* end = file_tags_[tag].data() + file_tags_[tag].size();
        for (const AseTag* each = &outer; each != end && each->first <= outer.last; ++each) {
            if (each->last <= outer.last) inside.insert(each->name);
        }
        if (inside.size() < 2) return false;
        for (std::size_t first = 0, last = 0; first < series_.size(); first = last) {
            int frames = 0;
            for (last = first;
                 last < series_.size() && inside.contains(names_[last]) && title_of(last) == title_of(first);
                 ++last)
                frames += series_[last].size();
            last = std::max(last, first + 1);
            if (frames != length_of(outer)) continue;
            add_tag(tag, series_[first].first, frames);
            return true;
        }
        return false;
    }

    // Split tags whose names are not in those of the frames.
    bool by_one_series_each() {
        const auto fits = [](const FrameSeries& series, const AseTag& tag) {
            return series.size() == length_of(tag);
        };
        if (tags_.size() < 2 || !std::ranges::equal(series_, tags_, fits)) return false;
        found_.has_several_files = !are_tags_of_one_file();
        for (std::size_t i = 0; i < tags_.size(); ++i) add_tag(i, series_[i].first, series_[i].size());
        return true;
    }

    // Names that are no numbers of the timeline, of frames that are all there.
    bool by_position() {
        const int end = end_of(tags_);
        const auto holds_tags = [&](const FrameSeries& series) {
            return series.numbers.front() <= end && (series.numbers.back() >= end - 1 || series_.size() == 1);
        };
        const bool is_numbered = tags_.empty() ? series_.size() == 1 && series_[0].counts_from_zero
                                               : std::ranges::any_of(series_, holds_tags);
        const bool count_together = are_tags_of_one_file() || end == count_ || series_.size() == 1;
        if (is_numbered || !count_together || layered(series_)) return false;
        const auto is_of_another_file = [&](const FrameSeries& series) {
            return series.counts_from_zero && file_title(series) != file_title(series_.front());
        };
        found_.has_several_files = series_.front().counts_from_zero && series_.front().size() > 1 &&
                                   std::ranges::any_of(series_, is_of_another_file);
        std::vector<int> positions(count_);
        std::iota(positions.begin(), positions.end(), 0);
        add_series({{}, 0, std::move(positions)}, tags_, 0, {});
        return true;
    }

    // Whether the series are the layers of one file.
    bool layered(std::span<const FrameSeries> series) const {
        std::set<std::string> titles;
        for (const FrameSeries& each : series) {
            const std::string_view layer = layer_in(each);
            if (layer.empty()) return false;
            titles.insert(std::string(each.stem).erase(layer.data() - each.stem.data(), layer.size()));
        }
        return series.size() > 1 && titles.size() == 1;
    }

    void by_frame_numbers() {
        std::vector<std::span<const FrameSeries>> files;
        for (const FrameSeries& series : series_) {
            const bool joins = !files.empty() && layered({&series - 1, 2});
            if (joins) files.back() = {files.back().data(), files.back().size() + 1};
            if (!joins) files.emplace_back(&series, 1);
        }
        found_.has_several_files = files.size() > 1;
        const int base = first_number(files.size() == 1);
        if (files.size() == 1 && is_one_tag_alone(files[0], base)) return;
        const auto shares = share_tags(files, base);
        for (std::size_t i = 1; i < shares.size(); ++i) {
            const AseTag& first = shares[i].front();
            if (first.first == 0 || !may_follow(shares[i - 1].back(), first)) continue;
            doubt(first, fmt::format("the tag '{}' is taken for the first of '{}', but the list does not say "
                                     "where one file's tags end",
                                     first.name, label_of(files[i].front())));
        }
        for (std::size_t i = 0; i < shares.size(); ++i) {
            for (const FrameSeries& series : files[i])
                add_series(series, shares[i], base, files[i].size() > 1 ? label_of(series) : "");
        }
        for (const AseTag& tag : shares.empty() ? tags_ : std::span<const AseTag>())
            leave_out(tag, "which file's frames it means cannot be told");
    }

    // The number that names give to a timeline's first frame. If none has 0, either they count from 1, or the
    // first frame was empty.
    int first_number(bool of_one_file) {
        int lowest = series_.front().numbers.front();
        int highest = 0;
        for (const FrameSeries& series : series_) {
            lowest = std::min(lowest, series.numbers.front());
            highest = std::max(highest, series.numbers.back());
        }
        const int end = end_of(tags_);
        if (lowest == 0 || end == highest + 1) return 0;
        const bool ends_with_tags = lowest == 1 && end == highest;
        if (ends_with_tags && !series_.front().counts_from_zero) return 1;
        // Aseprite's own names count from 0, unless only counting from 1 gives every frame a tag.
        const int base =
            !series_.front().counts_from_zero || (ends_with_tags && tags_.front().first == 0) ? 1 : 0;
        if (of_one_file && !tags_.empty() &&
            (series_.front().counts_from_zero ? lowest == 1 : lowest > 1 || series_.front().has_gaps())) {
            doubt(tags_.front(),
                  fmt::format("the frames' names start at {}, and are taken to count from {}", lowest, base));
        }
        return base;
    }

    // Each file's tags; none at all if they can be shared out in no sure way.
    std::vector<std::span<const AseTag>> share_tags(const std::vector<std::span<const FrameSeries>>& files,
                                                    int base) const {
        if (files.size() == 1) return {tags_};
        std::vector<std::span<const AseTag>> shares;
        std::span<const AseTag> rest = tags_;
        for (const auto& file : files) {
            int length = 0;
            for (const FrameSeries& series : file)
                length = std::max(length, series.numbers.back() - base + 1);
            // A tag from frame 0 after one that covers the whole file belongs to the next file, if there is
            // one.
            const bool is_last = &file == &files.back();
            std::size_t count = 0;
            while (count < rest.size() && rest[count].last < length &&
                   (count == 0 || (may_follow(rest[count - 1], rest[count]) &&
                                   (is_last || rest[count].first > 0 || files_with_tags_ == files.size())))) {
                ++count;
            }
            if (count == 0) return {};
            // Tags seldom nest, so one that fits in front of the next file's is rather that file's.
            if (count > 1 && count < rest.size() && rest[count - 1].first <= rest[count - 2].last &&
                rest[count - 1].last < rest[count].first)
                --count;
            shares.push_back(rest.first(count));
            rest = rest.subspan(count);
        }
        return rest.empty() ? shares : decltype(shares)();
    }

    // One tag that is exported alone counts its frames from 0, and the descriptor still lists every tag.
    bool is_one_tag_alone(std::span<const FrameSeries> layers, int base) {
        const FrameSeries& first = layers.front();
        const auto is_whole = [&](const FrameSeries& series) { return series.numbers == first.numbers; };
        if (first.has_gaps() || first.numbers.front() != base || first.size() >= end_of(tags_) ||
            !std::ranges::all_of(layers, is_whole))
            return false;
        const auto fits = [&](const AseTag& tag) { return length_of(tag) == first.size(); };
        const auto candidates = std::ranges::count_if(tags_, fits);
        if (candidates == 0) return false;
        if (const AseTag& tag = *std::ranges::find_if(tags_, fits);
            candidates == 1 && tag.first < first.size()) {
            doubt(tag, fmt::format("the sheet is taken to hold the tag '{}' alone, but may be the whole file "
                                   "without its empty last frames",
                                   tag.name));
        }
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            if (candidates > 1 || !fits(tags_[i])) {
                leave_out(tags_[i],
                          candidates > 1
                              ? "the sheet seems to hold one tag alone, and several are as long as it"
                              : "the sheet seems to hold another tag alone");
                continue;
            }
            for (const FrameSeries& series : layers)
                add_tag(i, series.first, series.size(), layers.size() > 1 ? label_of(series) : "");
        }
        return true;
    }

    void add_series(const FrameSeries& series, std::span<const AseTag> tags, int base, std::string layer) {
        SheetTimeline timeline{std::move(layer),
                               {},
                               series.numbers.back() - base + 1,
                               std::vector<std::size_t>(tags.size()),
                               tags};
        // Where frames are known to be left out, so may the last ones be.
        if (series.has_gaps() || series.numbers.front() > base || !timeline.layer.empty())
            timeline.length = std::max(timeline.length, end_of(tags));
        std::iota(timeline.tags.begin(), timeline.tags.end(), tags.data() - tags_.data());
        for (int i = 0; i < series.size(); ++i) timeline.frames[series.numbers[i] - base] = series.first + i;
        found_.all.push_back(std::move(timeline));
    }

    int count_;
    std::vector<FrameSeries> series_;
    std::span<const AseTag> tags_;
    std::set<std::string_view> layers_;
    Diagnostics& diagnostics_;
    // For each tag: all that its place in the list joins it to.
    std::vector<std::span<const AseTag>> file_tags_;
    std::size_t files_with_tags_ = 0;      // The fewest that the tags' order allows.
    std::vector<std::string_view> names_;  // For each series: the tag that it is named after.
    SheetTimelines found_;
};

}  // namespace

SheetTimelines find_timelines(std::span<const std::string> names, std::span<const AseTag> tags,
                              std::span<const std::string> layers, Diagnostics& diagnostics) {
    return TimelineFinder(names, tags, layers, diagnostics).find();
}

}  // namespace assetc
