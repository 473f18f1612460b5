#include "import/tiled/picture_source.h"

#include <utility>

#include "import/image/color_key.h"
#include "import/image/decode.h"
#include "import/sheet/picture.h"
#include "import/tiled/cell_data.h"

namespace assetc::tiled {
namespace {

/// Reads an embedded image, whose faults are reported at its element.
template <class Read>
auto read_embedded(Read read, std::span<const std::uint8_t> bytes, const Place& place,
                   Diagnostics& diagnostics) {
    Diagnostics faults;
    auto result = read({place.file, bytes}, faults);
    for (Diagnostic& fault : faults.all) fault.place = place;
    diagnostics.append(faults);
    return result;
}

}  // namespace

bool has_image(const Node& owner) {
    if (owner.json() != nullptr) return !owner.string("image").empty();
    const Node image = owner.child("image");
    return !image.string("source").empty() || image.child("data");
}

std::optional<PictureSource> PictureSource::open(ImportContext& context, const Node& owner, bool keyed) {
    const bool is_xml = owner.xml() != nullptr;
    const Node image = is_xml ? owner.child("image") : owner;
    const std::string_view path_field = is_xml ? "source" : "image";

    PictureSource source(context);
    source.path_ = image.string(path_field);
    source.place_ = image.place(path_field);
    if (keyed) source.sheet_.color_key = image.color(is_xml ? "trans" : "transparentcolor", AlphaAt::start);
    if (source.path_.empty()) {
        const XmlElement data = image.xml()->child("data");
        auto bytes = decode_base64(data.text());
        if (!bytes) {
            context.diagnostics().error(data.place(), "bad-data", "the embedded image is not base64");
            return std::nullopt;
        }
        const auto size = read_embedded(image_size, *bytes, data.place(), context.diagnostics());
        if (!size) return std::nullopt;
        source.encoded_ = std::move(*bytes);
        source.data_place_ = data.place();
        source.size_ = *size;
        return source;
    }
    auto file = context.resolve(source.path_, source.place_);
    const auto size = file ? picture_size(context, *file, PictureView::tiled) : std::nullopt;
    if (!size) return std::nullopt;
    source.sheet_.view = simplest_view(context, *file, PictureView::tiled);
    source.sheet_.image = std::move(*file);
    source.size_ = *size;
    return source;
}

void PictureSource::decode() {
    pixels_ = read_embedded(decode_image, std::exchange(encoded_, {}), data_place_, context_->diagnostics());
    if (pixels_ && sheet_.color_key) apply_color_key(*pixels_, *sheet_.color_key);
}

Ref PictureSource::cut(std::string name, Rect rect) {
    if (!encoded_.empty()) decode();
    if (embedded() && !pixels_) return {};
    if (!embedded()) {
        sheet_.cuts.push_back({name, rect, place_});
    } else if (context_->afford(Quota::cut_pixels, area_of(rect), place_)) {
        context_->add_sprite({.name = name, .on_demand = true}, pixels_->view().part(rect));
    }
    return context_->refer_to_own(std::move(name));
}

Ref PictureSource::part(std::string name, Rect rect) {
    if (embedded() || sheet_.color_key || rect.size() != size_) return cut(std::move(name), rect);
    if (sheet_.view == PictureView::own) return context_->refer(path_, place_, Wants::sprite);
    sheet_.is_whole = true;
    return cut(std::move(name), rect);
}

TileSheet PictureSource::tile_sheet() const { return {sheet_.image, sheet_.color_key, sheet_.view, size_}; }

void PictureSource::finish() && {
    if (!sheet_.cuts.empty()) context_->add_sheet(std::move(sheet_));
}

void PictureSource::consume() {
    if (!embedded()) context_->consume(sheet_.image);
}

}  // namespace assetc::tiled
