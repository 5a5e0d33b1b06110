#include "core/generate/base.h"

namespace mapwright {

void Base::addFrame(const QString& caption, const FrameMarks& marks, int stage)
{
    // Up to this size, all frames together are small even if each changes every chunk.
    constexpr qint64 maxCellsUnpacked = qint64{512} * 512;
    const Frame previous = frames.isEmpty() ? Frame() : frames.constLast();
    Frame frame{caption, cells, {objects, previous.objects}, marks, stage};
    if (qint64{cells.size().width()} * cells.size().height() > maxCellsUnpacked) {
        if (!frames.isEmpty()) {
            frame.cells = previous.cells;
            for (const QRect& changed : cells.differences(framedCells))
                frame.cells.write(cells.read(changed));
        }
        frame.cells.pack();
    }
    framedCells = cells;
    frames.append(frame);
}

} // namespace mapwright
