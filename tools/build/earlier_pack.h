#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "build/manifest.h"
#include "write/section_stream.h"
#include "write/write_index.h"

namespace assetc {

/// The pack of the last build, from which a new one is copied but for a few sections.
class EarlierPack {
public:
    /// Nothing unless the file has the size and the index that the manifest records.
    static std::optional<EarlierPack> open(const std::string& path, const Manifest& manifest);

    /// Call it once.
    void replace(std::map<std::size_t, Section> sections);

    /// Of the new pack.
    const Bytes& index() const { return index_; }
    std::uint64_t size() const;

    /// Gives `sink` the sections of the new pack. False if the file turns out not to be the recorded one.
    bool write_sections(const SectionStream::Sink& sink);

private:
    EarlierPack(File file, const FileRecord& record, Bytes index);

    File file_;
    FileRecord record_;
    Bytes index_;
    Hasher hasher_;  // Of what has been read.
    std::map<std::size_t, Section> sections_;
    std::vector<SectionSpan> replaced_;
};

}  // namespace assetc
