#pragma once

#include "core/formats/tiled/read/project_classes.h"
#include "core/formats/tiled/syntax/element.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright::tiled {

/// What the files of one import share.
struct Import {
    Project project;
    QStringList warnings;
    /// The ids of the tileset files read so far, by path.
    QHash<QString, int> tilesetIds;
};

/// An image as a tileset, a tile or a layer gives it.
struct ImageSource {
    QString path;
    QByteArray data;
    QColor transparentColour;
    /// Invalid if the file does not state it.
    QSize statedSize;
    /// Of the image itself, or as stated if that cannot be read.
    QSize size;
};

/// One file being read.
class Source {
public:
    /// Throws Error unless the file parses and its root is `rootName`. Warnings start with the
    /// file's name if it `isReferenced` by the one that the user opened.
    Source(Import& import, const QString& path, const QString& rootName, bool isReferenced);

    const Element& root() const { return m_root; }
    Import& import() const { return m_import; }

    /// Returns null unless the Tiled project around this file defines that member.
    const ClassMember* classMember(const QString& className, const QString& memberName) const;
    /// The absolute form of a path in this file.
    QString pathIn(const Element& element, const QString& key) const;
    /// Warns if it cannot be read.
    ImageSource image(const Element& element) const;

    void warn(const Element& element, const QString& message) const;
    /// Names each kind of element and attribute that no reader has asked for.
    void warnOfUnread() const;

private:
    void warnOfUnread(const Element& element, QSet<QString>& named) const;

    Import& m_import;
    QDir m_folder;
    QString m_warningPrefix;
    Element m_root;
    /// Read when first needed.
    mutable std::optional<ClassMembers> m_classes;
};

/// Whether there is a plain file that may be read.
bool isPresent(const QString& path);

} // namespace mapwright::tiled
