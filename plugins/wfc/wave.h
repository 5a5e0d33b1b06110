#pragma once

#include "core/base/random.h"
#include "offers.h"
#include "patterns.h"

#include <functional>

namespace mapwright::wfc {

/// The patterns that are still possible at each place of a rectangle, kept consistent with those
/// of the neighbours. A place is the top left cell of a pattern.
class Wave {
public:
    static constexpr int undecided = -1;

    Wave(const Patterns& patterns, const QRect& places, Random& random);

    const QRect& places() const { return m_places; }

    /// Removes the patterns that cannot occur in a rectangle of this size. Call it first. Returns
    /// false if some place has no pattern left.
    bool propagateChanges();
    /// Keeps only the `allowed` patterns at the place. If that would leave some place without a
    /// pattern, changes nothing and returns false.
    bool restrict(QPoint place, const Word* allowed);
    /// Decides every place, the most constrained first, and backtracks on contradictions. Calls
    /// `decided` after each decision. Returns false after `maxBacktracks` backtracks, or if no
    /// choice is left.
    bool collapse(int maxBacktracks, const std::function<void()>& decided);

    /// Returns the only pattern left at the place, or `undecided`.
    int patternAt(QPoint place) const;
    /// Returns the last place that had no pattern left.
    QPoint deadlock() const { return m_deadlock; }

private:
    int indexOf(QPoint place) const;
    Word* setAt(int index) { return m_sets.data() + std::size_t(index) * m_wordCount; }
    const Word* setAt(int index) const { return m_sets.data() + std::size_t(index) * m_wordCount; }

    bool narrow(int index, const Word* allowed);
    void noteDeadlock(int index);
    /// For `Words`, see NeighbourFinder.
    template <int Words>
    bool propagateWith();
    bool propagateAnySize();
    /// Saves a changed place for undo(), unless it was saved since the last mark.
    void saveForUndo(int index, int words);
    bool propagate();
    /// Returns a mark for undo(), which reverts all later changes.
    std::size_t mark();
    void undo(std::size_t mark);

    void offer(int index);
    void offerChangedSince(std::size_t mark);

    int pickPattern(int index);
    /// Keeps only that pattern if `keeps` is true, otherwise removes it. Returns false on a
    /// contradiction.
    bool decide(int index, int pattern, bool keeps);

    const Patterns& m_patterns;
    Random& m_random;
    QRect m_places;
    int m_wordCount;
    /// The row length of the arrays. They have a margin of empty sets, which never change, so no
    /// bounds checks are needed.
    int m_stride;
    std::vector<Word> m_sets;
    /// Each set as it was when it was last propagated, and its size then.
    std::vector<Word> m_propagated;
    std::vector<int> m_counts;

    /// A ring of the places to propagate, which starts at 0. Its size is a power of two.
    std::vector<int> m_pending;
    std::size_t m_pendingCount = 0;
    std::vector<quint8> m_isPending;
    std::vector<Word> m_scratch;

    /// The places that changed, and their previous sets. Each is saved once for each mark.
    /// `m_trailSets` has spare room at its end.
    std::vector<int> m_trail;
    std::vector<Word> m_trailSets;
    std::vector<int> m_savedAt;
    int m_markCount = 1;

    Offers m_offers;
    QPoint m_deadlock;
};

} // namespace mapwright::wfc
