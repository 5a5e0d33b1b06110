#include "core/formats/tiled/read/project_classes.h"

#include "core/base/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mapwright::tiled {

ClassMembers readProjectClasses(QDir folder)
{
    const auto projectsHere = [&] {
        return folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name);
    };
    while (projectsHere().isEmpty()) {
        if (folder.isRoot() || !folder.cdUp())
            return {};
    }
    ClassMembers members;
    for (const QString& name : projectsHere()) {
        QFile file(folder.filePath(name));
        if (file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonDocument project = QJsonDocument::fromJson(file.readAll());
        for (const QJsonValue type : project["propertyTypes"].toArray()) {
            for (const QJsonValue member : type["members"].toArray())
                members.insert(
                    {type["name"].toString(), member["name"].toString()},
                    {member["type"].toString("string"), member["propertyType"].toString()});
        }
    }
    return members;
}

} // namespace mapwright::tiled
