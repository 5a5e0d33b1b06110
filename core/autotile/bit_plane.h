#pragma once

#include <QRect>

#include <bit>
#include <vector>

namespace mapwright {

/// One bit for each cell of a rectangle and of a margin around it, so that 64 cells are tested at
/// once. Planes that are combined must have the same rectangle.
class BitPlane {
public:
    static constexpr int wordBits = 64;
    static constexpr int margin = 4;

    BitPlane() = default;
    /// Each row has a word before and after those of `cells`, for the margin.
    explicit BitPlane(const QRect& cells)
        : m_origin(cells.topLeft() - QPoint(wordBits, margin)),
          m_stride((cells.width() + wordBits - 1) / wordBits + 2),
          m_words(std::size_t(m_stride) * (cells.height() + 2 * margin))
    {
    }

    bool isNull() const { return m_words.empty(); }
    bool has(QPoint cell) const { return (m_words[indexOf(cell)] >> shiftOf(cell) & 1) != 0; }
    void set(QPoint cell) { m_words[indexOf(cell)] |= quint64{1} << shiftOf(cell); }
    void reset(QPoint cell) { m_words[indexOf(cell)] &= ~(quint64{1} << shiftOf(cell)); }
    /// Returns the word that holds the cell. Its lowest bit is its leftmost cell.
    quint64& wordAt(QPoint cell) { return m_words[indexOf(cell)]; }
    int shiftOf(QPoint cell) const { return int(unsigned(cell.x() - m_origin.x()) % wordBits); }

    void fill(const QRect& cells)
    {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); x += wordBits - shiftOf({x, y})) {
                const int count = std::min(cells.right() + 1 - x, wordBits);
                wordAt({x, y}) |= ~quint64{0} >> (wordBits - count) << shiftOf({x, y});
            }
        }
    }

    /// Sets each word to `combine(word, other's word)`.
    template <typename Combine>
    void combine(const BitPlane& other, const Combine& combine)
    {
        std::transform(m_words.begin(), m_words.end(), other.m_words.begin(), m_words.begin(),
                       combine);
    }

    /// Keeps the cells whose neighbour at `step` is in `other`. This plane's margin must be empty,
    /// and the step must not be longer than the margin.
    void keepWhere(const BitPlane& other, QPoint step)
    {
        const std::size_t first = std::size_t(m_stride) * margin + 1;
        const std::size_t count = m_words.size() - 2 * first;
        quint64* words = &m_words[first];
        const quint64* source = &other.m_words[first + std::ptrdiff_t{step.y()} * m_stride];
        if (step.x() == 0) {
            for (std::size_t index = 0; index < count; ++index)
                words[index] &= source[index];
            return;
        }
        source -= step.x() < 0 ? 1 : 0;
        const int shift = (step.x() + wordBits) % wordBits;
        for (std::size_t index = 0; index < count; ++index)
            words[index] &= source[index] >> shift | source[index + 1] << (wordBits - shift);
    }

    /// Calls `visit(QPoint first, quint64& word)` for each word that is not 0, in reading order.
    template <typename Visit>
    void forEachWord(const Visit& visit)
    {
        quint64* word = m_words.data();
        const quint64* end = word + m_words.size();
        for (int y = m_origin.y(); word != end; ++y) {
            for (int column = 0; column < m_stride; ++column, ++word) {
                if (*word != 0)
                    visit(QPoint(m_origin.x() + column * wordBits, y), *word);
            }
        }
    }

    /// Keeps the cells for which `passes(QPoint)` returns true. It is called in reading order.
    template <typename Test>
    void keepIf(const Test& passes)
    {
        forEachWord([&](QPoint first, quint64& word) {
            quint64 kept = 0;
            for (quint64 rest = word; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                kept |= quint64(passes(QPoint(first.x() + bit, first.y()))) << bit;
            }
            word = kept;
        });
    }

private:
    std::size_t indexOf(QPoint cell) const
    {
        return std::size_t(cell.y() - m_origin.y()) * m_stride +
               unsigned(cell.x() - m_origin.x()) / wordBits;
    }

    QPoint m_origin;
    int m_stride = 0;
    std::vector<quint64> m_words;
};

} // namespace mapwright
