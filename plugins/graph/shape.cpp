#include "shape.h"

#include <cstdlib>

namespace mapwright::graph {

ShapeRef plainShape(QSize size, int width)
{
    Shape shape{size, {}};
    const auto addSides = [&](int length, QPoint along, QPoint across, int depth) {
        for (int at = cornerCells; at + width + cornerCells <= length; ++at) {
            const int offCentre = std::abs(2 * at + width - length) * Port::costOfCell / length;
            shape.ports.push_back({along * at, -across, offCentre});
            shape.ports.push_back({along * at + across * (depth - 1), across, offCentre});
        }
    };
    addSides(size.width(), {1, 0}, {0, 1}, size.height());
    addSides(size.height(), {0, 1}, {1, 0}, size.width());
    return std::make_shared<const Shape>(std::move(shape));
}

int plainSideFor(int doors, int width)
{
    const int doorsPerSide = doors <= 3 ? 1 : (doors * 3 + 7) / 8;
    return std::max(2 * width + 3, doorsPerSide * (width + 1) - 1 + 2 * cornerCells);
}

} // namespace mapwright::graph
