#include "core/themes/sheet_layout.h"

#include "core/autotile/masks.h"
#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"

namespace mapwright {

namespace {

/// Converts masks from north 1, east 2, south 4 and west 8 to the bit values of an edge look.
QList<int> fromClockwiseEdges(QList<int> masks)
{
    for (int& mask : masks)
        mask = (mask & 1) | (mask & 0b0110) << 1 | (mask & 8) >> 2;
    return masks;
}

} // namespace

QList<SheetLayout> sheetLayouts()
{
    using enum Look::Kind;
    using enum SheetLayout::Build;
    constexpr int x = SheetLayout::unused;
    // clang-format off
    return {
        {"single", Tr::tr("Single tile"), {1, 1}, Single, Table, {0}},
        {"variants", Tr::tr("Weighted variants"), {4, 1}, Single, Variants, {0, 0, 0, 0}},
        {"box", Tr::tr("3×3 box"), {3, 3}, Blob, BoxQuarters},
        {"large-box", Tr::tr("Larger box"), {4, 4}, Blob, LargeBox},
        {"half-box", Tr::tr("Half box, mirrored"), {2, 3}, Blob, HalfBox},
        {"rpg-maker-a2", Tr::tr("RPG Maker A2"), {2, 3}, Blob, RpgMakerQuarters},
        {"edge-pictorial", Tr::tr("Edges, pictorial"), {4, 4}, Edge, Table, fromClockwiseEdges({
            4, 6, 14, 12,
            5, 7, 15, 13,
            1, 3, 11,  9,
            0, 2, 10,  8})},
        {"edge-island", Tr::tr("Edges, island order"), {4, 4}, Edge, Sequence, masksOf(Edge)},
        {"edge-clockwise", Tr::tr("Edges, clockwise"), {4, 4}, Edge, Sequence,
            fromClockwiseEdges(masksOf(Edge))},
        {"corner", Tr::tr("Corners (dual grid)"), {4, 4}, Corner, Table, {
             4, 3, 14,  6,
            10, 7, 15, 13,
             1, 9, 11, 12,
             0, 2,  5,  8}},
        {"blob-7x7", Tr::tr("Blob, 7×7"), {7, 7}, Blob, Table, {
             0,   4,  92, 124, 116,  80,   0,
            16,  20,  87, 223, 241,  21,  64,
            29, 117,  85,  71, 221, 125, 112,
            31, 253, 113,  28, 127, 247, 209,
            23, 199, 213,  95, 255, 245,  81,
             5,  84,  93, 119, 215, 193,  17,
             0,   1,   7, 197,  69,  68,  65}},
        {"blob-12x4", Tr::tr("Blob, 12×4 (Godot)"), {12, 4}, Blob, Table, {
            16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
            17, 21, 85, 81,  29, 127, 253, 113, 31, 119,   x, 245,
             1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
             0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"blob-gamemaker", Tr::tr("Blob, GameMaker"), {8, 6}, Blob, Sequence, {
            255, 127, 253, 125, 247, 119, 245, 117,
            223,  95, 221,  93, 215,  87, 213,  85,
             31,  29,  23,  21, 124, 116,  92,  84,
            241, 209, 113,  81, 199,  71, 197,  69,
             17,  68,  28,  20, 112,  80, 193,  65,
              7,   5,  16,   4,   1,  64,   0}},
    };
    // clang-format on
}

SheetLayout sheetLayout(const QString& id)
{
    const QList<SheetLayout> layouts = sheetLayouts();
    const SheetLayout* found = findBy(layouts, &SheetLayout::id, id);
    if (!found)
        throw Error(Tr::tr("There is no sheet layout \"%1\".").arg(id));
    return *found;
}

} // namespace mapwright
