#pragma once

#include "core/model/theme.h"

namespace mapwright {

/// A common arrangement of one terrain's tiles in a block of a sheet.
struct SheetLayout {
    enum class Build {
        /// Each tile of the block draws the mask at the same position in `masks`.
        Table,
        /// Like Table, but only the order is fixed, so the block may have any width.
        Sequence,
        /// Any number of tiles. Each cell picks one of them by weight.
        Variants,
        /// The 47 blob tiles are composed from quarters of the block's tiles.
        RpgMakerQuarters,
        /// Like RpgMakerQuarters, with inner corners from a second block if there is one.
        BoxQuarters,
        /// A box of any size, whose further border and fill tiles are variants.
        LargeBox,
        /// The left side and the middle of such a box. The right side is the mirror image.
        HalfBox,
    };
    static constexpr int unused = -1;

    QString id;
    /// The translated name.
    QString name;
    /// The size in tiles. For a sequence or variants, this is only the default.
    QSize blockSize;
    Look::Kind kind = Look::Kind::Single;
    Build build = Build::Table;
    /// The masks, row by row, with the bit values of `kind`. Empty for tiles built from quarters.
    QList<int> masks;
};

/// Returns all layouts in display order.
MAPWRIGHT_EXPORT QList<SheetLayout> sheetLayouts();

/// Returns the layout with this id. Throws Error if the id is unknown.
MAPWRIGHT_EXPORT SheetLayout sheetLayout(const QString& id);

} // namespace mapwright
