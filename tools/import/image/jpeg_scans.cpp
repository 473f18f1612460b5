#include "import/image/jpeg_scans.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace assetc {
namespace {

[[noreturn]] void reject_jpeg_data(std::size_t offset, const std::string& fault) {
    throw BadData{offset, "corrupt-image", "the JPEG is damaged: " + fault,
                  "copy it again, or look at it in an editor and save it from there"};
}

struct JpegCode {
    std::uint8_t length = 0;  ///< 0 if there is no such code.
    std::uint8_t symbol = 0;
};

/// The code that each `width` bits start with.
struct JpegCodes {
    int width = 0;
    std::vector<JpegCode> by_bits;
};

JpegCodes jpeg_codes_of(ByteSpan table) {
    if (table.empty()) return {};
    JpegCodes codes{.width = 16};
    while (codes.width > 0 && table[codes.width - 1] == 0) --codes.width;
    const std::size_t count = std::size_t{1} << codes.width;
    const std::uint8_t* symbol = table.data() + 16;
    for (int length = 1; length <= codes.width; ++length) {
        for (int i = 0; i < table[length - 1] && codes.by_bits.size() < count; ++i) {
            const JpegCode code{static_cast<std::uint8_t>(length), *symbol++};
            codes.by_bits.insert(codes.by_bits.end(), count >> length, code);
        }
    }
    codes.by_bits.resize(count);
    return codes;
}

/// The data from one marker to the next, highest bit first.
class JpegBits {
public:
    void load(ByteReader& data) {
        start_ = data.offset();
        bytes_.clear();
        for (marker_ = 0; marker_ == 0;) {
            const ByteSpan rest = ByteReader(data).bytes(data.left());
            const ByteSpan run = data.bytes(std::ranges::find(rest, 0xff) - rest.begin() + 1);
            bytes_.insert(bytes_.end(), run.begin(), run.end());
            for (marker_ = 0xff; marker_ == 0xff;) marker_ = data.u8();
        }
        end_ = data.offset() - 2;
        position_ = 0;
        size_ = 8 * (bytes_.size() - 1);
        bytes_.resize(bytes_.size() + 2, 0xff);  // So that peek() needs no test.
    }

    void skip(int count) {
        position_ += count;
        if (position_ > size_) reject_as_short();
    }

    int take(int count) {
        const int bits = peek(count);
        skip(count);
        return bits;
    }

    int symbol(const JpegCodes& codes) {
        const JpegCode code = codes.by_bits[peek(codes.width)];
        if (code.length == 0) {
            if (position_ + 16 > size_) reject_as_short();  // The last byte is padded with no valid code.
            reject_jpeg_data(start_, "its pixels cannot be decompressed");
        }
        skip(code.length);
        return code.symbol;
    }

    /// Goes on after the restart marker of that number, from 0.
    void restart(ByteReader& data, int number) {
        constexpr int first_restart_marker = 0xd0;
        constexpr std::size_t lookahead = 24;  // stb_image gives up on a marker that is further on.
        if (marker_ / 8 != first_restart_marker / 8) reject_as_short();
        if (marker_ % 8 != number % 8 || size_ - position_ >= lookahead)
            reject_jpeg_data(end_, "a restart marker is out of place");
        load(data);
    }

private:
    int peek(int count) const {
        const std::uint8_t* b = bytes_.data() + position_ / 8;
        return ((b[0] << 16 | b[1] << 8 | b[2]) >> (24 - position_ % 8 - count)) & ((1 << count) - 1);
    }

    [[noreturn]] void reject_as_short() const {
        reject_jpeg_data(end_, "its data ends before the picture does");
    }

    std::vector<std::uint8_t> bytes_;
    std::size_t position_ = 0, size_ = 0;  // In bits.
    std::size_t start_ = 0, end_ = 0;      // In the file.
    int marker_ = 0;
};

/// For each block of a channel, a bit for each coefficient that is not 0 so far.
using JpegHistory = std::vector<std::uint64_t>;

// A symbol for AC gives a run of zeros in its high half, and the bits of the value after them in its low
// half.
class JpegScanWalker {
public:
    JpegScanWalker(const JpegFrame& frame, const JpegScan& scan) : frame_(frame), scan_(scan) {
        for (const JpegScanPart& part : scan.parts) {
            const Size sampling = scan.parts.size() > 1 ? frame.channels[part.channel].sampling : Size{1, 1};
            parts_.push_back({sampling.width * sampling.height, jpeg_codes_of(part.dc_table),
                              jpeg_codes_of(part.ac_table)});
        }
    }

    void run(JpegHistory& history) {
        const int units = unit_count();
        const int interval = scan_.restart_interval;
        if (scan_.first > 0) history.resize(units);
        ByteReader data = scan_.data;
        bits_.load(data);
        for (int unit = 0; unit < units; ++unit) {
            if (interval > 0 && unit > 0 && unit % interval == 0) {
                bits_.restart(data, unit / interval - 1);
                ended_blocks_ = 0;
            }
            if (scan_.first == 0) {
                pass_unit();
            } else if (scan_.refines) {
                pass_refined_band(history[unit]);
            } else {
                pass_band(parts_[0].ac, history[unit]);
            }
        }
    }

private:
    struct Part {
        int blocks = 0;  ///< In a unit.
        JpegCodes dc, ac;
    };

    // The unit of a scan of one channel is a block. That of others covers the same pixels in each channel.
    int unit_count() const {
        const Size own = parts_.size() > 1 ? Size{1, 1} : frame_.channels[scan_.parts[0].channel].sampling;
        const int width = 8 * frame_.finest.width / own.width;
        const int height = 8 * frame_.finest.height / own.height;
        return ((frame_.size.width + width - 1) / width) * ((frame_.size.height + height - 1) / height);
    }

    void pass_unit() {
        for (const Part& part : parts_) {
            for (int block = 0; block < part.blocks; ++block) {
                bits_.skip(scan_.refines ? 1 : bits_.symbol(part.dc));
                std::uint64_t unused = 0;
                if (!frame_.progressive) pass_band(part.ac, unused);
            }
        }
    }

    static bool ends_band(int symbol) { return (symbol & 15) == 0 && symbol != 0xf0; }

    // In a progressive file, one symbol may end the bands of many blocks.
    int blocks_ended_by(int symbol) {
        return frame_.progressive ? (1 << (symbol >> 4)) + bits_.take(symbol >> 4) : 1;
    }

    void pass_band(const JpegCodes& codes, std::uint64_t& nonzero) {
        for (int k = std::max(scan_.first, 1); ended_blocks_ == 0 && k <= scan_.last; ++k) {
            const int symbol = bits_.symbol(codes);
            if (ends_band(symbol)) {
                ended_blocks_ = blocks_ended_by(symbol);
                break;
            }
            k += symbol >> 4;
            bits_.skip(symbol & 15);
            if ((symbol & 15) != 0) nonzero |= std::uint64_t{1} << std::min(k, 63);
        }
        if (ended_blocks_ > 0) --ended_blocks_;
    }

    // Runs count only the coefficients that are still 0. Each of the others takes one bit as it is passed.
    void pass_refined_band(std::uint64_t& nonzero) {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        std::uint64_t ahead = (all << scan_.first) & (all >> (63 - scan_.last));
        while (ended_blocks_ == 0 && ahead != 0) {
            const int symbol = bits_.symbol(parts_[0].ac);
            if (ends_band(symbol)) {
                ended_blocks_ = blocks_ended_by(symbol);
                break;
            }
            std::uint64_t zeros = ahead & ~nonzero;
            for (int run = symbol >> 4; run > 0; --run) zeros &= zeros - 1;
            const std::uint64_t passed = ahead & (zeros ^ (zeros - 1));
            bits_.skip((symbol & 15) + std::popcount(passed & nonzero));
            if ((symbol & 15) != 0) nonzero |= passed & zeros;
            ahead &= ~passed;
        }
        bits_.skip(std::popcount(ahead & nonzero));
        if (ended_blocks_ > 0) --ended_blocks_;
    }

    const JpegFrame& frame_;
    const JpegScan& scan_;
    std::vector<Part> parts_;
    JpegBits bits_;
    int ended_blocks_ = 0;
};

}  // namespace

void check_jpeg_scans(const JpegFrame& frame, std::span<const JpegScan> scans) {
    std::vector<JpegHistory> histories(frame.channels.size());
    for (const JpegScan& scan : scans) JpegScanWalker(frame, scan).run(histories[scan.parts[0].channel]);
}

}  // namespace assetc
