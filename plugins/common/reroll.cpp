#include "plugins/common/reroll.h"

namespace mapwright::common {

namespace {

struct Coverage {
    QRect box;
    qint64 cellCount = 0;
};

Coverage coverageOf(const Generation& generation)
{
    const Raster<quint8>& fixed = generation.fixed();
    const auto isInside = [](quint8 hold) { return (hold & Generation::Outside) == 0; };
    Coverage coverage;
    for (int y = 0; y < fixed.height(); ++y) {
        const std::span<const quint8> row = fixed.row(y);
        const qint64 count = std::ranges::count_if(row, isInside);
        if (count == 0)
            continue;
        const auto left = std::ranges::find_if(row, isInside) - row.begin();
        const auto end = row.rend() - std::find_if(row.rbegin(), row.rend(), isInside);
        coverage.box |= QRect(int(left), y, int(end - left), 1);
        coverage.cellCount += count;
    }
    return coverage;
}

} // namespace

bool isPartial(const Generation& generation)
{
    return coverageOf(generation).box != generation.fullBounds();
}

int countForRun(const Generation& generation, int count)
{
    const QRect full = generation.fullBounds();
    const Coverage coverage = coverageOf(generation);
    if (coverage.box == full)
        return count;
    const qint64 area = qint64(full.width()) * full.height();
    return int((count * coverage.cellCount + area / 2) / area);
}

} // namespace mapwright::common
