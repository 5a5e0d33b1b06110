// How Regions follow a change of a few cells.

#include "core/grid/regions.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <deque>
#include <numeric>

namespace mapwright {

namespace region_floods {

/// A run and its row. Its `region` is the earlier number, or -1 if it is new.
struct RunInRow : Regions::Run {
    int y = 0;

    QRect cells() const { return {left, y, end - left, 1}; }
};

bool isReadBefore(QPoint first, QPoint second)
{
    return std::pair(first.y(), first.x()) < std::pair(second.y(), second.x());
}

/// Sums up a region from its runs, or from other regions, in any order.
struct RegionTally {
    Regions::Region region;
    int longestRun = 0;

    void add(const RunInRow& run)
    {
        const int length = run.end - run.left;
        add({{length, run.cells(), {run.left + length / 2, run.y}, {run.left, run.y}}, length});
    }

    void add(const RegionTally& other)
    {
        if (longestRun == 0 || isReadBefore(other.region.first, region.first))
            region.first = other.region.first;
        if (other.longestRun > longestRun ||
            (other.longestRun == longestRun && isReadBefore(other.region.anchor, region.anchor))) {
            longestRun = other.longestRun;
            region.anchor = other.region.anchor;
        }
        region.cellCount += other.region.cellCount;
        region.bounds |= other.region.bounds;
    }
};

/// A flood of runs from a place that has changed.
struct RunFlood {
    std::vector<RunInRow> runs;
    std::deque<RunInRow> waiting;
    /// The earlier regions that it has met.
    QSet<int> regions;
    /// The flood that it has become part of, or itself.
    int parent = 0;

    /// Returns true if `runs` is a whole region.
    bool isClosed() const { return waiting.empty(); }
};

} // namespace region_floods

/// Floods from all sides of the change at once, and floods that meet become one. A flood that ends
/// has found a whole region. The others stop as soon as no two of them are in the same earlier
/// region, because then they can never meet. So only the smaller side of a split is visited.
class Regions::Update {
    using RunInRow = region_floods::RunInRow;
    using RegionTally = region_floods::RegionTally;
    using RunFlood = region_floods::RunFlood;

    /// The label of a run that is in no earlier region.
    static constexpr int newRun = -1;

public:
    Update(const Regions& before, const Grid<quint8>& cells)
        : m_before(before), m_after(before), m_cells(cells)
    {
    }

    Regions run(const QList<QRect>& changes)
    {
        QMap<int, QRect> rows;
        for (const QRect& change : changes) {
            for (int y = change.top(); y <= change.bottom(); ++y)
                rows[y] |= QRect(change.left(), y, change.width(), 1);
        }
        for (const QRect& cells : std::as_const(rows))
            replaceRuns(cells);
        if (m_added.empty() && m_lost.isEmpty())
            return m_before;
        // A flood costs far more for each run than finding all regions anew.
        constexpr int costOfFlooding = 16;
        constexpr qsizetype leastBudget = 1024;
        m_budget = std::max<qsizetype>(leastBudget, std::ssize(*m_before.m_runs) / costOfFlooding);
        if (!flood())
            return {m_cells, m_before.m_connectivity, m_before.m_bits};
        renumber();
        return std::move(m_after);
    }

private:
    QList<Run>& editableRow(int y)
    {
        const std::span<const Run> stored = m_after.storedRow(y);
        m_after.m_newRows.resize(m_before.m_bounds.height() / bandRows + 1);
        auto& band = m_after.m_newRows[y / bandRows];
        band.resize(bandRows);
        std::optional<QList<Run>>& row = band[y % bandRows];
        return row ? *row : row.emplace(stored.begin(), stored.end());
    }

    RunInRow placed(int y, Run run) const
    {
        return {run.region == newRun ? run : m_before.numbering()(run), y};
    }

    void replaceRuns(QRect cells)
    {
        const int y = cells.y();
        const std::span<const Run> old = m_before.storedRow(y, cells.left() - 1, cells.right() + 1);
        for (const Run& run : old)
            cells |= placed(y, run).cells();
        std::vector<Run> found;
        findRuns(m_cells.read(cells).values(), cells.left(), m_before.m_bits, found);
        const auto twinOf = [](const Run& run, std::span<const Run> others) {
            const auto twin = std::ranges::lower_bound(others, run.left, {}, &Run::left);
            return twin != others.end() && twin->left == run.left && twin->end == run.end ? &*twin
                                                                                          : nullptr;
        };
        bool isChanged = false;
        for (Run& run : found) {
            const Run* twin = twinOf(run, old);
            run.region = twin ? twin->region : newRun;
            if (!twin)
                m_added.push_back({run, y});
            isChanged = isChanged || !twin;
        }
        for (const Run& run : old) {
            if (!twinOf(run, found))
                m_lost[placed(y, run).region].append(placed(y, run));
        }
        if (!isChanged && found.size() == old.size())
            return;
        QList<Run>& row = editableRow(y);
        const qsizetype first = old.data() - m_before.storedRow(y).data();
        row.remove(first, std::ssize(old));
        row.insert(first, std::ssize(found), {});
        std::ranges::copy(found, row.begin() + first);
    }

    template <typename Visit>
    void forEachNeighbour(const RunInRow& run, const Visit& visit) const
    {
        if (m_before.m_connectivity == Connectivity::Row)
            return;
        const int slack = m_before.m_connectivity == Connectivity::Eight ? 1 : 0;
        for (const int y : {run.y - 1, run.y + 1}) {
            for (const Run& other : m_after.storedRow(y, run.left - slack, run.end - 1 + slack))
                visit(placed(y, other));
        }
    }

    int rootOf(int flood) const
    {
        while (m_floods[flood].parent != flood)
            flood = m_floods[flood].parent;
        return flood;
    }

    /// Returns the flood that has the run. If there is none, gives it to `flood`, or to a new one.
    int claim(const RunInRow& run, std::optional<int> flood = {})
    {
        if (const int owner = m_owners.value({run.left, run.y}, -1); owner >= 0)
            return rootOf(owner);
        const int taker = flood.value_or(int(m_floods.size()));
        RunFlood& taken =
            flood ? m_floods[taker] : m_floods.emplace_back(RunFlood{.parent = taker});
        m_owners.insert({run.left, run.y}, taker);
        taken.runs.push_back(run);
        if (run.region != newRun) {
            taken.regions.insert(run.region);
            taken.waiting.push_back(run);
        }
        return taker;
    }

    void spread(int flood, const RunInRow& from)
    {
        forEachNeighbour(from, [&](const RunInRow& next) {
            int kept = rootOf(flood);
            int met = claim(next, kept);
            if (met == kept)
                return;
            if (m_floods[met].runs.size() > m_floods[kept].runs.size())
                std::swap(met, kept);
            const RunFlood ended = std::exchange(m_floods[met], {.parent = kept});
            std::ranges::copy(ended.runs, std::back_inserter(m_floods[kept].runs));
            std::ranges::copy(ended.waiting, std::back_inserter(m_floods[kept].waiting));
            m_floods[kept].regions += ended.regions;
        });
    }

    /// Returns the floods that may yet meet another.
    std::vector<int> undecidedFloods() const
    {
        QHash<int, int> floodsIn;
        for (const RunFlood& flood : m_floods) {
            for (const int region : flood.isClosed() ? QSet<int>() : flood.regions)
                ++floodsIn[region];
        }
        std::vector<int> undecided;
        for (const RunFlood& flood : m_floods) {
            if (!flood.isClosed() && std::ranges::any_of(flood.regions, [&](int region) {
                    return floodsIn[region] > 1;
                }))
                undecided.push_back(flood.parent);
        }
        return undecided;
    }

    /// Returns false if it has given up.
    bool flood()
    {
        if (std::ssize(m_added) > m_budget)
            return false;
        for (const RunInRow& run : m_added)
            spread(claim(run), run);
        for (const QList<RunInRow>& lost : std::as_const(m_lost)) {
            for (const RunInRow& run : lost)
                forEachNeighbour(run, [this](const RunInRow& next) { claim(next); });
        }
        for (int stride = 2; m_owners.size() <= m_budget; stride += stride / 2) {
            const std::vector<int> undecided = undecidedFloods();
            if (undecided.empty())
                return true;
            for (const int flood : undecided) {
                // A flood that has joined another has nothing waiting.
                for (int step = 0; step < stride && !m_floods[flood].isClosed(); ++step) {
                    const RunInRow from = m_floods[flood].waiting.front();
                    m_floods[flood].waiting.pop_front();
                    spread(flood, from);
                }
            }
        }
        return false;
    }

    /// Returns what is left of an earlier region, or nothing if it has lost a run that its bounds
    /// or its anchor depend on.
    std::optional<RegionTally> remainderOf(int number) const
    {
        RegionTally rest{m_before.m_regions[number]};
        const QPoint anchor = rest.region.anchor;
        const Run& longest = m_before.storedRow(anchor.y(), anchor.x(), anchor.x()).front();
        rest.longestRun = longest.end - longest.left;
        for (const RunInRow& run : m_lost.value(number)) {
            if (run.cells().contains(anchor) || !rest.region.bounds.contains(run.cells(), true))
                return std::nullopt;
            rest.region.cellCount -= run.end - run.left;
        }
        return rest;
    }

    /// Sums up the region of a flood, whose runs have the provisional number `number`.
    Region regionOf(const RunFlood& flood, int number) const
    {
        RegionTally tally;
        for (const RunInRow& run : flood.runs) {
            if (flood.isClosed() || run.region == newRun)
                tally.add(run);
        }
        QRect bounds = tally.region.bounds;
        bool isKnown = true;
        for (const int earlier : flood.isClosed() ? QSet<int>() : flood.regions) {
            bounds |= m_before.m_regions[earlier].bounds;
            if (const std::optional<RegionTally> rest = remainderOf(earlier))
                tally.add(*rest);
            else
                isKnown = false;
        }
        if (isKnown)
            return tally.region;
        tally = {};
        for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
            for (const Run& run : m_after.row(y, bounds.left(), bounds.right())) {
                if (run.region == number)
                    tally.add(RunInRow{run, y});
            }
        }
        return tally.region;
    }

    /// Gives a new label to the runs of a flood that no earlier label leads to its region.
    void relabel(const RunFlood& flood, int label)
    {
        for (const RunInRow& run : flood.runs) {
            if (!flood.isClosed() && run.region != newRun)
                continue;
            std::ranges::lower_bound(editableRow(run.y), run.left, {}, &Run::left)->region = label;
            if (run.region != newRun)
                m_lost[run.region].append(run);
        }
    }

    /// Provisionally, a region that has not changed keeps its number, and the floods' regions come
    /// after all of those. Returns the provisional number of each earlier region, or -1.
    QList<int> numberProvisionally()
    {
        QList<int> numbers(m_before.count());
        std::iota(numbers.begin(), numbers.end(), 0);
        QList<int>& ofLabels = m_after.m_numbers;
        if (ofLabels.isEmpty())
            ofLabels = numbers;
        const qsizetype earlierLabels = ofLabels.size();
        std::erase_if(m_floods, [](const RunFlood& flood) { return flood.runs.empty(); });
        for (int number = m_before.count(); const RunFlood& flood : m_floods) {
            relabel(flood, int(ofLabels.size()));
            ofLabels.append(number++);
        }
        for (auto lost = m_lost.keyBegin(); lost != m_lost.keyEnd(); ++lost)
            numbers[*lost] = -1;
        for (int number = m_before.count(); const RunFlood& flood : m_floods) {
            for (const int earlier : flood.isClosed() ? QSet<int>() : flood.regions)
                numbers[earlier] = number;
            ++number;
        }
        for (int& number : std::span(ofLabels).first(earlierLabels))
            number = number < 0 ? -1 : numbers[number];
        return numbers;
    }

    void renumber()
    {
        const QList<int> provisional = numberProvisionally();
        std::vector<Region> regions = std::exchange(m_after.m_regions, {});
        std::vector<int> order;
        for (int number = 0; number < m_before.count(); ++number) {
            if (provisional[number] == number)
                order.push_back(number);
        }
        const auto keptCount = std::ssize(order);
        for (const RunFlood& flood : m_floods) {
            order.push_back(int(regions.size()));
            regions.push_back(regionOf(flood, order.back()));
        }
        const auto firstCell = [&](int number) { return regions[number].first; };
        std::ranges::sort(order.begin() + keptCount, order.end(), region_floods::isReadBefore,
                          firstCell);
        std::ranges::inplace_merge(order, order.begin() + keptCount, region_floods::isReadBefore,
                                   firstCell);

        std::vector<int> numbers(regions.size());
        m_after.m_regions.reserve(order.size());
        for (const int number : order) {
            numbers[number] = m_after.count();
            m_after.m_regions.push_back(regions[number]);
        }
        for (int& number : m_after.m_numbers)
            number = number < 0 ? -1 : numbers[number];
    }

    const Regions& m_before;
    Regions m_after;
    const Grid<quint8>& m_cells;
    std::vector<RunInRow> m_added;
    /// The runs that each earlier region no longer has.
    QMap<int, QList<RunInRow>> m_lost;
    std::vector<RunFlood> m_floods;
    /// The flood that has claimed each run, by the run's first cell.
    QHash<QPoint, int> m_owners;
    qsizetype m_budget = 0;
};

Regions Regions::updated(const Grid<quint8>& cells, const QList<QRect>& changes) const
{
    constexpr qsizetype mostChanges = 256;
    return cells.bounds() == m_bounds && changes.size() <= mostChanges
               ? Update(*this, cells).run(changes)
               : Regions(cells, m_connectivity, m_bits);
}

} // namespace mapwright
