#pragma once

#include "core/base/random.h"
#include "task.h"
#include <map>

namespace mapwright::graph {

/// Chooses what each room is made of, within the prefabs' minimum and maximum counts.
class ShapePicker {
public:
    /// Shapes to try, and how much worse they are than the first choice.
    struct Option {
        std::vector<ShapeRef> shapes;
        double cost = 0;
    };

    /// With more `thrift`, it prefers smaller rooms.
    ShapePicker(const Task& task, int thrift, Random& random);

    /// Returns the size of the room's first choice.
    QSize sizeOf(int room) const { return m_chosen[room]->size; }
    /// Returns the first choice, some other prefabs, and some plain rooms if they are allowed.
    std::vector<Option> optionsFor(int room);
    /// Returns how much worse a shape is than the room's first choice.
    double costOf(int room, const Shape& shape) const;
    /// Returns true if the room may stay in this shape.
    bool allows(int room, const Shape& shape) const;
    /// Records that the room has this shape now.
    void take(int room, const ShapeRef& shape);

private:
    const Design* pickDesign(int room, const std::vector<const Design*>& excluded);
    ShapeRef pickPlain(int room);
    ShapeRef plain(QSize size);
    QSize smallestPlain(int room) const;
    int countOf(const Design* design) const;

    const Task& m_task;
    int m_thrift;
    Random& m_random;
    std::vector<std::vector<int>> m_ways;
    std::vector<ShapeRef> m_chosen;
    /// The number of rooms that have chosen each design, by its index.
    std::map<int, int> m_counts;
    std::map<std::pair<int, int>, ShapeRef> m_plain;
};

} // namespace mapwright::graph
