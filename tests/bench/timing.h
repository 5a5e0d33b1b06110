#pragma once

#include <QElapsedTimer>
#include <QList>

#include <algorithm>
#include <functional>

namespace mapwright::test {

/// Returns the milliseconds that `work` takes.
inline double timeOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double medianOf(QList<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

inline double medianTime(int runs, const std::function<void(int run)>& work)
{
    QList<double> times;
    for (int run = 0; run < runs; ++run)
        times.append(timeOf([&] { work(run); }));
    return medianOf(times);
}

} // namespace mapwright::test
