#include <cstring>
#include <string>

#include "pack/index.h"
#include "pack/v1/convert.h"

namespace assetrt {
namespace {

Result<format::Header> read_header(std::span<const std::byte> file) {
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    if (file.empty()) return fail(ErrorCode::damaged, "the file is empty");
    if (text.starts_with("version https://git-lfs")) {
        return fail(ErrorCode::damaged, "this is a Git LFS pointer, not the pack; run 'git lfs pull'");
    }
    if (!text.starts_with("APAK")) return fail(ErrorCode::damaged, "this is not an assetc pack");
    format::Header header;
    if (file.size() < sizeof header) return fail(ErrorCode::damaged, "the pack is cut short in its header");
    std::memcpy(&header, file.data(), sizeof header);
    if (header.magic != format::magic) {
        return fail(ErrorCode::damaged, "the pack's header is damaged, perhaps by a change of line endings");
    }
    if (header.major > format::major_version) {
        return fail(ErrorCode::unsupported, "the pack is of format version " + std::to_string(header.major) +
                                                "." + std::to_string(header.minor) + ", newer than version " +
                                                std::to_string(format::major_version) +
                                                " that this program reads");
    }
    if (header.header_checksum != format::checksum_of(header) || header.major == 0) {
        return fail(ErrorCode::damaged, "the pack's header is damaged: its checksum is wrong");
    }
    if (header.file_size != file.size()) {
        return fail(ErrorCode::damaged, std::string(file.size() < header.file_size ? "the pack is cut short"
                                                                                   : "the pack is too long") +
                                            ": it has " + std::to_string(file.size()) + " bytes, not " +
                                            std::to_string(header.file_size));
    }
    if (header.index_offset < sizeof header || header.index_offset % 16 != 0 ||
        header.index_offset > file.size() ||
        format::padded(header.index_size) > file.size() - header.index_offset ||
        header.index_size >= FLATBUFFERS_MAX_BUFFER_SIZE) {
        return fail(ErrorCode::damaged, "the pack's index is damaged in its position");
    }
    return header;
}

// Finds vectors, and tests the blocks that say where they are.
class ColumnFinder {
public:
    explicit ColumnFinder(const BlockChecksums& blocks) : blocks_(blocks) {}

    bool sound() const { return sound_; }

    void check_table(const void* start) {
        const auto* table = static_cast<const flatbuffers::Table*>(start);
        const auto* sizes = reinterpret_cast<const flatbuffers::voffset_t*>(table->GetVTable());
        sound_ = sound_ && blocks_.check(table, 4) && blocks_.check(sizes, 4) &&
                 blocks_.check(sizes, sizes[0]) && blocks_.check(table, sizes[1]);
    }

    template <class T>
    auto operator()(const flatbuffers::Vector<T>* vector) {
        check_length(vector);
        return Column(entries_of(vector), &blocks_);
    }

    StringColumn operator()(const apak::Strings* strings) {
        if (strings == nullptr) return {};
        check_table(strings);
        check_length(strings->text());
        check_length(strings->ends());
        return columns_of(strings, &blocks_);
    }

    PropertyColumns operator()(const apak::PropertyTable* table) {
        if (table == nullptr) return {};
        check_table(table);
        return {(*this)(table->strings()), (*this)(table->entries())};
    }

private:
    void check_length(const void* vector) {
        sound_ = sound_ && (vector == nullptr || blocks_.check(vector, 4));
    }

    const BlockChecksums& blocks_;
    bool sound_ = true;
};

bool find_columns(const apak::Index& stored, Index& index) {
    ColumnFinder find(*index.blocks);
    find.check_table(&stored);
    index.kinds = find(stored.kinds());
    index.names = find(stored.names());
    index.slots = find(stored.slots());
    index.sprites = find(stored.sprites());
    index.animations = find(stored.animations());
    index.blobs = find(stored.blobs());
    index.uses = find(stored.uses());
    index.sections = find(stored.sections());
    index.groups = find(stored.groups());
    index.group_names = find(stored.group_names());
    index.pages = find(stored.pages());
    index.pixel_chunks = find(stored.pixel_chunks());
    index.bitmaps = find(stored.bitmaps());
    index.mask_chunks = find(stored.mask_chunks());
    index.frames = find(stored.frames());
    index.labels = find(stored.labels());
    index.details = find(stored.details());
    index.hit_boxes = find(stored.hit_boxes());
    index.points = find(stored.points());
    index.corners = find(stored.corners());
    index.properties = find(stored.property_table());
    index.sounds = find(stored.sounds());
    return find.sound();
}

}  // namespace

tl::unexpected<Error> bad_index(const Index& index, const char* part) {
    if (index.blocks && index.blocks->has_failed())
        return fail(ErrorCode::damaged, "the pack's index is damaged: its checksum is wrong");
    return fail(ErrorCode::damaged, std::string("the pack's index is damaged in its ") + part);
}

Result<Index> read_index(std::span<const std::byte> file) {
    const auto header = read_header(file);
    if (!header) return fail(header.error());
    const auto index_start = static_cast<std::size_t>(header->index_offset);
    const auto index_end = static_cast<std::size_t>(index_start + format::padded(header->index_size));
    const auto guarded = file.first(index_end).subspan(sizeof *header);
    const auto buffer = file.subspan(index_start, header->index_size);

    Index index{.header = *header, .body = file.subspan(index_end)};
    if (header->major == 1) return v1::convert(std::move(index), guarded, buffer);

    const auto block_count = static_cast<std::size_t>(format::block_count(guarded.size()));
    if (format::padded(8 * block_count) > index.body.size()) return bad_index(index, "position");
    index.block_sums = index.body.first(static_cast<std::size_t>(format::padded(8 * block_count)));
    index.body = index.body.subspan(index.block_sums.size());
    index.blocks = std::make_unique<BlockChecksums>(
        guarded, std::span(reinterpret_cast<const std::uint64_t*>(index.block_sums.data()), block_count));

    // With only a few tables, the verifier's work does not grow with the index.
    const auto* start = reinterpret_cast<const std::uint8_t*>(buffer.data());
    flatbuffers::Verifier verifier(start, buffer.size());
    if (!index.blocks->check(start, 8) || !apak::VerifyIndexBuffer(verifier) ||
        !find_columns(*apak::GetIndex(start), index)) {
        index.blocks->check_all();  // To tell which kind of damage it is.
        return bad_index(index, "structure");
    }
    return index;
}

}  // namespace assetrt
