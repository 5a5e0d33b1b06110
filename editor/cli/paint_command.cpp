#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/edit/terrain_edits.h"
#include "core/formats/text_map.h"
#include "editor/cli/console.h"
#include "editor/cli/subject.h"

namespace mapwright::cli {

namespace {

Exit runPaint(const Call& call)
{
    const QString output = outputPath(call);
    const QPoint at = call.point("at").value_or(QPoint());
    Subject subject = openSubject(call);
    const Legend& legend = subject.project.legend;

    const QString path = call.operand(1);
    const QByteArray sketch = aboutFile(path, [&] { return readFile(path); });
    const QRegion painted =
        aboutFile(path, [&] { return paintSketch(legend, subject.level(), sketch, at); });
    if (const std::optional<int> line = firstLineEndingInSpace(sketch))
        warn(Tr::tr("%1: line %2 ends in a space, which erases its cell; ? leaves a cell untouched")
                 .arg(path, QString::number(*line)));
    if (call.has("lock"))
        lockCells(legend, subject.level(), painted);
    writeSubject(call, subject, {output});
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
