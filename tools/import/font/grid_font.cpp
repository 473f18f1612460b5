// An image whose cells are characters, in the order of a rule's list.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "format/characters.h"
#include "import/context/source_options.h"
#include "import/font/character_files.h"
#include "import/font/font_builder.h"
#include "import/font/import_font.h"
#include "import/image/decode.h"
#include "import/sheet/picture.h"
#include "model/names.h"

namespace assetc {
namespace {

// A character that is listed again, as a space is to pass over cells, keeps its first cell.
std::optional<std::map<char32_t, Rect>> assign_cells(const FontOptions& options, Size image,
                                                     std::string_view file, Diagnostics& diagnostics) {
    const Slicing& grid = options.grid;
    const Size step{grid.cell.width + grid.spacing.width, grid.cell.height + grid.spacing.height};
    const int columns = std::max(image.width - grid.margin.width + grid.spacing.width, 0) / step.width;
    const int rows = std::max(image.height - grid.margin.height + grid.spacing.height, 0) / step.height;

    std::map<char32_t, Rect> cells;
    const std::string& chars = options.chars->text;
    int column = 0;
    int row = 0;
    for (std::size_t at = 0; at < chars.size();) {
        const char32_t code = assetrt::format::next_character(chars, at);
        if (code == '\r') continue;
        if (code == '\n' || column == columns) {
            column = 0;
            ++row;
        }
        if (code == '\n') continue;
        if (row >= rows || columns == 0) {
            diagnostics.error(
                options.chars->place, "bad-grid",
                fmt::format("'{}' has {} columns and {} rows of {}x{}, which leaves no cell for '{}'", file,
                            columns, rows, grid.cell.width, grid.cell.height, to_utf8(code)));
            return std::nullopt;
        }
        cells.try_emplace(
            code, Rect{grid.margin.width + column++ * step.width, grid.margin.height + row * step.height,
                       grid.cell.width, grid.cell.height});
    }
    return cells;
}

// As wide as its pixels and a gap; a blank one is half a cell.
void fit_advance(DrawnGlyph& glyph) {
    const ImageView cell = glyph.picture.image.view();
    int left = 0;
    int right = cell.width;
    while (left < right && cell.part({left, 0, 1, cell.height}).is_blank()) ++left;
    while (left < right && cell.part({right - 1, 0, 1, cell.height}).is_blank()) --right;
    glyph.picture.offset.x = static_cast<float>(-left);
    glyph.advance = static_cast<float>(left < right ? right - left + 1 : (cell.width + 1) / 2);
}

}  // namespace

bool is_grid_font(std::string_view name, const FontOptions& options) {
    return options.grid.by == SliceBy::grid && (is_image_name(name) || is_aseprite_name(name));
}

void import_grid_font(ImportContext& context, SourceFile file) {
    const FontOptions& options = context.options(file.name).font;
    if (!options.chars) {
        context.diagnostics().error(options.grid.place, "bad-setting", "a font with a 'grid' needs 'chars'",
                                    "list the characters of its cells, row by row");
        return;
    }
    auto picture = load_picture(context, file);
    auto cells =
        picture ? assign_cells(options, picture->size(), file.name, context.diagnostics()) : std::nullopt;
    if (!cells) return;
    clear_black_ground(*picture);

    const Size cell = options.grid.cell;
    const auto height = static_cast<float>(cell.height);
    const auto ascent = static_cast<float>(options.baseline.value_or(cell.height));
    FontBuilder builder(context,
                        {.name = std::string(file.name),
                         .size = height,
                         .ascent = ascent,
                         .descent = height - ascent,
                         .line_height = height},
                        options);
    (*cells)[' '] = {};  // It may have stood for a cell that is not wanted.
    for (const auto& [code, rect] : *cells) {
        DrawnGlyph glyph{static_cast<float>(cell.width), {Image::blank(cell), {0, -ascent}}};
        for (int y = 0; y < rect.height; ++y)
            std::ranges::copy(picture->view().part(rect).row(y), glyph.picture.image.row(y).begin());
        if (options.proportional) fit_advance(glyph);
        builder.add(code, glyph);
    }
    const std::vector<Letters> texts = read_character_files(context);
    require_letters(std::move(builder).finish({}), texts, file.name, context.diagnostics());
}

}  // namespace assetc
