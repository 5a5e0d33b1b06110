#pragma once

#include "core/model/movement.h"

#include <vector>

namespace mapwright::hills {

/// The ledges and gaps that a character manages with each of several rules, found by trying them.
class Leaps {
public:
    explicit Leaps(const QList<Movement>& movements);

    int highestLedge() const { return int(m_gaps.size()) - 1; }
    /// Returns the widest gap that can be crossed both ways if one side is higher by `rise`.
    int widestGap(int rise) const { return m_gaps[std::min(std::abs(rise), highestLedge())]; }

private:
    std::vector<int> m_gaps;
};

} // namespace mapwright::hills
