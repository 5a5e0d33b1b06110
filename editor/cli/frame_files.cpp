#include "editor/cli/frame_files.h"

#include "core/base/tr.h"
#include "core/formats/text_map.h"
#include "core/generate/recipe_runner.h"

namespace mapwright::cli {

namespace {

QString frameName(qsizetype index)
{
    return QString("%1.txt").arg(index, 3, 10, QChar(u'0'));
}

} // namespace

FrameFiles::FrameFiles(const QString& folder, const OpenedLevel& opened, const QList<Frame>& frames)
    : m_folder(folder), m_ensured(m_folder), m_waiting(m_folder.absoluteFilePath(".frames-XXXXXX")),
      m_count(frames.size())
{
    if (!m_waiting.isValid())
        throw Error(Tr::tr("cannot be written: %1").arg(m_waiting.errorString()));
    for (qsizetype index = 0; index < m_count; ++index) {
        if (QFileInfo(m_folder, frameName(index)).isDir())
            throw Error(Tr::tr("cannot be written: %1 is a folder").arg(frameName(index)));
        writeFile(
            m_waiting.filePath(frameName(index)),
            writeTextLevel(opened.project.legend, levelAtFrame(opened.level(), frames[index])));
    }
}

void FrameFiles::commit()
{
    for (qsizetype index = 0; index < m_count; ++index) {
        const QString name = frameName(index);
        m_folder.remove(name);
        if (QFile frame(m_waiting.filePath(name)); !frame.rename(m_folder.filePath(name)))
            throw Error(Tr::tr("cannot be written: %1").arg(frame.errorString()));
    }
    for (qsizetype stale = m_count; m_folder.remove(frameName(stale));)
        ++stale;
}

} // namespace mapwright::cli
