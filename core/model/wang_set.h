#pragma once

#include "core/model/property.h"

#include <QColor>
#include <QMap>

#include <array>

namespace mapwright {

struct WangColour {
    QString name;
    QString className;
    QColor colour;
    /// The index of the tile that represents the colour, or -1.
    int tile = -1;
    double probability = 1;
    Properties properties;

    bool operator==(const WangColour&) const = default;
};

/// A tile's colours, clockwise from the top edge. Even indexes are edges, and odd indexes are
/// corners. 0 is no colour, and 1 is the first colour of the set.
using WangId = std::array<quint8, 8>;

/// A description of which tiles of a tileset fit together. Tiled calls it a terrain set.
struct WangSet {
    enum class Kind { Corner, Edge, Mixed };

    QString name;
    QString className;
    Kind kind = Kind::Mixed;
    /// The index of the tile that represents the set, or -1.
    int tile = -1;
    QList<WangColour> colours;
    /// The colours of each tile, by tile index.
    QMap<int, WangId> tiles;
    Properties properties;

    bool operator==(const WangSet&) const = default;
};

} // namespace mapwright
