// JPEG, through libjpeg-turbo. It paints over damage with only a warning, so here its warnings are errors.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

// clang-format off: each of these needs the one before.
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "import/image/formats.h"
#include "model/limits.h"

namespace assetc {
namespace {

// Slips that cameras and editors make, which change no pixel.
bool is_harmless(const jpeg_error_mgr& warning) {
    if (warning.msg_code == JWRN_JFIF_MAJOR || warning.msg_code == JWRN_NOT_SEQUENTIAL) return true;
    const int next_marker = warning.msg_parm.i[1];
    return warning.msg_code == JWRN_EXTRANEOUS_DATA &&
           (next_marker < JPEG_RST0 || next_marker > JPEG_RST0 + 7);
}

bool is_unsupported_kind(int code) {
    constexpr std::array codes{JERR_SOF_UNSUPPORTED, JERR_UNKNOWN_MARKER,       JERR_BAD_PRECISION,
                               JERR_EMPTY_IMAGE,     JERR_FRACT_SAMPLE_NOTIMPL, JERR_CONVERSION_NOTIMPL};
    return std::ranges::count(codes, code) > 0;
}

class JpegDecoder {
public:
    explicit JpegDecoder(ByteSpan file) : file_(file) {
        info_.err = jpeg_std_error(&errors_);
        info_.client_data = &escape_;
        errors_.error_exit = [](j_common_ptr info) {
            std::longjmp(*static_cast<std::jmp_buf*>(info->client_data), 1);
        };
        errors_.emit_message = [](j_common_ptr info, int level) {
            if (level < 0 && !is_harmless(*info->err)) info->err->error_exit(info);
        };
    }
    ~JpegDecoder() { jpeg_destroy_decompress(&info_); }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;

    Size read_header() {
        call([&] {
            jpeg_create_decompress(&info_);
            jpeg_mem_src(&info_, file_.data(), static_cast<unsigned long>(file_.size()));
            jpeg_read_header(&info_, TRUE);
        });
        return checked_image_size(info_.image_width, info_.image_height, 0);
    }

    Image decode() {
        const Size size = read_header();
        // Under Huffman coding, each block of 64 pixels takes a bit at least.
        if (info_.arith_code == FALSE &&
            std::uint64_t{info_.image_width} * info_.image_height / 64 / 8 > file_.size())
            ByteReader::corrupt(file_.size(), "the JPEG has too little data for its size");
        const bool has_inks = info_.num_components == 4;
        if (has_inks && info_.saw_Adobe_marker == FALSE)
            ByteReader::unsupported(0, "JPEG of four channels with no Adobe marker for CMYK or YCCK");
        info_.out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
        start();

        Image image = Image::blank(size);
        for (int y = 0; y < size.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(image.row(y).data());
            call([&] { jpeg_read_scanlines(&info_, &row, 1); });
        }
        call([&] { jpeg_finish_decompress(&info_); });
        if (has_inks) std::ranges::transform(image.pixels, image.pixels.begin(), from_inverted_cmyk);
        return image;
    }

private:
    static Color from_inverted_cmyk(Color inks) {
        const auto dimmed = [&](int level) {
            return static_cast<std::uint8_t>((level * inks.a + 127) / 255);
        };
        return {dimmed(inks.r), dimmed(inks.g), dimmed(inks.b), 255};
    }

    // This reads the whole of a file that has several scans.
    void start() {
        progress_.progress_monitor = [](j_common_ptr info) {
            if (reinterpret_cast<j_decompress_ptr>(info)->input_scan_number > limits::jpeg_scans)
                info->err->error_exit(info);
        };
        info_.progress = &progress_;
        call([&] { jpeg_start_decompress(&info_); });
        for (const jpeg_component_info& channel : std::span(info_.comp_info, info_.num_components)) {
            if (channel.quant_table == nullptr)
                ByteReader::corrupt(file_.size(), "the JPEG is damaged: a channel has no data");
        }
    }

    // The library leaves by longjmp, so `step` may hold nothing with a destructor.
    template <class Step>
    void call(Step step) {
        if (setjmp(escape_) != 0) throw_failure();
        step();
    }

    [[noreturn]] void throw_failure() {
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
        if (errors_.msg_code == JWRN_JPEG_EOF) ByteReader(file_).require(file_.size() + 1);
        const std::size_t offset = info_.src != nullptr ? file_.size() - info_.src->bytes_in_buffer : 0;
        if (info_.input_scan_number > limits::jpeg_scans)
            throw BadData{offset, "limit",
                          fmt::format("the JPEG is past the limit of {} scans", limits::jpeg_scans)};
        std::array<char, JMSG_LENGTH_MAX> cause{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), cause.data());
        if (is_unsupported_kind(errors_.msg_code))
            ByteReader::unsupported(offset, fmt::format("this kind of JPEG ({})", cause.data()));
        ByteReader::corrupt(offset, fmt::format("the JPEG is damaged ({})", cause.data()));
    }

    ByteSpan file_;
    jpeg_decompress_struct info_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
};

}  // namespace

Size jpeg_size(ByteSpan file) { return JpegDecoder(file).read_header(); }

Image decode_jpeg(ByteSpan file) { return JpegDecoder(file).decode(); }

ByteSpan jpeg_exif(ByteSpan file) {
    constexpr int start_of_image = 0xd8;
    constexpr int start_of_scan = 0xda;
    for (ByteReader reader(file);;) {
        if (reader.u8() != 0xff) continue;
        int marker = reader.u8();
        while (marker == 0xff) marker = reader.u8();
        if (marker == start_of_scan) return {};
        if (marker == start_of_image) continue;
        const ByteSpan segment = reader.bytes(std::max(reader.u16_big() - 2, 0));
        if (marker == JPEG_APP0 + 1 && has_text_at(segment, 0, "Exif")) return segment;
    }
}

}  // namespace assetc
