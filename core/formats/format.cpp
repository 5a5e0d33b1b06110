#include "core/formats/format.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace mapwright {

void Format::read(const ReadTask& /*task*/) const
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

SavedFile Format::saveMap(const Project&, const Level&, const QString&, bool) const
{
    throw Error(Tr::tr("files of this kind are exported, not saved"));
}

SavedFile Format::saveTileset(const Tileset&) const
{
    throw Error(Tr::tr("files of this kind hold no tileset"));
}

ObjectTemplate Format::readTemplate(Project&, const QString&) const
{
    throw Error(Tr::tr("files of this kind hold no template"));
}

QByteArray Format::writeTemplate(const Project&, const ObjectTemplate&) const
{
    throw Error(Tr::tr("files of this kind hold no template"));
}

void Format::readTheme(const ReadTask&, int) const
{
    throw Error(Tr::tr("files of this kind hold no theme"));
}

} // namespace mapwright
