#include "wave.h"

#include "neighbour_finder.h"

namespace mapwright::wfc {

Wave::Wave(const Patterns& patterns, const QRect& places, Random& random)
    : m_patterns(patterns), m_random(random), m_places(places), m_wordCount(patterns.wordCount()),
      m_stride(places.width() + 2), m_isPending(std::size_t(m_stride) * (places.height() + 2)),
      m_scratch(m_wordCount), m_savedAt(m_isPending.size()), m_offers(patterns.count()),
      m_deadlock(places.center())
{
    m_sets.resize(m_isPending.size() * m_wordCount);
    m_counts.resize(m_isPending.size(), patterns.count());
    m_pending.resize(std::bit_ceil(m_isPending.size()));
    const PatternSet all = patterns.where([](int) { return true; });
    forEachCell(places, [&](QPoint place) {
        const int index = indexOf(place);
        std::ranges::copy(all, setAt(index));

        m_isPending[index] = 1;
        m_pending[m_pendingCount++] = index;
    });
    m_propagated = m_sets;
}

int Wave::indexOf(QPoint place) const
{
    return (place.y() - m_places.top() + 1) * m_stride + place.x() - m_places.left() + 1;
}

int Wave::patternAt(QPoint place) const
{
    int found = undecided;
    if (const int index = indexOf(place); m_counts[index] == 1)
        forEachPattern(setAt(index), m_wordCount, [&](int pattern) { found = pattern; });
    return found;
}

bool Wave::narrow(int index, const Word* allowed)
{
    Word* const set = setAt(index);
    Word lost = 0;
    Word left = 0;
    for (int word = 0; word < m_wordCount; ++word) {
        lost |= set[word] & ~allowed[word];
        left |= set[word] & allowed[word];
    }
    if (lost == 0)
        return true;
    if (left == 0) {
        noteDeadlock(index);
        return false;
    }
    for (int word = 0; word < m_wordCount; ++word)
        set[word] &= allowed[word];
    m_isPending[index] = 1;
    m_pending[m_pendingCount++] = index;
    return true;
}

void Wave::noteDeadlock(int index)
{
    m_deadlock = m_places.topLeft() + QPoint(index % m_stride - 1, index / m_stride - 1);
}

[[gnu::always_inline]] inline void Wave::saveForUndo(int index, int words)
{
    if (std::exchange(m_savedAt[index], m_markCount) == m_markCount)
        return;
    const std::size_t first = m_trail.size() * words;
    if (first == m_trailSets.size())
        m_trailSets.resize(2 * first + m_sets.size());
    for (int word = 0; word < words; ++word)
        m_trailSets[first + word] = m_propagated[std::size_t(index) * words + word];
    m_trail.push_back(index);
}

template <int Words>
[[gnu::always_inline]] inline bool Wave::propagateWith()
{
    const NeighbourFinder<Words> finder(m_patterns);
    const int words = finder.words();
    const std::array<int, 4> steps{-m_stride, 1, m_stride, -1};
    const std::size_t ringMask = m_pending.size() - 1;
    Word* const sets = m_sets.data();
    int* const pending = m_pending.data();
    quint8* const isPending = m_isPending.data();
    std::size_t end = std::exchange(m_pendingCount, 0);
    bool holds = true;
    for (std::size_t next = 0; next < end; ++next) {
        const int index = pending[next & ringMask];
        isPending[index] = 0;
        saveForUndo(index, words);
        const Word* set = sets + std::size_t(index) * words;
        Word* const before = &m_propagated[std::size_t(index) * words];
        const int count = finder.countOf(set);
        const int lostCount = std::exchange(m_counts[index], count) - count;
        typename NeighbourFinder<Words>::Sets allowed;
        // A lost pattern takes about twice as long as one that is kept.
        if (2 * lostCount < count)
            finder.findFromLost(set, before, lostCount, allowed);
        else
            finder.findFromKept(set, count, allowed);
        for (int word = 0; word < words; ++word)
            before[word] = set[word];

        // This is narrow() without a branch on whether anything is lost.
        for (int side = 0; holds && side < 4; ++side) {
            const int beside = index + steps[side];
            Word* const other = sets + std::size_t(beside) * words;
            Word left = 0;
            Word lost = 0;
            for (int word = 0; word < words; ++word) {
                left |= other[word] & allowed[word][side];
                lost |= other[word] & ~allowed[word][side];
            }
            if ((left | Word(lost == 0)) == 0) {
                noteDeadlock(beside);
                holds = false;
                break;
            }
            for (int word = 0; word < words; ++word)
                other[word] &= allowed[word][side];
            const auto isNew = quint8(quint8(lost != 0) & ~isPending[beside]);
            isPending[beside] |= isNew;
            pending[end & ringMask] = beside;
            end += isNew;
        }
    }
    return holds;
}

[[gnu::always_inline]] inline bool Wave::propagateAnySize()
{
    switch (m_wordCount) {
    case 1:
        return propagateWith<1>();
    case 2:
        return propagateWith<2>();
    case 3:
        return propagateWith<3>();
    case 4:
        return propagateWith<4>();
    default:
        return propagateWith<0>();
    }
}

bool Wave::propagate()
{
// With AVX2, one operation serves all four sides. GCC for Windows does not align the stack for it.
#if defined(Q_PROCESSOR_X86_64) && !defined(Q_OS_WIN)
    struct Wide {
        [[gnu::target("avx2,bmi,popcnt")]] static bool propagate(Wave& wave)
        {
            return wave.propagateAnySize();
        }
    };
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return Wide::propagate(*this);
#endif
    return propagateAnySize();
}

bool Wave::propagateChanges()
{
    return propagate();
}

bool Wave::restrict(QPoint place, const Word* allowed)
{
    const std::size_t before = mark();
    const bool holds = narrow(indexOf(place), allowed) && propagate();
    if (!holds)
        undo(before);
    m_trail.clear();
    return holds;
}

std::size_t Wave::mark()
{
    ++m_markCount;
    return m_trail.size();
}

void Wave::undo(std::size_t mark)
{
    ++m_markCount;
    for (; m_trail.size() > mark; m_trail.pop_back()) {
        const int index = m_trail.back();
        std::copy_n(&m_trailSets[(m_trail.size() - 1) * m_wordCount], m_wordCount, setAt(index));
        std::copy_n(setAt(index), m_wordCount, &m_propagated[std::size_t(index) * m_wordCount]);
        m_counts[index] = NeighbourFinder<0>(m_patterns).countOf(setAt(index));
        offer(index);
    }
}

void Wave::offer(int index)
{
    if (m_counts[index] > 1)
        m_offers.add(index, m_counts[index], m_random.next());
}

void Wave::offerChangedSince(std::size_t mark)
{
    for (const int index : std::span(m_trail).subspan(mark))
        offer(index);
}

int Wave::pickPattern(int index)
{
    qint64 total = 0;
    forEachPattern(setAt(index), m_wordCount,
                   [&](int pattern) { total += m_patterns.weight(pattern); });
    qint64 roll = m_random.below(total);
    int picked = 0;
    forEachPattern(setAt(index), m_wordCount, [&](int pattern) {
        if (roll >= 0)
            picked = pattern;
        roll -= m_patterns.weight(pattern);
    });
    return picked;
}

bool Wave::decide(int index, int pattern, bool keeps)
{
    const std::size_t before = mark();
    std::fill_n(m_scratch.begin(), m_wordCount, keeps ? Word(0) : ~Word(0));
    m_scratch[pattern / Patterns::wordBits] ^= Word(1) << pattern % Patterns::wordBits;
    if (!narrow(index, m_scratch.data()) || !propagate())
        return false;
    offerChangedSince(before);
    return true;
}

bool Wave::collapse(int maxBacktracks, const std::function<void()>& decided)
{
    struct Decision {
        int index = 0;
        int pattern = 0;
        std::size_t mark = 0;
    };
    std::vector<Decision> decisions;
    forEachCell(m_places, [&](QPoint place) { offer(indexOf(place)); });
    while (const std::optional<int> index = m_offers.first(m_counts)) {
        decisions.push_back({*index, pickPattern(*index), m_trail.size()});
        for (bool holds = decide(*index, decisions.back().pattern, true); !holds;) {
            if (decisions.empty() || maxBacktracks-- == 0)
                return false;
            const Decision wrong = decisions.back();
            decisions.pop_back();
            undo(wrong.mark);
            holds = decide(wrong.index, wrong.pattern, false);
        }
        decided();
    }
    return true;
}

} // namespace mapwright::wfc
