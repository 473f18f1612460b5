#include "sound/ogg_pages.h"

#include <cstdio>
#include <functional>
#include <map>

namespace assetc {
namespace {

void append_page(std::vector<std::uint8_t>& file, const ogg_page& page) {
    file.insert(file.end(), page.header, page.header + page.header_len);
    file.insert(file.end(), page.body, page.body + page.body_len);
}

// Shows `visit` each page and its offset, up to the first that is not sound. Gives the offset of that.
std::uint64_t for_each_page(SoundReader reader, const std::function<void(ogg_page&, std::uint64_t)>& visit) {
    constexpr long chunk = 1 << 16;
    ogg_sync_state state;
    ogg_sync_init(&state);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> sync(&state, ogg_sync_clear);
    reader.seek(0, SEEK_SET);
    for (std::uint64_t offset = 0;;) {
        ogg_page page;
        const long size = ogg_sync_pageseek(&state, &page);
        if (size > 0) {
            visit(page, offset);
            offset += static_cast<std::uint64_t>(size);
            continue;
        }
        const std::size_t more = size < 0 ? 0 : reader.read(ogg_sync_buffer(&state, chunk), chunk);
        if (more == 0) return offset;
        ogg_sync_wrote(&state, static_cast<long>(more));
    }
}

bool is_last_page_cut(SoundReader& reader, std::uint64_t offset) {
    constexpr std::size_t header_size = 27;
    const std::string header = reader.text_at(offset, header_size + 255);
    if (header.size() < header_size) return true;
    const std::size_t segments = number_at(header, header_size - 1, 1);
    std::uint64_t size = header_size + segments;
    for (const char length : header.substr(header_size, segments)) size += static_cast<std::uint8_t>(length);
    return header.starts_with("OggS") && offset + size > reader.size();
}

std::vector<std::uint8_t> comment_packet(SoundFormat format, const std::vector<std::string>& comments) {
    const std::string_view mark = format == SoundFormat::vorbis ? "\3vorbis" : "OpusTags";
    std::vector<std::uint8_t> packet(mark.begin(), mark.end());
    const auto append_string = [&](std::string_view text) {
        append_number(packet, text.size(), 4);
        packet.insert(packet.end(), text.begin(), text.end());
    };
    append_string("assetc");
    append_number(packet, comments.size(), 4);
    for (const std::string& comment : comments) append_string(comment);
    if (format == SoundFormat::vorbis) packet.push_back(1);  // Its framing bit.
    return packet;
}

}  // namespace

void OggStream::append_pages(std::vector<std::uint8_t>& file, bool flush) {
    for (ogg_page page; (flush ? ogg_stream_flush(&state, &page) : ogg_stream_pageout(&state, &page)) != 0;)
        append_page(file, page);
}

void check_ogg_pages(Decoder& sound) {
    std::map<int, long> next_pages;  // Of the streams that have not ended.
    const std::uint64_t end = for_each_page(sound.reader, [&](ogg_page& page, std::uint64_t offset) {
        const auto [next, is_new] = next_pages.try_emplace(ogg_page_serialno(&page), ogg_page_pageno(&page));
        if (next->second++ != ogg_page_pageno(&page))
            throw BadSound{"a page of the Ogg stream is missing", offset};
        if (ogg_page_eos(&page) != 0) next_pages.erase(next);
    });
    // Other programs' tags may follow the end.
    const bool has_ended = next_pages.empty() && end > 0;
    if (has_ended && sound.reader.text_at(end, 4) != "OggS") return;
    if (end == sound.reader.size() || sound.reader.text_at(end, 3) == "TAG") {
        sound.warnings.push_back(
            sound_warning("sound-end", "the Ogg stream has no last page, so it may have been cut short"));
        return;
    }
    if (is_last_page_cut(sound.reader, end)) sound_is_cut_short(sound.reader.size());
    throw BadSound{"a page of the Ogg stream is damaged: its checksum is wrong", end};
}

std::vector<std::uint8_t> with_ogg_comments(const Decoder& sound, const std::vector<std::string>& comments) {
    const int header_count = sound.facts.format == SoundFormat::vorbis ? 3 : 2;
    std::vector<std::uint8_t> fresh = comment_packet(sound.facts.format, comments);
    std::vector<std::uint8_t> file;
    std::optional<OggStream> in;
    std::optional<OggStream> out;
    int headers = 0;
    for_each_page(sound.reader, [&](ogg_page& page, std::uint64_t offset) {
        const int serial = ogg_page_serialno(&page);
        if (!in) {
            in.emplace(serial);
            out.emplace(serial);
        }
        if (serial != in->state.serialno) {
            append_page(file, page);
        } else if (headers == header_count) {
            // The headers may now take more pages or fewer.
            constexpr int number_offset = 18;
            for (int i = 0; i < 4; ++i)
                page.header[number_offset + i] = static_cast<std::uint8_t>(out->state.pageno >> 8 * i);
            ++out->state.pageno;
            ogg_page_checksum_set(&page);
            append_page(file, page);
        } else {
            ogg_stream_pagein(&in->state, &page);
            for (ogg_packet packet; ogg_stream_packetout(&in->state, &packet) == 1;) {
                if (++headers > header_count)
                    throw BadSound{"its audio starts on a page of its headers", offset};
                if (headers == 2) packet = {fresh.data(), static_cast<long>(fresh.size())};
                packet.granulepos = 0;
                ogg_stream_packetin(&out->state, &packet);
                if (headers == 1 || headers == header_count) out->append_pages(file, true);
            }
        }
    });
    return file;
}

}  // namespace assetc
