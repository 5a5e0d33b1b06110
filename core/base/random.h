#pragma once

#include <QByteArray>
#include <QString>

#include <utility>

namespace mapwright {

/// A percentage, exact to a hundredth of a percent.
class Share {
public:
    static constexpr int whole = 10000;

    constexpr explicit Share(double percent) : m_parts(qRound(percent * 100)) {}

    /// Returns this percentage of `count`, rounded down.
    constexpr qint64 of(qint64 count) const { return count * m_parts / whole; }

private:
    int m_parts;
};

/// SplitMix64, with its own ranges and shuffle: the standard distributions differ between
/// libraries, and a seed must give the same level everywhere.
class Random {
public:
    constexpr explicit Random(quint64 seed) : m_state(seed) {}

    /// Returns a well-mixed value that depends on both arguments and their order.
    static constexpr quint64 hash(quint64 seed, quint64 value)
    {
        return Random(Random(seed).next() ^ value).next();
    }

    static quint64 hash(quint64 seed, const QString& text)
    {
        for (const char byte : text.toUtf8())
            seed = hash(seed, static_cast<quint8>(byte));
        return seed;
    }

    constexpr quint64 next()
    {
        quint64 value = m_state += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    /// Returns a uniform value from 0 to `count` - 1. `count` must be positive. It is far below
    /// 2^64, so the modulo bias is too small to measure.
    constexpr qint64 below(qint64 count) { return qint64(next() % quint64(count)); }

    constexpr bool chance(Share share) { return below(Share::whole) < share.of(Share::whole); }

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    /// Moves `count` uniformly chosen elements to the front, in random order.
    template <typename List>
    void shuffle(List& list, qint64 count)
    {
        for (qint64 i = 0; i < count; ++i)
            std::swap(list[i], list[i + below(std::ssize(list) - i)]);
    }

private:
    quint64 m_state;
};

} // namespace mapwright
