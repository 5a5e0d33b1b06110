#pragma once

#include "core/model/theme.h"

namespace mapwright {

/// A usual way to arrange one terrain's tiles in a block of a sheet.
struct SheetLayout {
    enum class Build {
        /// Each tile of the block draws the mask that `masks` has at its place.
        Table,
        /// The same, but only the order is fixed, so the block may have any width.
        Sequence,
        /// Any number of tiles, of which each cell takes one by weight.
        Variants,
        /// The 47 blob tiles are put together from quarters of the block's tiles.
        RpgMakerQuarters,
        /// The same, with inner corners from a second block if there is one.
        BoxQuarters,
    };
    static constexpr int unused = -1;

    QString id;
    /// Translated.
    QString name;
    /// In tiles. For a sequence or variants it is only the usual one.
    QSize blockSize;
    Look::Kind kind = Look::Kind::Single;
    Build build = Build::Table;
    /// Row by row, in the weights of `kind`. Empty if the tiles are built from quarters.
    QList<int> masks;
};

/// In the order in which to offer them.
MAPWRIGHT_EXPORT QList<SheetLayout> sheetLayouts();

/// Throws Error for a stranger.
MAPWRIGHT_EXPORT SheetLayout sheetLayout(const QString& id);

} // namespace mapwright
