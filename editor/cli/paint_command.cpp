#include "core/edit/terrain_edits.h"
#include "core/formats/file_io.h"
#include "core/formats/text_map.h"
#include "core/tr.h"
#include "editor/cli/subject.h"

namespace mapwright::cli {

namespace {

Exit runPaint(const Call& call)
{
    const QString output = outputPath(call);
    const QPoint at = call.point("at").value_or(QPoint());
    Subject subject = openSubject(call);
    const Legend& legend = subject.project.legend;

    const QString sketch = call.operand(1);
    const QRegion painted = aboutFile(
        sketch, [&] { return paintSketch(legend, subject.level(), readFile(sketch), at); });
    if (call.has("lock"))
        lockCells(legend, subject.level(), painted);
    writeSubject(subject, {output});
    return Exit::Done;
}

} // namespace

Command paintCommand()
{
    return {"paint",
            Tr::tr("Lay a text sketch over a level, as paint that outlasts rerolls."),
            {inputOperand(),
             {"SKETCH.txt", Tr::tr("Characters of the text legend; ? leaves a cell untouched.")}},
            {{"at", Tr::tr("The cell under the sketch's top left corner. Default: 0,0."), "X,Y"},
             {"lock", Tr::tr("Also lock the painted cells, so that generators build around them.")},
             levelOption(),
             outputOption()},
            runPaint};
}

} // namespace mapwright::cli
