#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QThreadPool>
#include <QTimer>

#include <ctime>
#include <functional>

namespace mapwright::test {

/// Returns the processor time of the calling thread, which other programs do not disturb.
inline double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// Returns the most memory that the process has held since resetPeakMemory().
inline qint64 peakMegabytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1).toLongLong() / 1024;
}

inline void resetPeakMemory()
{
    QFile peak("/proc/self/clear_refs");
    if (peak.open(QIODevice::WriteOnly))
        peak.write("5");
}

/// The longest time that the GUI thread handled no event, in milliseconds.
struct Stall {
    double processor = 0;
    double clock = 0;
};

/// Measures from `start` until `isDone` and all background work has ended.
inline Stall longestStall(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    Stall longest;
    QElapsedTimer sinceTick;
    double lastTick = threadMilliseconds();
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QEventLoop loop;
    int quietTicks = 0;
    QObject::connect(&ticks, &QTimer::timeout, &loop, [&] {
        const double now = threadMilliseconds();
        longest.processor = std::max(longest.processor, now - std::exchange(lastTick, now));
        longest.clock = std::max(longest.clock, double(sinceTick.restart()));
        const bool isQuiet = isDone() && QThreadPool::globalInstance()->activeThreadCount() == 0;
        quietTicks = isQuiet ? quietTicks + 1 : 0;
        if (quietTicks >= 200)
            loop.quit();
    });
    sinceTick.start();
    ticks.start(1);
    start();
    quietTicks = 0;
    loop.exec();
    return longest;
}

} // namespace mapwright::test
