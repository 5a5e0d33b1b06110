#pragma once

#include <QPoint>

#include <deque>
#include <utility>
#include <vector>

namespace mapwright {

/// Cells by small whole-number priority, lowest first, and equals in the order they came.
class BucketQueue {
public:
    /// The priority may not be below the one that is being drained.
    void push(int priority, QPoint cell)
    {
        const auto index = std::size_t(priority - m_lowest);
        if (index >= m_buckets.size())
            m_buckets.resize(index + 1);
        m_buckets[index].push_back(cell);
    }

    /// Calls `visit(priority, cell)` until it returns false or no cell is left. It may push more.
    template <typename Visit>
    void drainWhile(const Visit& visit)
    {
        for (; !m_buckets.empty(); m_buckets.pop_front(), ++m_lowest) {
            while (!m_buckets.front().empty()) {
                for (const QPoint cell : std::exchange(m_buckets.front(), {})) {
                    if (!visit(m_lowest, cell))
                        return;
                }
            }
        }
    }

    template <typename Visit>
    void drain(const Visit& visit)
    {
        drainWhile([&](int priority, QPoint cell) {
            visit(priority, cell);
            return true;
        });
    }

private:
    std::deque<std::vector<QPoint>> m_buckets;
    int m_lowest = 0;
};

} // namespace mapwright
