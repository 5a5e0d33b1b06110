#pragma once

#include "core/analysis/check.h"
#include "core/edit/object_edits.h"
#include "core/generate/recipe_runner.h"

namespace mapwright::test {

/// What a level shows, regardless of how it is stored.
struct Scene {
    Raster<Cell> cells;
    /// `type name x,y widthxheight` for each entity, sorted.
    QStringList entities;

    qint64 cellsDifferentFrom(const Scene& other) const;
    /// A moved entity counts as two changes.
    qint64 entitiesDifferentFrom(const Scene& other) const;
    bool operator==(const Scene&) const = default;
};

/// The presets of one top-down level.
QStringList presetIds();

/// A generated level, and what a designer does to it in the editor.
struct Designer {
    /// `source` is a preset's id, or generators' ids with commas between them.
    Designer(const QString& source, quint64 seed, const Movement& movement = {});

    void regenerate();
    void takeSeed(quint64 seed);
    void rerollSelection(const QRect& cells, quint64 seed);
    /// Accepts Fix all.
    void fixAll();
    /// Saves and reopens the project file.
    void saveAndOpen();

    void paint(const QRect& cells, const QString& terrain);
    void sketch(QPoint at, const QStringList& rows);
    void lock(const QRect& cells);
    void name(const MapObject& entity, const QString& text);
    void move(const MapObject& entity, QPoint to);
    void remove(const MapObject& entity);
    void place(const QString& type, QPoint cell);

    /// The shown entities of that type, or of all types.
    QList<MapObject> entities(const QString& type = {}) const;
    QList<MapObject> named(const QString& name) const;
    /// The cells that can be walked on and hold no entity, in reading order.
    QList<QPoint> freeFloor() const;
    Scene scene() const;
    Report report() const;
    /// The first error, or empty.
    QString failure() const;

    Project project;
    Level level;
};

} // namespace mapwright::test
