#include "build/earlier_pack.h"

#include <algorithm>

namespace assetc {

EarlierPack::EarlierPack(File file, const FileRecord& record, Bytes index)
    : file_(std::move(file)), record_(record), index_(std::move(index)) {
    hasher_.add(index_);
}

std::optional<EarlierPack> EarlierPack::open(const std::string& path, const Manifest& manifest) {
    try {
        if (is_stream(path)) return std::nullopt;
        File file = File::open_to_read(path);
        if (file.stamp().size != manifest.pack.stamp.size) return std::nullopt;
        Bytes index(manifest.index_size);
        file.read_at(0, index);
        if (hash_bytes(index) != manifest.index) return std::nullopt;
        return EarlierPack(std::move(file), manifest.pack, std::move(index));
    } catch (const SystemError&) {
        return std::nullopt;
    }
}

void EarlierPack::replace(std::map<std::size_t, Section> sections) {
    sections_ = std::move(sections);
    replaced_ = replace_sections(index_, sections_);
}

std::uint64_t EarlierPack::size() const {
    std::uint64_t size = record_.stamp.size;
    for (const auto& entry : sections_) size += entry.second.bytes.size();
    for (const SectionSpan span : replaced_) size -= span.size;
    return size;
}

bool EarlierPack::write_sections(const SectionStream::Sink& sink) {
    Bytes buffer(1 << 18);
    std::uint64_t at = index_.size();
    const auto read_to = [&](std::uint64_t end, bool copy) {
        while (at < end) {
            const auto wanted = std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), end - at));
            const ByteView piece = wanted.first(file_.read_at(at, wanted));
            hasher_.add(piece);
            if (copy) sink(piece);
            at += wanted.size();
        }
    };
    auto old = replaced_.begin();
    for (const auto& entry : sections_) {
        read_to(old->offset, true);
        read_to(old->offset + old->size, false);
        sink(entry.second.bytes);
        ++old;
    }
    read_to(record_.stamp.size, true);
    return hasher_.finish() == record_.contents;
}

}  // namespace assetc
