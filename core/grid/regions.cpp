#include "core/grid/regions.h"

#include "core/grid/bands.h"

// Boost 1.74's disjoint sets need the property maps first.
#include <boost/property_map/property_map.hpp>

#include <boost/pending/disjoint_sets.hpp>

#include <QtEndian>

#include <algorithm>
#include <bit>

namespace mapwright {

namespace {

constexpr int cellsPerWord = 64;

/// Packs up to 64 cells into one bit each, with the first cell in the lowest bit. A bit is set if
/// its cell has any of `bits`.
quint64 packCells(std::span<const quint8> cells, quint8 bits)
{
    constexpr quint64 eachByte = 0x0101010101010101;
    constexpr quint64 lowSeven = 0x7f * eachByte;
    // Multiplying by this gathers the lowest bit of each byte in the highest byte.
    constexpr quint64 gather = 0x0102040810204080;
    quint64 word = 0;
    std::size_t index = 0;
    for (; index + 8 <= cells.size(); index += 8) {
        const quint64 eight = qFromLittleEndian<quint64>(&cells[index]) & (bits * eachByte);
        const quint64 isSet = (((eight & lowSeven) + lowSeven) | eight) >> 7 & eachByte;
        word |= isSet * gather >> 56 << index;
    }
    for (; index < cells.size(); ++index)
        word |= quint64((cells[index] & bits) != 0) << index;
    return word;
}

} // namespace

Regions::Regions(const Raster<quint8>& cells, Connectivity connectivity, quint8 bits)
    : m_connectivity(connectivity), m_bits(bits), m_bounds(cells.bounds())
{
    std::vector<Run> runs;
    addRows(cells, runs);
    joinRuns(std::move(runs));
}

Regions::Regions(const Grid<quint8>& cells, Connectivity connectivity, quint8 bits)
    : m_connectivity(connectivity), m_bits(bits), m_bounds(cells.bounds())
{
    std::vector<Run> runs;
    forEachBand(m_bounds, [&](const QRect& band) { addRows(cells.read(band), runs); });
    joinRuns(std::move(runs));
}

void Regions::addRows(const Raster<quint8>& cells, std::vector<Run>& runs)
{
    for (int y = cells.bounds().top(); y <= cells.bounds().bottom() && cells.width() > 0; ++y) {
        m_rowStarts.append(int(runs.size()));
        findRuns(cells.row(y), m_bounds.left(), m_bits, runs);
    }
}

void Regions::findRuns(std::span<const quint8> cells, int left, quint8 bits, std::vector<Run>& runs)
{
    const int width = int(cells.size());
    bool isInRun = false;
    for (int first = 0; first < width; first += cellsPerWord) {
        const quint64 word =
            packCells(cells.subspan(first, std::min(cellsPerWord, width - first)), bits);
        for (quint64 edges = word ^ (word << 1 | quint64(isInRun)); edges != 0;
             edges &= edges - 1) {
            const int x = left + first + std::countr_zero(edges);
            if (isInRun)
                runs.back().end = x;
            else
                runs.push_back({x, left + width});
            isInRun = !isInRun;
        }
    }
}

// The graph has a vertex per run and an edge where runs of neighbouring rows overlap. Edges are
// passed directly to Boost.Graph's incremental components, so the graph is never stored.
void Regions::joinRuns(std::vector<Run> runs)
{
    m_rowStarts.append(int(runs.size()));
    const std::span<const int> rowStarts(std::as_const(m_rowStarts));
    const int slack = m_connectivity == Connectivity::Eight ? 1 : 0;
    const int runCount = int(runs.size());
    const int height = int(rowStarts.size()) - 1;
    std::vector<int> ranks(runCount);
    std::vector<int> parents(runCount);
    using ByRun = boost::iterator_property_map<int*, boost::typed_identity_property_map<int>>;
    boost::disjoint_sets<ByRun, ByRun> components{ByRun(ranks.data()), ByRun(parents.data())};
    for (int run = 0; run < runCount; ++run)
        components.make_set(run);

    for (int y = 1; y < height && m_connectivity != Connectivity::Row; ++y) {
        int above = rowStarts[y - 1];
        int below = rowStarts[y];
        while (above < rowStarts[y] && below < rowStarts[y + 1]) {
            if (runs[above].left < runs[below].end + slack &&
                runs[below].left < runs[above].end + slack)
                components.union_set(above, below);
            ++(runs[above].end < runs[below].end ? above : below);
        }
    }

    std::vector<int> numbers(runCount, -1);
    std::vector<int> longestRuns;
    for (int line = 0; line < height; ++line) {
        const int y = m_bounds.top() + line;
        for (int index = rowStarts[line]; index < rowStarts[line + 1]; ++index) {
            int& number = numbers[components.find_set(index)];
            if (number < 0) {
                number = count();
                m_regions.push_back(
                    {.bounds = {runs[index].left, y, 1, 1}, .first = {runs[index].left, y}});
                longestRuns.push_back(0);
            }
            Run& run = runs[index];
            run.region = number;
            const int length = run.end - run.left;
            Region& region = m_regions[number];
            region.cellCount += length;
            region.bounds.setCoords(std::min(region.bounds.left(), run.left), region.bounds.top(),
                                    std::max(region.bounds.right(), run.end - 1), y);
            if (length > longestRuns[number]) {
                longestRuns[number] = length;
                region.anchor = {run.left + length / 2, y};
            }
        }
    }
    m_runs = std::make_shared<const std::vector<Run>>(std::move(runs));
}

std::span<const Regions::Run> Regions::storedRow(int y) const
{
    const int line = y - m_bounds.top();
    if (line < 0 || line + 1 >= std::ssize(m_rowStarts))
        return {};
    if (!m_newRows.isEmpty()) {
        const auto& band = m_newRows[line / bandRows];
        if (const auto* row = band.isEmpty() ? nullptr : &band[line % bandRows]; row && *row)
            return **row;
    }
    return {m_runs->begin() + m_rowStarts[line], m_runs->begin() + m_rowStarts[line + 1]};
}

std::span<const Regions::Run> Regions::storedRow(int y, int left, int right) const
{
    const auto runs = storedRow(y);
    const auto first = std::ranges::upper_bound(runs, left, {}, &Run::end);
    return {first, std::ranges::upper_bound(first, runs.end(), right, {}, &Run::left)};
}

int Regions::at(QPoint cell) const
{
    const auto runs = storedRow(cell.y());
    const auto run = std::ranges::upper_bound(runs, cell.x(), {}, &Run::end);
    return run != runs.end() && run->left <= cell.x() ? numbering()(*run).region : -1;
}

Raster<int> Regions::numbers() const
{
    Raster<int> numbers(m_bounds, -1);
    for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y) {
        for (const Run& run : row(y))
            std::fill_n(&numbers[{run.left, y}], run.end - run.left, run.region);
    }
    return numbers;
}

int Regions::largest() const
{
    const auto found = std::ranges::max_element(m_regions, {}, &Region::cellCount);
    return m_regions.empty() ? -1 : int(found - m_regions.begin());
}

} // namespace mapwright
