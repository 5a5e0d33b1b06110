#include "core/formats/export_names.h"

#include <QRegularExpression>

namespace mapwright {

QHash<int, QString> exportNames(const Project& project)
{
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|^[. ]|[. ]$|^$)");
    // Windows treats these as device names, with any extension.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int maxNameLength = 60; // Fits every file system, even at four bytes per character.
    QHash<int, QString> names;
    QSet<QString> taken;
    for (const Level& level : project.levels) {
        const QList<uint> characters = level.name.toUcs4().mid(0, maxNameLength);
        QString wanted;
        for (const char32_t character : characters)
            wanted += characterText(character);
        if (wanted.contains(device))
            wanted.prepend(u'_');
        names[level.id] = firstFreeName(wanted.replace(unsafe, "_"), "-", [&](const QString& name) {
            return taken.contains(name.toCaseFolded());
        });
        taken.insert(names[level.id].toCaseFolded());
    }
    return names;
}

QString asPartOfFileName(const QString& name)
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longest = 48;
    return name.left(longest).replace(unsafe, "-");
}

} // namespace mapwright
