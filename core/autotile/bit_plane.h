#pragma once

#include <QRect>

#include <vector>

namespace mapwright {

/// One bit for each cell of a rectangle, so that 64 cells of a row are tested at once.
class BitPlane {
public:
    static constexpr int wordBits = 64;

    BitPlane() = default;
    /// The spare word at the end of each row lets bitsAt() read past the last column.
    explicit BitPlane(const QRect& bounds)
        : m_origin(bounds.topLeft()), m_stride(bounds.width() / wordBits + 2),
          m_words(std::size_t(m_stride) * bounds.height())
    {
    }

    bool isNull() const { return m_words.empty(); }
    void set(QPoint cell) { m_words[indexOf(cell)] |= quint64{1} << shiftOf(cell); }
    /// Returns the bits of 64 cells from `first`, which must be in the rectangle. The lowest bit is
    /// the first cell's.
    quint64 bitsAt(QPoint first) const
    {
        const quint64* word = &m_words[indexOf(first)];
        const unsigned shift = shiftOf(first);
        return word[0] >> shift | (word[1] << 1) << (wordBits - 1 - shift);
    }

    /// `other` must have the same rectangle.
    BitPlane& operator|=(const BitPlane& other)
    {
        for (std::size_t index = 0; index < other.m_words.size(); ++index)
            m_words[index] |= other.m_words[index];
        return *this;
    }

private:
    std::size_t indexOf(QPoint cell) const
    {
        return std::size_t(cell.y() - m_origin.y()) * m_stride +
               unsigned(cell.x() - m_origin.x()) / wordBits;
    }
    unsigned shiftOf(QPoint cell) const { return unsigned(cell.x() - m_origin.x()) % wordBits; }

    QPoint m_origin;
    int m_stride = 0;
    std::vector<quint64> m_words;
};

} // namespace mapwright
