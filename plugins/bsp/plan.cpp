#include "plan.h"

#include "core/generate/toolkit/loop_progress.h"

namespace mapwright::bsp {

namespace {

int widthThatFits(Generation& generation)
{
    const int inside = std::min(generation.cells().width(), generation.cells().height()) - 2;
    return std::min(corridorWidth(generation), std::max(1, inside));
}

class Planner {
public:
    Planner(Generation& generation, const WallCarver& carver)
        : m_carver(carver), m_random(generation.random()), m_plan{widthThatFits(generation)},
          // Each side of a room must have space for a corridor between its corners.
          m_minimum(std::max(generation.integer("least_room"), 2 * m_plan.corridorWidth + 2)),
          m_maximum(std::max(generation.integer("greatest_room"), m_minimum)),
          m_fullness(generation.share("fullness")),
          m_progress(generation, std::ssize(generation.cells().values()) / (m_maximum * m_maximum),
                     0, 0.3)
    {
        divide(generation.cells().bounds(), 0);
    }

    Plan take() { return std::move(m_plan); }

private:
    static constexpr int walls = 2;

    int between(int minimum, int maximum)
    {
        return minimum + int(m_random.below(maximum - minimum + 1));
    }

    void divide(const QRect& part, int depth)
    {
        const int side = std::max(part.width(), part.height());
        const int shared = side - m_plan.corridorWidth;
        if (side <= m_maximum + walls || shared < 2 * (m_minimum + walls)) {
            m_plan.plots.push_back({part, roomIn(part)});
            m_progress.step();
            return;
        }
        // Avoid very thin halves. This also keeps the tree shallow.
        const int minimum = std::max(m_minimum + walls, shared / 3);
        const int cut = between(minimum, shared - minimum);
        Division division{part, part.width() >= part.height(), depth, int(m_plan.plots.size())};
        QRect before = part;
        QRect after = part;
        if (division.isUpright) {
            before.setWidth(cut);
            after.setLeft(before.right() + 1 + m_plan.corridorWidth);
            division.street =
                QRect(before.topRight() + QPoint(1, 0), after.bottomLeft() - QPoint(1, 0));
        } else {
            before.setHeight(cut);
            after.setTop(before.bottom() + 1 + m_plan.corridorWidth);
            division.street =
                QRect(before.bottomLeft() + QPoint(0, 1), after.topRight() - QPoint(0, 1));
        }
        divide(before, depth + 1);
        division.middle = int(m_plan.plots.size());
        divide(after, depth + 1);
        division.end = int(m_plan.plots.size());
        m_plan.divisions.push_back(division);
    }

    QRect roomIn(const QRect& plot)
    {
        const QRect space = plot.adjusted(1, 1, -1, -1);
        if (space.width() < 1 || space.height() < 1)
            return {};
        constexpr int attempts = 12;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            // An attempt fails only because of fixed cells, and a smaller room may fit beside them.
            const Share fullness = attempt == 0 ? m_fullness : Share(0);
            const int width = sideWithin(space.width(), fullness);
            const int height = sideWithin(space.height(), fullness);
            const int left = space.left() + between(0, space.width() - width);
            const int top = space.top() + between(0, space.height() - height);
            const QRect room(left, top, width, height);
            if (m_carver.canDig(room))
                return room;
        }
        return {};
    }

    int sideWithin(int space, Share fullness)
    {
        const int longest = std::min(space, m_maximum);
        return between(std::min(longest, std::max(m_minimum, int(fullness.of(longest)))), longest);
    }

    const WallCarver& m_carver;
    Random& m_random;
    Plan m_plan;
    int m_minimum;
    int m_maximum;
    Share m_fullness;
    LoopProgress m_progress;
};

} // namespace

Plan makePlan(Generation& generation, const WallCarver& carver)
{
    return Planner(generation, carver).take();
}

} // namespace mapwright::bsp
