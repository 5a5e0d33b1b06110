#include "core/formats/format.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace mapwright {

void Format::read(Project& /*project*/, const QString& /*path*/, QStringList& /*warnings*/) const
{
    throw Error(Tr::tr("files of this kind can be exported, but not opened"));
}

void Format::write(const ExportTask& /*task*/) const
{
    throw Error(has(HoldsProject) ? Tr::tr("a project is saved, not exported")
                                  : Tr::tr("files of this kind can be opened, but not exported"));
}

QString levelNameFor(const QString& path)
{
    const QFileInfo file(path);
    return file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName();
}

int Format::readTileset(Project&, const QString&, QStringList&) const
{
    throw Error(Tr::tr("files of this kind hold no tileset"));
}

} // namespace mapwright
