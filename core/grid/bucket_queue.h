#pragma once

#include <QPoint>

#include <deque>
#include <utility>
#include <vector>

namespace mapwright {

/// A priority queue of cells with small integer priorities, lowest first. Cells with equal priority
/// keep their insertion order.
class BucketQueue {
public:
    /// Adds a cell. `priority` must not be lower than the priority that is being drained.
    void push(int priority, QPoint cell)
    {
        const auto index = std::size_t(priority - m_lowest);
        if (index >= m_buckets.size())
            m_buckets.resize(index + 1);
        m_buckets[index].push_back(cell);
    }

    /// Calls `visit(priority, cell)` until it returns false or the queue is empty. `visit` may push
    /// more cells.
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
