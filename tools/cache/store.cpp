// A segment is its values, then a table of Entry, then a Footer.

#include "cache/store.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "model/serialize.h"
#include "system/output_file.h"

namespace assetc {
namespace {

struct Footer {
    std::uint64_t entry_count = 0;
    Hash table_hash;
};

constexpr std::string_view segment_suffix = ".segment";
constexpr std::string_view needs_suffix = ".needs";
constexpr std::string_view unfinished_name = "/.unfinished";

template <class T>
std::span<std::uint8_t> bytes_within(std::span<T> items) {
    return {reinterpret_cast<std::uint8_t*>(items.data()), items.size_bytes()};
}

std::optional<std::vector<Hash>> read_needs(const std::string& path) {
    const auto list = read_sealed(path);
    return list ? deserialize<std::vector<Hash>>(*list) : std::nullopt;
}

}  // namespace

void write_sealed(const std::string& path, ByteView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.write(serialize(hash_bytes(bytes)));
    file.commit();
}

std::optional<Bytes> read_sealed(const std::string& path) {
    constexpr std::uint64_t most_bytes = 1 << 30;
    try {
        const auto info = file_info(path);
        if (!info || info->stamp.size > most_bytes) return std::nullopt;
        Bytes bytes = read_whole_file(path);
        if (bytes.size() < sizeof(Hash)) return std::nullopt;
        const auto seal = deserialize<Hash>(ByteView(bytes).last(sizeof(Hash)));
        bytes.erase(bytes.end() - sizeof(Hash), bytes.end());
        return seal == hash_bytes(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
    } catch (const SystemError&) {
        return std::nullopt;
    }
}

Store::Store(std::string folder, bool writable) : folder_(std::move(folder)), writable_(writable) {
    std::vector<std::uint64_t> numbers;
    for (const FileInfo& file : list_folder(folder_)) {
        std::uint32_t number = 0;
        std::from_chars(file.name.data(), file.name.data() + file.name.size(), number);
        if (folder_ + "/" + file.name == segment_path(number)) numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    for (const std::uint64_t number : numbers) load_segment(number);
    index_entries();
}

Store::~Store() {
    if (writable_) remove_quietly(folder_ + std::string(unfinished_name));
}

std::string Store::segment_path(std::uint64_t number) const {
    return folder_ + "/" + std::to_string(number) + std::string(segment_suffix);
}

std::string Store::needs_path(const std::string& owner) const {
    return folder_ + "/" + owner + std::string(needs_suffix);
}

void Store::load_segment(std::uint64_t number) {
    next_number_ = number + 1;
    const std::size_t known = entries_.size();
    try {
        File file = File::open_to_read(segment_path(number));
        const std::uint64_t size = file.stamp().size;
        Footer footer;
        if (size >= sizeof footer) file.read_at(size - sizeof footer, bytes_within(std::span(&footer, 1)));
        const bool plausible =
            size >= sizeof footer && footer.entry_count <= (size - sizeof footer) / sizeof(Entry);
        entries_.resize(known + (plausible ? footer.entry_count : 0));
        const std::span<Entry> entries = std::span(entries_).subspan(known);
        const auto table = bytes_within(entries);
        if (plausible) file.read_at(size - sizeof footer - table.size(), table);
        if (!plausible || hash_bytes(table) != footer.table_hash) throw SystemError("damaged");

        for (Entry& entry : entries) {
            if (entry.size > size) throw SystemError("damaged");
            entry.segment = static_cast<std::uint32_t>(segments_.size());
        }
        segments_.push_back({number, std::move(file), size});
    } catch (const SystemError&) {
        entries_.resize(known);
        if (writable_) remove_quietly(segment_path(number));
    }
}

void Store::index_entries() {
    slots_.assign(std::bit_ceil(2 * entries_.size() + 1), no_entry);
    for (std::uint32_t i = 0; i < entries_.size(); ++i) slots_[slot_of(entries_[i].key)] = i;
}

// The slot that holds the key, or the empty one that would.
std::size_t Store::slot_of(Hash key) const {
    const std::size_t last = slots_.size() - 1;
    std::size_t slot = HashHasher()(key) & last;
    while (slots_[slot] != no_entry && entries_[slots_[slot]].key != key) slot = (slot + 1) & last;
    return slot;
}

std::optional<Bytes> Store::peek(Hash key) const {
    const std::uint32_t found = slots_[slot_of(key)];
    if (found == no_entry) return std::nullopt;
    const Entry& entry = entries_[found];
    Bytes bytes(entry.size);
    try {
        segments_[entry.segment].file.read_at(entry.offset, bytes);
    } catch (const SystemError&) {
        return std::nullopt;
    }
    return hash_bytes(bytes).low == entry.checksum ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<Bytes> Store::get(Hash key) {
    auto bytes = peek(key);
    if (bytes) keep(key);
    return bytes;
}

void Store::keep(Hash key) {
    const std::lock_guard lock(mutex_);
    if (writable_) needs_.push_back(key);
}

void Store::keep_needs_of(const std::string& owner, std::span<const Hash> superseded) {
    if (!writable_) return;
    std::vector<Hash> dropped(superseded.begin(), superseded.end());
    std::ranges::sort(dropped);
    for (const Hash key : read_needs(needs_path(owner)).value_or(std::vector<Hash>())) {
        if (!std::ranges::binary_search(dropped, key)) needs_.push_back(key);
    }
}

std::vector<Hash> Store::listed_keys() const {
    std::vector<Hash> keys;
    for (const Entry& entry : entries_) {
        if (entry.listed != 0) keys.push_back(entry.key);
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

void Store::put(Hash key, std::initializer_list<ByteView> pieces, bool listed) {
    const std::lock_guard lock(mutex_);
    if (!writable_ || failure_) return;
    const std::size_t start = unwritten_.size();
    for (const ByteView piece : pieces) unwritten_.insert(unwritten_.end(), piece.begin(), piece.end());
    const ByteView value = ByteView(unwritten_).subspan(start);
    new_entries_.push_back({key, written_ + start, value.size(), hash_bytes(value).low, listed ? 1U : 0U});
    needs_.push_back(key);

    constexpr std::size_t worth_writing = 1 << 18;
    try {
        if (unwritten_.size() >= worth_writing) flush();
    } catch (const SystemError& error) {
        // The build goes on without the cache, and the pack may need the room.
        failure_ = error.what();
        new_file_.reset();
        remove_quietly(folder_ + std::string(unfinished_name));
    }
}

void Store::flush() {
    if (!new_file_) {
        new_file_ = File::open_locked(folder_ + std::string(unfinished_name), true);
        new_file_->truncate();
    }
    new_file_->write_at(written_, unwritten_);
    written_ += unwritten_.size();
    unwritten_.clear();
}

void Store::finish_segment() {
    if (failure_) throw SystemError(*failure_);
    if (new_entries_.empty()) return;
    const auto table = bytes_within(std::span(new_entries_));
    const Bytes footer = serialize(Footer{new_entries_.size(), hash_bytes(table)});
    unwritten_.insert(unwritten_.end(), table.begin(), table.end());
    unwritten_.insert(unwritten_.end(), footer.begin(), footer.end());
    flush();
    replace_file(folder_ + std::string(unfinished_name), segment_path(next_number_));
    new_file_.reset();
    new_entries_.clear();
    written_ = 0;
    load_segment(next_number_);
    index_entries();
}

// Returns the size of the values that were not marked before.
std::uint64_t Store::mark(std::span<const Hash> keys, Marks& needed) const {
    std::uint64_t bytes = 0;
    for (const Hash key : keys) {
        const std::uint32_t found = slots_[slot_of(key)];
        if (found == no_entry || needed[found]) continue;
        needed[found] = true;
        bytes += entries_[found].size;
    }
    return bytes;
}

// Packs count from the most recently built, until there are too many or they need too much; the rest are
// forgotten.
void Store::mark_needs_of_others(const std::string& owner, Marks& needed) const {
    constexpr std::size_t most_packs = 256;
    constexpr std::uint64_t most_bytes = 1 << 30;
    std::vector<FileInfo> lists = list_folder(folder_);
    std::erase_if(lists, [&](const FileInfo& file) {
        // The user may have named a folder that holds their work.
        const bool is_ours = file.name.size() == owner.size() + needs_suffix.size() &&
                             file.name.ends_with(needs_suffix) &&
                             file.name.find_first_not_of("0123456789abcdef") == owner.size();
        return !is_ours || file.name == owner + std::string(needs_suffix);
    });
    std::ranges::sort(lists, std::greater(), [](const FileInfo& file) { return file.stamp.modified_ns; });

    std::uint64_t bytes = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const std::string path = folder_ + "/" + lists[i].name;
        const auto keys = i + 1 < most_packs && bytes < most_bytes ? read_needs(path) : std::nullopt;
        if (!keys) {
            remove_quietly(path);
            remove_quietly(path.substr(0, path.size() - needs_suffix.size()) + ".manifest");
            continue;
        }
        bytes += mark(*keys, needed);
    }
}

// Large segments that are still mostly needed stay as they are; what is needed of the others moves to a new
// one.
void Store::compact(const Marks& needed) {
    std::vector<std::uint64_t> live(segments_.size());
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (needed[i]) live[entries_[i].segment] += entries_[i].size + sizeof(Entry);
    }
    std::uint64_t total = 0;
    std::uint64_t total_live = 0;
    for (std::size_t i = 0; i < live.size(); ++i) {
        total += segments_[i].size;
        total_live += live[i];
    }
    constexpr std::size_t most_segments = 24;
    constexpr std::uint64_t slack = 1 << 16;
    if (segments_.size() <= most_segments && total <= 2 * total_live + slack) return;

    const auto stays = [&](std::size_t i) {
        return live[i] >= segments_[i].size / 4 * 3 && live[i] > total_live / 8;
    };
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        if (!needed[i] || stays(entry.segment)) continue;
        if (const auto value = peek(entry.key)) put(entry.key, {*value}, entry.listed != 0);
    }
    finish_segment();
    for (std::size_t i = 0; i < live.size(); ++i) {
        if (!stays(i)) remove_quietly(segment_path(segments_[i].number));
    }
}

void Store::commit(const std::string& owner) {
    if (!writable_) return;
    finish_segment();
    Marks needed(entries_.size());
    mark(needs_, needed);
    needs_.clear();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (needed[i]) needs_.push_back(entries_[i].key);
    }
    write_sealed(needs_path(owner), serialize(needs_));
    mark_needs_of_others(owner, needed);
    compact(needed);
}

}  // namespace assetc
