#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/edit/terrain_edits.h"
#include "core/formats/text_map.h"
#include "editor/cli/console.h"
#include "editor/cli/opened_level.h"

namespace mapwright::cli {

namespace {

Exit runPaint(const Arguments& args)
{
    const QString output = outputPath(args);
    const QPoint at = args.point("at").value_or(QPoint());
    OpenedLevel opened = openLevel(args);
    const Legend& legend = opened.project.legend;

    const QString path = args.operand(1);
    const QByteArray sketch = aboutFile(path, [&] { return readFile(path); });
    const QRegion painted =
        aboutFile(path, [&] { return paintSketch(legend, opened.level(), sketch, at); });
    if (const std::optional<int> line = firstLineEndingInSpace(sketch))
        warn(Tr::tr("%1: line %2 ends in a space, which erases its cell; ? leaves a cell untouched")
                 .arg(path, QString::number(*line)));
    if (args.has("lock"))
        lockCells(legend, opened.level(), painted);
    writeLevel(args, opened, {output});
    return Exit::Done;
}

} // namespace

Command paintCommand()
{
    return {
        "paint",
        Tr::tr("Paint a text sketch over a level. Rerolls keep it."),
        {inputOperand(),
         {"SKETCH.txt", Tr::tr("Characters of the text legend; ? leaves a cell untouched.")}},
        QList<QCommandLineOption>{
            {"at", Tr::tr("The cell under the sketch's top left corner. Default: 0,0."), "X,Y"},
            {"lock", Tr::tr("Also lock the painted cells, so that generators build around them.")},
            levelOption(),
            forceOption()} +
            outputOptions(),
        runPaint};
}

} // namespace mapwright::cli
