#pragma once

#include "core/render/level_painter.h"

#include <QCache>

namespace mapwright {

/// A cache of pictures of square chunks of one level's layers, at each level of detail. Its size is
/// limited in bytes.
class ChunkCache {
public:
    /// Sets the level, and drops the chunks that look different than in the previous level.
    void show(const Project& project, const Level& level, LevelPainter::Style style);
    /// Reloads the image at `path`.
    void forget(const QString& path);
    /// Sets the animation time, in milliseconds. The time must not decrease.
    void setTime(qint64 time) { m_time = time; }

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }

    /// Draws a layer's part of `exposed`, and returns the time of the next animation frame in that
    /// part, if any. The painter's coordinates are level pixels. The caller applies the layer's
    /// opacity.
    std::optional<qint64> paint(QPainter& painter, PlacedLayer placed, const QRectF& exposed);

private:
    struct Key {
        int layerId = 0;
        /// The area in level pixels. Its size identifies the level of detail.
        QRect area;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed)
        {
            return qHashMulti(seed, key.layerId, key.area.x(), key.area.y(), key.area.width());
        }
    };

    LevelPainter& levelPainter();
    /// Returns a chunk's picture. The image is null if the layer draws nothing there.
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
