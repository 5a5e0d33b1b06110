#include "wave.h"

namespace mapwright::wfc {

namespace {

/// Not every processor has an instruction for std::popcount(), so compilers call a slow function.
int countOf(const Word* set, int wordCount)
{
    constexpr Word ones = 0x0101'0101'0101'0101;
    int count = 0;
    for (int word = 0; word < wordCount; ++word) {
        const Word pairs = set[word] - (set[word] >> 1 & 0x55 * ones);
        const Word fours = (pairs & 0x33 * ones) + (pairs >> 2 & 0x33 * ones);
        count += int(((fours + (fours >> 4)) & 0x0f * ones) * ones >> 56);
    }
    return count;
}

} // namespace

Wave::Wave(const Patterns& patterns, const QRect& places, Random& random)
    : m_patterns(patterns), m_random(random), m_places(places), m_wordCount(patterns.wordCount()),
      m_stride(places.width() + 2), m_isPending(std::size_t(m_stride) * (places.height() + 2)),
      m_scratch(4 * std::size_t(m_wordCount)), m_savedAt(m_isPending.size()),
      m_offers(patterns.count()), m_deadlock(places.center())
{
    m_sets.resize(m_isPending.size() * m_wordCount);
    m_lost.resize(m_sets.size());
    m_counts.resize(m_isPending.size(), 2 * Patterns::maxCount);
    const PatternSet all = patterns.where([](int) { return true; });
    forEachCell(places, [&](QPoint place) {
        const int index = indexOf(place);
        std::ranges::copy(all, setAt(index));

        m_isPending[index] = 1;
        m_pending.push_back(index);
    });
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

template <int Words>
inline bool Wave::narrow(int index, const Word* allowed)
{
    const int words = Words == 0 ? m_wordCount : Words;
    Word* const set = &m_sets[std::size_t(index) * words];
    Word anyLost = 0;
    Word anyLeft = 0;
    for (int word = 0; word < words; ++word) {
        anyLost |= set[word] & ~allowed[word];
        anyLeft |= set[word] & allowed[word];
    }
    if (anyLost == 0)
        return true;
    if (anyLeft == 0) {
        m_deadlock = m_places.topLeft() + QPoint(index % m_stride - 1, index / m_stride - 1);
        return false;
    }
    if (std::exchange(m_savedAt[index], m_markCount) != m_markCount) {
        const std::size_t first = m_trail.size() * words;
        if (first == m_trailSets.size())
            m_trailSets.resize(2 * first + m_sets.size());
        for (int word = 0; word < words; ++word)
            m_trailSets[first + word] = set[word];
        m_trail.push_back(index);
    }
    Word* const lost = &m_lost[std::size_t(index) * words];
    for (int word = 0; word < words; ++word) {
        lost[word] |= set[word] & ~allowed[word];
        set[word] &= allowed[word];
    }
    if (std::exchange(m_isPending[index], 1) == 0)
        m_pending.push_back(index);
    return true;
}

template <int Words>
bool Wave::propagateWith()
{
    const int words = Words == 0 ? m_wordCount : Words;
    const std::array<int, 4> steps{-m_stride, 1, m_stride, -1};
    std::array<Word, 4 * std::size_t{Words}> local;
    Word* const neighbours = Words == 0 ? m_scratch.data() : local.data();
    bool holds = true;
    // narrow() appends to the list.
    for (std::size_t next = 0; next < m_pending.size();) {
        const int index = m_pending[next++];
        m_isPending[index] = 0;
        const Word* set = &m_sets[std::size_t(index) * words];
        Word* const lost = &m_lost[std::size_t(index) * words];
        const int count = countOf(set, words);
        const int lostCount = std::exchange(m_counts[index], count) - count;
        // One lost pattern takes about as long as two rows of the table, of which a word has eight.
        if (holds && 2 * lostCount < std::min(count, 8 * words))
            m_patterns.findNeighboursLeft<Words>(set, lost, neighbours);
        else if (holds)
            m_patterns.findNeighbours<Words>(set, neighbours);
        std::fill_n(lost, words, 0);
        for (int side = 0; holds && side < 4; ++side)
            holds = narrow<Words>(index + steps[side], neighbours + side * words);
    }
    m_pending.clear();
    return holds;
}

bool Wave::propagate()
{
    static constexpr std::array byWords{&Wave::propagateWith<1>, &Wave::propagateWith<2>,
                                        &Wave::propagateWith<3>, &Wave::propagateWith<4>};
    return m_wordCount <= std::ssize(byWords) ? (this->*byWords[m_wordCount - 1])()
                                              : propagateWith<0>();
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
        m_counts[index] = countOf(setAt(index), m_wordCount);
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
