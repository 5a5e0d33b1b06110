#pragma once

#include "core/search/candidate.h"

namespace mapwright {

/// A range of seeds that includes both ends.
struct MAPWRIGHT_EXPORT SeedRange {
    quint64 first = 1;
    quint64 last = 1;

    /// Parses `A..B` with A <= B, or a single seed. Returns nothing for any other text.
    static std::optional<SeedRange> parse(QStringView text);
    /// Returns `count` seeds starting at `first`, or fewer if the maximum seed is reached.
    static SeedRange from(quint64 first, quint64 count);

    /// Returns the number of seeds minus one. The number itself would overflow for the full range.
    quint64 span() const { return last - first; }
    bool contains(quint64 seed) const { return seed >= first && seed <= last; }

    bool operator==(const SeedRange&) const = default;
};

/// A callback that receives the new results since its last call, possibly none, and returns true to
/// continue. It is called many times a second, on the thread that called search().
using ResultHandler = std::function<bool(const QList<SeedResult>&)>;

/// Returns one thread per core, or fewer if that many levels of this size would use too much
/// memory.
MAPWRIGHT_EXPORT int defaultThreadCount(QSize levelSize);

/// Evaluates the seeds on `threads` new threads, and returns when all threads have finished.
/// Results are delivered in seed order, so they do not depend on the number of threads. The number
/// of buffered results is limited. Throws whatever `take` throws, and Error like
/// SearchSpace::evaluate().
MAPWRIGHT_EXPORT void search(const SearchSpace& space, SeedRange seeds, int threads,
                             const ResultHandler& take);
MAPWRIGHT_EXPORT void search(const SearchSpace& space, const QList<Candidate>& candidates,
                             int threads, const ResultHandler& take);

} // namespace mapwright
