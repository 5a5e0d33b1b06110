#pragma once

#include "core/grid/bands.h"
#include "core/grid/grid_chunk.h"
#include "core/grid/raster.h"

#include <QList>
#include <QSharedDataPointer>

#include <algorithm>
#include <array>
#include <cstring>

namespace mapwright {

/// A level-sized grid stored in copy-on-write chunks. A copy is cheap, is safe to pass to another
/// thread, and shares each chunk until one of the grids changes it. Unwritten cells and cells
/// outside the grid read as `blank()`. Writes outside the grid are ignored.
template <typename T>
class Grid {
public:
    static_assert(std::has_unique_object_representations_v<T>, "rows are compared as bytes");

    static constexpr int chunkSide = GridChunk<T>::side;

    Grid() = default;
    explicit Grid(QSize size, T blank = {})
        : m_size(size), m_blank(blank),
          m_chunks(qsizetype(chunksFor(size.width())) * chunksFor(size.height()))
    {
    }

    QSize size() const { return m_size; }
    QRect bounds() const { return {{}, m_size}; }
    T blank() const { return m_blank; }

    T at(QPoint cell) const
    {
        const Chunk* chunk = contains(cell) ? chunkAt(cell) : nullptr;
        return chunk ? chunk->at(offsetOf(cell)) : m_blank;
    }

    void set(QPoint cell, T value)
    {
        if (contains(cell) && at(cell) != value)
            writableChunkAt(cell, m_isPacked).set(offsetOf(cell), value);
    }

    /// Makes this grid and its later copies store their chunks packed. Where a chunk has few
    /// different values, that takes a fraction of the memory, but reading and writing are slower.
    void pack()
    {
        m_isPacked = true;
        for (qsizetype index = 0; index < m_chunks.size(); ++index) {
            if (const Chunk* chunk = m_chunks.at(index).constData(); chunk && !chunk->isPacked())
                m_chunks[index]->pack();
        }
    }

    Raster<T> read(const QRect& rect) const
    {
        Raster<T> raster = m_blank == T{} ? Raster<T>(rect) : Raster<T>(rect, m_blank);
        forEachChunkPart(rect, [&](const QRect& part) {
            const Chunk* chunk = chunkAt(part.topLeft());
            for (int y = part.top(); chunk && y <= part.bottom(); ++y) {
                const QPoint first(part.left(), y);
                T* target = &raster[first];
                if (const T* row = chunk->values(offsetOf(first), part.width(), target);
                    row != target)
                    std::copy_n(row, part.width(), target);
            }
        });
        return raster;
    }

    /// Writes the raster's values. Chunks that already have the same values stay shared.
    void write(const Raster<T>& raster) { write(raster, raster.bounds()); }
    void write(const Raster<T>& raster, const QRect& cells)
    {
        forEachChunkPart(raster.bounds() & cells, [&](const QRect& part) {
            const auto rowOf = [&](int y) {
                return std::span(&raster[{part.left(), y}], part.width());
            };
            int y = part.top();
            while (y <= part.bottom() && holds({part.left(), y}, rowOf(y)))
                ++y;
            if (y > part.bottom())
                return;
            Chunk& chunk = writableChunkAt(part.topLeft(), false);
            for (T* values = chunk.unpacked(); y <= part.bottom(); ++y)
                std::copy_n(rowOf(y).data(), part.width(), values + offsetOf({part.left(), y}));
            if (m_isPacked)
                chunk.pack();
        });
    }

    /// Returns rectangles, at most one per chunk, that cover every cell in which the grids differ.
    QList<QRect> differences(const Grid& other) const
    {
        if (m_size != other.m_size || m_blank != other.m_blank)
            return {bounds() | other.bounds()};
        QList<QRect> rects;
        forEachUnsharedChunk(other, [&](const QRect& part) {
            if (const QRect rect = differenceWithin(part, other); !rect.isEmpty())
                rects.append(rect);
        });
        return rects;
    }

    /// Returns the bytes that would be freed if this grid were destroyed and `other` were kept.
    qint64 bytesNotSharedWith(const Grid& other) const
    {
        if (m_chunks.constData() == other.m_chunks.constData())
            return 0;
        qint64 bytes = m_chunks.size() * qint64{sizeof(void*)};
        for (qsizetype index = 0; index < m_chunks.size(); ++index) {
            const Chunk* chunk = m_chunks[index].constData();
            if (chunk &&
                (index >= other.m_chunks.size() || chunk != other.m_chunks[index].constData()))
                bytes += chunk->bytes();
        }
        return bytes;
    }

    /// Returns the bounding rectangle of the cells that are not blank.
    QRect usedBounds() const
    {
        QRect used;
        for (const QRect& rect : differences(Grid(m_size, m_blank)))
            used |= rect;
        return used;
    }

    /// Returns the cells of `rect` as a new grid. `rect` may extend outside this grid.
    Grid cropped(const QRect& rect) const
    {
        Grid result(rect.size(), m_blank);
        result.m_isPacked = m_isPacked;
        forEachBand(rect & usedBounds(), [&](const QRect& band) {
            Raster<T> kept = read(band);
            kept.moveTo(band.topLeft() - rect.topLeft());
            result.write(kept);
        });
        return result;
    }

    bool operator==(const Grid& other) const
    {
        if (m_size != other.m_size || m_blank != other.m_blank)
            return false;
        bool equal = true;
        forEachUnsharedChunk(other, [&](const QRect& part) {
            equal = equal && differenceWithin(part, other).isEmpty();
        });
        return equal;
    }

private:
    using Chunk = GridChunk<T>;

    static int chunksFor(int cells) { return (cells + chunkSide - 1) / chunkSide; }
    static int offsetOf(QPoint cell)
    {
        return cell.y() % chunkSide * chunkSide + cell.x() % chunkSide;
    }
    bool contains(QPoint cell) const
    {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_size.width() &&
               cell.y() < m_size.height();
    }
    int indexOf(QPoint cell) const
    {
        return cell.y() / chunkSide * chunksFor(m_size.width()) + cell.x() / chunkSide;
    }
    const Chunk* chunkAt(QPoint cell) const { return m_chunks[indexOf(cell)].constData(); }

    /// `startsPacked` applies if the chunk is new.
    Chunk& writableChunkAt(QPoint cell, bool startsPacked)
    {
        QSharedDataPointer<Chunk>& chunk = m_chunks[indexOf(cell)];
        if (!chunk.constData())
            chunk.reset(new Chunk(m_blank, startsPacked));
        return *chunk;
    }

    bool holds(QPoint first, std::span<const T> values) const
    {
        if (const Chunk* chunk = chunkAt(first)) {
            typename Chunk::Row buffer;
            const T* own = chunk->values(offsetOf(first), int(values.size()), buffer.data());
            return std::memcmp(own, values.data(), values.size_bytes()) == 0;
        }
        return std::ranges::all_of(values, [this](T value) { return value == m_blank; });
    }

    QRect differenceWithin(const QRect& part, const Grid& other) const
    {
        const Chunk* ownChunk = chunkAt(part.topLeft());
        const Chunk* otherChunk = other.chunkAt(part.topLeft());
        // The buffer of a missing chunk stays blank.
        std::array<typename Chunk::Row, 2> buffers;
        buffers[0].fill(m_blank);
        buffers[1].fill(m_blank);
        const auto rowOf = [&](const Chunk* chunk, int y, T* buffer) -> const T* {
            return chunk ? chunk->values(offsetOf({0, y}), part.width(), buffer) : buffer;
        };
        QRect found;
        // Scan from the top and bottom inward, so that the loop ends after a few rows if the whole
        // chunk differs.
        for (int step = 0; step < part.height() && found != part; ++step) {
            const int y = step % 2 == 0 ? part.top() + step / 2 : part.bottom() - step / 2;
            const T* first = rowOf(ownChunk, y, buffers[0].data());
            const T* second = rowOf(otherChunk, y, buffers[1].data());
            if (std::memcmp(first, second, part.width() * sizeof(T)) == 0)
                continue;
            // Only a cell outside the rectangle found so far can widen it.
            int left = 0;
            int right = part.width() - 1;
            while (first[left] == second[left] &&
                   (found.isNull() || part.left() + left < found.left()))
                ++left;
            while (first[right] == second[right] &&
                   (found.isNull() || part.left() + right > found.right()))
                --right;
            found |= QRect(QPoint(part.left() + left, y), QPoint(part.left() + right, y));
        }
        return found;
    }

    /// Calls `visit(QRect)` for the intersection of `rect` with each chunk.
    template <typename Visit>
    void forEachChunkPart(const QRect& rect, const Visit& visit) const
    {
        const QRect inside = rect & bounds();
        if (inside.isEmpty())
            return;
        const QRect chunks(QPoint(inside.left() / chunkSide, inside.top() / chunkSide),
                           QPoint(inside.right() / chunkSide, inside.bottom() / chunkSide));
        forEachCell(chunks, [&](QPoint chunk) {
            visit(QRect(chunk * chunkSide, QSize(chunkSide, chunkSide)) & inside);
        });
    }

    /// Calls `visit(QRect)` for each chunk that is not shared with `other`, which has the same
    /// size.
    template <typename Visit>
    void forEachUnsharedChunk(const Grid& other, const Visit& visit) const
    {
        if (m_chunks.constData() == other.m_chunks.constData())
            return;
        const int across = chunksFor(m_size.width());
        for (int index = 0; index < m_chunks.size(); ++index) {
            if (m_chunks[index].constData() == other.m_chunks[index].constData())
                continue;
            const QPoint chunk(index % across, index / across);
            visit(QRect(chunk * chunkSide, QSize(chunkSide, chunkSide)) & bounds());
        }
    }

    QSize m_size{0, 0};
    T m_blank{};
    bool m_isPacked = false;
    QList<QSharedDataPointer<Chunk>> m_chunks;
};

} // namespace mapwright
