#pragma once

#include "core/base/random.h"
#include "leaps.h"

#include <QSize>

namespace mapwright::hills {

/// What is asked of one stretch.
struct Brief {
    Random& random;
    const Leaps& leaps;
    /// The character's size.
    QSize body;
    /// The share of the jump that gaps and ledges take, in percent.
    int difficulty = 0;
    /// 1 if the land should rise, and -1 if it should fall.
    int trend = 1;
    /// How often a challenge comes in a row.
    int beats = 3;
    bool hasSecret = false;
    bool swims = true;
    Share monsters{0};

    int between(int least, int most) const
    {
        return least + int(random.below(std::max(most - least, 0) + 1));
    }
    bool chance(int percent) const { return random.below(100) < percent; }
    /// Returns a value that goes from `easy` to `hard` as the difficulty goes from half to full.
    int graded(int easy, int hard) const
    {
        return easy + (hard - easy) * std::max(difficulty - 50, 0) / 50;
    }

    /// The first beat of a group is a little easier, so that it teaches the rest.
    int shareOf(int whole, int beat) const
    {
        const int percent = difficulty - (beat == 0 ? 15 : 0);
        return std::clamp((whole * percent + 50) / 100, std::min(whole, 1), whole);
    }
    int gap(int beat, int rise = 0) const { return shareOf(leaps.widestGap(rise), beat); }
    int ledge(int beat) const { return std::max(shareOf(leaps.highestLedge(), beat), 1); }
    /// Returns the width of a floor that leaves that many cells to a character one cell wide.
    int floor(int cells) const { return cells + body.width() - 1; }
    int headroom() const { return std::max(body.height() + 1, 3); }
};

} // namespace mapwright::hills
