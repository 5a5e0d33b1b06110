#pragma once

#include "challenges.h"
#include "core/generate/toolkit/side_ways.h"
#include "core/grid/smooth_noise.h"

namespace mapwright::hills {

/// Lays stretches from left to right, in the columns whose ground is not fixed.
class Course {
public:
    explicit Course(SideSite& site);

    void build();

private:
    /// Columns to lay stretches in, and the height of the fixed ground at either end.
    struct Span {
        int left = 0;
        int right = 0;
        std::optional<int> from;
        std::optional<int> to;
    };

    std::optional<int> fixedHeightAt(int x) const;
    /// Returns the height that the land tends to in a column.
    int lieAt(int x) const;
    int rowOf(int height) const { return m_whole.bottom() - height; }

    /// Returns a place on the ground at or near a column.
    std::optional<QPoint> placeAt(int x);
    void buildSpan(const Span& span);
    Brief briefFor(int x, int height) const;
    const Motif& pickChallenge(const Brief& brief) const;
    /// Lays a rest or a challenge that leaves room to get to the span's end, if there is one.
    bool tryStretch(const Span& span, bool isRest);
    void layLevelGround(int width, std::optional<int> towards);
    void lay(const Stretch& stretch);
    void describe(const Stretch& stretch, const Motif& motif, int difficulty);

    SideSite& m_site;
    Generation& m_generation;
    SideWays m_ways;
    Leaps m_leaps;
    SmoothNoise m_lie;
    QRect m_whole;
    QSize m_body;
    /// The width of the level ground at the start and the exit.
    int m_apron;
    int m_lowest;
    int m_highest;
    /// The next column, and the height of the ground before it.
    int m_x = 0;
    int m_height = 0;
    QList<const Motif*> m_latest;
    /// The cells that no frame has yet.
    QRect m_changed;
};

} // namespace mapwright::hills
