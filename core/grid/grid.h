#pragma once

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

    static constexpr int chunkSide = 64;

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
        return chunk ? chunk->values[offsetOf(cell)] : m_blank;
    }

    void set(QPoint cell, T value)
    {
        if (contains(cell) && at(cell) != value)
            writableChunkAt(cell).values[offsetOf(cell)] = value;
    }

    Raster<T> read(const QRect& rect) const
    {
        Raster<T> raster = m_blank == T{} ? Raster<T>(rect) : Raster<T>(rect, m_blank);
        forEachChunkPart(rect, [&](const QRect& part) {
            const Chunk* chunk = chunkAt(part.topLeft());
            for (int y = part.top(); chunk && y <= part.bottom(); ++y) {
                const QPoint first(part.left(), y);
                std::copy_n(&chunk->values[offsetOf(first)], part.width(), &raster[first]);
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
            for (Chunk& chunk = writableChunkAt(part.topLeft()); y <= part.bottom(); ++y)
                std::copy_n(rowOf(y).data(), part.width(),
                            &chunk.values[offsetOf({part.left(), y})]);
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
                bytes += sizeof(Chunk);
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
        Raster<T> kept = read(rect & usedBounds());
        kept.moveTo(kept.bounds().topLeft() - rect.topLeft());
        result.write(kept);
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
    struct Chunk : QSharedData {
        std::array<T, std::size_t{chunkSide} * chunkSide> values;
    };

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

    Chunk& writableChunkAt(QPoint cell)
    {
        QSharedDataPointer<Chunk>& chunk = m_chunks[indexOf(cell)];
        if (!chunk.constData()) {
            chunk.reset(new Chunk());
            if (m_blank != T{})
                chunk->values.fill(m_blank);
        }
        return *chunk;
    }

    bool holds(QPoint first, std::span<const T> values) const
    {
        if (const Chunk* chunk = chunkAt(first))
            return std::equal(values.begin(), values.end(), &chunk->values[offsetOf(first)]);
        return std::ranges::all_of(values, [this](T value) { return value == m_blank; });
    }

    QRect differenceWithin(const QRect& part, const Grid& other) const
    {
        const Chunk* ownChunk = chunkAt(part.topLeft());
        const Chunk* otherChunk = other.chunkAt(part.topLeft());
        std::array<T, chunkSide> blanks;
        blanks.fill(m_blank);
        const auto rowOf = [&](const Chunk* chunk, int y) {
            return chunk ? &chunk->values[offsetOf({0, y})] : blanks.data();
        };
        QRect found;
        // Scan from the top and bottom inward, so that the loop ends after a few rows if the whole
        // chunk differs.
        for (int step = 0; step < part.height() && found != part; ++step) {
            const int y = step % 2 == 0 ? part.top() + step / 2 : part.bottom() - step / 2;
            const T* first = rowOf(ownChunk, y);
            const T* second = rowOf(otherChunk, y);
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
    QList<QSharedDataPointer<Chunk>> m_chunks;
};

} // namespace mapwright
