#include "core/search/search.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace mapwright {

namespace {

/// A search on several threads. Workers take indexes from a counter, and store each result in that
/// index's slot of a ring buffer. The calling thread collects the results in order. A worker waits
/// only if the ring buffer is full.
class ParallelSearch {
public:
    using CandidateAt = std::function<Candidate(quint64)>;

    ParallelSearch(const SearchSpace& space, quint64 lastIndex, CandidateAt candidateAt)
        : m_space(space), m_lastIndex(lastIndex), m_candidateAt(std::move(candidateAt))
    {
    }
    Q_DISABLE_COPY_MOVE(ParallelSearch)
    ~ParallelSearch()
    {
        m_isStopped = true;
        m_freeSlots.release(m_pool.maxThreadCount());
        m_pool.waitForDone();
    }

    void run(int threads, const ResultHandler& take)
    {
        m_pool.setMaxThreadCount(std::max(threads, 1));
        for (int worker = 0; worker < m_pool.maxThreadCount(); ++worker)
            m_pool.start([this] { work(); });
        constexpr int pauseMs = 30;
        for (bool isDone = false; !isDone;) {
            isDone = m_pool.waitForDone(pauseMs);
            if (!take(collect()))
                return;
            if (const Slot& next = slotAt(m_collected); next.isReady && next.error)
                std::rethrow_exception(next.error);
        }
    }

private:
    struct Slot {
        SeedResult result;
        std::exception_ptr error;
        std::atomic<bool> isReady = false;
    };
    static constexpr int ringSize = 4096;

    Slot& slotAt(quint64 index) { return m_ring[index % ringSize]; }

    void work()
    {
        const StopToken stop{[this] { return m_isStopped.load(std::memory_order_relaxed); }};
        for (;;) {
            m_freeSlots.acquire();
            const quint64 index = m_nextIndex++;
            if (m_isStopped || index > m_lastIndex)
                return;
            Slot& slot = slotAt(index);
            try {
                slot.result = m_space.evaluate(m_candidateAt(index), stop);
            } catch (...) {
                slot.error = std::current_exception();
            }
            slot.isReady = true;
        }
    }

    QList<SeedResult> collect()
    {
        QList<SeedResult> results;
        for (; slotAt(m_collected).isReady && !slotAt(m_collected).error; ++m_collected) {
            results.append(std::move(slotAt(m_collected).result));
            slotAt(m_collected).isReady = false;
        }
        m_freeSlots.release(int(results.size()));
        return results;
    }

    const SearchSpace& m_space;
    const quint64 m_lastIndex;
    const CandidateAt m_candidateAt;
    std::vector<Slot> m_ring = std::vector<Slot>(ringSize);
    std::atomic<bool> m_isStopped = false;
    /// The next index. It is on a different cache line from m_isStopped, which workers read far
    /// more often.
    alignas(64) std::atomic<quint64> m_nextIndex = 0;
    QSemaphore m_freeSlots{ringSize};
    quint64 m_collected = 0;
    QThreadPool m_pool;
};

} // namespace

std::optional<SeedRange> SeedRange::parse(QStringView text)
{
    const QList<QStringView> ends = text.split(u"..");
    const std::optional<quint64> first = parseSeed(ends.first());
    const std::optional<quint64> last = parseSeed(ends.last());
    if (ends.size() > 2 || !first || !last || *first > *last)
        return std::nullopt;
    return SeedRange{*first, *last};
}

SeedRange SeedRange::from(quint64 first, quint64 count)
{
    return {first, first + std::min(count - 1, std::numeric_limits<quint64>::max() - first)};
}

int defaultThreadCount(QSize levelSize)
{
    constexpr qint64 maxCellsAtOnce = qint64{1} << 26;
    const qint64 cells = std::max<qint64>(qint64{levelSize.width()} * levelSize.height(), 1);
    return int(std::clamp<qint64>(maxCellsAtOnce / cells, 1, QThread::idealThreadCount()));
}

void search(const SearchSpace& space, SeedRange seeds, int threads, const ResultHandler& take)
{
    ParallelSearch(space, seeds.span(), [&](quint64 index) {
        return Candidate{seeds.first + index};
    }).run(threads, take);
}

void search(const SearchSpace& space, const QList<Candidate>& candidates, int threads,
            const ResultHandler& take)
{
    if (candidates.isEmpty())
        return;
    ParallelSearch(space, candidates.size() - 1, [&](quint64 index) {
        return candidates[qsizetype(index)];
    }).run(threads, take);
}

} // namespace mapwright
