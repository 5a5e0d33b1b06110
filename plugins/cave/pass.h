#pragma once

#include <QtGlobal>
#include <optional>

namespace mapwright::cave {

/// `near` counts the walls among a cell's 8 neighbours, `far` among the 24 others of its 5×5 block.
struct Rule {
    /// The minimum `near` at which a wall stays.
    int keepNear = 0;
    /// The minimum `near` at which floor becomes wall.
    int growNear = 0;
    /// The maximum `far` at which floor becomes wall. If unset, `far` is ignored.
    std::optional<int> growFar;

    bool operator==(const Rule&) const = default;
};

/// The rules that the generator's parameters give by default.
inline constexpr Rule standardOpening{4, 5, 2};
inline constexpr Rule standardSmoothing{4, 5, std::nullopt};

/// Consecutive words of a field that has a bit for each cell. They may span several rows.
struct Stretch {
    static constexpr int maxWords = 256;

    /// The word on each side of the stretch is read too, and so are two rows above and below.
    const quint64* walls = nullptr;
    quint64* next = nullptr;
    int words = 0;
    /// The distance in words from one row to the next.
    std::ptrdiff_t stride = 0;
};

/// Writes what the rule makes of the stretch's `walls` to its `next`.
void applyRule(const Rule& rule, const Stretch& stretch);

} // namespace mapwright::cave
