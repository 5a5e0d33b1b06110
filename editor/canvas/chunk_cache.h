#pragma once

#include "core/render/level_painter.h"

#include <QCache>

namespace mapwright {

/// Pictures of square pieces of one level's layers, at each detail, bounded in bytes.
class ChunkCache {
public:
    ChunkCache();

    /// Forgets the pieces that look different in this level than in the one before.
    void show(const Project& project, const Level& level, LevelPainter::Style style);

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }

    /// Draws a layer's part of `exposed`. The painter's coordinates are cells.
    void paint(QPainter& painter, const Layer& layer, const QRectF& exposed);

private:
    struct Key {
        int layerId = 0;
        QRect cells;
        int pixelsAcross = 0;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed)
        {
            return qHashMulti(seed, key.layerId, key.cells.x(), key.cells.y(), key.pixelsAcross);
        }
    };

    QImage picture(const Layer& layer, const QRect& cells, LevelPainter::Detail detail);

    Project m_project;
    Level m_level;
    LevelPainter::Style m_style = LevelPainter::Style::Art;
    std::unique_ptr<TileArt> m_art;
    std::unique_ptr<LevelPainter> m_painter;
    QCache<Key, QImage> m_pictures;
};

} // namespace mapwright
