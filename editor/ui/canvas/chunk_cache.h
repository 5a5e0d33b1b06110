#pragma once

#include "core/render/level_painter.h"

#include <QCache>

namespace mapwright {

/// Pictures of square pieces of one level's layers, at each detail, bounded in bytes.
class ChunkCache {
public:
    /// Forgets the pieces that look different in this level than in the one before.
    void show(const Project& project, const Level& level, LevelPainter::Style style);
    /// Reads that image anew.
    void forget(const QString& path);
    /// The time that animations show, in milliseconds. It must not go back.
    void setTime(qint64 time) { m_time = time; }

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }

    /// Draws a layer's part of `exposed`, and returns the time at which an animation in it moves
    /// on. The painter's coordinates are the level's pixels. The layer's opacity is left to the
    /// caller.
    std::optional<qint64> paint(QPainter& painter, PlacedLayer placed, const QRectF& exposed);

private:
    struct Key {
        int layerId = 0;
        /// In the level's pixels; so its size tells the detail.
        QRect area;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed)
        {
            return qHashMulti(seed, key.layerId, key.area.x(), key.area.y(), key.area.width());
        }
    };

    LevelPainter& levelPainter();
    /// Its image is null where the layer draws nothing.
    LevelPainter::Picture picture(const PlacedLayer& placed, const QRect& pixels,
                                  LevelPainter::Detail detail);

    Project m_project;
    Level m_level;
    LevelPainter::Style m_style = LevelPainter::Style::Art;
    qsizetype m_shownLayers = 0;
    qint64 m_time = 0;
    std::unique_ptr<TileArt> m_art;
    std::unique_ptr<LevelPainter> m_painter;
    QCache<Key, LevelPainter::Picture> m_pictures;
};

} // namespace mapwright
