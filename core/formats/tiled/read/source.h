#pragma once

#include "core/formats/tiled/read/tiled_project.h"
#include "core/formats/tiled/syntax/element.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright::tiled {

/// The state shared by all files of one import.
struct Import {
    Project project;
    QStringList warnings;
    /// The ids of the tileset files read so far, by path.
    QHash<QString, int> tilesetIds;
    /// Contents to read in place of the files at these absolute paths.
    QHash<QString, QByteArray> contents;

    // How the map that was read spells its tiles.
    /// The first global number of each tileset, by id.
    QHash<int, quint32> firstNumbers;
    /// The encoding of each tile layer that has an id in the file.
    QHash<int, Encoding> encodings;
};

/// An image as described by a tileset, a tile or a layer.
struct ImageSource {
    QString path;
    QByteArray data;
    QColor transparentColour;
    /// Invalid if the file does not state it.
    QSize statedSize;
    /// The actual image size, or the stated size if the image cannot be read.
    QSize size;
};

/// One file being read.
class Source {
public:
    /// Throws Error if the file cannot be parsed or its root is not `rootName`. `isReferenced`
    /// means that another file refers to this one; warnings then start with this file's name.
    Source(Import& import, const QString& path, const QString& rootName, bool isReferenced);

    const Element& root() const { return m_root; }
    Import& import() const { return m_import; }

    /// Returns the member's definition from the enclosing Tiled project, or null if it has none.
    const Property* classMember(const QString& className, const QString& memberName) const;
    /// Returns the classes and enums of the enclosing Tiled project.
    const QList<PropertyType>& propertyTypes() const;

    /// Returns the path in an attribute as an absolute path.
    QString pathIn(const Element& element, const QString& key) const;
    /// Reads an image element. Warns if the image cannot be read.
    ImageSource image(const Element& element) const;

    void warn(const Element& element, const QString& message) const;
    /// Warns once about each kind of element and attribute that was not read.
    void warnOfUnread() const;

private:
    void warnOfUnread(const Element& element, QSet<QString>& named) const;

    Import& m_import;
    QDir m_folder;
    QString m_warningPrefix;
    Element m_root;
    /// Loaded on first use.
    mutable std::optional<QList<PropertyType>> m_types;
};

/// Returns true if the file is to be read as JSON, by its extension or its first character.
bool isJsonFile(const QString& path, const QByteArray& bytes);

/// Returns true if the path is absolute and refers to a readable regular file.
bool isPresent(const QString& path);

} // namespace mapwright::tiled
