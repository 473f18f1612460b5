#include "import/font/msdf.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <msdfgen.h>

#include <cmath>

namespace assetc {
namespace {

// Takes the strokes of FreeType's pen.
struct ShapeTracer {
    msdfgen::Shape shape;
    msdfgen::Point2 pen;

    static msdfgen::Point2 point(const FT_Vector* at) {
        return {static_cast<double>(at->x) / 64, static_cast<double>(at->y) / 64};
    }

    static int move(const FT_Vector* to, void* user) {
        auto& tracer = *static_cast<ShapeTracer*>(user);
        if (tracer.shape.contours.empty() || !tracer.shape.contours.back().edges.empty())
            tracer.shape.addContour();
        tracer.pen = point(to);
        return 0;
    }

    template <class... Controls>
    static int edge(void* user, const FT_Vector* to, const Controls*... controls) {
        auto& tracer = *static_cast<ShapeTracer*>(user);
        if (point(to) != tracer.pen || sizeof...(controls) == 2)
            tracer.shape.contours.back().addEdge(
                msdfgen::EdgeHolder(tracer.pen, point(controls)..., point(to)));
        tracer.pen = point(to);
        return 0;
    }
};

msdfgen::Shape shape_of(FT_Outline& outline) {
    if (FT_Outline_Get_Orientation(&outline) == FT_ORIENTATION_POSTSCRIPT) FT_Outline_Reverse(&outline);
    const FT_Outline_Funcs strokes{
        ShapeTracer::move, [](const FT_Vector* to, void* user) { return ShapeTracer::edge(user, to); },
        [](const FT_Vector* control, const FT_Vector* to, void* user) {
            return ShapeTracer::edge(user, to, control);
        },
        [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
            return ShapeTracer::edge(user, to, first, second);
        }};
    ShapeTracer tracer;
    FT_Outline_Decompose(&outline, &strokes, &tracer);
    std::erase_if(tracer.shape.contours,
                  [](const msdfgen::Contour& contour) { return contour.edges.empty(); });
    tracer.shape.normalize();
    return std::move(tracer.shape);
}

// Whether two contours cover one place, at four samples to a pixel each way.
bool has_overlaps(const msdfgen::Shape& shape) {
    constexpr double step = 0.25;
    const msdfgen::Shape::Bounds bounds = shape.getBounds();
    msdfgen::Scanline line;
    for (int row = 0; bounds.b + row * step < bounds.t; ++row) {
        shape.scanline(line, bounds.b + (row + 0.5) * step);
        for (int column = 0; bounds.l + column * step < bounds.r; ++column) {
            if (std::abs(line.sumIntersections(bounds.l + (column + 0.5) * step)) > 1) return true;
        }
    }
    return false;
}

}  // namespace

bool has_msdf() { return true; }

GlyphPicture draw_msdf(FT_Outline& outline, int spread) {
    msdfgen::Shape shape = shape_of(outline);
    if (shape.contours.empty()) return {};
    constexpr double corner_radians = 3;
    msdfgen::edgeColoringSimple(shape, corner_radians);

    const msdfgen::Shape::Bounds bounds = shape.getBounds(spread);
    const auto left = static_cast<int>(std::floor(bounds.l));
    const auto bottom = static_cast<int>(std::floor(bounds.b));
    const Size size{static_cast<int>(std::ceil(bounds.r)) - left,
                    static_cast<int>(std::ceil(bounds.t)) - bottom};
    const msdfgen::Projection projection(1, msdfgen::Vector2(-left, -bottom));
    const msdfgen::Range range(2.0 * spread);

    // Contours may overlap or run either way, so the signs are set right before the errors are.
    msdfgen::Bitmap<float, 3> field(size.width, size.height);
    // Allowing for overlaps takes most of the time.
    msdfgen::MSDFGeneratorConfig config(has_overlaps(shape));
    config.errorCorrection.mode = msdfgen::ErrorCorrectionConfig::DISABLED;
    msdfgen::generateMSDF(field, shape, projection, range, config);
    msdfgen::distanceSignCorrection(field, shape, projection);
    config.errorCorrection.mode = msdfgen::ErrorCorrectionConfig::EDGE_PRIORITY;
    config.errorCorrection.distanceCheckMode = msdfgen::ErrorCorrectionConfig::DO_NOT_CHECK_DISTANCE;
    msdfgen::msdfErrorCorrection(field, shape, projection, range, config);

    Image image = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const float* rgb = field(x, size.height - 1 - y);
            image.at(x, y) = {msdfgen::pixelFloatToByte(rgb[0]), msdfgen::pixelFloatToByte(rgb[1]),
                              msdfgen::pixelFloatToByte(rgb[2]), 255};
        }
    }
    return {std::move(image), to_vec2(Size{left, -bottom - size.height})};
}

}  // namespace assetc
