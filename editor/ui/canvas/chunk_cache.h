#pragma once

#include "core/render/level_painter.h"
#include "editor/document/picture_budget.h"
#include "editor/ui/canvas/layer_stacks.h"

#include <QCache>
#include <QDeadlineTimer>

namespace mapwright {

/// A cache of pictures of square chunks of one level's layers, at each level of detail. It keeps
/// those of the last frame, and as many others as the PictureBudget has room for.
class ChunkCache {
public:
    /// Sets the level, and outdates the chunks that look different than in the previous level.
    /// Returns whether there are any.
    bool show(const Project& project, const Level& level, LevelPainter::Style style);
    /// Sets the stacks that paint() is called with. Their layers belong to level().
    void setStacks(const QList<LayerStack>& stacks);
    void clear();
    /// Reloads the image at `path`.
    void forget(const QString& path);
    /// Sets the animation time, in milliseconds. The time must not decrease.
    void setTime(qint64 time) { m_time = time; }

    const Project& project() const { return m_project; }
    const Level& level() const { return m_level; }

    /// Lets the next frames share the work of drawing what is outdated. Until a chunk's turn comes,
    /// its old picture is shown, if it has one.
    void catchUpGradually() { m_isCatchingUp = true; }
    /// A frame that is not on screen is always complete.
    void beginFrame(bool isOnScreen);
    /// Returns false if some chunks were left for the next frame.
    bool endFrame();

    /// Draws a stack's part of `exposed`, and returns the time of the next animation frame in that
    /// part, if any. The painter's coordinates are level pixels. The caller applies the opacity of
    /// a stack of one layer.
    std::optional<qint64> paint(QPainter& painter, LayerStack stack, const QRectF& exposed);

private:
    struct Key {
        /// The id of the stack's first layer.
        int stack = 0;
        /// The area in level pixels. Its size identifies the level of detail.
        QRect area;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed)
        {
            return qHashMulti(seed, key.stack, key.area.x(), key.area.y(), key.area.width());
        }
    };
    struct Entry {
        LevelPainter::Picture picture;
        bool isOutdated = false;
    };
    /// A picture that takes more than one frame to draw.
    struct Unfinished {
        Key key;
        LevelPainter::Picture picture;
        int rows = 0;
    };
    /// The id of each layer of a stack, and its opacity in the picture.
    using Members = QList<std::pair<int, double>>;

    LevelPainter& levelPainter();
    /// Returns whether any picture was outdated.
    bool outdate(QHash<int, QList<QRect>> changes);
    /// Returns a chunk's picture. The image is null if the stack draws nothing there.
    LevelPainter::Picture picture(const LayerStack& stack, const QRect& pixels,
                                  LevelPainter::Detail detail);

    /// Goes on drawing a chunk, strip by strip. Returns nullopt if the frame's time is up first.
    std::optional<LevelPainter::Picture> drawInTime(const Key& key, const LayerStack& stack,
                                                    const QRect& pixels,
                                                    LevelPainter::Detail detail);

    Project m_project;
    Level m_level;
    LevelPainter::Style m_style = LevelPainter::Style::Art;
    QHash<int, Members> m_stacks;
    qint64 m_time = 0;
    std::unique_ptr<TileArt> m_art;
    std::unique_ptr<LevelPainter> m_painter;
    QCache<Key, Entry> m_pictures{std::numeric_limits<qsizetype>::max()};
    PictureBudget m_budget;

    bool m_isCatchingUp = false;
    /// Set if this frame may leave chunks for the next. Its time starts with the first chunk.
    std::optional<QDeadlineTimer> m_deadline;
    std::optional<Unfinished> m_unfinished;
    bool m_isFrameComplete = true;
    qint64 m_frameBytes = 0;
};

} // namespace mapwright
