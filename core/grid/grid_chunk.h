#pragma once

#include <QSharedData>
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace mapwright {

/// A square of a Grid's cells, numbered row by row. A packed chunk stores each different value
/// once, and for each cell only as many bits as it takes to choose among them.
template <typename T>
class GridChunk : public QSharedData {
public:
    static constexpr int side = 64;
    static constexpr int area = side * side;
    using Row = std::array<T, side>;

    GridChunk(T value, bool isPacked)
    {
        if (isPacked) {
            m_values = {value};
            m_indexes.resize(bytesFor(1));
            m_bits = 1;
        } else if (value == T{}) {
            m_values.resize(area);
        } else {
            m_values.resize(area, value);
        }
    }

    bool isPacked() const { return m_bits != 0; }
    qint64 bytes() const
    {
        const std::size_t total =
            sizeof(GridChunk) + m_values.size() * sizeof(T) + m_indexes.size();
        return qint64(total);
    }

    T at(int offset) const { return m_values[m_bits == 0 ? offset : indexAt(offset)]; }

    /// Returns the `count` values from `offset` on. A packed chunk writes them to `buffer` first.
    const T* values(int offset, int count, T* buffer) const
    {
        if (m_bits == 0)
            return &m_values[offset];
        for (int place = 0; place < count; ++place)
            buffer[place] = m_values[indexAt(offset + place)];
        return buffer;
    }

    /// Sets one cell. The chunk stays packed unless it has too many values for that.
    void set(int offset, T value)
    {
        if (m_bits != 0) {
            const auto index = int(std::ranges::find(m_values, value) - m_values.begin());
            if (index >> m_bits == 0) {
                if (index == std::ssize(m_values))
                    m_values.push_back(value);
                setIndexAt(offset, index);
                return;
            }
            unpacked()[offset] = value;
            pack();
            return;
        }
        m_values[offset] = value;
    }

    /// Unpacks the chunk, and returns all its values for editing.
    T* unpacked()
    {
        if (m_bits != 0) {
            std::vector<T> all(area);
            values(0, area, all.data());
            m_values = std::move(all);
            m_indexes = std::vector<quint8>();
            m_bits = 0;
        }
        return m_values.data();
    }

    /// Packs the chunk, unless it has so many values that this would save little.
    void pack()
    {
        if (m_bits != 0)
            return;
        std::vector<T> palette;
        std::array<quint8, area> indexes;
        // An open hash table of the indexes in the palette, plus one.
        std::array<quint16, slotCount> table{};
        for (int offset = 0; offset < area; ++offset) {
            const T value = m_values[offset];
            std::size_t slot = slotOf(value);
            while (table[slot] != 0 && palette[table[slot] - 1] != value)
                slot = (slot + 1) % slotCount;
            if (table[slot] == 0) {
                if (palette.size() == maxPaletteSize)
                    return;
                palette.push_back(value);
                table[slot] = quint16(palette.size());
            }
            indexes[offset] = quint8(table[slot] - 1);
        }
        m_values = std::move(palette);
        m_bits = std::max(1, int(std::bit_width(m_values.size() - 1)));
        m_indexes.resize(bytesFor(m_bits));
        // Eight indexes fill a whole number of bytes.
        quint8* next = m_indexes.data();
        for (int first = 0; first < area; first += 8) {
            quint64 eight = 0;
            for (int place = 0; place < 8; ++place)
                eight |= quint64{indexes[first + place]} << (place * m_bits);
            for (int byte = 0; byte < m_bits; ++byte)
                *next++ = quint8(eight >> (8 * byte));
        }
    }

private:
    static constexpr std::size_t maxPaletteSize = sizeof(T) == 1 ? 16 : 256;
    static constexpr std::size_t slotCount = 1024;

    /// There is one spare byte, because an index is always read from two.
    static std::size_t bytesFor(int bits) { return std::size_t(area / 8) * bits + 1; }
    static std::size_t slotOf(T value)
    {
        quint32 bytes = 0;
        std::memcpy(&bytes, &value, std::min(sizeof(T), sizeof(bytes)));
        return (bytes * 0x9e3779b1U) >> 22;
    }

    int indexAt(int offset) const
    {
        const int bit = offset * m_bits;
        const quint8* pair = &m_indexes[bit >> 3];
        return (pair[0] | pair[1] << 8) >> (bit & 7) & ((1 << m_bits) - 1);
    }
    void setIndexAt(int offset, int index)
    {
        const int bit = offset * m_bits;
        const int change = (indexAt(offset) ^ index) << (bit & 7);
        quint8* pair = &m_indexes[bit >> 3];
        pair[0] ^= quint8(change);
        pair[1] ^= quint8(change >> 8);
    }

    /// The bits of an index, or 0 if the chunk is not packed.
    int m_bits = 0;
    /// The value of each cell, or else the values that the indexes choose from.
    std::vector<T> m_values;
    std::vector<quint8> m_indexes;
};

} // namespace mapwright
