#pragma once

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/level.h"

namespace mapwright {

/// Counts a project's cells against limits::projectCells. Blank cells count too, because a few
/// bytes in a file can declare a grid, and even a blank grid uses memory.
class CellTotal {
public:
    /// Adds one level, terrain layer or tile layer. Returns false if the total exceeds the limit.
    bool add(QSize size)
    {
        m_cells += qint64(size.width()) * size.height();
        return m_cells <= limits::projectCells;
    }

    /// Adds a level with its layers.
    bool add(const Level& level)
    {
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (hasCells(layer.kind()))
                add(level.size);
        });
        return add(level.size);
    }

    static bool hasCells(Layer::Kind kind)
    {
        return kind == Layer::Kind::Terrain || kind == Layer::Kind::Tile;
    }

    static QString refusal()
    {
        return Tr::tr("the levels and their layers span more cells than the limit of %1")
            .arg(limits::projectCells);
    }

private:
    qint64 m_cells = 0;
};

} // namespace mapwright
