// What a page needs before another engine can draw from it.
#pragma once

#include <optional>

#include "assetrt/sprite.h"
#include "model/image.h"

namespace assetc {

/// A sprite's rectangle and its margin, as far as the page goes.
Rect with_margin(Rect rect, int margin, Size page);

/// Gives the transparent pixels of a cell the colour of the visible ones within `reach`, so that filtering
/// straight alpha leaves no dark fringe. Alpha stays as it is, and nothing outside the cell is read.
void bleed_colors(Image& page, Rect cell, int reach);

/// Copies the pixels along a rectangle's edges outwards.
void extrude_edges(Image& page, Rect rect, int margin);

/// Gives a cell of a companion page that is all zeros, as that of a sprite with no companion is, the normal
/// that faces the viewer.
void flatten_missing_normals(Image& companion, Rect cell);

/// Turns a sprite and its margin half way round, in place: from lying clockwise to lying anticlockwise.
void turn_half_way(Image& page, Rect rect, int margin);

/// Copies a sprite and its margin from its page to `rect` of another, unturned and unmirrored.
void copy_upright(const assetrt::Sprite& sprite, const Image& from, Image& to, Rect rect, int margin);

/// A transparent pixel among transparent neighbours, if the page has one.
std::optional<Rect> find_clear_pixel(const Image& page);

}  // namespace assetc
