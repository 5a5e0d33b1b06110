#include "wave.h"

#include <bit>

namespace mapwright::wfc {

namespace {

constexpr int fieldBits = 24;
constexpr quint64 fieldMask = (quint64(1) << fieldBits) - 1;

template <typename Visit>
void forEachPattern(const Word* set, int wordCount, const Visit& visit)
{
    for (int word = 0; word < wordCount; ++word) {
        for (Word bits = set[word]; bits != 0; bits &= bits - 1)
            visit(word * Patterns::wordBits + std::countr_zero(bits));
    }
}

} // namespace

Wave::Wave(const Patterns& patterns, const QRect& places, Random& random)
    : m_patterns(patterns), m_random(random), m_places(places), m_wordCount(patterns.wordCount()),
      m_stride(places.width() + 2), m_isPending(std::size_t(m_stride) * (places.height() + 2)),
      m_scratch(4 * std::size_t(m_wordCount)), m_savedAt(m_isPending.size()),
      m_deadlock(places.center())
{
    m_sets.resize(m_isPending.size() * m_wordCount);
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

int Wave::countAt(int index) const
{
    const Word* set = setAt(index);
    int count = 0;
    for (int word = 0; word < m_wordCount; ++word)
        count += std::popcount(set[word]);
    return count;
}

int Wave::patternAt(QPoint place) const
{
    int found = undecided;
    if (const int index = indexOf(place); countAt(index) == 1)
        forEachPattern(setAt(index), m_wordCount, [&](int pattern) { found = pattern; });
    return found;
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
    m_trailSets.clear();
    return holds;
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
        m_deadlock = m_places.topLeft() + QPoint(index % m_stride - 1, index / m_stride - 1);
        return false;
    }
    if (std::exchange(m_savedAt[index], m_markCount) != m_markCount) {
        m_trail.push_back(index);
        for (int word = 0; word < m_wordCount; ++word)
            m_trailSets.push_back(set[word]);
    }
    for (int word = 0; word < m_wordCount; ++word)
        set[word] &= allowed[word];
    if (std::exchange(m_isPending[index], 1) == 0)
        m_pending.push_back(index);
    return true;
}

bool Wave::propagate()
{
    const std::array<int, 4> steps{-m_stride, 1, m_stride, -1};
    Word* const neighbours = m_scratch.data();
    bool holds = true;
    // narrow() appends to the list.
    for (std::size_t next = 0; next < m_pending.size();) {
        const int index = m_pending[next++];
        m_isPending[index] = 0;
        if (holds)
            m_patterns.findNeighbours(setAt(index), neighbours);
        for (int side = 0; holds && side < 4; ++side)
            holds = narrow(index + steps[side], neighbours + side * m_wordCount);
    }
    m_pending.clear();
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
        std::copy(m_trailSets.end() - m_wordCount, m_trailSets.end(), setAt(m_trail.back()));
        m_trailSets.resize(m_trailSets.size() - m_wordCount);
        offer(m_trail.back());
    }
}

void Wave::offer(int index)
{
    if (const auto count = quint64(countAt(index)); count > 1)
        m_offers.push(count << 2 * fieldBits | (m_random.next() & fieldMask) << fieldBits |
                      quint64(index));
}

void Wave::offerChangedSince(std::size_t mark)
{
    for (const int index : std::span(m_trail).subspan(mark))
        offer(index);
}

std::optional<int> Wave::mostConstrained()
{
    for (; !m_offers.empty(); m_offers.pop()) {
        const int index = int(m_offers.top() & fieldMask);
        if (countAt(index) == int(m_offers.top() >> 2 * fieldBits))
            return index;
    }
    return std::nullopt;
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
    while (const std::optional<int> index = mostConstrained()) {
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
