#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "assetrt/object.h"
#include "assetrt/shape.h"

namespace assetrt {

/// A convex part of a figure.
struct FigurePiece {
    Shape shape;
    Box bounds;
};

/// An ObjectDef with all that it points to, shared by the objects that it describes.
class Traits {
public:
    /// Copies a definition that does not point into this one, reusing the memory of the last.
    void assign(const ObjectDef& source);

    ObjectDef def;
    std::vector<FigurePiece> pieces;
    Box figure_bounds;
    std::uint32_t users = 0;

private:
    std::string_view keep(std::string_view text);
    Properties keep(Properties properties);
    void split(const Figure& figure);

    // Each is reserved in full before it is filled, so that views into it stay valid.
    std::vector<char> text_;
    std::vector<Clip> clips_;
    std::vector<Figure> figures_;
    std::vector<Vec2> points_;
    std::vector<Property> properties_;
};

/// Recycles Traits, so that spawning allocates nothing once warm.
class TraitsPool {
public:
    /// A copy of the definition, with one user.
    Traits& acquire(const ObjectDef& def);
    void release(Traits& traits);

private:
    std::vector<std::unique_ptr<Traits>> all_;
    std::vector<Traits*> unused_;
};

}  // namespace assetrt
