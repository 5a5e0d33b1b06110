#pragma once

#include "core/search/candidate.h"

namespace mapwright {

/// Both ends are included.
struct MAPWRIGHT_EXPORT SeedRange {
    quint64 first = 1;
    quint64 last = 1;

    /// From `A..B` with A at most B, or from a single seed. Unset for any other text.
    static std::optional<SeedRange> parse(QStringView text);
    /// That many seeds, or as many as there are from `first` on.
    static SeedRange from(quint64 first, quint64 count);

    /// One less than the count, which for all seeds would not fit.
    quint64 span() const { return last - first; }
    bool contains(quint64 seed) const { return seed >= first && seed <= last; }

    bool operator==(const SeedRange&) const = default;
};

/// Gets the results that are new since its last call, which may be none, and returns whether to go
/// on. It is called many times a second, on the thread that searches.
using ResultHandler = std::function<bool(const QList<SeedResult>&)>;

/// One for each core, or fewer if that many levels of this size would crowd the memory.
MAPWRIGHT_EXPORT int defaultThreadCount(QSize levelSize);

/// Judges the seeds on `threads` threads of its own, and returns when all those have ended.
/// Results come in the order of the seeds, so nothing depends on the number of threads, and only a
/// bounded number wait to be taken. Throws what `take` throws, and Error like
/// SearchSpace::evaluate().
MAPWRIGHT_EXPORT void search(const SearchSpace& space, SeedRange seeds, int threads,
                             const ResultHandler& take);
MAPWRIGHT_EXPORT void search(const SearchSpace& space, const QList<Candidate>& candidates,
                             int threads, const ResultHandler& take);

} // namespace mapwright
