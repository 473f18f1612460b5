// Fonts state kerning in many ways, so it is measured: each pair is shaped, and its second glyph is found.

#include "import/font/kerning.h"

#include <hb-ot.h>
#include <hb.h>

#include <array>
#include <map>
#include <memory>

#include "format/characters.h"

namespace assetc {
namespace {

template <class T>
std::shared_ptr<T> owned(T* object, void (*destroy)(T*)) {
    return {object, destroy};
}

class PairShaper {
public:
    explicit PairShaper(const Face& face)
        : blob_(owned(hb_blob_create(reinterpret_cast<const char*>(face.file().bytes.data()),
                                     static_cast<unsigned>(face.file().bytes.size()), HB_MEMORY_MODE_READONLY,
                                     nullptr, nullptr),
                      hb_blob_destroy)),
          face_(owned(hb_face_create(blob_.get(), static_cast<unsigned>(face.index())), hb_face_destroy)),
          font_(owned(hb_font_create(face_.get()), hb_font_destroy)) {}

    // The characters that may be in a pair, by script. Ideographs and Hangul are set on a square grid.
    std::map<hb_script_t, std::vector<char32_t>> candidates(std::span<const char32_t> characters) const {
        const auto kerned = owned(hb_set_create(), hb_set_destroy);
        const auto lookups = owned(hb_set_create(), hb_set_destroy);
        constexpr std::array features{HB_TAG('k', 'e', 'r', 'n'), HB_TAG_NONE};
        hb_ot_layout_collect_lookups(face_.get(), HB_OT_TAG_GPOS, nullptr, nullptr, features.data(),
                                     lookups.get());
        for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;)
            hb_ot_layout_lookup_collect_glyphs(face_.get(), HB_OT_TAG_GPOS, lookup, nullptr, kerned.get(),
                                               nullptr, nullptr);
        const bool any_may_be =
            has_table(HB_TAG('k', 'e', 'r', 'n')) || has_table(HB_TAG('k', 'e', 'r', 'x'));

        std::map<hb_script_t, std::vector<char32_t>> by_script{{HB_SCRIPT_COMMON, {}}, {HB_SCRIPT_LATIN, {}}};
        for (const char32_t code : characters) {
            hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
            if (script == HB_SCRIPT_HAN || script == HB_SCRIPT_HANGUL ||
                assetrt::format::is_invisible(code) ||
                !(any_may_be || hb_set_has(kerned.get(), glyph_of(code)) != 0))
                continue;
            if (script == HB_SCRIPT_HIRAGANA) script = HB_SCRIPT_KATAKANA;
            by_script[script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script].push_back(code);
        }
        return by_script;
    }

    // Shapes all the pairs that start with `first` at once, with a line end between each and the next.
    void add_pairs(char32_t first, std::span<const char32_t> seconds, hb_script_t script,
                   std::vector<KerningPair>& pairs) const {
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_reset(buffer);
        hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
        hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, script);
        for (unsigned i = 0; i < seconds.size(); ++i) {
            hb_buffer_add(buffer, first, 3 * i);
            hb_buffer_add(buffer, seconds[i], 3 * i + 1);
            hb_buffer_add(buffer, '\n', 3 * i + 2);
        }
        hb_shape(font_.get(), buffer, no_substitution.data(), no_substitution.size());

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        const hb_position_t advance = hb_font_get_glyph_h_advance(font_.get(), glyph_of(first));
        const auto em = static_cast<float>(hb_face_get_upem(face_.get()));
        for (unsigned i = 0; i + 1 < count; ++i) {
            const unsigned cluster = glyphs[i].cluster;
            if (cluster % 3 != 0 || glyphs[i + 1].cluster != cluster + 1) continue;
            const std::int64_t moved =
                std::int64_t{places[i].x_advance} + places[i + 1].x_offset - places[i].x_offset - advance;
            const float amount = static_cast<float>(moved) / em;
            if (moved != 0 && std::abs(amount) < 16) pairs.push_back({first, seconds[cluster / 3], amount});
        }
    }

private:
    static constexpr auto no_substitution = [] {
        constexpr std::array<std::string_view, 9> names{"calt", "ccmp", "clig", "liga", "locl",
                                                        "rclt", "rlig", "rvrn", "frac"};
        std::array<hb_feature_t, names.size()> features{};
        for (std::size_t i = 0; i < names.size(); ++i) {
            features[i] = {HB_TAG(names[i][0], names[i][1], names[i][2], names[i][3]), 0,
                           HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
        }
        return features;
    }();

    bool has_table(hb_tag_t tag) const {
        return hb_blob_get_length(owned(hb_face_reference_table(face_.get(), tag), hb_blob_destroy).get()) >
               0;
    }

    hb_codepoint_t glyph_of(char32_t code) const {
        hb_codepoint_t glyph = 0;
        hb_font_get_nominal_glyph(font_.get(), code, &glyph);
        return glyph;
    }

    std::shared_ptr<hb_blob_t> blob_;
    std::shared_ptr<hb_face_t> face_;
    std::shared_ptr<hb_font_t> font_;
    std::shared_ptr<hb_buffer_t> buffer_ = owned(hb_buffer_create(), hb_buffer_destroy);
};

}  // namespace

// Text is shaped a script at a time, and digits and punctuation go with any.
std::vector<KerningPair> find_kerning(const Face& face, std::span<const char32_t> characters) {
    const PairShaper shaper(face);
    const auto by_script = shaper.candidates(characters);
    const std::vector<char32_t>& common = by_script.at(HB_SCRIPT_COMMON);
    std::vector<KerningPair> pairs;
    for (const auto& [script, own] : by_script) {
        if (script == HB_SCRIPT_COMMON) continue;
        std::vector<char32_t> all = own;
        all.insert(all.end(), common.begin(), common.end());
        for (const char32_t first : own) shaper.add_pairs(first, all, script, pairs);
        for (const char32_t first : common)
            shaper.add_pairs(first, script == HB_SCRIPT_LATIN ? all : own, script, pairs);
    }
    return pairs;
}

}  // namespace assetc
