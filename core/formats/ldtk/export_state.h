#pragma once

#include "core/formats/export_files.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/paths.h"
#include "core/model/project.h"

namespace mapwright::ldtk {

/// What all parts of one export to LDtk share. The definitions start as those of the project's LDtk
/// file, if it has one.
struct ExportState {
    const Project& project;
    ExportFiles& files;
    QStringList& warnings;
    int nextUid = 1;
    /// The iids of the original levels and entities, and those that newIid() has returned.
    QSet<QString> iids;

    /// Returns an unused iid, which is the same in each export. The original project may be an
    /// earlier export, and so may have the one for `key`.
    QString newIid(QString key)
    {
        while (iids.contains(iidFor(key)))
            key += u'+';
        return *iids.insert(iidFor(key));
    }

    QList<QJsonObject> definitions(const QString& kind) const
    {
        return objectsIn(project.ldtk.root["defs"][kind]);
    }
    QDir originalFolder() const { return QFileInfo(project.ldtk.path).absoluteDir(); }
    /// Converts a path from the original file to one for the export. Leaves null as it is.
    QJsonValue rebased(const QJsonValue& path) const
    {
        return path.isString()
                   ? writePath(resolvePath(path.toString(), originalFolder()), files.folder())
                   : QJsonValue();
    }
    void warn(const QString& message)
    {
        if (!warnings.contains(message))
            warnings.append(message);
    }
};

} // namespace mapwright::ldtk
